<?xml version="1.0"?>
<!-- Two ribbons twist off the drill into a helix. Ride inside a loop, or cross where a
     ribbon is stretched thin. Loose chips keep the flanks from being safe. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="topLeft">
    <actionRef label="ribbon"><param>1</param></actionRef>
  </action>

  <action label="topRight">
    <actionRef label="ribbon"><param>-1</param></actionRef>
  </action>

  <action label="topChips">
    <repeat>
      <times>5 + 12 * $rank</times>
      <action>
        <fire>
          <direction type="absolute">125 + 110 * $rand</direction>
          <speed>0.9 + 0.7 * $rand</speed>
          <bulletRef label="chip"/>
        </fire>
        <wait>170 / (5 + 12 * $rank)</wait>
      </action>
    </repeat>
  </action>

  <action label="ribbon">
    <repeat>
      <times>12 + 16 * $rank</times>
      <action>
        <fire>
          <direction type="aim">$1 * 42</direction>
          <speed>1.6 + $rank</speed>
          <bulletRef label="curl"><param>$1</param></bulletRef>
        </fire>
        <wait>8 - 4 * $rank</wait>
      </action>
    </repeat>
    <wait>130 - 90 * $rank</wait>
  </action>

  <bullet label="curl">
    <action>
      <repeat>
        <times>4</times>
        <action>
          <changeDirection>
            <direction type="sequence">-$1 * 1.4</direction>
            <term>60</term>
          </changeDirection>
          <wait>60</wait>
          <changeDirection>
            <direction type="sequence">$1 * 1.4</direction>
            <term>60</term>
          </changeDirection>
          <wait>60</wait>
        </action>
      </repeat>
    </action>
  </bullet>

  <bullet label="chip"/>
</bulletml>
