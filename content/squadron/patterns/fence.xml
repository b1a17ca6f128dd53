<?xml version="1.0"?>
<!-- Dashes of fire to both sides, which sink with the pylon. Cross between two dashes, or shoot
     the pylon. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>3 + 4 * $rank</times><action>
      <fire>
        <direction type="absolute">90</direction><speed>4</speed>
        <bulletRef label="pellet_red"/>
      </fire>
      <fire>
        <direction type="absolute">270</direction><speed>4</speed>
        <bulletRef label="pellet_red"/>
      </fire>
      <wait>5</wait>
    </action></repeat>
    <wait>44 - 20 * $rank</wait>
  </action>

  <bullet label="pellet_red"><action>
    <accel><vertical>2</vertical><term>1</term></accel>
  </action></bullet>
</bulletml>
