<?xml version="1.0"?>
<!-- Arms of water curl one way, and slower spray the other. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">0</direction><speed>2.6 + 0.8 * $rank</speed>
      <bulletRef label="orb_blue"/>
    </fire>
    <repeat><times>999</times><action>
      <repeat><times>1 + 2 * $rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">-0.13</speed>
          <bulletRef label="orb_blue"/>
        </fire>
      </action></repeat>
      <repeat><times>2 + 2 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (3 + 2 * $rank)</direction><speed>2.6 + 0.8 * $rank</speed>
          <bulletRef label="orb_blue"/>
        </fire>
        <repeat><times>1 + 2 * $rank</times><action>
          <fire>
            <direction type="sequence">0</direction><speed type="sequence">-0.13</speed>
            <bulletRef label="orb_blue"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>16 - 6 * $rank</wait>
      <fire>
        <direction type="sequence">360 / (3 + 2 * $rank) + 13</direction><speed>2.6 + 0.8 * $rank</speed>
        <bulletRef label="orb_blue"/>
      </fire>
    </action></repeat>
  </action>

  <action label="top_spray">
    <wait>60</wait>
    <fire>
      <direction type="absolute">0</direction><speed>1.8 + 0.6 * $rank</speed>
      <bulletRef label="pellet"/>
    </fire>
    <repeat><times>999</times><action>
      <repeat><times>5 + 8 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (6 + 8 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="pellet"/>
        </fire>
      </action></repeat>
      <wait>60 - 26 * $rank</wait>
      <fire>
        <direction type="sequence">360 / (6 + 8 * $rank) - 7</direction><speed type="sequence">0</speed>
        <bulletRef label="pellet"/>
      </fire>
    </action></repeat>
  </action>

  <bullet label="orb_blue"><action>
    <changeDirection><direction type="relative">-50</direction><term>100</term></changeDirection>
  </action></bullet>

  <bullet label="pellet"/>
</bulletml>
