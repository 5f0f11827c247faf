<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="put-9.1">
  <MEMBERS/>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS>
        <SELRESTR Value="+" type="animate"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Theme">
      <SELRESTRS>
        <SELRESTR Value="+" type="concrete"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Destination">
      <SELRESTRS>
        <SELRESTR Value="+" type="location"/>
        <SELRESTR Value="-" type="region"/>
      </SELRESTRS>
    </THEMROLE>
  </THEMROLES>
  <FRAMES/>
  <SUBCLASSES>
    <VNSUBCLASS ID="put-9.1-2">
      <MEMBERS>
        <MEMBER name="put" wn="put%2:35:00" fn_mapping="None"/>
      </MEMBERS>
      <THEMROLES>
        <THEMROLE type="Theme">
          <SELRESTRS/>
        </THEMROLE>
      </THEMROLES>
      <FRAMES>
        <FRAME>
          <DESCRIPTION primary="NP V NP PP.destination"/>
          <EXAMPLES>
            <EXAMPLE>The cook put the bread on the shelf.</EXAMPLE>
          </EXAMPLES>
          <SYNTAX>
            <NP value="Agent"/>
            <VERB/>
            <NP value="Theme"/>
            <PREP value="on"/>
            <NP value="Destination"/>
          </SYNTAX>
          <SEMANTICS>
            <PRED value="has_location" bool="!">
              <ARGS>
                <ARG type="Event" value="e1"/>
                <ARG type="ThemRole" value="Theme"/>
                <ARG type="ThemRole" value="Destination"/>
              </ARGS>
            </PRED>
            <PRED value="do">
              <ARGS>
                <ARG type="Event" value="e2"/>
                <ARG type="ThemRole" value="Agent"/>
              </ARGS>
            </PRED>
            <PRED value="has_location">
              <ARGS>
                <ARG type="Event" value="e3"/>
                <ARG type="ThemRole" value="Theme"/>
                <ARG type="ThemRole" value="Destination"/>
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
    </VNSUBCLASS>
  </SUBCLASSES>
</VNCLASS>
