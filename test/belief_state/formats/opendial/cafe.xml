<?xml version="1.0" encoding="UTF-8"?>
<domain>
  <initialstate>
    <variable id="u_m"><value>Welcome, what will it be?</value></variable>
    <variable id="served"><value>0</value></variable>
  </initialstate>

  <parameters>
    <variable id="theta_ask">
      <distrib type="gaussian"><mean>0.2</mean><variance>1</variance></distrib>
    </variable>
    <variable id="theta_again">
      <distrib type="dirichlet"><alpha>3</alpha><alpha>1</alpha></distrib>
    </variable>
  </parameters>

  <model trigger="u_u">
    <rule>
      <case>
        <condition>
          <if var="Drink" relation="in" value="[tea,coffee,hot milk]"/>
          <if var="u_u" relation="contains" value="(a|some)? {Drink}"/>
        </condition>
        <effect><set var="a_u" value="Order({Drink},1)"/></effect>
      </case>
    </rule>
  </model>

  <model trigger="a_u" id="policy">
    <rule id="serve">
      <case>
        <condition><if var="a_u" value="Order({Drink},{Cups})"/></condition>
        <effect util="2"><set var="a_m" value="Serve({Drink},{Cups})"/></effect>
      </case>
    </rule>
    <rule id="risk">
      <case>
        <effect util="-1"><set var="a_m" value="Serve(*)"/></effect>
        <effect util="theta_ask"><set var="a_m" value="AskRepeat"/></effect>
      </case>
    </rule>
  </model>

  <import href="cafe_replies.xml"/>
</domain>
