<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="transfer_mesg-37.1.1">
  <MEMBERS/>
  <THEMROLES>
    <THEMROLE type="Agent">
      <SELRESTRS logic="or">
        <SELRESTR Value="+" type="animate"/>
        <SELRESTR Value="+" type="organization"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Topic">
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
    <VNSUBCLASS ID="transfer_mesg-37.1.1-1">
      <MEMBERS/>
      <THEMROLES/>
      <FRAMES/>
      <SUBCLASSES>
        <VNSUBCLASS ID="transfer_mesg-37.1.1-1-1">
          <MEMBERS>
            <MEMBER name="teach" wn="teach%2:32:00" fn_mapping="Education_teaching"/>
          </MEMBERS>
          <THEMROLES/>
          <FRAMES>
            <FRAME>
              <DESCRIPTION primary="NP V NP NP"/>
              <EXAMPLES>
                <EXAMPLE>A retired pilot teaches the cadets navigation.</EXAMPLE>
              </EXAMPLES>
              <SYNTAX>
                <NP value="Agent"/>
                <VERB/>
                <NP value="Recipient"/>
                <NP value="Topic"/>
              </SYNTAX>
              <SEMANTICS>
                <PRED value="transfer_info">
                  <ARGS>
                    <ARG type="Event" value="e1"/>
                    <ARG type="ThemRole" value="Agent"/>
                    <ARG type="ThemRole" value="Topic"/>
                    <ARG type="ThemRole" value="Recipient"/>
                  </ARGS>
                </PRED>
                <PRED value="has_information">
                  <ARGS>
                    <ARG type="Event" value="e2"/>
                    <ARG type="ThemRole" value="Recipient"/>
                    <ARG type="ThemRole" value="Topic"/>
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
