<?xml version="1.0"?>
<!-- Charges are lobbed to either flank, come to rest, and go off as rings. Where they stop
     tells you where to be. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="lob"><param>1</param></actionRef>
    <actionRef label="lob"><param>-1</param></actionRef>
  </action>

  <action label="lob">
    <fire>
      <direction type="absolute">180 + $1 * (12 + 22 * $rand)</direction>
      <speed>3 + 1.4 * $rand</speed>
      <bulletRef label="charge"/>
    </fire>
    <wait>100 - 55 * $rank</wait>
  </action>

  <bullet label="charge">
    <action>
      <changeSpeed><speed>0</speed><term>80</term></changeSpeed>
      <wait>100</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction>
        <speed>1 + 0.5 * $rank</speed>
        <bulletRef label="shard"/>
      </fire>
      <repeat>
        <times>10 + 16 * $rank - 1</times>
        <action>
          <fire>
            <direction type="sequence">360 / (10 + 16 * $rank)</direction>
            <speed type="sequence">0</speed>
            <bulletRef label="shard"/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="shard"/>
</bulletml>
