<?xml version="1.0"?>
<!-- Loose clouds that flutter towards the ship, with a straight shot to keep it moving. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>14 + 24 * $rank</times><action>
        <fire>
          <direction type="aim">-55 + 110 * $rand</direction><speed>1.8 + 0.6 * $rank + 1.4 * $rand</speed>
          <bulletRef label="pellet"><param>$rand - 0.5</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>50 - 20 * $rank</wait>
      <fire>
        <direction type="aim">0</direction><speed>3</speed>
        <bulletRef label="needle_blue"/>
      </fire>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.45</speed>
          <bulletRef label="needle_blue"/>
        </fire>
      </action></repeat>
      <wait>50 - 20 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="pellet"><action>
    <repeat><times>3</times><action>
      <changeDirection><direction type="relative">70 * $1</direction><term>30</term></changeDirection>
      <wait>30</wait>
      <changeDirection><direction type="relative">-70 * $1</direction><term>30</term></changeDirection>
      <wait>30</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="needle_blue"/>
</bulletml>
