<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<synsets>
  <synset id="s1" category="verben" class="Besitz">
    <lexUnit id="l1" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>geben</orthForm>
      <frame>NN.AN.DN</frame>
      <example>
        <text>Die Lehrerin gibt dem Kind ein Heft.</text>
        <exframe>NN.AN.DN</exframe>
      </example>
    </lexUnit>
    <paraphrase>jemandem etwas überlassen, sodass er es hat</paraphrase>
  </synset>
  <synset id="s5" category="verben" class="Besitz">
    <lexUnit id="l5" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>bezahlen</orthForm>
      <frame>NN.An.Dn.Pp</frame>
      <example>
        <text>Der Verein bezahlt dem Maler hundert Euro für das Schild.</text>
        <exframe>NN.An.Dn.Pp</exframe>
      </example>
    </lexUnit>
    <lexUnit id="l12" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>zahlen</orthForm>
      <frame>NN.An.Pp</frame>
      <example>
        <text>Wir zahlen zehn Euro für die Karte.</text>
        <exframe>NN.An.Pp</exframe>
      </example>
    </lexUnit>
    <paraphrase>Geld als Gegenleistung geben</paraphrase>
  </synset>
  <synset id="s7" category="verben" class="Besitz">
    <lexUnit id="l7" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>kaufen</orthForm>
      <frame>NN.AN.Pp</frame>
      <example>
        <text>Die Stadt kauft ein Grundstück.</text>
        <exframe>NN.AN.Pp</exframe>
      </example>
    </lexUnit>
    <paraphrase>etwas gegen Geld an sich bringen</paraphrase>
  </synset>
  <synset id="s8" category="verben" class="Besitz">
    <lexUnit id="l8" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>verkaufen</orthForm>
      <frame>NN.AN.Dn</frame>
      <example>
        <text>Der Bauer verkauft uns Äpfel.</text>
        <exframe>NN.AN.Dn</exframe>
      </example>
    </lexUnit>
    <paraphrase>etwas gegen Geld abgeben</paraphrase>
  </synset>
  <synset id="s9" category="verben" class="Besitz">
    <lexUnit id="l9" sense="2" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>geben</orthForm>
      <frame>NN.AN.DN</frame>
      <example>
        <text>Der Erfolg gibt ihr Mut.</text>
        <exframe>NN.AN.DN</exframe>
      </example>
    </lexUnit>
    <paraphrase>bewirken, dass jemand ein Gefühl oder eine Möglichkeit hat</paraphrase>
  </synset>
  <synset id="s11" category="verben" class="Besitz">
    <lexUnit id="l11" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>anzahlen</orthForm>
      <frame>NN.AN</frame>
      <example>
        <text>Er zahlt das Fahrrad heute an.</text>
        <exframe>NN.AN</exframe>
      </example>
    </lexUnit>
    <paraphrase>einen ersten Teil des Preises bezahlen</paraphrase>
  </synset>
</synsets>
