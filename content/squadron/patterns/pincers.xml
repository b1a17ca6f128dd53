<?xml version="1.0"?>
<!-- Two claws reach round and close on the ship. Leave before they meet. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>5 + 6 * $rank</times><action>
        <fire>
          <direction type="aim">62</direction><speed>4 + 1.2 * $rank</speed>
          <bulletRef label="needle"><param>-1</param></bulletRef>
        </fire>
        <fire>
          <direction type="aim">-62</direction><speed>4 + 1.2 * $rank</speed>
          <bulletRef label="needle"><param>1</param></bulletRef>
        </fire>
        <wait>5</wait>
      </action></repeat>
      <wait>40 - 20 * $rank</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>2.2 + 0.8 * $rank</speed>
        <bulletRef label="orb_blue"/>
      </fire>
      <repeat><times>15 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (16 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_blue"/>
        </fire>
      </action></repeat>
      <wait>56 - 26 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="needle"><action>
    <wait>12</wait>
    <changeDirection><direction type="relative">92 * $1</direction><term>96 - 20 * $rank</term></changeDirection>
  </action></bullet>

  <bullet label="orb_blue"/>
</bulletml>
