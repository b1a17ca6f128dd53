<bulletml>
  <action label="top">
    <repeat>
      <times>30</times>
      <action>
        <fire><direction type="sequence">23</direction><bullet label="seed"/></fire>
        <wait>4</wait>
      </action>
    </repeat>
  </action>
</bulletml>
