<?xml version="1.0"?>
<!-- Two wings of bullets that beat up and down, and cross in front of the ship. -->
<bulletml type="vertical">
  <action label="top_left">
    <repeat><times>999</times><action>
      <actionRef label="beat"><param>1</param></actionRef>
    </action></repeat>
  </action>

  <action label="top_right">
    <repeat><times>999</times><action>
      <actionRef label="beat"><param>-1</param></actionRef>
    </action></repeat>
  </action>

  <action label="beat">
    <fire>
      <direction type="absolute">180 + 100 * $1</direction><speed>2</speed>
      <bulletRef label="orb_blue"/>
    </fire>
    <repeat><times>9 + 10 * $rank</times><action>
      <wait>6 - 3 * $rank</wait>
      <fire>
        <direction type="sequence">-128 * $1 / (9 + 10 * $rank)</direction><speed type="sequence">2 / (9 + 10 * $rank)</speed>
        <bulletRef label="orb_blue"/>
      </fire>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.6</speed>
        <bulletRef label="pellet_blue"/>
      </fire>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">-0.6</speed>
        <bulletRef label="pellet_violet"/>
      </fire>
    </action></repeat>
    <wait>80 - 44 * $rank</wait>
  </action>

  <action label="top_aimed">
    <repeat><times>999</times><action>
      <wait>190 - 80 * $rank</wait>
      <fire>
        <direction type="aim">-18</direction><speed>3 + 1.4 * $rank</speed>
        <bulletRef label="big_orb"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">18</direction><speed type="sequence">0</speed>
          <bulletRef label="big_orb"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="orb_blue"/>
  <bullet label="pellet_blue"/>
  <bullet label="pellet_violet"/>
  <bullet label="big_orb"/>
</bulletml>
