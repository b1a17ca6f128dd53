<?xml version="1.0"?>
<!-- A fan that freezes in the air, and then flies at wherever the ship has gone. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">80</direction><speed>8</speed>
      <bulletRef label="needle"/>
    </fire>
    <repeat><times>5 + 8 * $rank</times><action>
      <fire>
        <direction type="sequence">200 / (5 + 8 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="needle"/>
      </fire>
    </action></repeat>
    <wait>40 - 16 * $rank</wait>
    <fire>
      <direction type="aim">-55</direction><speed>2.4 + $rank</speed>
      <bulletRef label="orb_violet"/>
    </fire>
    <repeat><times>4 + 8 * $rank</times><action>
      <fire>
        <direction type="sequence">110 / (4 + 8 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="orb_violet"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="aim">-55</direction><speed>2.2 + 0.9 * $rank</speed>
      <bulletRef label="orb_violet"/>
    </fire>
    <repeat><times>4 + 8 * $rank</times><action>
      <fire>
        <direction type="sequence">110 / (4 + 8 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="orb_violet"/>
      </fire>
    </action></repeat>
    <wait>90 - 40 * $rank</wait>
  </action>

  <bullet label="needle"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>60</wait>
    <changeDirection><direction type="aim">0</direction><term>10</term></changeDirection>
    <wait>16</wait>
    <changeSpeed><speed>3.6 + 1.8 * $rank</speed><term>40</term></changeSpeed>
  </action></bullet>

  <bullet label="orb_violet"/>
</bulletml>
