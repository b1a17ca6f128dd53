<?xml version="1.0"?>
<!-- Spiked bars drop across the trench, each gate in the gaps of the last, while slow rings
     cross them. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="gate"><param>0</param></actionRef>
      <actionRef label="gate"><param>0.5</param></actionRef>
    </action></repeat>
  </action>

  <action label="gate">
    <fire>
      <direction type="absolute">90</direction><speed>-21 + 42 * $1 / (5 + 4 * $rank)</speed>
      <bulletRef label="big_orb_violet"/>
    </fire>
    <repeat><times>5 + 4 * $rank</times><action>
      <fire>
        <direction type="sequence">0</direction><speed type="sequence">42 / (5 + 4 * $rank)</speed>
        <bulletRef label="big_orb_violet"/>
      </fire>
    </action></repeat>
    <wait>150 - 84 * $rank</wait>
  </action>

  <action label="top_rings">
    <repeat><times>999</times><action>
      <wait>110 - 50 * $rank</wait>
      <fire>
        <direction type="absolute">360 * $rand</direction><speed>1.8 + 0.6 * $rank</speed>
        <bulletRef label="pellet"/>
      </fire>
      <repeat><times>15 + 24 * $rank</times><action>
        <fire>
          <direction type="sequence">360 / (16 + 24 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="pellet"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="big_orb_violet"><action>
    <changeSpeed><speed>0</speed><term>38</term></changeSpeed>
    <wait>50</wait>
    <fire>
      <direction type="absolute">180</direction><speed>3.4 + 1 * $rank</speed>
      <bulletRef label="needle_red"/>
    </fire>
    <repeat><times>6 + 2 * $rank</times><action>
      <wait>6</wait>
      <fire>
        <direction type="absolute">180</direction><speed>3.4 + 1 * $rank</speed>
        <bulletRef label="orb_violet"/>
      </fire>
    </action></repeat>
    <vanish/>
  </action></bullet>

  <bullet label="pellet"/>
  <bullet label="needle_red"/>
  <bullet label="orb_violet"/>
</bulletml>
