<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<synsets>
  <synset id="s2" category="verben" class="Lokation">
    <lexUnit id="l2" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>legen</orthForm>
      <frame>NN.AN.BD</frame>
      <example>
        <text>Er legt den Schlüssel auf das Regal.</text>
        <exframe>NN.AN.BD</exframe>
      </example>
    </lexUnit>
    <paraphrase>etwas an eine Stelle tun, sodass es dort liegt</paraphrase>
  </synset>
  <synset id="s3" category="verben" class="Lokation">
    <lexUnit id="l3" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>verlassen</orthForm>
      <frame>NN.AN</frame>
      <example>
        <text>Die Gäste verlassen den Saal.</text>
        <exframe>NN.AN</exframe>
      </example>
    </lexUnit>
    <paraphrase>sich aus einem Ort entfernen</paraphrase>
  </synset>
  <synset id="s4" category="verben" class="Lokation">
    <lexUnit id="l4" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>bringen</orthForm>
      <frame>NN.AN.Dn.Bd</frame>
      <example>
        <text>Sie bringt dem Nachbarn das Paket.</text>
        <exframe>NN.AN.Dn.Bd</exframe>
      </example>
    </lexUnit>
    <paraphrase>etwas mit sich an einen Ort nehmen</paraphrase>
  </synset>
</synsets>
