<?xml version="1.0"?>
<!-- Embers are thrown up, hang, and rain down. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <repeat><times>1 + 2 * $rank</times><action>
        <fire>
          <direction type="absolute">-65 + 130 * $rand</direction><speed>1.6 + 2 * $rand</speed>
          <bulletRef label="orb_red"/>
        </fire>
      </action></repeat>
      <wait>20 - 3 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="orb_red"><action>
    <changeSpeed><speed>0.9</speed><term>130</term></changeSpeed>
    <accel><vertical>3.2 + 0.8 * $rank</vertical><term>120</term></accel>
  </action></bullet>
</bulletml>
