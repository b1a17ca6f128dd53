<?xml version="1.0"?>
<!-- Shells sink to either side, stop, and burst into rings. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">110 + 40 * $rand</direction><speed>6</speed>
        <bulletRef label="big_orb_violet"/>
      </fire>
      <wait>90 - 46 * $rank</wait>
      <fire>
        <direction type="absolute">250 - 40 * $rand</direction><speed>6</speed>
        <bulletRef label="big_orb_violet"/>
      </fire>
      <wait>90 - 46 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="big_orb_violet"><action>
    <changeSpeed><speed>0</speed><term>70</term></changeSpeed>
    <wait>80</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction><speed>2 + 0.7 * $rank</speed>
      <bulletRef label="orb_violet"/>
    </fire>
    <repeat><times>9 + 12 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (10 + 12 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="orb_violet"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">360 / (10 + 12 * $rank)</direction><speed>1.8 + 0.65 * $rank</speed>
      <bulletRef label="pellet_violet"/>
    </fire>
    <repeat><times>9 + 12 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (10 + 12 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="pellet_violet"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="orb_violet"/>
  <bullet label="pellet_violet"/>
</bulletml>
