<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCora-Nom: ids and labels are the resource's, the sentences are not. -->
<lexentry lemma="pago" lng="es" origin="deverbal" type="noun">
  <sense cousin="no" denotation="result" id="1" lexicalized="no" originlemma="pagar" originlink="verb.pagar.1" wordnetsynset="16:00725730">
    <frame appearsinplural="yes" type="default">
      <argument argument="arg0" thematicrole="agt">
        <constituent preposition="de" type="sp"/>
      </argument>
      <argument argument="arg1" thematicrole="pat" foundincorporated="yes">
        <constituent preposition="de" type="sp"/>
      </argument>
      <specifiers>
        <constituent postype="article" type="determiner"/>
      </specifiers>
      <examples>
        <example>Ya llegaron <argset><specifier>los</specifier><head>pagos</head><argument argument="arg0" function="cn" thematicrole="agt" type="sp">de los socios</argument></argset> .</example>
      </examples>
    </frame>
  </sense>
  <sense cousin="no" denotation="event" id="2" lexicalized="no" originlemma="pagar" originlink="verb.pagar.1" wordnetsynset="16:00725730">
    <frame appearsinplural="no" type="default">
      <argument argument="arg1" thematicrole="pat">
        <constituent preposition="de" type="sp"/>
      </argument>
      <argument argument="arg2" thematicrole="ben">
        <constituent preposition="a" type="sp"/>
      </argument>
      <specifiers>
        <constituent postype="article" type="determiner"/>
      </specifiers>
      <examples>
        <example>Mañana empieza <argset><specifier>el</specifier><head>pago</head><argument argument="arg1" function="cn" thematicrole="pat" type="sp">de las becas</argument><argument argument="arg2" function="cn" thematicrole="ben" type="sp">a los alumnos</argument></argset> .</example>
      </examples>
    </frame>
  </sense>
</lexentry>
