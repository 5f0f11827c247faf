<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="pay-68">
  <MEMBERS/>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS logic="or">
        <SELRESTR Value="+" type="animate"/>
        <SELRESTR Value="+" type="organization"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Asset">
      <SELRESTRS>
        <SELRESTR Value="+" type="currency"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Theme">
      <SELRESTRS/>
    </THEMROLE>
  </THEMROLES>
  <FRAMES/>
  <SUBCLASSES>
    <VNSUBCLASS ID="pay-68-1">
      <MEMBERS>
        <MEMBER name="pay" wn="pay%2:40:00" fn_mapping="Commerce_pay"/>
      </MEMBERS>
      <THEMROLES>
        <THEMROLE type="Recipient">
          <SELRESTRS/>
        </THEMROLE>
      </THEMROLES>
      <FRAMES>
        <FRAME>
          <DESCRIPTION primary="NP V NP NP PP.theme"/>
          <EXAMPLES>
            <EXAMPLE>The tenant paid the plumber eighty euros for the repair.</EXAMPLE>
          </EXAMPLES>
          <SYNTAX>
            <NP value="Agent"/>
            <VERB/>
            <NP value="Recipient"/>
            <NP value="Asset"/>
            <PREP value="for"/>
            <NP value="Theme"/>
          </SYNTAX>
          <SEMANTICS>
            <PRED value="has_possession">
              <ARGS>
                <ARG type="Event" value="e1"/>
                <ARG type="ThemRole" value="Agent"/>
                <ARG type="ThemRole" value="Asset"/>
              </ARGS>
            </PRED>
            <PRED value="transfer">
              <ARGS>
                <ARG type="Event" value="e2"/>
                <ARG type="ThemRole" value="Agent"/>
                <ARG type="ThemRole" value="Asset"/>
                <ARG type="ThemRole" value="Recipient"/>
              </ARGS>
            </PRED>
            <PRED value="has_possession">
              <ARGS>
                <ARG type="Event" value="e3"/>
                <ARG type="ThemRole" value="Recipient"/>
                <ARG type="ThemRole" value="Asset"/>
              </ARGS>
            </PRED>
            <PRED value="has_possession" bool="!">
              <ARGS>
                <ARG type="Event" value="e3"/>
                <ARG type="ThemRole" value="Agent"/>
                <ARG type="ThemRole" value="Asset"/>
              </ARGS>
            </PRED>
            <PRED value="cost">
              <ARGS>
                <ARG type="ThemRole" value="Theme"/>
                <ARG type="ThemRole" value="Asset"/>
              </ARGS>
            </PRED>
          </SEMANTICS>
        </FRAME>
      </FRAMES>
      <SUBCLASSES/>
    </VNSUBCLASS>
  </SUBCLASSES>
</VNCLASS>
