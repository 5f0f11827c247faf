<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Verb: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="criticar" lng="es" type="verb">
  <sense id="1">
    <frame lss="A21.transitive-agentive-patient" type="default" default="yes">
      <argument argument="arg0" function="suj" thematicrole="agt"/>
      <argument argument="arg1" function="cd" thematicrole="pat"/>
      <argument argument="argM" function="cc" thematicrole="mnr">
        <constituent preposition="con" type="sp"/>
      </argument>
      <examples>
        <example>Los vecinos criticaron el horario con dureza</example>
      </examples>
    </frame>
    <frame lss="B22.unaccusative-passive-transitive" type="passive">
      <argument argument="arg1" function="suj" thematicrole="pat"/>
      <argument argument="argM" function="cc" thematicrole="cau">
        <constituent preposition="por" type="sp"/>
      </argument>
      <examples>
        <example>El plan fue criticado por su coste</example>
      </examples>
    </frame>
  </sense>
</lexentry>
