<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="give-13.1">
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
  <FRAMES>
    <FRAME>
      <DESCRIPTION primary="NP V NP PP.recipient"/>
      <EXAMPLES>
        <EXAMPLE>The librarian lent a map to the visitor.</EXAMPLE>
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
  <SUBCLASSES>
    <VNSUBCLASS ID="give-13.1-1">
      <MEMBERS>
        <MEMBER name="give" wn="give%2:40:03 give%2:40:00 give%2:40:01 give%2:40:02 give%2:40:06 give%2:40:13 give%2:34:00 give%2:40:12" fn_mapping="Giving"/>
        <MEMBER name="sell" wn="sell%2:40:00 sell%2:40:01" fn_mapping="Commerce_sell"/>
      </MEMBERS>
      <THEMROLES>
        <THEMROLE type="Asset">
          <SELRESTRS/>
        </THEMROLE>
      </THEMROLES>
      <FRAMES>
        <FRAME>
          <DESCRIPTION primary="NP V NP PP.recipient PP.asset"/>
          <EXAMPLES>
            <EXAMPLE>The farmer sold her tractor to a dealer for 4,000 euros.</EXAMPLE>
          </EXAMPLES>
          <SYNTAX>
            <NP value="Agent"/>
            <VERB/>
            <NP value="Theme"/>
            <PREP value="to"/>
            <NP value="Recipient"/>
            <PREP value="for"/>
            <NP value="Asset"/>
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
