<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Verb: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="salir" lng="es" type="verb">
  <sense id="1">
    <frame lss="B11.unaccusative-motion" type="default" default="yes">
      <argument argument="arg1" function="suj" thematicrole="tem"/>
      <argument argument="arg3" function="cc" thematicrole="ori">
        <constituent preposition="de" type="sp"/>
      </argument>
      <argument argument="arg4" function="cc" thematicrole="des">
        <constituent preposition="a" type="sp"/>
        <constituent preposition="hacia" type="sp"/>
      </argument>
      <argument argument="argM" function="cc" thematicrole="tmp"/>
      <examples>
        <example>El tren salió de la estación a las ocho</example>
      </examples>
    </frame>
  </sense>
</lexentry>
