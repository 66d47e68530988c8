<domain>
  <model trigger="u_u">
    <rule>
      <case>
        <condition><if var="u_u" value="level {N}"/></condition>
        <effect><set var="a_u" value="Request({N})"/></effect>
      </case>
    </rule>
  </model>
  <model trigger="a_u">
    <rule>
      <case>
        <condition><if var="a_u" value="Request({N})"/></condition>
        <effect prob="0.9"><set var="goal" value="{N}"/></effect>
      </case>
    </rule>
  </model>
  <model trigger="goal">
    <rule id="right">
      <case>
        <condition><if var="goal" value="None" relation="!="/></condition>
        <effect util="5"><set var="a_m" value="Go({goal})"/></effect>
      </case>
    </rule>
    <rule id="costs">
      <case>
        <effect util="-3"><set var="a_m" value="Go(*)"/></effect>
        <effect util="-0.1"><set var="a_m" value="AskRepeat"/></effect>
      </case>
    </rule>
  </model>
  <model trigger="a_m">
    <rule>
      <case>
        <condition><if var="a_m" value="AskRepeat"/></condition>
        <effect prob="0.8"><set var="a_u^p" value="Request({goal})"/></effect>
      </case>
    </rule>
    <rule id="words">
      <case>
        <condition><if var="a_m" value="AskRepeat"/></condition>
        <effect><set var="u_m" value="Which level?"/></effect>
      </case>
      <case>
        <condition><if var="a_m" value="Go({N})"/></condition>
        <effect><set var="u_m" value="Going to level {N}."/></effect>
      </case>
    </rule>
  </model>
</domain>
