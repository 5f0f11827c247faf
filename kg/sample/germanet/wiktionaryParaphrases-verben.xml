<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<wiktionaryParaphrases>
  <wiktionaryParaphrase lexUnitId="l5" wiktionaryId="w1" wiktionarySenseId="0" wiktionarySense="eine Rechnung mit Geld begleichen" edited="no"/>
</wiktionaryParaphrases>
