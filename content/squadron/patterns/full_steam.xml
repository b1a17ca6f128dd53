<?xml version="1.0"?>
<!-- Rails of fast needles pen the ship into a lane, which bends, while slow rings drift across
     it. -->
<bulletml type="vertical">
  <action label="top">
    <fire>
      <direction type="absolute">180 + 180 / (8 + 4 * $rank)</direction><speed>5 + 1.5 * $rank</speed>
      <bulletRef label="needle"/>
    </fire>
    <repeat><times>999</times><action>
      <actionRef label="bend"><param>1</param></actionRef>
      <actionRef label="bend"><param>-1</param></actionRef>
      <actionRef label="bend"><param>-1</param></actionRef>
      <actionRef label="bend"><param>1</param></actionRef>
    </action></repeat>
  </action>

  <action label="bend">
    <repeat><times>14</times><action>
      <repeat><times>7 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (8 + 4 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="needle"/>
        </fire>
      </action></repeat>
      <wait>11 - 6 * $rank</wait>
      <fire>
        <direction type="sequence">360 / (8 + 4 * $rank) + (0.8 + $rank) * $1</direction><speed type="sequence">0</speed>
        <bulletRef label="needle"/>
      </fire>
    </action></repeat>
  </action>

  <action label="top_rings">
    <repeat><times>999</times><action>
      <wait>90 - 46 * $rank</wait>
      <fire>
        <direction type="aim">0</direction><speed>1.8 + 0.8 * $rank</speed>
        <bulletRef label="orb_blue"/>
      </fire>
      <repeat><times>13 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (14 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_blue"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="needle"/>
  <bullet label="orb_blue"/>
</bulletml>
