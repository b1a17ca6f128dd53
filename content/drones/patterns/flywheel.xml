<?xml version="1.0"?>
<!-- The bare reactor spins one way and then the other, throwing spiral arms. Now and then a
     heavy slug comes straight for you. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="spin"><param>1</param></actionRef>
    <wait>24</wait>
    <actionRef label="spin"><param>-1</param></actionRef>
    <wait>24</wait>
  </action>

  <action label="topSlugs">
    <repeat>
      <times>3</times>
      <action>
        <wait>110</wait>
        <fire>
          <direction type="aim">0</direction>
          <speed>1.7 + 0.9 * $rank</speed>
          <bulletRef label="slug"/>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="spin">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.3 + 0.6 * $rank</speed>
      <bulletRef label="spoke"/>
    </fire>
    <repeat>
      <times>150 / (16 - 11 * $rank)</times>
      <action>
        <repeat>
          <times>7</times>
          <action>
            <fire>
              <direction type="sequence">360 / 7</direction>
              <speed type="sequence">0</speed>
              <bulletRef label="spoke"/>
            </fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">$1 * (13 - 5 * $rank)</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="spoke"/>
        </fire>
        <wait>16 - 11 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="spoke"/>

  <bullet label="slug"/>
</bulletml>
