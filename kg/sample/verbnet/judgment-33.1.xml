<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="judgment-33.1">
  <MEMBERS/>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS>
        <SELRESTR Value="+" type="human"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Theme">
      <SELRESTRS/>
    </THEMROLE>
    <THEMROLE type="Attribute">
      <SELRESTRS/>
    </THEMROLE>
  </THEMROLES>
  <FRAMES/>
  <SUBCLASSES>
    <VNSUBCLASS ID="judgment-33.1-1">
      <MEMBERS>
        <MEMBER name="criticize" wn="criticize%2:32:00 criticize%2:33:00" fn_mapping="None"/>
      </MEMBERS>
      <THEMROLES/>
      <FRAMES>
        <FRAME>
          <DESCRIPTION primary="NP V NP PP.attribute"/>
          <EXAMPLES>
            <EXAMPLE>The auditors criticized the council for the delay.</EXAMPLE>
          </EXAMPLES>
          <SYNTAX>
            <NP value="Agent"/>
            <VERB/>
            <NP value="Theme"/>
            <PREP value="for"/>
            <NP value="Attribute"/>
          </SYNTAX>
          <SEMANTICS>
            <PRED value="declare">
              <ARGS>
                <ARG type="Event" value="e1"/>
                <ARG type="ThemRole" value="Agent"/>
                <ARG type="ThemRole" value="Theme"/>
                <ARG type="ThemRole" value="Attribute"/>
              </ARGS>
            </PRED>
          </SEMANTICS>
        </FRAME>
      </FRAMES>
      <SUBCLASSES/>
    </VNSUBCLASS>
  </SUBCLASSES>
</VNCLASS>
