<?xml version="1.0"?>
<!-- Two wheels roll down the canyon's sides, throwing sparks from their spokes. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">100</direction><speed>7</speed>
        <bulletRef label="big_orb_violet"><param>1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">260</direction><speed>7</speed>
        <bulletRef label="big_orb_violet"><param>-1</param></bulletRef>
      </fire>
      <wait>120 - 40 * $rank</wait>
      <fire>
        <direction type="aim">-25</direction><speed>3 + $rank</speed>
        <bulletRef label="orb"/>
      </fire>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">50 / (2 + 4 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb"/>
        </fire>
      </action></repeat>
      <wait>120 - 40 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="big_orb_violet"><action>
    <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
    <wait>60</wait>
    <accel><vertical>1.6</vertical><term>30</term></accel>
    <fire>
      <direction type="absolute">0</direction><speed>1.8 + 0.8 * $rank</speed>
      <bulletRef label="needle_violet"/>
    </fire>
    <repeat><times>11 + 10 * $rank</times><action>
      <repeat><times>2 + 2 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (3 + 2 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="needle_violet"/>
        </fire>
      </action></repeat>
      <wait>19 - 9 * $rank</wait>
      <fire>
        <direction type="sequence">360 / (3 + 2 * $rank) + 13 * $1</direction><speed type="sequence">0</speed>
        <bulletRef label="needle_violet"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="orb"/>
  <bullet label="needle_violet"/>
</bulletml>
