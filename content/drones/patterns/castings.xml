<?xml version="1.0"?>
<!-- Each casting is a cog: a ring of bullets that turns as it rolls down the field. Go
     round it; its hollow is a trap. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="cog"><param>-1</param><param>1</param></actionRef>
    <actionRef label="cog"><param>0</param><param>-1</param></actionRef>
    <actionRef label="cog"><param>1</param><param>1</param></actionRef>
    <actionRef label="cog"><param>0</param><param>-1</param></actionRef>
  </action>

  <action label="cog">
    <actionRef label="teeth">
      <param>$1 * 0.5 + 0.5 * $rand - 0.25</param>
      <param>$2</param>
    </actionRef>
    <wait>100 - 68 * $rank</wait>
  </action>

  <action label="teeth">
    <fire>
      <direction type="absolute">0</direction>
      <speed>1.1</speed>
      <bulletRef label="tooth"><param>$1</param><param>$2</param></bulletRef>
    </fire>
    <repeat>
      <times>11</times>
      <action>
        <fire>
          <direction type="sequence">30</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="tooth"><param>$1</param><param>$2</param></bulletRef>
        </fire>
      </action>
    </repeat>
  </action>

  <bullet label="tooth">
    <action>
      <accel>
        <horizontal>$1</horizontal>
        <vertical>1.2 + 0.6 * $rank</vertical>
        <term>20</term>
      </accel>
      <wait>26</wait>
      <changeDirection>
        <direction type="relative">$2 * 90</direction>
        <term>1</term>
      </changeDirection>
      <wait>1</wait>
      <changeDirection>
        <direction type="sequence">$2 * 2.2</direction>
        <term>900</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
