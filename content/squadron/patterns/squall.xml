<?xml version="1.0"?>
<!-- Rain fills the sky, and the wind that drives it keeps turning round. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="gust"><param>1</param></actionRef>
      <actionRef label="gust"><param>-1</param></actionRef>
    </action></repeat>
  </action>

  <action label="gust">
    <repeat><times>24 + 76 * $rank</times><action>
      <fire>
        <direction type="absolute">78 + 12 * $rand</direction><speed>19 * $rand</speed>
        <bulletRef label="needle_blue"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">282 - 12 * $rand</direction><speed>19 * $rand</speed>
        <bulletRef label="needle_blue"><param>$1</param></bulletRef>
      </fire>
      <wait>8 - 6 * $rank</wait>
    </action></repeat>
    <fire>
      <direction type="aim">-30</direction><speed>2.6 + 0.8 * $rank</speed>
      <bulletRef label="big_orb"/>
    </fire>
    <repeat><times>2 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">60 / (2 + 4 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="big_orb"/>
      </fire>
    </action></repeat>
    <wait>20</wait>
  </action>

  <bullet label="needle_blue"><action>
    <changeSpeed><speed>0</speed><term>44</term></changeSpeed>
    <wait>44</wait>
    <changeDirection><direction type="absolute">180 + 14 * $1</direction><term>1</term></changeDirection>
    <changeSpeed><speed>2.8 + 0.6 * $rank + $rand</speed><term>40</term></changeSpeed>
  </action></bullet>

  <bullet label="big_orb"/>
</bulletml>
