<!-- An action may call itself, last or not, and a bullet may fire its own kind. -->
<bulletml>
  <action label="top1"><actionRef label="spiral"><param>0</param><param>1</param></actionRef></action>
  <action label="top2"><actionRef label="nest"><param>1</param></actionRef></action>
  <action label="top3"><fire><bulletRef label="chain"><param>3</param></bulletRef></fire></action>
  <action label="spiral">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bullet/></fire>
    <wait>5</wait>
    <actionRef label="spiral"><param>$1 + 50</param><param>$2 + .5</param></actionRef>
  </action>
  <action label="nest">
    <fire><direction type="absolute">$1 * 20</direction><bullet/></fire>
    <wait>6</wait>
    <actionRef label="nest"><param>$1 + 1</param></actionRef>
    <fire><direction type="absolute">0</direction><bullet/></fire>
  </action>
  <bullet label="chain">
    <direction type="relative">60</direction>
    <speed>$1</speed>
    <action><wait>7</wait><fire><bulletRef label="chain"><param>$1 - 1</param></bulletRef></fire></action>
  </bullet>
</bulletml>
