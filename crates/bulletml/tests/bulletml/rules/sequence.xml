<!-- A first sequence ignores its value, a bullet builds on its fire, and defaults are remembered. -->
<bulletml>
  <action label="top">
    <fire><direction type="sequence">50</direction><speed type="sequence">5</speed><bullet/></fire>
    <fire>
      <direction type="absolute">10</direction>
      <speed>2</speed>
      <bullet><direction type="sequence">20</direction><speed type="sequence">1</speed></bullet>
    </fire>
    <fire><direction type="sequence">5</direction><speed type="sequence">0.5</speed><bullet/></fire>
    <fire><bullet/></fire>
    <fire><direction type="sequence">5</direction><speed type="sequence">0.5</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>-1</speed><bullet/></fire>
    <fire>
      <direction type="absolute">0</direction>
      <speed>1</speed>
      <bullet>
        <action><fire><direction type="sequence">90</direction><speed type="sequence">3</speed><bullet/></fire></action>
      </bullet>
    </fire>
  </action>
</bulletml>
