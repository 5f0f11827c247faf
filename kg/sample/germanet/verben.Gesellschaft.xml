<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<synsets>
  <synset id="s10" category="verben" class="Gesellschaft">
    <lexUnit id="l10" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>aufgeben</orthForm>
      <frame>NN.AN</frame>
      <example>
        <text>Sie gibt ihr Amt im Mai auf.</text>
        <exframe>NN.AN</exframe>
      </example>
    </lexUnit>
    <paraphrase>ein Amt oder eine Stelle nicht länger behalten</paraphrase>
  </synset>
</synsets>
