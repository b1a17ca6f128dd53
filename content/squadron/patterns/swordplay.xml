<?xml version="1.0"?>
<!-- Two slashes hang in the air, and then fly. A thrust follows. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="slash"><param>1</param></actionRef>
      <actionRef label="slash"><param>-1</param></actionRef>
      <wait>20</wait>
      <fire>
        <direction type="aim">0</direction><speed>4 + 2 * $rank</speed>
        <bulletRef label="needle_red"/>
      </fire>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">3</direction><speed type="sequence">-0.22</speed>
          <bulletRef label="needle_red"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="aim">-3</direction><speed>3.78 + 2 * $rank</speed>
        <bulletRef label="needle_red"/>
      </fire>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">-3</direction><speed type="sequence">-0.22</speed>
          <bulletRef label="needle_red"/>
        </fire>
      </action></repeat>
      <wait>60 - 36 * $rank</wait>
    </action></repeat>
  </action>

  <action label="slash">
    <fire>
      <direction type="absolute">180 - 84 * $1</direction><speed>7</speed>
      <bulletRef label="orb_blue"/>
    </fire>
    <repeat><times>10 + 14 * $rank</times><action>
      <wait>1</wait>
      <fire>
        <direction type="sequence">168 * $1 / (10 + 14 * $rank)</direction><speed type="sequence">9 / (10 + 14 * $rank)</speed>
        <bulletRef label="orb_blue"/>
      </fire>
    </action></repeat>
    <wait>40 - 30 * $rank</wait>
  </action>

  <bullet label="orb_blue"><action>
    <changeSpeed><speed>0</speed><term>30</term></changeSpeed>
    <wait>44</wait>
    <fire>
      <direction type="relative">-14</direction><speed>2 + 0.8 * $rank</speed>
      <bulletRef label="pellet_violet"/>
    </fire>
    <fire>
      <direction type="relative">14</direction><speed>2 + 0.8 * $rank</speed>
      <bulletRef label="pellet_violet"/>
    </fire>
    <changeSpeed><speed>3.2 + 1.2 * $rank</speed><term>30</term></changeSpeed>
  </action></bullet>

  <bullet label="needle_red"/>
  <bullet label="pellet_violet"/>
</bulletml>
