<!-- Extra velocity stays, leaves other axes alone, and is no part of relative values. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <speed>1</speed>
      <bullet>
        <action>
          <accel><horizontal>2</horizontal><vertical>1</vertical><term>10</term></accel>
          <wait>4</wait>
          <accel><vertical type="sequence">0.5</vertical><term>4</term></accel>
          <wait>8</wait>
          <accel><horizontal type="relative">-3</horizontal><term>2</term></accel>
          <fire><direction type="relative">0</direction><speed type="relative">0</speed><bullet/></fire>
        </action>
      </bullet>
    </fire>
    <accel><vertical>2</vertical><term>5</term></accel>
    <wait>8</wait>
    <fire><direction type="absolute">90</direction><bullet/></fire>
  </action>
</bulletml>
