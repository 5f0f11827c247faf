<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="contribute-13.2">
  <MEMBERS/>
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
    <THEMROLE type="Recipient">
      <SELRESTRS logic="or">
        <SELRESTR Value="+" type="animate"/>
        <SELRESTR Value="+" type="organization"/>
      </SELRESTRS>
    </THEMROLE>
  </THEMROLES>
  <FRAMES/>
  <SUBCLASSES>
    <VNSUBCLASS ID="contribute-13.2-1">
      <MEMBERS/>
      <THEMROLES/>
      <FRAMES/>
      <SUBCLASSES>
        <VNSUBCLASS ID="contribute-13.2-1-1">
          <MEMBERS>
            <MEMBER name="donate" wn="donate%2:40:00" fn_mapping="Giving"/>
          </MEMBERS>
          <THEMROLES/>
          <FRAMES>
            <FRAME>
              <DESCRIPTION primary="NP V NP PP.recipient"/>
              <EXAMPLES>
                <EXAMPLE>The bakery donated fifty loaves to the shelter.</EXAMPLE>
              </EXAMPLES>
              <SYNTAX>
                <NP value="Agent"/>
                <VERB/>
                <NP value="Theme"/>
                <PREP value="to"/>
                <NP value="Recipient"/>
              </SYNTAX>
              <SEMANTICS>
                <PRED value="has_possession">
                  <ARGS>
                    <ARG type="Event" value="e1"/>
                    <ARG type="ThemRole" value="Agent"/>
                    <ARG type="ThemRole" value="Theme"/>
                  </ARGS>
                </PRED>
                <PRED value="transfer">
                  <ARGS>
                    <ARG type="Event" value="e2"/>
                    <ARG type="ThemRole" value="Agent"/>
                    <ARG type="ThemRole" value="Theme"/>
                    <ARG type="ThemRole" value="Recipient"/>
                  </ARGS>
                </PRED>
                <PRED value="has_possession">
                  <ARGS>
                    <ARG type="Event" value="e3"/>
                    <ARG type="ThemRole" value="Recipient"/>
                    <ARG type="ThemRole" value="Theme"/>
                  </ARGS>
                </PRED>
                <PRED value="has_possession" bool="!">
                  <ARGS>
                    <ARG type="Event" value="e3"/>
                    <ARG type="ThemRole" value="Agent"/>
                    <ARG type="ThemRole" value="Theme"/>
                  </ARGS>
                </PRED>
              </SEMANTICS>
            </FRAME>
          </FRAMES>
          <SUBCLASSES/>
        </VNSUBCLASS>
      </SUBCLASSES>
    </VNSUBCLASS>
  </SUBCLASSES>
</VNCLASS>
