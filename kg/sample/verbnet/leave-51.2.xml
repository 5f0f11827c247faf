<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="leave-51.2">
  <MEMBERS>
    <MEMBER name="abandon" wn="abandon%2:40:00 abandon%2:38:00" fn_mapping="None"/>
  </MEMBERS>
  <THEMROLES>
    <THEMROLE type="Theme">
      <SELRESTRS>
        <SELRESTR Value="+" type="animate"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Source">
      <SELRESTRS logic="or">
        <SELRESTR Value="+" type="location"/>
        <SELRESTR Value="+" type="animate"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Goal">
      <SELRESTRS/>
    </THEMROLE>
  </THEMROLES>
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP"/>
      <EXAMPLES>
        <EXAMPLE>The climbers abandoned the camp.</EXAMPLE>
      </EXAMPLES>
      <SYNTAX>
        <NP value="Theme"/>
        <VERB/>
        <NP value="Source"/>
      </SYNTAX>
      <SEMANTICS>
        <PRED value="has_location">
          <ARGS>
            <ARG type="Event" value="e1"/>
            <ARG type="ThemRole" value="Theme"/>
            <ARG type="ThemRole" value="Source"/>
          </ARGS>
        </PRED>
        <PRED value="motion">
          <ARGS>
            <ARG type="Event" value="e2"/>
            <ARG type="ThemRole" value="Theme"/>
          </ARGS>
        </PRED>
        <PRED value="has_location" bool="!">
          <ARGS>
            <ARG type="Event" value="e3"/>
            <ARG type="ThemRole" value="Theme"/>
            <ARG type="ThemRole" value="Source"/>
          </ARGS>
        </PRED>
      </SEMANTICS>
    </FRAME>
  </FRAMES>
  <SUBCLASSES>
    <VNSUBCLASS ID="leave-51.2-1">
      <MEMBERS>
        <MEMBER name="leave" wn="leave%2:38:00" fn_mapping="Departing"/>
      </MEMBERS>
      <THEMROLES/>
      <FRAMES>
        <FRAME>
          <DESCRIPTION primary="NP V NP PP.goal"/>
          <EXAMPLES>
            <EXAMPLE>The crew left the harbour for the islands.</EXAMPLE>
          </EXAMPLES>
          <SYNTAX>
            <NP value="Theme"/>
            <VERB/>
            <NP value="Source"/>
            <PREP value="for"/>
            <NP value="Goal"/>
          </SYNTAX>
          <SEMANTICS>
            <PRED value="has_location">
              <ARGS>
                <ARG type="Event" value="e1"/>
                <ARG type="ThemRole" value="Theme"/>
                <ARG type="ThemRole" value="Source"/>
              </ARGS>
            </PRED>
            <PRED value="motion">
              <ARGS>
                <ARG type="Event" value="e2"/>
                <ARG type="ThemRole" value="Theme"/>
              </ARGS>
            </PRED>
            <PRED value="has_location" bool="!">
              <ARGS>
                <ARG type="Event" value="e3"/>
                <ARG type="ThemRole" value="Theme"/>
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
