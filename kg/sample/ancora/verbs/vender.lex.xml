<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Verb: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="vender" lng="es" type="verb">
  <sense id="1">
    <frame lss="A32.ditransitive-patient-benefactive" type="default" default="yes">
      <argument argument="arg0" function="suj" thematicrole="agt"/>
      <argument argument="arg1" function="cd" thematicrole="pat"/>
      <argument argument="arg2" function="ci" thematicrole="ben">
        <constituent preposition="a" type="sp"/>
      </argument>
      <examples>
        <example>El granjero vendió la cosecha a una cooperativa</example>
      </examples>
    </frame>
  </sense>
</lexentry>
