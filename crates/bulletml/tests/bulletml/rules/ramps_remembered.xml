<!-- A turn or change of speed becomes the last value, unless it is a sequence. -->
<bulletml>
  <action label="top">
    <changeDirection><direction type="absolute">100</direction><term>5</term></changeDirection>
    <changeSpeed><speed type="relative">2</speed><term>5</term></changeSpeed>
    <fire><direction type="sequence">10</direction><speed type="sequence">1</speed><bullet/></fire>
    <changeDirection><direction type="sequence">7</direction><term>3</term></changeDirection>
    <changeSpeed><speed type="sequence">1</speed><term>3</term></changeSpeed>
    <fire><direction type="sequence">10</direction><speed type="sequence">1</speed><bullet/></fire>
  </action>
</bulletml>
