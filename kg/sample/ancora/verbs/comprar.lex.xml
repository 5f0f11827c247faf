<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Verb: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="comprar" lng="es" type="verb">
  <sense id="1">
    <frame lss="A21.transitive-agentive-patient" type="default" default="yes">
      <argument argument="arg0" function="suj" thematicrole="agt"/>
      <argument argument="arg1" function="cd" thematicrole="pat"/>
      <examples>
        <example>La escuela compró veinte pupitres</example>
      </examples>
    </frame>
  </sense>
</lexentry>
