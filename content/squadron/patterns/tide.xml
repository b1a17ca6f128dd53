<?xml version="1.0"?>
<!-- Scalloped waves roll out from the hull, with room to pass between any two drops. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>2.2 + 0.8 * $rank</speed>
        <bulletRef label="orb_blue"/>
      </fire>
      <repeat><times>9</times><action>
        <repeat><times>2 + 2 * $rank</times><action>
          <fire>
            <direction type="sequence">20 / (2 + 2 * $rank)</direction><speed type="sequence">-0.4 / (2 + 2 * $rank)</speed>
            <bulletRef label="orb_blue"/>
          </fire>
        </action></repeat>
        <repeat><times>2 + 2 * $rank</times><action>
          <fire>
            <direction type="sequence">20 / (2 + 2 * $rank)</direction><speed type="sequence">0.4 / (2 + 2 * $rank)</speed>
            <bulletRef label="orb_blue"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <wait>130 - 60 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="orb_blue"/>
</bulletml>
