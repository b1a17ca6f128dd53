<?xml version="1.0"?>
<!-- The last attack. Two slow spirals cross into a lattice, rings join them, and at last the sun
     takes aim. -->
<bulletml type="vertical">
  <action label="top_left">
    <fire>
      <direction type="absolute">0</direction><speed>2 + 0.8 * $rank</speed>
      <bulletRef label="orb"/>
    </fire>
    <repeat><times>999</times><action>
      <repeat><times>1 + 2 * $rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">-0.08</speed>
          <bulletRef label="orb"/>
        </fire>
      </action></repeat>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (4 + 4 * $rank)</direction><speed>2 + 0.8 * $rank</speed>
          <bulletRef label="orb"/>
        </fire>
        <repeat><times>1 + 2 * $rank</times><action>
          <fire>
            <direction type="sequence">0</direction><speed type="sequence">-0.08</speed>
            <bulletRef label="orb"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>30 - 17 * $rank</wait>
      <fire>
        <direction type="sequence">360 / (4 + 4 * $rank) - 9.1</direction><speed>2 + 0.8 * $rank</speed>
        <bulletRef label="orb"/>
      </fire>
    </action></repeat>
  </action>

  <action label="top_right">
    <fire>
      <direction type="absolute">0</direction><speed>2 + 0.8 * $rank</speed>
      <bulletRef label="needle_violet"/>
    </fire>
    <repeat><times>999</times><action>
      <repeat><times>1 + 2 * $rank</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">-0.08</speed>
          <bulletRef label="needle_violet"/>
        </fire>
      </action></repeat>
      <repeat><times>3 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (4 + 4 * $rank)</direction><speed>2 + 0.8 * $rank</speed>
          <bulletRef label="needle_violet"/>
        </fire>
        <repeat><times>1 + 2 * $rank</times><action>
          <fire>
            <direction type="sequence">0</direction><speed type="sequence">-0.08</speed>
            <bulletRef label="needle_violet"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>30 - 17 * $rank</wait>
      <fire>
        <direction type="sequence">360 / (4 + 4 * $rank) + 10.7</direction><speed>2 + 0.8 * $rank</speed>
        <bulletRef label="needle_violet"/>
      </fire>
    </action></repeat>
  </action>

  <action label="top_rings">
    <wait>200</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>1.6 + 0.4 * $rank</speed>
        <bulletRef label="orb_blue"/>
      </fire>
      <repeat><times>11 + 20 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (12 + 20 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_blue"/>
        </fire>
      </action></repeat>
      <wait>110 - 54 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top_aimed">
    <wait>540</wait>
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">-15</direction><speed>2.8 + 0.8 * $rank</speed>
        <bulletRef label="big_orb_red"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">15</direction><speed type="sequence">0</speed>
          <bulletRef label="big_orb_red"/>
        </fire>
      </action></repeat>
      <wait>150 - 50 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="orb"/>
  <bullet label="needle_violet"/>
  <bullet label="orb_blue"/>
  <bullet label="big_orb_red"/>
</bulletml>
