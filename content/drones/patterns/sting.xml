<?xml version="1.0"?>
<!-- Stings fan out around her and hang there, take aim together, and strike. Draw them to
     one place, then leave it. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <fire>
      <direction type="absolute">70</direction>
      <speed>2.6</speed>
      <bulletRef label="sting"/>
    </fire>
    <repeat>
      <times>4 + 8 * $rank</times>
      <action>
        <fire>
          <direction type="sequence">220 / (4 + 8 * $rank)</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="sting"/>
        </fire>
      </action>
    </repeat>
    <wait>140 - 60 * $rank</wait>
  </action>

  <bullet label="sting">
    <action>
      <changeSpeed><speed>0.01</speed><term>44</term></changeSpeed>
      <wait>46</wait>
      <changeDirection>
        <direction type="aim">0</direction>
        <term>10</term>
      </changeDirection>
      <wait>34</wait>
      <changeSpeed><speed>2.4 + 1.4 * $rank</speed><term>40</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
