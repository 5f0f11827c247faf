<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="break-45.1">
  <MEMBERS>
    <MEMBER name="break" wn="break%2:30:00 break%2:30:10 break%2:30:05 break%2:38:11 break%2:35:05 break%2:30:15 break%2:29:04" fn_mapping="Cause_to_fragment"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS>
        <SELRESTR Value="+" type="int_control"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Patient">
      <SELRESTRS>
        <SELRESTR Value="+" type="solid"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Instrument">
      <SELRESTRS>
        <SELRESTR Value="+" type="solid"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Result">
      <SELRESTRS/>
    </THEMROLE>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP PP.result"/>
      <EXAMPLES>
        <EXAMPLE>The mason broke the slab into four pieces.</EXAMPLE>
      </EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <NP value="Patient"/>
        <PREP value="into"/>
        <NP value="Result"/>
      </SYNTAX>
      <SEMANTICS>
        <PRED value="degradation_material_integrity" bool="!">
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
        <PRED value="degradation_material_integrity">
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
