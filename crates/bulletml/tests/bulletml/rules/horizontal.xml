<!-- Absolute directions lose a quarter turn, and the axes of accel swap. -->
<bulletml type="horizontal">
  <action label="top">
    <fire><direction type="absolute">0</direction><bullet/></fire>
    <fire><bullet/></fire>
    <fire><direction type="relative">30</direction><bullet/></fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>1</speed>
      <bullet>
        <action><changeDirection><direction type="absolute">200</direction><term>6</term></changeDirection></action>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">0</direction>
      <speed>0</speed>
      <bullet>
        <action>
          <accel><horizontal>2</horizontal><vertical>1</vertical><term>5</term></accel>
          <wait>5</wait>
          <accel><horizontal type="sequence">$rank</horizontal><term>3</term></accel>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
