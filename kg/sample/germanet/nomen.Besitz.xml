<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<synsets>
  <synset id="s12" category="nomen" class="Besitz">
    <lexUnit id="l13" sense="1" source="core" namedEntity="no" artificial="no" styleMarking="no">
      <orthForm>Preisnachlass</orthForm>
      <oldOrthForm>Preisnachlaß</oldOrthForm>
      <compound>
        <modifier category="Nomen">Preis</modifier>
        <head>Nachlass</head>
      </compound>
    </lexUnit>
    <paraphrase>Betrag, um den ein Preis gesenkt wird</paraphrase>
  </synset>
</synsets>
