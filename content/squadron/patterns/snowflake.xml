<?xml version="1.0"?>
<!-- A snowflake grows, hangs for a moment, and drifts apart. Each bullet's speed is its distance
     from the middle, so the shape holds. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <actionRef label="flake"><param>360 * $rand</param></actionRef>
      <wait>124 - 98 * $rank</wait>
      <fire>
        <direction type="aim">-30</direction><speed>2.6 + $rank</speed>
        <bulletRef label="orb_violet"/>
      </fire>
      <repeat><times>2 + 4 * $rank</times><action>
        <fire>
          <direction type="sequence">60 / (2 + 4 * $rank)</direction><speed type="sequence">0</speed>
          <bulletRef label="orb_violet"/>
        </fire>
      </action></repeat>
      <wait>110 - 88 * $rank</wait>
    </action></repeat>
  </action>

  <action label="flake">
    <actionRef label="arm"><param>$1</param></actionRef>
    <actionRef label="arm"><param>$1 + 60</param></actionRef>
    <actionRef label="arm"><param>$1 + 120</param></actionRef>
    <actionRef label="arm"><param>$1 + 180</param></actionRef>
    <actionRef label="arm"><param>$1 + 240</param></actionRef>
    <actionRef label="arm"><param>$1 + 300</param></actionRef>
  </action>

  <action label="arm">
    <fire>
      <direction type="absolute">$1</direction><speed>5</speed>
      <bulletRef label="orb"><param>2.3</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1</direction><speed>6.5</speed>
      <bulletRef label="orb"><param>2.5</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1</direction><speed>8</speed>
      <bulletRef label="orb"><param>2.69</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1</direction><speed>9.5</speed>
      <bulletRef label="orb"><param>2.88</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1</direction><speed>11</speed>
      <bulletRef label="orb"><param>3.08</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1</direction><speed>12.5</speed>
      <bulletRef label="orb"><param>3.27</param></bulletRef>
    </fire>
    <actionRef label="twig"><param>$1</param><param>8.4</param><param>7.23</param></actionRef>
    <actionRef label="twig"><param>$1</param><param>15.1</param><param>8.08</param></actionRef>
    <actionRef label="twig"><param>$1</param><param>20.4</param><param>9.02</param></actionRef>
    <actionRef label="twig"><param>$1</param><param>5.9</param><param>10.2</param></actionRef>
    <actionRef label="twig"><param>$1</param><param>11</param><param>11</param></actionRef>
    <actionRef label="twig"><param>$1</param><param>3.8</param><param>12.03</param></actionRef>
  </action>

  <action label="twig">
    <fire>
      <direction type="absolute">$1 + $2</direction><speed>$3</speed>
      <bulletRef label="pellet"><param>1.65 + 0.13 * $3</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">$1 - $2</direction><speed>$3</speed>
      <bulletRef label="pellet"><param>1.65 + 0.13 * $3</param></bulletRef>
    </fire>
  </action>

  <bullet label="orb"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>76</wait>
    <changeSpeed><speed>$1 * (0.75 + 0.3 * $rank)</speed><term>70</term></changeSpeed>
  </action></bullet>

  <bullet label="pellet"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>76</wait>
    <changeSpeed><speed>$1 * (0.75 + 0.3 * $rank)</speed><term>70</term></changeSpeed>
  </action></bullet>

  <bullet label="orb_violet"/>
</bulletml>
