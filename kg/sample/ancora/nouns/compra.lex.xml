<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Nom: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="compra" lng="es" origin="deverbal" type="noun">
  <sense cousin="no" denotation="result" id="1" lexicalized="no" originlemma="comprar" originlink="verb.comprar.1" wordnetsynset="16:00049855">
    <frame appearsinplural="yes" type="default">
      <argument argument="arg0" thematicrole="agt">
        <constituent preposition="de" type="sp"/>
      </argument>
      <argument argument="arg1" thematicrole="pat">
        <constituent preposition="de" type="sp"/>
      </argument>
      <specifiers>
        <constituent postype="article" type="determiner"/>
      </specifiers>
      <examples>
        <example>La factura recoge <argset><specifier>las</specifier><head>compras</head><argument argument="arg0" function="cn" thematicrole="agt" type="sp">del taller</argument></argset> .</example>
      </examples>
    </frame>
  </sense>
</lexentry>
