<?xml version="1.0"?>
<!-- Rings that the storm blows to the left and to the right in turn. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="gust"><param>1</param></actionRef>
    <actionRef label="gust"><param>-1</param></actionRef>
  </action>

  <action label="gust">
    <repeat><times>2 + 2 * $rank</times><action>
      <fire>
        <direction type="absolute">180</direction><speed>2.2 + 0.8 * $rank</speed>
        <bulletRef label="orb_blue"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>11 + 12 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (12 + 12 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_blue"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>11</wait>
    </action></repeat>
    <wait>70 - 26 * $rank</wait>
  </action>

  <bullet label="orb_blue"><action>
    <wait>20</wait>
    <accel><horizontal>1.7 * $1</horizontal><vertical>0.7</vertical><term>110</term></accel>
  </action></bullet>
</bulletml>
