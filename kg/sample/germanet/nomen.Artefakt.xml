<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<synsets>
  <synset id="s13" category="nomen" class="Artefakt">
    <lexUnit id="l14" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>Portemonnaie</orthForm>
      <orthVar>Portmonee</orthVar>
    </lexUnit>
    <paraphrase>kleine Tasche für Münzen und Scheine</paraphrase>
  </synset>
</synsets>
