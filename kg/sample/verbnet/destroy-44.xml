<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="destroy-44">
  <MEMBERS>
    <MEMBER name="damage" wn="damage%2:30:00" fn_mapping="Damaging"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS>
        <SELRESTR Value="+" type="int_control"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Patient">
      <SELRESTRS>
        <SELRESTR Value="+" type="concrete"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Instrument">
      <SELRESTRS>
        <SELRESTR Value="+" type="concrete"/>
      </SELRESTRS>
    </THEMROLE>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP"/>
      <EXAMPLES>
        <EXAMPLE>The movers damaged the piano.</EXAMPLE>
      </EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <NP value="Patient"/>
      </SYNTAX>
      <SEMANTICS>
        <PRED value="destroyed" bool="!">
          <ARGS>
            <ARG type="Event" value="e1"/>
            <ARG type="ThemRole" value="Patient"/>
          </ARGS>
        </PRED>
        <PRED value="do">
          <ARGS>
            <ARG type="Event" value="e2"/>
            <ARG type="ThemRole" value="Agent"/>
          </ARGS>
        </PRED>
        <PRED value="destroyed">
          <ARGS>
            <ARG type="Event" value="e3"/>
            <ARG type="ThemRole" value="Patient"/>
          </ARGS>
        </PRED>
        <PRED value="cause">
          <ARGS>
            <ARG type="Event" value="e2"/>
            <ARG type="Event" value="e3"/>
          </ARGS>
        </PRED>
      </SEMANTICS>
    </FRAME>
  </FRAMES>
  <SUBCLASSES/>
</VNCLASS>
