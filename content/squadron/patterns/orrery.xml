<?xml version="1.0"?>
<!-- Planets swing round the throne, and leave trails of moons that set off after a pause. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="system"><param>1</param></actionRef>
      <actionRef label="system"><param>-1</param></actionRef>
    </action></repeat>
  </action>

  <action label="system">
    <fire>
      <direction type="absolute">360 * $rand</direction><speed>6</speed>
      <bulletRef label="big_orb_violet"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>2 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (3 + 4 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="big_orb_violet"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>100</wait>
    <fire>
      <direction type="aim">-35</direction><speed>3 + $rank</speed>
      <bulletRef label="needle_red"/>
    </fire>
    <repeat><times>2 + 6 * $rank</times><action>
      <fire>
        <direction type="sequence">70 / (2 + 6 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="needle_red"/>
      </fire>
    </action></repeat>
    <wait>80 - 50 * $rank</wait>
  </action>

  <bullet label="big_orb_violet"><action>
    <wait>36</wait>
    <changeDirection><direction type="relative">90 * $1</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <changeDirection><direction type="sequence">1.6 * $1</direction><term>130</term></changeDirection>
    <repeat><times>14 + 20 * $rank</times><action>
      <fire>
        <direction type="relative">-60 * $1</direction><speed>0.1</speed>
        <bulletRef label="orb_blue"/>
      </fire>
      <fire>
        <direction type="relative">-130 * $1</direction><speed>0.1</speed>
        <bulletRef label="pellet"/>
      </fire>
      <wait>7 - 4 * $rank</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="orb_blue"><action>
    <wait>30</wait>
    <changeSpeed><speed>2.3 + 0.9 * $rank</speed><term>60</term></changeSpeed>
  </action></bullet>

  <bullet label="pellet"><action>
    <wait>50</wait>
    <changeSpeed><speed>1.8 + 0.6 * $rank</speed><term>60</term></changeSpeed>
  </action></bullet>

  <bullet label="needle_red"/>
</bulletml>
