<?xml version="1.0"?>
<!-- Four arms that turn, in bursts with rests between. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">360 * $rand</direction><speed>2.6 + $rank</speed>
      <bulletRef label="orb_violet"/>
    </fire>
    <repeat><times>7 + 8 * $rank</times><action>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">90</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_violet"/>
        </fire>
      </action></repeat>
      <wait>10 - 5 * $rank</wait>
      <fire>
        <direction type="sequence">90 + 9</direction><speed type="sequence">0</speed>
        <bulletRef label="orb_violet"/>
      </fire>
    </action></repeat>
    <wait>70 - 30 * $rank</wait>
  </action>

  <bullet label="orb_violet"/>
</bulletml>
