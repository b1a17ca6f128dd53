<!-- Actions run before references, a tick apart, and the clock falls behind. -->
<bulletml>
  <action label="top">
    <fire>
      <speed>0</speed>
      <bullet>
        <actionRef label="last"/>
        <action><fire><direction type="absolute">10</direction><bullet/></fire></action>
        <action/>
        <action><fire><direction type="absolute">20</direction><bullet/></fire><wait>2</wait></action>
        <action><fire><direction type="absolute">30</direction><bullet/></fire></action>
        <action><fire><direction type="absolute">40</direction><bullet/></fire></action>
        <action>
          <wait>3</wait>
          <fire><direction type="absolute">50</direction><bullet/></fire>
          <wait>1</wait>
          <action/>
        </action>
      </bullet>
    </fire>
  </action>
  <action label="last"><fire><direction type="absolute">60</direction><bullet/></fire></action>
</bulletml>
