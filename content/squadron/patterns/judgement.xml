<?xml version="1.0"?>
<!-- Two sentries walk down the edges of the field and fire across it, while the throne fires
     down. Dodge up and down as well as sideways. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">90</direction><speed>12.6</speed>
        <bulletRef label="big_orb_red"><param>1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">270</direction><speed>12.6</speed>
        <bulletRef label="big_orb_red"><param>-1</param></bulletRef>
      </fire>
      <wait>280 - 140 * $rank</wait>
    </action></repeat>
  </action>

  <action label="top_throne">
    <repeat><times>999</times><action>
      <wait>90 - 42 * $rank</wait>
      <fire>
        <direction type="aim">-2.4</direction><speed>2.2 + 0.7 * $rank</speed>
        <bulletRef label="orb_violet"/>
      </fire>
      <repeat><times>8 + 12 * $rank</times><action>
        <repeat><times>2</times><action>
          <fire>
            <direction type="sequence">2.4</direction><speed type="sequence">0</speed>
            <bulletRef label="orb_violet"/>
          </fire>
        </action></repeat>
        <fire>
          <direction type="sequence">360 / (8 + 12 * $rank) - 2.4 * 2</direction><speed>2.2 + 0.7 * $rank</speed>
          <bulletRef label="orb_violet"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="big_orb_red"><action>
    <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
    <wait>60</wait>
    <accel><vertical>3</vertical><term>30</term></accel>
    <wait>20 + 12 * $1</wait>
    <repeat><times>3 + 8 * $rank</times><action>
      <fire>
        <direction type="absolute">180 + 90 * $1</direction><speed>1.5 + 0.4 * $rank</speed>
        <bulletRef label="needle_red"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.12</speed>
          <bulletRef label="needle_red"/>
        </fire>
      </action></repeat>
      <wait>70 - 52 * $rank</wait>
    </action></repeat>
  </action></bullet>

  <bullet label="orb_violet"/>
  <bullet label="needle_red"/>
</bulletml>
