<?xml version="1.0"?>
<!-- The heart breathes in and lets go: each ring is drawn back, then bursts through itself
     at two speeds, with a scatter of embers between. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>2.4</speed>
      <bulletRef label="shell"><param>1.5 + 0.7 * $rank</param></bulletRef>
    </fire>
    <repeat>
      <times>18 + 26 * $rank - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / (18 + 26 * $rank)</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="shell"><param>1.5 + 0.7 * $rank</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <wait>10</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>2</speed>
      <bulletRef label="rim"><param>1 + 0.5 * $rank</param></bulletRef>
    </fire>
    <repeat>
      <times>18 + 26 * $rank - 1</times>
      <action>
        <fire>
          <direction type="sequence">360 / (18 + 26 * $rank)</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="rim"><param>1 + 0.5 * $rank</param></bulletRef>
        </fire>
      </action>
    </repeat>
    <repeat>
      <times>4 + 12 * $rank</times>
      <action>
        <wait>(110 - 40 * $rank) / (4 + 12 * $rank)</wait>
        <fire>
          <direction type="aim">70 * $rand - 35</direction>
          <speed>0.9 + 0.8 * $rand</speed>
          <bulletRef label="ember"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="shell">
    <action>
      <actionRef label="breath"><param>$1</param></actionRef>
    </action>
  </bullet>

  <bullet label="rim">
    <action>
      <actionRef label="breath"><param>$1</param></actionRef>
    </action>
  </bullet>

  <action label="breath">
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>56</wait>
    <changeSpeed><speed>-$1</speed><term>50</term></changeSpeed>
  </action>

  <bullet label="ember"/>
</bulletml>
