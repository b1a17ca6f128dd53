<!-- Waits, counts and terms lose their fractions, and a repeat runs at least once. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">0</direction><bullet/></fire>
    <wait>0.9</wait>
    <fire><direction type="absolute">10</direction><bullet/></fire>
    <wait>-1</wait>
    <fire><direction type="absolute">20</direction><bullet/></fire>
    <wait>2.9</wait>
    <repeat><times>0</times><action><fire><direction type="absolute">30</direction><bullet/></fire></action></repeat>
    <repeat><times>-2</times><action><fire><direction type="absolute">40</direction><bullet/></fire></action></repeat>
    <repeat>
      <times>2.9</times>
      <action><fire><direction type="absolute">50</direction><bullet/></fire><wait>1</wait></action>
    </repeat>
    <fire>
      <direction type="absolute">90</direction>
      <speed>0</speed>
      <bullet><action><changeSpeed><speed type="sequence">1</speed><term>3.9</term></changeSpeed></action></bullet>
    </fire>
  </action>
</bulletml>
