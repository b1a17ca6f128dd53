<?xml version="1.0"?>
<!-- Heavy rings that start slowly and gather speed. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <wait>110 - 46 * $rank</wait>
      <fire>
        <direction type="aim">0</direction><speed>0.8</speed>
        <bulletRef label="big_orb_violet"/>
      </fire>
      <repeat><times>11 + 16 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (12 + 16 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="big_orb_violet"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="big_orb_violet"><action>
    <changeSpeed><speed>3 + 1.2 * $rank</speed><term>110</term></changeSpeed>
  </action></bullet>
</bulletml>
