<!-- Every action whose label begins with "top" runs. They share a body, and the later ramp wins. -->
<bulletml>
  <action label="topmove">
    <changeSpeed><speed>2</speed><term>8</term></changeSpeed>
    <changeDirection><direction type="absolute">90</direction><term>4</term></changeDirection>
    <wait>3</wait>
    <fire><direction type="sequence">10</direction><bullet/></fire>
  </action>
  <action label="top">
    <changeSpeed><speed>-1</speed><term>4</term></changeSpeed>
    <repeat>
      <times>3</times>
      <action>
        <fire><direction type="sequence">40</direction><speed type="relative">0.5</speed><bullet/></fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>
  <action label="stop"><fire><direction type="absolute">0</direction><bullet/></fire></action>
  <action label="top"><wait>1</wait><fire><direction type="absolute">270</direction><bullet/></fire></action>
</bulletml>
