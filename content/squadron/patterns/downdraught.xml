<?xml version="1.0"?>
<!-- The wash of one fan: a spiral of three arms. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">360 * $rand</direction><speed>2.2 + 0.8 * $rank</speed>
      <bulletRef label="pellet_blue"/>
    </fire>
    <repeat><times>999</times><action>
      <repeat><times>1 + 2 * $rank</times><action>
        <fire>
          <direction type="sequence">3</direction><speed type="sequence">-0.06</speed>
          <bulletRef label="pellet_blue"/>
        </fire>
      </action></repeat>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">120 - 3 * (1 + 2 * $rank)</direction><speed>2.2 + 0.8 * $rank</speed>
          <bulletRef label="pellet_blue"/>
        </fire>
        <repeat><times>1 + 2 * $rank</times><action>
          <fire>
            <direction type="sequence">3</direction><speed type="sequence">-0.06</speed>
            <bulletRef label="pellet_blue"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>26 - 12 * $rank</wait>
      <fire>
        <direction type="sequence">120 - 3 * (1 + 2 * $rank) + 19</direction><speed>2.2 + 0.8 * $rank</speed>
        <bulletRef label="pellet_blue"/>
      </fire>
    </action></repeat>
  </action>

  <bullet label="pellet_blue"/>
</bulletml>
