<?xml version="1.0"?>
<!-- Flames loop out of the heart like a sun's prominences, and then stream away. Two sets
     turn against each other and make a moving lattice. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="topSunwise">
    <actionRef label="loops"><param>1</param></actionRef>
  </action>

  <action label="topWiddershins">
    <actionRef label="ashes"><param>-1</param></actionRef>
  </action>

  <action label="loops">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.9</speed>
      <bulletRef label="flame"><param>$1</param></bulletRef>
    </fire>
    <repeat>
      <times>240 / (20 - 11 * $rank)</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <fire>
              <direction type="sequence">60</direction>
              <speed type="sequence">0</speed>
              <bulletRef label="flame"><param>$1</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">60 + $1 * 7</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="flame"><param>$1</param></bulletRef>
        </fire>
        <wait>20 - 11 * $rank</wait>
      </action>
    </repeat>
  </action>

  <action label="ashes">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.9</speed>
      <bulletRef label="ash"><param>$1</param></bulletRef>
    </fire>
    <repeat>
      <times>240 / (20 - 11 * $rank)</times>
      <action>
        <repeat>
          <times>5</times>
          <action>
            <fire>
              <direction type="sequence">60</direction>
              <speed type="sequence">0</speed>
              <bulletRef label="ash"><param>$1</param></bulletRef>
            </fire>
          </action>
        </repeat>
        <fire>
          <direction type="sequence">60 + $1 * 7</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="ash"><param>$1</param></bulletRef>
        </fire>
        <wait>20 - 11 * $rank</wait>
      </action>
    </repeat>
  </action>

  <bullet label="flame">
    <action>
      <actionRef label="loop"><param>$1</param></actionRef>
    </action>
  </bullet>

  <bullet label="ash">
    <action>
      <actionRef label="loop"><param>$1</param></actionRef>
    </action>
  </bullet>

  <action label="loop">
    <changeDirection>
      <direction type="sequence">$1 * 2</direction>
      <term>70</term>
    </changeDirection>
    <wait>70</wait>
    <changeSpeed><speed>1.1 + 0.5 * $rank</speed><term>40</term></changeSpeed>
  </action>
</bulletml>
