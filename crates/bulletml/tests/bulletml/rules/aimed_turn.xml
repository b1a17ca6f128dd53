<!-- An aimed turn fixes its goal when it starts. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <speed>8</speed>
      <bullet>
        <action>
          <wait>3</wait>
          <changeDirection><direction type="aim">0</direction><term>12</term></changeDirection>
          <wait>12</wait>
          <fire><direction type="relative">0</direction><bullet/></fire>
          <fire><bullet/></fire>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
