<!-- A ramp starts at the clock, even when that has fallen behind. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <speed>1</speed>
      <bullet>
        <action/>
        <action/>
        <action/>
        <action>
          <changeSpeed><speed>9</speed><term>2</term></changeSpeed>
          <changeSpeed><speed type="relative">3</speed><term>8</term></changeSpeed>
          <changeDirection><direction type="relative">90</direction><term>2</term></changeDirection>
          <fire><direction type="relative">0</direction><speed type="relative">0</speed><bullet/></fire>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
