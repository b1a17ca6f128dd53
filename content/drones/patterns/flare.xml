<?xml version="1.0"?>
<!-- Slow petals open between the beams, curling first one way and then the other, so that
     you must keep circling while you thread them. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="bloom"><param>1</param></actionRef>
    <actionRef label="bloom"><param>-1</param></actionRef>
  </action>

  <action label="bloom">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>2.2</speed>
      <bulletRef label="petal"><param>$1</param></bulletRef>
    </fire>
    <repeat>
      <times>16 + 30 * $rank - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / (16 + 30 * $rank)</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="petal"><param>$1</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>78 - 52 * $rank</wait>
  </action>

  <bullet label="petal">
    <action>
      <changeSpeed><speed>0.9 + 0.4 * $rank</speed><term>50</term></changeSpeed>
      <changeDirection>
        <direction type="sequence">$1 * 0.6</direction>
        <term>80</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
