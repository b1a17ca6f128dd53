<?xml version="1.0"?>
<!-- Hexagons grow out of one another, each at a new angle. Each bullet of a side flies
     just fast enough to keep that side straight. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="cell"><param>60 * $rand</param></actionRef>
    <wait>120 - 50 * $rank</wait>
  </action>

  <action label="cell">
    <repeat>
      <times>1 + 2.4 * $rank</times>
      <action>
        <actionRef label="sides">
          <param>$1</param>
          <param>1.3 + 0.6 * $rank</param>
        </actionRef>
        <wait>9</wait>
      </action>
    </repeat>
  </action>

  <action label="sides">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>$2</speed>
      <bulletRef label="corner"/>
    </fire>
    <repeat>
      <times>5</times>
      <action>
        <actionRef label="side"><param>$2</param></actionRef>
        <fire>
          <direction type="sequence">7.5</direction>
          <speed>$2</speed>
          <bulletRef label="corner"/>
        </fire>
      </action>
    </repeat>
    <actionRef label="side"><param>$2</param></actionRef>
  </action>

  <action label="side">
    <fire>
      <direction type="sequence">7.5</direction>
      <speed>$1 * 0.937</speed>
      <bulletRef label="wax"/>
    </fire>
    <fire>
      <direction type="sequence">7.5</direction>
      <speed>$1 * 0.897</speed>
      <bulletRef label="wax"/>
    </fire>
    <fire>
      <direction type="sequence">7.5</direction>
      <speed>$1 * 0.873</speed>
      <bulletRef label="wax"/>
    </fire>
    <fire>
      <direction type="sequence">7.5</direction>
      <speed>$1 * 0.866</speed>
      <bulletRef label="wax"/>
    </fire>
    <fire>
      <direction type="sequence">7.5</direction>
      <speed>$1 * 0.873</speed>
      <bulletRef label="wax"/>
    </fire>
    <fire>
      <direction type="sequence">7.5</direction>
      <speed>$1 * 0.897</speed>
      <bulletRef label="wax"/>
    </fire>
    <fire>
      <direction type="sequence">7.5</direction>
      <speed>$1 * 0.937</speed>
      <bulletRef label="wax"/>
    </fire>
  </action>

  <bullet label="corner"/>

  <bullet label="wax"/>
</bulletml>
