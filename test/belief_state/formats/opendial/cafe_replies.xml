<model trigger="a_m">
  <rule>
    <case>
      <condition><if var="a_m" value="Serve({Drink},*)"/></condition>
      <effect util="1"><set var="u_m" value="One {Drink}, coming up."/></effect>
    </case>
    <case>
      <condition><if var="a_m" value="AskRepeat"/></condition>
      <effect util="1"><set var="u_m" value="Sorry, which drink?"/></effect>
    </case>
  </rule>
  <rule>
    <case>
      <condition><if var="a_m" value="Serve(*)"/></condition>
      <effect><set var="served" value="{served}+1"/></effect>
    </case>
    <case>
      <condition><if var="a_m" value="AskRepeat"/></condition>
      <effect prob="theta_again[0]"><set var="a_u^p" var2="a_u"/></effect>
    </case>
  </rule>
</model>
