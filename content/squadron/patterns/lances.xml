<?xml version="1.0"?>
<!-- Long lines that fence the ship in, and then one straight at it. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">360 * $rand</direction><speed>2.2 + 0.8 * $rank</speed>
      <bulletRef label="orb"/>
    </fire>
    <repeat><times>13 + 24 * $rank</times><action>
      <fire>
        <direction type="sequence">360 / (14 + 24 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="orb"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="aim">-16</direction><speed>2.6 + 0.6 * $rank</speed>
      <bulletRef label="needle_blue"/>
    </fire>
    <repeat><times>2 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.4</speed>
        <bulletRef label="needle_blue"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="aim">16</direction><speed>2.6 + 0.6 * $rank</speed>
      <bulletRef label="needle_blue"/>
    </fire>
    <repeat><times>2 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.4</speed>
        <bulletRef label="needle_blue"/>
      </fire>
    </action></repeat>
    <wait>34</wait>
    <fire>
      <direction type="aim">0</direction><speed>3 + 0.8 * $rank</speed>
      <bulletRef label="needle_red"/>
    </fire>
    <repeat><times>2 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">0.4</speed>
        <bulletRef label="needle_red"/>
      </fire>
    </action></repeat>
    <wait>80 - 50 * $rank</wait>
  </action>

  <bullet label="orb"/>
  <bullet label="needle_blue"/>
  <bullet label="needle_red"/>
</bulletml>
