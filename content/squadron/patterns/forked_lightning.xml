<?xml version="1.0"?>
<!-- Bolts zigzag towards the ship, and fork on the way. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="bolt"><param>0</param></actionRef>
      <actionRef label="bolt"><param>-40 + 20 * $rand</param></actionRef>
      <actionRef label="bolt"><param>20 + 20 * $rand</param></actionRef>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>2 + 0.8 * $rank</speed>
        <bulletRef label="orb"/>
      </fire>
      <repeat><times>15 + 28 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (16 + 28 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <action label="bolt">
    <fire>
      <direction type="aim">$1 + 25</direction><speed>4.2 + 1.4 * $rank</speed>
      <bulletRef label="orb_violet"/>
    </fire>
    <repeat><times>4 + 6 * $rank</times><action>
      <wait>3</wait>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0</speed>
        <bulletRef label="orb_violet"/>
      </fire>
    </action></repeat>
    <wait>56 - 54 * $rank</wait>
  </action>

  <bullet label="orb_violet"><action>
    <wait>22</wait>
    <changeDirection><direction type="relative">-60</direction><term>1</term></changeDirection>
    <wait>20</wait>
    <fire>
      <direction type="relative">-10</direction><speed>3 + $rank</speed>
      <bulletRef label="needle_blue"/>
    </fire>
    <changeDirection><direction type="relative">70</direction><term>1</term></changeDirection>
    <wait>20</wait>
    <fire>
      <direction type="relative">10</direction><speed>3 + $rank</speed>
      <bulletRef label="needle_blue"/>
    </fire>
    <changeDirection><direction type="relative">-70</direction><term>1</term></changeDirection>
    <wait>20</wait>
    <changeDirection><direction type="relative">65</direction><term>1</term></changeDirection>
    <wait>20</wait>
    <changeDirection><direction type="relative">-34</direction><term>1</term></changeDirection>
  </action></bullet>

  <bullet label="orb"/>
  <bullet label="needle_blue"/>
</bulletml>
