<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<synsets>
  <synset id="s6" category="verben" class="Kommunikation">
    <lexUnit id="l6" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>kritisieren</orthForm>
      <frame>NN.AN.Pp</frame>
      <example>
        <text>Die Zeitung kritisiert den Plan.</text>
        <exframe>NN.AN.Pp</exframe>
      </example>
    </lexUnit>
    <paraphrase>sagen, was man an jemandem oder etwas schlecht findet</paraphrase>
  </synset>
</synsets>
