<?xml version="1.0"?>
<!-- Rows as wide as the canyon, each with one gap, which wanders from side to side. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="row"><param>13 + 3 * $rand</param></actionRef>
      <actionRef label="row"><param>8 + 3 * $rand</param></actionRef>
      <actionRef label="row"><param>12 + 4 * $rand</param></actionRef>
      <actionRef label="row"><param>18 + 3 * $rand</param></actionRef>
    </action></repeat>
  </action>

  <action label="row">
    <!-- $1 bullets, the gap, and the rest. Each slides out at its own speed, and so stops in its own place. -->
    <fire>
      <direction type="absolute">90</direction><speed>-23</speed>
      <bulletRef label="orb_blue"/>
    </fire>
    <repeat><times>$1</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">1.3</speed>
        <bulletRef label="orb_blue"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">0</direction><speed type="sequence">1.3 * (7 - 3 * $rank)</speed>
      <bulletRef label="orb_blue"/>
    </fire>
    <repeat><times>31 - $1</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">1.3</speed>
        <bulletRef label="orb_blue"/>
      </fire>
    </action></repeat>
    <wait>156 - 86 * $rank</wait>
  </action>

  <bullet label="orb_blue"><action>
    <changeSpeed><speed>0</speed><term>36</term></changeSpeed>
    <wait>40</wait>
    <accel><vertical>2.2 + $rank</vertical><term>40</term></accel>
  </action></bullet>
</bulletml>
