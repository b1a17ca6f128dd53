<!-- The body is the first action and all after it; references get fresh parameters. -->
<bulletml>
  <action label="top">
    <repeat>
      <times>2</times>
      <fire><direction type="absolute">5</direction><bullet/></fire>
      <action><fire><direction type="absolute">15</direction><bullet/></fire></action>
      <wait>2</wait>
      <fire><direction type="absolute">25</direction><bullet/></fire>
    </repeat>
    <repeat>
      <times>2</times>
      <actionRef label="one"><param>35</param></actionRef>
      <action><fire><direction type="absolute">45</direction><bullet/></fire></action>
    </repeat>
    <repeat><times>2</times><actionRef label="one"><param>55</param></actionRef><wait>1</wait></repeat>
  </action>
  <action label="one"><fire><direction type="absolute">$1</direction><bullet/></fire></action>
</bulletml>
