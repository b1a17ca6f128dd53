<?xml version="1.0"?>
<!-- A dotted beam that sweeps across the ship and back. Slip between the dots. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="sweep"><param>1</param></actionRef>
    <actionRef label="sweep"><param>-1</param></actionRef>
  </action>

  <action label="sweep">
    <fire>
      <direction type="aim">-42 * $1</direction><speed>3 + 1.4 * $rank</speed>
      <bulletRef label="needle_violet"/>
    </fire>
    <repeat><times>6 + 8 * $rank</times><action>
      <wait>7 - 4 * $rank</wait>
      <fire>
        <direction type="sequence">84 * $1 / (6 + 8 * $rank)</direction><speed type="sequence">0</speed>
        <bulletRef label="needle_violet"/>
      </fire>
    </action></repeat>
    <wait>70 - 34 * $rank</wait>
  </action>

  <bullet label="needle_violet"/>
</bulletml>
