<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">
<!-- A model-labelled illustration. Only the ili ids are real. -->
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
  <Lexicon id="it" label="Sample Italian wordnet" language="it" email="" version="1"
           license="https://www.apache.org/licenses/LICENSE-2.0">
    <LexicalEntry id="it-dare-v">
      <Lemma writtenForm="dare" partOfSpeech="v"/>
      <Sense id="it-dare-v-1" synset="it-1-v" subcat="it-due">
        <Example>La maestra dà un quaderno al bambino.</Example>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="it-pagare-v">
      <Lemma writtenForm="pagare" partOfSpeech="v"/>
      <Sense id="it-pagare-v-1" synset="it-2-v" subcat="it-due">
        <Example>Il cliente paga dieci euro al fornaio.</Example>
      </Sense>
    </LexicalEntry>
    <LexicalEntry id="it-criticare-v">
      <Lemma writtenForm="criticare" partOfSpeech="v"/>
      <Sense id="it-criticare-v-1" synset="it-3-v" subcat="it-uno">
        <Example>Il giornale critica il progetto.</Example>
      </Sense>
    </LexicalEntry>
    <Synset id="it-1-v" ili="i32755" partOfSpeech="v">
      <Definition>far passare qualcosa nelle mani di qualcuno</Definition>
      <SynsetRelation relType="hyponym" target="it-2-v"/>
    </Synset>
    <Synset id="it-2-v" ili="i32996" partOfSpeech="v">
      <Definition>dare denaro in cambio di qualcosa</Definition>
      <SynsetRelation relType="hypernym" target="it-1-v"/>
    </Synset>
    <Synset id="it-3-v" ili="i25788" partOfSpeech="v">
      <Definition>dire che cosa non va in qualcuno o in qualcosa</Definition>
    </Synset>
    <SyntacticBehaviour id="it-uno" subcategorizationFrame="Qualcuno ---- qualcosa"/>
    <SyntacticBehaviour id="it-due" subcategorizationFrame="Qualcuno ---- qualcosa a qualcuno"/>
  </Lexicon>
</LexicalResource>
