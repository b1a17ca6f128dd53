<?xml version="1.0"?>
<!-- A rivet gun works along a row. Each rivet flies out sideways, stops, and is driven
     straight down the field, so they arrive as a slanted grille. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="row"><param>90</param></actionRef>
    <wait>44 - 40 * $rank</wait>
    <actionRef label="row"><param>270</param></actionRef>
    <wait>44 - 40 * $rank</wait>
  </action>

  <action label="row">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>0.1 + 0.8 * $rand</speed>
      <bulletRef label="rivet"/>
    </fire>
    <repeat>
      <times>6 + 6 * $rank</times>
      <action>
        <wait>3</wait>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">1.7 - 0.9 * $rank</speed>
          <bulletRef label="rivet"/>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="rivet">
    <action>
      <changeSpeed><speed>0</speed><term>36</term></changeSpeed>
      <wait>40</wait>
      <changeDirection>
        <direction type="absolute">180</direction>
        <term>1</term>
      </changeDirection>
      <wait>12</wait>
      <changeSpeed><speed>1.8 + 0.9 * $rank</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
