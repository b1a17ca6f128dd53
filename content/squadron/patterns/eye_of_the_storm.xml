<?xml version="1.0"?>
<!-- Bullets circle the boss before they are flung out, and the storm changes direction between
     breaths. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="storm"><param>1</param></actionRef>
      <actionRef label="storm"><param>-1</param></actionRef>
    </action></repeat>
  </action>

  <action label="storm">
    <repeat><times>5 + 8 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (10 + 12 * $rank) + 2 * $1</direction><speed>4.6</speed>
        <bulletRef label="orb_blue"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>9 + 12 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (10 + 12 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_blue"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>13 - 6 * $rank</wait>
    </action></repeat>
    <wait>40</wait>
    <fire>
      <direction type="aim">0</direction><speed>2.2 + 0.8 * $rank</speed>
      <bulletRef label="orb"/>
    </fire>
    <repeat><times>11 + 32 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (12 + 32 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="orb"/>
      </fire>
    </action></repeat>
    <wait>130 - 120 * $rank</wait>
  </action>

  <bullet label="orb_blue"><action>
    <wait>20</wait>
    <changeDirection><direction type="sequence">2.6 * $1</direction><term>70</term></changeDirection>
    <wait>70</wait>
    <changeSpeed><speed>2.4 + 0.9 * $rank</speed><term>40</term></changeSpeed>
  </action></bullet>

  <bullet label="orb"/>
</bulletml>
