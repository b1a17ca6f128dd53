<?xml version="1.0"?>
<!-- The tail cracks like a whip: each bullet is faster than the last, and overtakes it. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="lash"><param>1</param></actionRef>
      <actionRef label="lash"><param>-1</param></actionRef>
      <fire>
        <direction type="aim">0</direction><speed>2.2 + 0.8 * $rank</speed>
        <bulletRef label="pellet_blue"/>
      </fire>
      <repeat><times>17 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (18 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="pellet_blue"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="aim">180 / (18 + 24 * $rank)</direction><speed>1.8 + 0.7 * $rank</speed>
        <bulletRef label="pellet_blue"/>
      </fire>
      <repeat><times>17 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (18 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="pellet_blue"/>
        </fire>
      </action></repeat>
      <wait>30</wait>
    </action></repeat>
  </action>

  <action label="lash">
    <fire>
      <direction type="aim">-50 * $1</direction><speed>2</speed>
      <bulletRef label="orb_violet"/>
    </fire>
    <repeat><times>12 + 16 * $rank</times><action>
      <wait>2</wait>
      <fire>
        <direction type="sequence">90 * $1 / (12 + 16 * $rank)</direction><speed type="sequence">(2.4 + 1.6 * $rank) / (12 + 16 * $rank)</speed>
        <bulletRef label="orb_violet"/>
      </fire>
    </action></repeat>
    <wait>70 - 58 * $rank</wait>
  </action>

  <bullet label="pellet_blue"/>
  <bullet label="orb_violet"/>
</bulletml>
