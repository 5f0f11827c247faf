<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="get-13.5.1">
  <MEMBERS>
    <MEMBER name="buy" wn="buy%2:40:00 buy%2:42:00" fn_mapping="Commerce_buy"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS logic="or">
        <SELRESTR Value="+" type="animate"/>
        <SELRESTR Value="+" type="organization"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Theme">
      <SELRESTRS/>
    </THEMROLE>
    <THEMROLE type="Source">
      <SELRESTRS>
        <SELRESTR Value="+" type="concrete"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Beneficiary">
      <SELRESTRS logic="or">
        <SELRESTR Value="+" type="animate"/>
        <SELRESTR Value="+" type="organization"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Asset">
      <SELRESTRS>
        <SELRESTR Value="-" type="location"/>
        <SELRESTR Value="-" type="region"/>
      </SELRESTRS>
    </THEMROLE>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP PP.source"/>
      <EXAMPLES>
        <EXAMPLE>The school bought ten desks from a carpenter.</EXAMPLE>
      </EXAMPLES>
      <SYNTAX>
        <NP value="Agent"/>
        <VERB/>
        <NP value="Theme"/>
        <PREP value="from"/>
        <NP value="Source"/>
      </SYNTAX>
      <SEMANTICS>
        <PRED value="has_possession">
          <ARGS>
            <ARG type="Event" value="e1"/>
            <ARG type="ThemRole" value="Source"/>
            <ARG type="ThemRole" value="Theme"/>
          </ARGS>
        </PRED>
        <PRED value="transfer">
          <ARGS>
            <ARG type="Event" value="e2"/>
            <ARG type="ThemRole" value="Source"/>
            <ARG type="ThemRole" value="Theme"/>
            <ARG type="ThemRole" value="Agent"/>
          </ARGS>
        </PRED>
        <PRED value="has_possession">
          <ARGS>
            <ARG type="Event" value="e3"/>
            <ARG type="ThemRole" value="Agent"/>
            <ARG type="ThemRole" value="Theme"/>
          </ARGS>
        </PRED>
        <PRED value="has_possession" bool="!">
          <ARGS>
            <ARG type="Event" value="e3"/>
            <ARG type="ThemRole" value="Source"/>
            <ARG type="ThemRole" value="Theme"/>
          </ARGS>
        </PRED>
      </SEMANTICS>
    </FRAME>
  </FRAMES>
  <SUBCLASSES/>
</VNCLASS>
