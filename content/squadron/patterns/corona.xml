<?xml version="1.0"?>
<!-- Flowers of fire open one through another. There is room between two petals, and inside each. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="flower"><param>360 * $rand</param></actionRef>
      <wait>84 - 66 * $rank</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>2.6 + 0.8 * $rank</speed>
        <bulletRef label="pellet_blue"/>
      </fire>
      <repeat><times>8 + 12 * $rank</times><action>
        <repeat><times>2 + 2 * $rank</times><action>
          <fire>
            <direction type="sequence">1.8</direction><speed type="sequence">0</speed>
            <bulletRef label="pellet_blue"/>
          </fire>
        </action></repeat>
        <fire>
          <direction type="sequence">360 / (8 + 12 * $rank) - 1.8 * (2 + 2 * $rank)</direction><speed>2.6 + 0.8 * $rank</speed>
          <bulletRef label="pellet_blue"/>
        </fire>
      </action></repeat>
      <wait>84 - 66 * $rank</wait>
    </action></repeat>
  </action>

  <action label="flower">
    <actionRef label="edges"><param>$1</param><param>1</param></actionRef>
    <actionRef label="edges"><param>$1</param><param>-1</param></actionRef>
  </action>

  <action label="edges">
    <!-- One edge of every petal, from the tip back to the stem. -->
    <fire>
      <direction type="absolute">$1</direction><speed>3.3 + 0.7 * $rank</speed>
      <bulletRef label="orb"/>
    </fire>
    <actionRef label="row"><param>0 * $2</param><param>0</param></actionRef>
    <actionRef label="row"><param>3.5 * $2</param><param>-0.12</param></actionRef>
    <actionRef label="row"><param>3.5 * $2</param><param>-0.24</param></actionRef>
    <actionRef label="row"><param>3 * $2</param><param>-0.36</param></actionRef>
    <actionRef label="row"><param>1.5 * $2</param><param>-0.42</param></actionRef>
    <actionRef label="row"><param>-1.5 * $2</param><param>-0.42</param></actionRef>
  </action>

  <action label="row">
    <fire>
      <direction type="sequence">360 / (6 + 6 * $rank) + $1</direction><speed type="sequence">$2</speed>
      <bulletRef label="orb"/>
    </fire>
    <repeat><times>5 + 6 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (6 + 6 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="orb"/>
      </fire>
    </action></repeat>
  </action>

  <bullet label="pellet_blue"/>
  <bullet label="orb"/>
</bulletml>
