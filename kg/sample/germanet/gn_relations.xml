<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<relations>
  <con_rel name="has_hypernym" from="s5" to="s1" dir="revert" inv="has_hyponym"/>
  <con_rel name="has_hypernym" from="s8" to="s1" dir="revert" inv="has_hyponym"/>
  <con_rel name="has_hypernym" from="s11" to="s5" dir="revert" inv="has_hyponym"/>
  <con_rel name="entails" from="s7" to="s5" dir="revert" inv="is_entailed_by"/>
  <con_rel name="is_related_to" from="s13" to="s5" dir="both" inv="is_related_to"/>
  <lex_rel name="has_antonym" from="l7" to="l8" dir="both" inv="has_antonym"/>
  <lex_rel name="has_antonym" from="l15" to="l16" dir="both" inv="has_antonym"/>
  <lex_rel name="has_pertainym" from="l15" to="l5" dir="one"/>
</relations>
