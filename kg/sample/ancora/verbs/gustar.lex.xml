<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Verb: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="gustar" lng="es" type="verb">
  <sense id="1">
    <frame lss="C42.state-experiencer" type="default" default="yes">
      <argument argument="arg1" function="suj" thematicrole="tem"/>
      <argument argument="arg2" function="ci" thematicrole="exp">
        <constituent preposition="a" type="sp"/>
      </argument>
      <examples>
        <example>A los niños les gusta el mar</example>
      </examples>
    </frame>
  </sense>
</lexentry>
