<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<synsets>
  <synset id="s14" category="adj" class="Gesellschaft">
    <lexUnit id="l15" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>bezahlbar</orthForm>
    </lexUnit>
    <paraphrase>so günstig, dass man es sich leisten kann</paraphrase>
  </synset>
  <synset id="s15" category="adj" class="Gesellschaft">
    <lexUnit id="l16" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>unbezahlbar</orthForm>
    </lexUnit>
    <paraphrase>so teuer, dass man es sich nicht leisten kann</paraphrase>
  </synset>
</synsets>
