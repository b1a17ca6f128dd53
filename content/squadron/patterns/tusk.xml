<?xml version="1.0"?>
<!-- Pairs of strands twist round each other as they bore outwards, one pair straight at the
     ship. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">-50</direction><speed>3.8 + $rank</speed>
        <bulletRef label="orb"/>
      </fire>
      <repeat><times>12 + 12 * $rank</times><action>
        <repeat><times>6 + 6 * $rank</times><action>
          <fire>
            <direction type="sequence">100</direction><speed type="sequence">0</speed>
            <bulletRef label="orb_violet"/>
          </fire>
          <fire>
            <direction type="sequence">360 / (6 + 6 * $rank) - 100</direction><speed type="sequence">0</speed>
            <bulletRef label="orb"/>
          </fire>
        </action></repeat>
        <wait>7 - 2 * $rank</wait>
      </action></repeat>
      <wait>90 - 86 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top_rings">
    <repeat><times>999</times><action>
      <wait>150 - 80 * $rank</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>1.8 + 0.6 * $rank</speed>
        <bulletRef label="pellet_blue"/>
      </fire>
      <repeat><times>13 + 20 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (14 + 20 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="pellet_blue"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="orb"><action>
    <repeat><times>4</times><action>
      <changeDirection><direction type="relative">100</direction><term>40</term></changeDirection>
      <wait>40</wait>
      <changeDirection><direction type="relative">-100</direction><term>40</term></changeDirection>
      <wait>40</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="orb_violet"><action>
    <repeat><times>4</times><action>
      <changeDirection><direction type="relative">-100</direction><term>40</term></changeDirection>
      <wait>40</wait>
      <changeDirection><direction type="relative">100</direction><term>40</term></changeDirection>
      <wait>40</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="pellet_blue"/>
</bulletml>
