<?xml version="1.0"?>
<!-- A fast spray freezes where it is. Find a clearing before it thaws and falls. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>3 + 6 * $rank</times><action>
        <fire>
          <direction type="absolute">360 * $rand</direction><speed>3 + 7 * $rand</speed>
          <bulletRef label="pellet_violet"/>
        </fire>
        <repeat><times>11 + 16 * $rank</times><action>
          <fire>
            <direction type="sequence">360 / (12 + 16 * $rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="pellet_violet"/>
          </fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
      <wait>50</wait>
      <repeat><times>2 + 2 * $rank</times><action>
        <fire>
          <direction type="aim">-22</direction><speed>3.2 + 1.2 * $rank</speed>
          <bulletRef label="needle"/>
        </fire>
        <repeat><times>2 + 2 * $rank</times><action>
          <fire>
            <direction type="sequence">44 / (2 + 2 * $rank)</direction><speed type="sequence">0</speed>
            <bulletRef label="needle"/>
          </fire>
        </action></repeat>
        <wait>22</wait>
      </action></repeat>
      <wait>120 - 90 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="pellet_violet"><action>
    <changeSpeed><speed>0</speed><term>90</term></changeSpeed>
    <wait>130</wait>
    <changeDirection><direction type="absolute">150 + 60 * $rand</direction><term>1</term></changeDirection>
    <changeSpeed><speed>2 + 0.8 * $rank</speed><term>80</term></changeSpeed>
  </action></bullet>

  <bullet label="needle"/>
</bulletml>
