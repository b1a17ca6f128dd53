<!-- 6,000 slow bullets at once. -->
<bulletml>
  <action label="top">
    <repeat><times>6000</times><action>
      <fire><direction type="sequence">0.06</direction><speed>0.5</speed><bullet/></fire>
    </action></repeat>
    <wait>900</wait>
  </action>
</bulletml>
