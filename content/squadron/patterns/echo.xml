<?xml version="1.0"?>
<!-- A ring goes out, stops, and turns left; its echo turns right. Together they weave a net. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>7</speed>
        <bulletRef label="orb_blue"/>
      </fire>
      <repeat><times>15 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (16 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_blue"/>
        </fire>
      </action></repeat>
      <fire><direction type="sequence">0</direction><speed>7</speed><bulletRef label="orb"/></fire>
      <repeat><times>15 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (16 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb"/>
        </fire>
      </action></repeat>
      <wait>76 - 44 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="orb_blue"><action>
    <changeSpeed><speed>0.4</speed><term>36</term></changeSpeed>
    <wait>36</wait>
    <changeDirection><direction type="relative">55</direction><term>12</term></changeDirection>
    <changeSpeed><speed>2.3 + 0.9 * $rank</speed><term>40</term></changeSpeed>
  </action></bullet>

  <bullet label="orb"><action>
    <changeSpeed><speed>0.4</speed><term>36</term></changeSpeed>
    <wait>36</wait>
    <changeDirection><direction type="relative">-55</direction><term>12</term></changeDirection>
    <changeSpeed><speed>2.3 + 0.9 * $rank</speed><term>40</term></changeSpeed>
  </action></bullet>
</bulletml>
