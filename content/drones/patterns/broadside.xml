<?xml version="1.0"?>
<!-- Two slanted ranks cross like shears, and an aimed dart follows through the hinge. Slip
     round the end of a rank, or between its bullets. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="rank"><param>1</param></actionRef>
    <wait>44 - 16 * $rank</wait>
    <actionRef label="rank"><param>-1</param></actionRef>
    <wait>36</wait>
    <fire>
      <direction type="aim">0</direction>
      <speed>1.6 + $rank</speed>
      <bulletRef label="dart"/>
    </fire>
    <repeat>
      <times>1 + 4 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.14</speed>
          <bulletRef label="dart"/>
        </fire>
      </action>
    </repeat>
    <wait>110 - 90 * $rank</wait>
  </action>

  <action label="rank">
    <fire>
      <direction type="absolute">180 - $1 * (36 + 8 * $rand)</direction>
      <speed>1.1 + 0.5 * $rank</speed>
      <bulletRef label="shell"/>
    </fire>
    <repeat>
      <times>7 + 10 * $rank</times>
      <action>
        <wait>2</wait>
        <fire>
          <direction type="sequence">$1 * 74 / (7 + 10 * $rank)</direction>
          <speed type="sequence">0.03</speed>
          <bulletRef label="shell"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="shell"/>

  <bullet label="dart"/>
</bulletml>
