<?xml version="1.0"?>
<!-- Three quick fans at the ship, each between the lines of the last. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>90 - 40 * $rank</wait>
      <fire>
        <direction type="aim">-36</direction><speed>3.2 + 1.2 * $rank</speed>
        <bulletRef label="needle_blue"/>
      </fire>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">72 / (2 + 4 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="needle_blue"/>
        </fire>
      </action></repeat>
      <wait>14</wait>
      <fire>
        <direction type="aim">-24</direction><speed>3.2 + 1.2 * $rank</speed>
        <bulletRef label="needle_blue"/>
      </fire>
      <repeat><times>1 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">48 / (1 + 4 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="needle_blue"/>
        </fire>
      </action></repeat>
      <wait>14</wait>
      <fire>
        <direction type="aim">-36</direction><speed>3.2 + 1.2 * $rank</speed>
        <bulletRef label="needle_blue"/>
      </fire>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">72 / (2 + 4 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="needle_blue"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="needle_blue"/>
</bulletml>
