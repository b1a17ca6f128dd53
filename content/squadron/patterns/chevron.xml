<?xml version="1.0"?>
<!-- An arrowhead aimed at the ship, then a wide fan for whoever only stepped aside. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="aim">0</direction><speed>3.6 + 2 * $rank</speed>
      <bulletRef label="needle"/>
    </fire>
    <repeat><times>2 + 2 * $rank</times><action>
      <fire>
        <direction type="sequence">4</direction><speed type="sequence">-0.22</speed>
        <bulletRef label="needle"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="aim">-4</direction><speed>3.38 + 2 * $rank</speed>
      <bulletRef label="needle"/>
    </fire>
    <repeat><times>1 + 2 * $rank</times><action>
      <fire>
        <direction type="sequence">-4</direction><speed type="sequence">-0.22</speed>
        <bulletRef label="needle"/>
      </fire>
    </action></repeat>
    <wait>50 - 24 * $rank</wait>
    <fire>
      <direction type="aim">-50</direction><speed>2.4 + $rank</speed>
      <bulletRef label="orb_blue"/>
    </fire>
    <repeat><times>3 + 8 * $rank</times><action>
      <fire>
        <direction type="sequence">100 / (3 + 8 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="orb_blue"/>
      </fire>
    </action></repeat>
    <wait>90 - 46 * $rank</wait>
  </action>

  <bullet label="needle"/>
  <bullet label="orb_blue"/>
</bulletml>
