<bulletml>
  <!-- A ring with one gap, which passes far from where the ship waits. -->
  <action label="top">
    <fire><direction type="absolute">152</direction><speed>3</speed><bullet/></fire>
    <repeat>
      <times>711</times>
      <action>
        <fire><direction type="sequence">0.5</direction><speed>3</speed><bullet/></fire>
      </action>
    </repeat>
    <wait>2000</wait>
  </action>
</bulletml>
