<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="resign-10.11">
  <MEMBERS/>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS logic="or">
        <SELRESTR Value="+" type="animate"/>
        <SELRESTR Value="+" type="organization"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Source">
      <SELRESTRS/>
    </THEMROLE>
  </THEMROLES>
  <FRAMES/>
  <SUBCLASSES>
    <VNSUBCLASS ID="resign-10.11-2">
      <MEMBERS>
        <MEMBER name="give_up" wn="give_up%2:41:05" fn_mapping="None"/>
      </MEMBERS>
      <THEMROLES/>
      <FRAMES>
        <FRAME>
          <DESCRIPTION primary="NP V NP"/>
          <EXAMPLES>
            <EXAMPLE>The baker gave up her night job.</EXAMPLE>
          </EXAMPLES>
          <SYNTAX>
            <NP value="Agent"/>
            <VERB/>
            <NP value="Source"/>
          </SYNTAX>
          <SEMANTICS>
            <PRED value="work">
              <ARGS>
                <ARG type="Event" value="e1"/>
                <ARG type="ThemRole" value="Agent"/>
                <ARG type="ThemRole" value="Source"/>
              </ARGS>
            </PRED>
            <PRED value="work" bool="!">
              <ARGS>
                <ARG type="Event" value="e2"/>
                <ARG type="ThemRole" value="Agent"/>
                <ARG type="ThemRole" value="Source"/>
              </ARGS>
            </PRED>
          </SEMANTICS>
        </FRAME>
      </FRAMES>
      <SUBCLASSES/>
    </VNSUBCLASS>
  </SUBCLASSES>
</VNCLASS>
