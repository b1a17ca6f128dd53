<?xml version="1.0"?>
<!-- Long feathers fan out from a wing, and curve down. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">90 + 20 * $rand</direction><speed>2.2 + 0.6 * $rank</speed>
        <bulletRef label="needle"/>
      </fire>
      <repeat><times>6 + 6 * $rank</times><action>
        <repeat><times>2 + 2 * $rank</times><action>
          <fire>
            <direction type="sequence">0</direction><speed type="sequence">0.22</speed>
            <bulletRef label="needle"/>
          </fire>
        </action></repeat>
        <wait>3</wait>
        <fire>
          <direction type="sequence">170 / (6 + 6 * $rank)</direction><speed>2.2 + 0.6 * $rank</speed>
          <bulletRef label="needle"/>
        </fire>
      </action></repeat>
      <wait>110 - 60 * $rank</wait>
    </action></repeat>
  </action>

  <bullet label="needle"><action>
    <wait>20</wait>
    <accel><vertical>1</vertical><term>90</term></accel>
  </action></bullet>
</bulletml>
