<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Nom: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="venta" lng="es" origin="deverbal" type="noun">
  <sense cousin="no" denotation="result" id="1" lexicalized="no" originlemma="vender" originlink="verb.vender.1" wordnetsynset="16:00721968">
    <frame appearsinplural="yes" type="default">
      <argument argument="arg0" thematicrole="agt">
        <constituent preposition="de" type="sp"/>
      </argument>
      <argument argument="arg1" thematicrole="pat" foundincorporated="yes">
        <constituent preposition="de" type="sp"/>
      </argument>
      <argument argument="arg2" thematicrole="ben">
        <constituent preposition="a" type="sp"/>
      </argument>
      <specifiers>
        <constituent postype="article" type="determiner"/>
      </specifiers>
      <examples>
        <example>Este año subieron <argset><specifier>las</specifier><head>ventas</head><argument argument="arg1" function="cn" thematicrole="pat" type="sp">de aceite</argument></argset> .</example>
      </examples>
    </frame>
  </sense>
</lexentry>
