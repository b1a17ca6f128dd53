<?xml version="1.0"?>
<!-- One beat of a wing: a row of feathers, flung outward, that curves back across the
     field. The two wings weave a net. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">222 + 12 * $rand</direction>
      <speed>1.3</speed>
      <bulletRef label="feather"/>
    </fire>
    <repeat>
      <times>7 + 11 * $rank</times>
      <action>
        <wait>2</wait>
        <fire>
          <direction type="sequence">-56 / (7 + 11 * $rank)</direction>
          <speed type="sequence">(0.7 + 0.4 * $rank) / (7 + 11 * $rank)</speed>
          <bulletRef label="feather"/>
        </fire>
      </action>
    </repeat>
    <wait>80 - 60 * $rank</wait>
  </action>

  <bullet label="feather">
    <action>
      <wait>20</wait>
      <changeDirection>
        <direction type="sequence">-0.45</direction>
        <term>90</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
