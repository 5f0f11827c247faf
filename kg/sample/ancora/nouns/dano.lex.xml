<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Nom: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="daño" lng="es" origin="deverbal" type="noun">
  <sense cousin="no" denotation="result" id="1" lexicalized="no" originlemma="dañar" originlink="verb.dañar.1" wordnetsynset="16:10257548">
    <frame appearsinplural="yes" type="default">
      <argument argument="arg0" thematicrole="cau">
        <constituent preposition="de" type="sp"/>
      </argument>
      <argument argument="arg1" thematicrole="tem">
        <constituent preposition="en" type="sp"/>
      </argument>
      <specifiers>
        <constituent postype="article" type="determiner"/>
      </specifiers>
      <examples>
        <example>Un perito valoró <argset><specifier>los</specifier><head>daños</head><argument argument="arg0" function="cn" thematicrole="cau" type="sp">del granizo</argument><argument argument="arg1" function="cn" thematicrole="tem" type="sp">en el tejado</argument></argset> .</example>
      </examples>
    </frame>
  </sense>
</lexentry>
