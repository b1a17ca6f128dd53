<!-- References replace the list, inline elements keep it, and a missing one is 1. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">90</direction><speed>2 + $0</speed><bullet/></fire>
    <actionRef label="a"><param>40</param><param>2</param></actionRef>
  </action>
  <action label="a">
    <fire><direction type="absolute">$1</direction><speed>$2 + $3 + $0</speed><bullet/></fire>
    <fire><direction type="absolute">$1</direction><bulletRef label="b"><param>$2 * 2</param></bulletRef></fire>
    <fire><bulletRef label="b"/></fire>
    <fire>
      <speed>0</speed>
      <bullet>
        <action><wait>$2</wait><fire><direction type="absolute">$1 * 2</direction><bullet/></fire></action>
      </bullet>
    </fire>
    <fire><direction type="absolute">$1 * 3</direction><bullet/></fire>
  </action>
  <bullet label="b">
    <speed>$1</speed>
    <action>
      <wait>$1</wait>
      <fire><direction type="absolute">$1 * 50</direction><speed>$2</speed><bullet/></fire>
    </action>
  </bullet>
</bulletml>
