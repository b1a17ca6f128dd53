<!-- Exact half turns, 360 kept apart from 0, and only one whole turn corrected. -->
<bulletml>
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <speed>2</speed>
      <bullet>
        <action><changeDirection><direction type="absolute">180</direction><term>10</term></changeDirection></action>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">180</direction>
      <speed>2</speed>
      <bullet>
        <action><changeDirection><direction type="absolute">0</direction><term>10</term></changeDirection></action>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">720</direction>
      <speed>2</speed>
      <bullet>
        <action><changeDirection><direction type="absolute">180</direction><term>10</term></changeDirection></action>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">-720</direction>
      <speed>2</speed>
      <bullet>
        <action><changeDirection><direction type="absolute">180</direction><term>10</term></changeDirection></action>
      </bullet>
    </fire>
    <fire>
      <direction type="absolute">0</direction>
      <speed>2</speed>
      <bullet>
        <action>
          <changeDirection><direction type="sequence">200</direction><term>5</term></changeDirection>
          <wait>5</wait>
          <changeDirection><direction type="absolute">10</direction><term>10</term></changeDirection>
        </action>
      </bullet>
    </fire>
  </action>
</bulletml>
