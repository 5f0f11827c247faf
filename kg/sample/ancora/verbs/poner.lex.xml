<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Verb: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="poner" lng="es" type="verb">
  <sense id="1">
    <frame lss="A31.ditransitive-patient-locative" type="default" default="yes">
      <argument argument="arg0" function="suj" thematicrole="agt"/>
      <argument argument="arg1" function="cd" thematicrole="pat"/>
      <argument argument="arg2" function="cc" thematicrole="loc">
        <constituent preposition="en" type="sp"/>
        <constituent preposition="sobre" type="sp"/>
      </argument>
      <examples>
        <example>El camarero puso los vasos sobre la mesa</example>
      </examples>
    </frame>
  </sense>
</lexentry>
