<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Verb: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="romper" lng="es" type="verb">
  <sense id="1">
    <frame lss="A11.transitive-causative" type="default" default="yes">
      <argument argument="arg0" function="suj" thematicrole="cau"/>
      <argument argument="arg1" function="cd" thematicrole="tem"/>
      <examples>
        <example>El granizo rompió dos ventanas</example>
      </examples>
    </frame>
    <frame lss="B21.unaccusative-state" type="anticausative">
      <argument argument="arg1" function="suj" thematicrole="tem"/>
      <examples>
        <example>La cuerda se rompió</example>
      </examples>
    </frame>
  </sense>
</lexentry>
