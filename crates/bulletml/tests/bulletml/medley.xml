<!-- Random bullets of every sort: straight, turning, drifting, splitting and vanishing. -->
<bulletml>
  <action label="top">
    <repeat><times>99999</times><action>
      <fire><direction type="sequence">37 + $rand</direction><speed>2</speed><bullet label="straight"/></fire>
      <fire><bulletRef label="curl"><param>$rand * 20 - 10</param></bulletRef></fire>
      <fire><direction type="absolute">$rand * 360</direction><bulletRef label="shell"/></fire>
      <wait>1</wait>
    </action></repeat>
  </action>
  <bullet label="curl">
    <action>
      <changeDirection><direction type="sequence">$1</direction><term>5 + $rand * 30</term></changeDirection>
      <wait>20 + $rand * 20</wait>
      <changeDirection><direction>$1</direction><term>10</term></changeDirection>
      <changeSpeed><speed>3 + $rank</speed><term>25</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="shell">
    <action>
      <accel><horizontal>$rand - .5</horizontal><vertical type="sequence">.1</vertical><term>20</term></accel>
      <repeat><times>3</times><actionRef label="spark"><param>$rand * 90</param></actionRef></repeat>
      <vanish/>
    </action>
  </bullet>
  <action label="spark">
    <wait>9</wait>
    <fire><direction type="relative">$1</direction><speed>3</speed><bullet/></fire>
  </action>
</bulletml>
