<?xml version="1.0"?>
<!-- Arrowheads aimed at the ship, through slow rings. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="aim">0</direction><speed>3.6 + 2 * $rank</speed>
        <bulletRef label="needle"/>
      </fire>
      <repeat><times>1 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">4</direction><speed type="sequence">-0.22</speed>
          <bulletRef label="needle"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="aim">-4</direction><speed>3.38 + 2 * $rank</speed>
        <bulletRef label="needle"/>
      </fire>
      <repeat><times>0 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">-4</direction><speed type="sequence">-0.22</speed>
          <bulletRef label="needle"/>
        </fire>
      </action></repeat>
      <wait>130 - 60 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top_rings">
    <repeat><times>999</times><action>
      <wait>65 - 30 * $rank</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>2 + 0.8 * $rank</speed>
        <bulletRef label="orb_blue"/>
      </fire>
      <repeat><times>11 + 20 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (12 + 20 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_blue"/>
        </fire>
      </action></repeat>
      <wait>65 - 30 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="needle"/>
  <bullet label="orb_blue"/>
</bulletml>
