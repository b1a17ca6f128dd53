<!-- Each kind has its own labels, the later definition wins, and labels may be nested. -->
<bulletml>
  <action label="top">
    <actionRef label="x"/>
    <fireRef label="x"/>
    <actionRef label="outer"/>
    <wait>1</wait>
    <fireRef label="nested"/>
    <fire><bulletRef label="inner"/></fire>
  </action>
  <action label="outer">
    <fire label="nested"><direction type="absolute">70</direction><bullet label="inner"><speed>3</speed></bullet></fire>
  </action>
  <action label="x"><fire><direction type="absolute">10</direction><bullet/></fire></action>
  <action label="x"><fire><direction type="absolute">20</direction><bullet/></fire></action>
  <fire label="x"><direction type="absolute">30</direction><bulletRef label="x"/></fire>
  <bullet label="x"><speed>2</speed></bullet>
</bulletml>
