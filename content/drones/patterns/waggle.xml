<?xml version="1.0"?>
<!-- The waggle dance: files of bullets zigzag down the field side by side. The lanes
     between them zigzag too, so you dance along. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="dance"><param>174 + 12 * $rand</param></actionRef>
    <wait>130 - 100 * $rank</wait>
  </action>

  <action label="dance">
    <repeat>
      <times>5 + 6 * $rank</times>
      <action>
        <fire>
          <direction type="absolute">$1 - 51 - 30</direction>
          <speed>1.6 + 0.6 * $rank</speed>
          <bulletRef label="step"/>
        </fire>
        <repeat>
          <times>6</times>
          <action>
            <fire>
              <direction type="sequence">17</direction>
              <speed type="sequence">0</speed>
              <bulletRef label="step"/>
            </fire>
          </action>
        </repeat>
        <wait>6</wait>
      </action>
    </repeat>
  </action>

  <bullet label="step">
    <action>
      <repeat>
        <times>5</times>
        <action>
          <wait>34</wait>
          <changeDirection>
            <direction type="relative">60</direction>
            <term>6</term>
          </changeDirection>
          <wait>34</wait>
          <changeDirection>
            <direction type="relative">-60</direction>
            <term>6</term>
          </changeDirection>
        </action>
      </repeat>
    </action>
  </bullet>
</bulletml>
