<?xml version="1.0"?>
<!-- Curtains of three colours sway across one another. Follow a fold. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="blue"><param>1</param></actionRef>
      <actionRef label="violet"><param>-1</param></actionRef>
      <actionRef label="pink"><param>1</param></actionRef>
      <actionRef label="blue"><param>-1</param></actionRef>
      <actionRef label="violet"><param>1</param></actionRef>
      <actionRef label="pink"><param>-1</param></actionRef>
    </action></repeat>
  </action>

  <action label="blue">
    <fire>
      <direction type="absolute">90</direction><speed>-20 * $1 + 2 * $rand</speed>
      <bulletRef label="orb_blue"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>8 + 10 * $rank</times><action>
      <wait>5 - 3 * $rank</wait>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">40 * $1 / (8 + 10 * $rank)</speed>
        <bulletRef label="orb_blue"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>64 - 60 * $rank</wait>
  </action>

  <action label="violet">
    <fire>
      <direction type="absolute">90</direction><speed>-20 * $1 + 2 * $rand</speed>
      <bulletRef label="orb_violet"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>8 + 10 * $rank</times><action>
      <wait>5 - 3 * $rank</wait>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">40 * $1 / (8 + 10 * $rank)</speed>
        <bulletRef label="orb_violet"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>64 - 60 * $rank</wait>
  </action>

  <action label="pink">
    <fire>
      <direction type="absolute">90</direction><speed>-20 * $1 + 2 * $rand</speed>
      <bulletRef label="orb"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>8 + 10 * $rank</times><action>
      <wait>5 - 3 * $rank</wait>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">40 * $1 / (8 + 10 * $rank)</speed>
        <bulletRef label="orb"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>64 - 60 * $rank</wait>
  </action>

  <bullet label="orb_blue"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <fire>
      <direction type="absolute">180</direction><speed>2 + 0.7 * $rank</speed>
      <bulletRef label="needle_blue"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.13</speed>
        <bulletRef label="needle_blue"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="orb_violet"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <fire>
      <direction type="absolute">180</direction><speed>2 + 0.7 * $rank</speed>
      <bulletRef label="needle_violet"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.13</speed>
        <bulletRef label="needle_violet"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="orb"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <fire>
      <direction type="absolute">180</direction><speed>2 + 0.7 * $rank</speed>
      <bulletRef label="needle"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.13</speed>
        <bulletRef label="needle"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="needle_blue"><action>
    <repeat><times>3</times><action>
      <changeDirection><direction type="absolute">180 + 22 * $1</direction><term>60</term></changeDirection>
      <wait>60</wait>
      <changeDirection><direction type="absolute">180 - 22 * $1</direction><term>60</term></changeDirection>
      <wait>60</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="needle_violet"><action>
    <repeat><times>3</times><action>
      <changeDirection><direction type="absolute">180 + 22 * $1</direction><term>60</term></changeDirection>
      <wait>60</wait>
      <changeDirection><direction type="absolute">180 - 22 * $1</direction><term>60</term></changeDirection>
      <wait>60</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="needle"><action>
    <repeat><times>3</times><action>
      <changeDirection><direction type="absolute">180 + 22 * $1</direction><term>60</term></changeDirection>
      <wait>60</wait>
      <changeDirection><direction type="absolute">180 - 22 * $1</direction><term>60</term></changeDirection>
      <wait>60</wait>
    </action></repeat>
  </action></bullet>
</bulletml>
