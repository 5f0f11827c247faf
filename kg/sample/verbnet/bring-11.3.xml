<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="bring-11.3">
  <MEMBERS/>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS>
        <SELRESTR Value="+" type="int_control"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Theme">
      <SELRESTRS>
        <SELRESTR Value="+" type="concrete"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Initial_Location">
      <SELRESTRS>
        <SELRESTR Value="+" type="location"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Destination">
      <SELRESTRS logic="or">
        <SELRESTR Value="+" type="animate"/>
        <SELRESTRS>
          <SELRESTR Value="+" type="location"/>
          <SELRESTR Value="-" type="region"/>
        </SELRESTRS>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Instrument">
      <SELRESTRS/>
    </THEMROLE>
  </THEMROLES>
  <FRAMES/>
  <SUBCLASSES>
    <VNSUBCLASS ID="bring-11.3-1">
      <MEMBERS>
        <MEMBER name="bring" wn="bring%2:38:00 bring%2:35:00 bring%2:35:02" fn_mapping="Bringing"/>
      </MEMBERS>
      <THEMROLES>
        <THEMROLE type="Destination">
          <SELRESTRS>
            <SELRESTR Value="+" type="animate"/>
          </SELRESTRS>
        </THEMROLE>
      </THEMROLES>
      <FRAMES>
        <FRAME>
          <DESCRIPTION primary="NP V NP NP"/>
          <EXAMPLES>
            <EXAMPLE>A neighbour brought us plums.</EXAMPLE>
          </EXAMPLES>
          <SYNTAX>
            <NP value="Agent"/>
            <VERB/>
            <NP value="Destination"/>
            <NP value="Theme"/>
          </SYNTAX>
          <SEMANTICS>
            <PRED value="motion">
              <ARGS>
                <ARG type="Event" value="e1"/>
                <ARG type="ThemRole" value="Agent"/>
              </ARGS>
            </PRED>
            <PRED value="motion">
              <ARGS>
                <ARG type="Event" value="e1"/>
                <ARG type="ThemRole" value="Theme"/>
              </ARGS>
            </PRED>
            <PRED value="has_location">
              <ARGS>
                <ARG type="Event" value="e2"/>
                <ARG type="ThemRole" value="Theme"/>
                <ARG type="ThemRole" value="Destination"/>
              </ARGS>
            </PRED>
          </SEMANTICS>
        </FRAME>
      </FRAMES>
      <SUBCLASSES/>
    </VNSUBCLASS>
  </SUBCLASSES>
</VNCLASS>
