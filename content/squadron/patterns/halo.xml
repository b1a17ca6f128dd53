<?xml version="1.0"?>
<!-- Double rings that turn opposite ways, and arrowheads aimed through them. -->
<bulletml type="vertical">
  <action label="top_aimed">
    <repeat><times>999</times><action>
      <wait>150 - 60 * $rank</wait>
      <fire>
        <direction type="aim">0</direction><speed>3.6 + 2 * $rank</speed>
        <bulletRef label="needle_violet"/>
      </fire>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">4</direction><speed type="sequence">-0.22</speed>
          <bulletRef label="needle_violet"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="aim">-4</direction><speed>3.38 + 2 * $rank</speed>
        <bulletRef label="needle_violet"/>
      </fire>
      <repeat><times>1 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">-4</direction><speed type="sequence">-0.22</speed>
          <bulletRef label="needle_violet"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <action label="top">
    <repeat><times>999</times><action>
      <wait>100 - 56 * $rank</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>2.2 + 0.8 * $rank</speed>
        <bulletRef label="orb_blue"><param>1</param></bulletRef>
      </fire>
      <repeat><times>13 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (14 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_blue"><param>1</param></bulletRef>
        </fire>
      </action></repeat>
      <fire>
        <direction type="sequence">0</direction><speed>2.2 + 0.8 * $rank</speed>
        <bulletRef label="orb_blue"><param>-1</param></bulletRef>
      </fire>
      <repeat><times>13 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (14 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_blue"><param>-1</param></bulletRef>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="orb_blue"><action>
    <changeDirection><direction type="relative">50 * $1</direction><term>140</term></changeDirection>
  </action></bullet>

  <bullet label="needle_violet"/>
</bulletml>
