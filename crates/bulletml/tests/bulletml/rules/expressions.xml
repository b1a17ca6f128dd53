<!-- Number forms, precedence and grouping. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">90</direction><speed>5. + .5 + 010</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>7 / 2</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>2 * -3</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>2--3</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>8 - 4 - 2</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>8 / 4 / 2</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>-(-2 * 3)</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>1 + 2 * (3 - $rank)</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>3 - $rand * 2</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>-$rank * 4 - 1</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>($rank + 1) * $rand + 2</speed><bullet/></fire>
    <fire><direction type="absolute">90</direction><speed>1 / (1 / 0)</speed><bullet/></fire>
  </action>
</bulletml>
