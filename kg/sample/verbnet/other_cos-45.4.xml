<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="other_cos-45.4">
  <MEMBERS>
    <MEMBER name="open" wn="open%2:35:00 open%2:35:06 open%2:35:08" fn_mapping="Closure"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS>
        <SELRESTR Value="+" type="int_control"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Patient">
      <SELRESTRS/>
    </THEMROLE>
    <THEMROLE type="Instrument">
      <SELRESTRS/>
    </THEMROLE>
    <THEMROLE type="Result">
      <SELRESTRS/>
    </THEMROLE>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP PP.instrument"/>
      <EXAMPLES>
        <EXAMPLE>The porter opened the trunk with a key.</EXAMPLE>
      </EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <NP value="Patient"/>
        <PREP value="with"/>
        <NP value="Instrument"/>
      </SYNTAX>
      <SEMANTICS>
        <PRED value="has_state" bool="!">
          <ARGS>
            <ARG type="Event" value="e1"/>
            <ARG type="ThemRole" value="Patient"/>
            <ARG type="ThemRole" value="?Result"/>
          </ARGS>
        </PRED>
        <PRED value="utilize">
          <ARGS>
            <ARG type="Event" value="e2"/>
            <ARG type="ThemRole" value="Agent"/>
            <ARG type="ThemRole" value="Instrument"/>
          </ARGS>
        </PRED>
        <PRED value="has_state">
          <ARGS>
            <ARG type="Event" value="e3"/>
            <ARG type="ThemRole" value="Patient"/>
            <ARG type="ThemRole" value="?Result"/>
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
