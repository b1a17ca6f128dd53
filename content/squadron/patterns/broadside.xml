<?xml version="1.0"?>
<!-- Two rings, the second through the gaps of the first. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="aim">0</direction><speed>2.4 + $rank</speed>
      <bulletRef label="orb_blue"/>
    </fire>
    <repeat><times>9 + 16 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (10 + 16 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="orb_blue"/>
      </fire>
    </action></repeat>
    <wait>16</wait>
    <fire>
      <direction type="aim">180 / (10 + 16 * $rank)</direction><speed>2 + 0.8 * $rank</speed>
      <bulletRef label="pellet_blue"/>
    </fire>
    <repeat><times>9 + 16 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (10 + 16 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="pellet_blue"/>
      </fire>
    </action></repeat>
    <wait>150 - 60 * $rank</wait>
  </action>

  <bullet label="orb_blue"/>
  <bullet label="pellet_blue"/>
</bulletml>
