<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Verb: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="pagar" lng="es" type="verb">
  <sense id="1">
    <frame lss="A32.ditransitive-patient-benefactive" type="default" default="yes">
      <argument argument="arg0" function="suj" thematicrole="agt"/>
      <argument argument="arg1" function="cd" thematicrole="pat"/>
      <argument argument="arg2" function="ci" thematicrole="ben">
        <constituent preposition="a" type="sp"/>
      </argument>
      <argument argument="argM" function="cc" thematicrole="loc"/>
      <examples>
        <example>El club pagó la cuota a la federación</example>
      </examples>
    </frame>
    <frame lss="B12.unaccusative-passive-ditransitive" type="passive">
      <argument argument="arg1" function="suj" thematicrole="pat"/>
      <argument argument="argM" function="cc" thematicrole="adv">
        <constituent preposition="por" type="sp"/>
      </argument>
      <examples>
        <example>Se pagaron cien euros por la bicicleta</example>
      </examples>
    </frame>
  </sense>
</lexentry>
