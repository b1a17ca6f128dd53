<!-- A term of 1, 0 or less lands in the next tick; a second ramp replaces the first. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">90</direction>
      <speed>1</speed>
      <bullet>
        <action>
          <changeSpeed><speed>3</speed><term>1</term></changeSpeed>
          <fire><speed type="relative">0</speed><bullet/></fire>
        </action>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>1</speed>
      <bullet>
        <action>
          <changeSpeed><speed>3</speed><term>0</term></changeSpeed>
          <fire><speed type="relative">0</speed><bullet/></fire>
        </action>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>1</speed>
      <bullet>
        <action>
          <changeSpeed><speed>3</speed><term>-4</term></changeSpeed>
          <fire><speed type="relative">0</speed><bullet/></fire>
        </action>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>1</speed>
      <bullet><action><changeSpeed><speed type="sequence">1</speed><term>-3</term></changeSpeed></action></bullet>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>0</speed>
      <bullet>
        <action>
          <changeSpeed><speed>8</speed><term>20</term></changeSpeed>
          <wait>5</wait>
          <changeSpeed><speed>0</speed><term>5</term></changeSpeed>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
