<bulletml>
  <!-- A ring with no gap in it. -->
  <action label="top">
    <fire><direction type="absolute">0</direction><speed>10</speed><bullet/></fire>
    <repeat>
      <times>719</times>
      <action>
        <fire><direction type="sequence">0.5</direction><speed>10</speed><bullet/></fire>
      </action>
    </repeat>
    <wait>2000</wait>
  </action>
</bulletml>
