<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Nom: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="crítica" lng="es" origin="deverbal" type="noun">
  <sense cousin="no" denotation="result" id="1" lexicalized="no" originlemma="criticar" originlink="verb.criticar.1" wordnetsynset="16:05032854">
    <frame appearsinplural="yes" type="default">
      <argument argument="arg0" thematicrole="agt">
        <constituent preposition="de" type="sp"/>
      </argument>
      <argument argument="arg1" thematicrole="pat">
        <constituent preposition="a" type="sp"/>
      </argument>
      <specifiers>
        <constituent postype="article" type="determiner"/>
      </specifiers>
      <examples>
        <example>Nadie respondió a <argset><specifier>las</specifier><head>críticas</head><argument argument="arg0" function="cn" thematicrole="agt" type="sp">de los vecinos</argument><argument argument="arg1" function="cn" thematicrole="pat" type="sp">al horario</argument></argset> .</example>
      </examples>
    </frame>
  </sense>
</lexentry>
