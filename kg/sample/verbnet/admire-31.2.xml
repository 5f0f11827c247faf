<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of VerbNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<VNCLASS ID="admire-31.2">
  <MEMBERS/>
  <THEMROLES>
    <THEMROLE type="Stimulus">
      <SELRESTRS/>
    </THEMROLE>
    <THEMROLE type="Experiencer">
      <SELRESTRS>
        <SELRESTR Value="+" type="animate"/>
      </SELRESTRS>
    </THEMROLE>
    <THEMROLE type="Attribute">
      <SELRESTRS/>
    </THEMROLE>
  </THEMROLES>
  <FRAMES/>
  <SUBCLASSES>
    <VNSUBCLASS ID="admire-31.2-1">
      <MEMBERS>
        <MEMBER name="like" wn="like%2:37:05 like%2:37:04" fn_mapping="None"/>
      </MEMBERS>
      <THEMROLES/>
      <FRAMES>
        <FRAME>
          <DESCRIPTION primary="NP V NP"/>
          <EXAMPLES>
            <EXAMPLE>The children like the new park.</EXAMPLE>
          </EXAMPLES>
          <SYNTAX>
            <NP value="Experiencer"/>
            <VERB/>
            <NP value="Stimulus"/>
          </SYNTAX>
          <SEMANTICS>
            <PRED value="emotional_state">
              <ARGS>
                <ARG type="Event" value="e1"/>
                <ARG type="ThemRole" value="Experiencer"/>
              </ARGS>
            </PRED>
            <PRED value="in_reaction_to">
              <ARGS>
                <ARG type="Event" value="e1"/>
                <ARG type="ThemRole" value="Stimulus"/>
              </ARGS>
            </PRED>
          </SEMANTICS>
        </FRAME>
      </FRAMES>
      <SUBCLASSES/>
    </VNSUBCLASS>
  </SUBCLASSES>
</VNCLASS>
