<?xml version="1.0"?>
<!-- A fountain of sparks, thrown up to one side and pulled back to the other. On a sideways
     field they fall like rain, so the danger comes from above. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>16 + 34 * $rank</times>
      <action>
        <fire>
          <direction type="absolute">196 + 34 * $rand</direction>
          <speed>1.5 + 1.7 * $rand</speed>
          <bulletRef label="spark"/>
        </fire>
        <wait>7 - 4 * $rank</wait>
      </action>
    </repeat>
    <wait>30</wait>
    <fire>
      <direction type="aim">0 - 16 * (3 - 1) / 2</direction>
      <speed>1.5 + 0.8 * $rank</speed>
      <bulletRef label="slag"/>
    </fire>
    <repeat>
      <times>3 - 1</times>
      <action>
        <fire>
          <direction type="sequence">16</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="slag"/>
        </fire>
      </action>
    </repeat>
    <wait>30</wait>
  </action>

  <bullet label="spark">
    <action>
      <accel><horizontal>3</horizontal><term>260</term></accel>
    </action>
  </bullet>

  <bullet label="slag"/>
</bulletml>
