<!-- The script carries on until it pauses, and other threads still take that turn. -->
<bulletml>
  <action label="top1">
    <fire>
      <direction type="absolute">90</direction>
      <speed>1</speed>
      <bullet>
        <action>
          <wait>2</wait>
          <vanish/>
          <fire><direction type="absolute">0</direction><bullet/></fire>
          <wait>1</wait>
          <fire><direction type="absolute">45</direction><bullet/></fire>
        </action>
      </bullet>
    </fire>
    <wait>3</wait>
    <vanish/>
    <fire><direction type="absolute">180</direction><bullet/></fire>
    <wait>1</wait>
    <fire><direction type="absolute">200</direction><bullet/></fire>
  </action>
  <action label="top2">
    <wait>3</wait>
    <fire><direction type="absolute">270</direction><bullet/></fire>
    <wait>1</wait>
    <fire><direction type="absolute">300</direction><bullet/></fire>
  </action>
</bulletml>
