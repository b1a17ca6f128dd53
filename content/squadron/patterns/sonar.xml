<?xml version="1.0"?>
<!-- Pings spread in close rings, and torpedoes leave bubbles behind them. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>2.2 + 0.8 * $rank</speed>
        <bulletRef label="pellet_blue"/>
      </fire>
      <repeat><times>19 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (20 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="pellet_blue"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="sequence">0</direction><speed>2 + 0.7 * $rank</speed>
        <bulletRef label="pellet_blue"/>
      </fire>
      <repeat><times>19 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (20 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="pellet_blue"/>
        </fire>
      </action></repeat>
      <wait>130 - 76 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top_torpedoes">
    <repeat><times>999</times><action>
      <wait>160 - 64 * $rank</wait>
      <fire>
        <direction type="aim">-22</direction><speed>4</speed>
        <bulletRef label="big_orb_red"/>
      </fire>
      <fire>
        <direction type="aim">22</direction><speed>4</speed>
        <bulletRef label="big_orb_red"/>
      </fire>
    </action></repeat>
  </action>

  <bullet label="big_orb_red"><action>
    <repeat><times>6 + 6 * $rank</times><action>
      <wait>24 - 12 * $rank</wait>
      <fire>
        <direction type="relative">120 + 120 * $rand</direction><speed>0.2</speed>
        <bulletRef label="orb_violet"/>
      </fire>
    </action></repeat>
  </action></bullet>

  <bullet label="orb_violet"><action>
    <wait>40</wait>
    <accel><vertical>2 + 0.8 * $rank</vertical><term>90</term></accel>
  </action></bullet>

  <bullet label="pellet_blue"/>
</bulletml>
