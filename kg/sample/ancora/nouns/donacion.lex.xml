<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Nom: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="donación" lng="es" origin="deverbal" type="noun">
  <sense cousin="no" denotation="result" id="1" lexicalized="no" originlemma="donar" originlink="verb.donar.1" wordnetsynset="16:09550413">
    <frame appearsinplural="yes" type="default">
      <argument argument="arg0" thematicrole="agt">
        <constituent preposition="de" type="sp"/>
      </argument>
      <argument argument="arg1" thematicrole="pat" foundincorporated="yes"/>
      <specifiers>
        <constituent postype="indefinite" type="determiner"/>
      </specifiers>
      <examples>
        <example>El museo expone <argset><specifier>una</specifier><head>donación</head><argument argument="arg0" function="cn" thematicrole="agt" type="sp">de la pintora</argument></argset> .</example>
      </examples>
    </frame>
  </sense>
</lexentry>
