<?xml version="1.0"?>
<!-- Fired during a charge: a wake that hangs for a moment, then follows on both flanks. A
     shock wave marks the end of the run. It always lasts 66 ticks, to keep time with the
     charge. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>6</times>
      <action>
        <actionRef label="rib"><param>138</param></actionRef>
        <actionRef label="rib"><param>222</param></actionRef>
        <wait>11</wait>
      </action>
    </repeat>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1 + 0.4 * $rank</speed>
      <bulletRef label="shock"/>
    </fire>
    <repeat>
      <times>12 + 24 * $rank - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / (12 + 24 * $rank)</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="shock"/>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="rib">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>0.9</speed>
      <bulletRef label="foam"><param>0.7</param></bulletRef>
    </fire>
    <repeat>
      <times>1 + 5 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">30 * $rand - 15</direction>
          <speed type="sequence">0.2</speed>
          <bulletRef label="foam"><param>0.8 + 0.6 * $rand</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="foam">
    <action>
      <changeSpeed><speed>0.05</speed><term>30</term></changeSpeed>
      <wait>60</wait>
      <changeSpeed><speed>$1 + 0.5</speed><term>70</term></changeSpeed>
    </action>
  </bullet>

  <bullet label="shock"/>
</bulletml>
