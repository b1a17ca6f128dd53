<?xml version="1.0"?>
<!-- Six-pointed stars, one inside another, which turn opposite ways as they grow. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>2.9 + 0.7 * $rank</speed>
        <bulletRef label="star"/>
      </fire>
      <repeat><times>6</times><action>
        <repeat><times>3 + 6 * $rank</times><action>
          <fire>
            <direction type="sequence">30 / (3 + 6 * $rank)</direction><speed type="sequence">-0.9 / (3 + 6 * $rank)</speed>
            <bulletRef label="star"/>
          </fire>
        </action></repeat>
        <repeat><times>3 + 6 * $rank</times><action>
          <fire>
            <direction type="sequence">30 / (3 + 6 * $rank)</direction><speed type="sequence">0.9 / (3 + 6 * $rank)</speed>
            <bulletRef label="star"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>56 - 22 * $rank</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>2.9 + 0.7 * $rank</speed>
        <bulletRef label="star_violet"/>
      </fire>
      <repeat><times>6</times><action>
        <repeat><times>3 + 6 * $rank</times><action>
          <fire>
            <direction type="sequence">30 / (3 + 6 * $rank)</direction><speed type="sequence">-0.9 / (3 + 6 * $rank)</speed>
            <bulletRef label="star_violet"/>
          </fire>
        </action></repeat>
        <repeat><times>3 + 6 * $rank</times><action>
          <fire>
            <direction type="sequence">30 / (3 + 6 * $rank)</direction><speed type="sequence">0.9 / (3 + 6 * $rank)</speed>
            <bulletRef label="star_violet"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>56 - 26 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="star"><action>
    <changeDirection><direction type="relative">40</direction><term>140</term></changeDirection>
  </action></bullet>

  <bullet label="star_violet"><action>
    <changeDirection><direction type="relative">-40</direction><term>140</term></changeDirection>
  </action></bullet>
</bulletml>
