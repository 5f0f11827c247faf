"""Lexicons beside the English ones: their ids, their links, and the corpora that use them."""

import re
import tarfile
import zipfile
from collections import Counter

import pytest

from semroles.kg.errors import InputError
from semroles.kg.model.corpus import Document
from semroles.kg.model.families import FRAMENET, PROPBANK
from semroles.kg.model.lexicons import Lexicons, for_files
from semroles.kg.model.records import Addition, Link, Predicate, Problem, Thing
from support import SAMPLE, only, read_path, read_text, real

HUB = Lexicons(
    [
        for_files(PROPBANK, "pt"),
        for_files(PROPBANK, "pt", "mine"),
        for_files(PROPBANK, "it"),
        for_files(PROPBANK, "en", "medical"),
        for_files(FRAMENET, "de"),
    ]
)


def frames(attributes="", role="", lemma="piar"):
    return (
        f'<frameset><predicate lemma="{lemma}"><roleset id="piar.01" {attributes}>'
        f'<roles><role n="0">{role}</role></roles></roleset></predicate></frameset>'
    )


def targets(predicate):
    return [(link.subject_role, link.target, link.target_role) for link in predicate.links]


def test_a_foreign_rolesets_links_name_the_english_lexicons():
    role = (
        '<vnrole vncls="38" vntheta="Agent"/>'
        '<rolelinks><rolelink resource="PropBank" class="chirp.01">1</rolelink></rolelinks>'
    )
    (roleset,) = read_text(frames('framnet="chirp.01, tweet.01"', role), language="pt")
    assert (roleset.id, roleset.language) == ("pb-pt:piar.01", "pt")
    assert targets(roleset) == [
        ("", "pb:chirp.01", ""),
        ("", "pb:tweet.01", ""),
        ("ARG0", "vn:38", "Agent"),
        ("ARG0", "pb:chirp.01", "ARG1"),
    ]


def test_framnet_names_frames_in_an_english_file():
    (roleset,) = read_text(frames('framnet="Make_noise , sounds"'))
    assert targets(roleset) == [("", "fn:Make_noise", ""), ("", "fn:sounds", "")]


def test_a_framnet_that_names_nothing_is_reported():
    roleset, *problems = read_text(frames('framnet="chirp ??"'), language="pt")
    assert not roleset.links
    assert [problem.code for problem in problems] == ["odd-value", "odd-value"]


def test_a_roleset_without_a_lemma_takes_its_ids():
    roleset, problem = read_text(frames(lemma=""))
    assert [lemma.text for lemma in roleset.lemmas] == ["piar"]
    assert (problem.code, problem.focus) == ("missing-value", "pb:piar.01")


def test_an_examples_umr_is_kept():
    example = '<example><text>Pia</text><umr version="1">(p / piar-01)</umr></example></roleset>'
    (roleset,) = read_text(frames().replace("</roleset>", example))
    assert roleset.examples[0].details["umr"] == ["(p / piar-01)"]


@pytest.mark.parametrize(
    ("options", "noun", "verb"),
    [
        ({}, "nb:piar.01", "pb:piar.01"),
        ({"scheme": "pb"}, "pb:piar-n.01", "pb:piar.01"),
        ({"language": "pt"}, "pb-pt:piar-n.01", "pb-pt:piar.01"),
    ],
)
def test_a_noun_file_does_not_take_its_verbs_id(tmp_path, options, noun, verb):
    (tmp_path / "piar-n.xml").write_text(frames('source="verb-piar.01"'))
    (tmp_path / "piar-v.xml").write_text(frames())
    first, second = read_path(tmp_path, **options)
    assert (first.id, first.kind, first.lemmas[0].pos) == (noun, "NounRoleset", "noun")
    assert (second.id, second.kind, second.lemmas[0].pos) == (verb, "Roleset", "verb")
    assert targets(first) == [("", verb, "")]


def test_a_french_class_keeps_verbenets_additions():
    (verb_class,) = read_text(
        '<VNCLASS ID="chirp-38" ladl="31R" lvf="C1a">'
        '<MEMBERS><MEMBER name="pépier" fn_mapping="Make_noise"/></MEMBERS>'
        '<THEMROLES><THEMROLE type="Agent"/></THEMROLES><FRAMES><FRAME>'
        '<DESCRIPTION primary="NP V" syntax="Agent V"/><SYNTAX><VERB pronominal="true"/>'
        '<PREP><SELRESTRS><SELRESTR Value="à;au nom de"/></SELRESTRS></PREP>'
        '<VINF value="Agent" introduced_by="de"/><LUI/></SYNTAX>'
        "<SEMANTICS>emit(E, Agent)</SEMANTICS></FRAME></FRAMES></VNCLASS>",
        language="fr",
    )
    assert (verb_class.id, verb_class.details["ladlTables"]) == ("vn-fr:chirp-38", "31R")
    assert verb_class.roles[0].details["verbnetRole"] == "vn:role.Agent"
    assert targets(verb_class) == [("", "fn:Make_noise", "")]
    frame = verb_class.details["syntacticFrame"][0].details
    assert frame["syntax"] == (
        "V[pronominal=true] PREP{à | au nom de} VINF.Agent[introduced_by=de] LUI"
    )
    assert frame["slot"][1].details["preposition"] == ["à", "au nom de"]
    assert (frame["semantics"], frame["syntaxDescription"]) == ("emit(E, Agent)", "Agent V")


def test_a_foreign_framenets_relations_and_types_stay_inside_it():
    records = read_path(SAMPLE / "framenet", language="de")
    additions = only(Addition, records)
    assert additions
    for addition in additions:
        (parent,) = addition.details.values()
        assert addition.subject.startswith("fn-de:")
        assert parent.startswith("fn-de:")
    types = {thing.id for thing in only(Thing, records)}
    used = set()
    for frame in only(Predicate, records):
        for role in frame.roles:
            used.update(role.details["semanticType"])
    assert "semtype:fn-de.Sentient" in used & types


def test_germanet_keeps_particles_base_verbs_and_comments():
    _, unit = read_text(
        '<synsets><synset id="s1" category="verben"><lexUnit id="l1"><orthForm>aufessen</orthForm>'
        "<particle>auf</particle><baseVerb>essen</baseVerb><comment>ganz</comment>"
        "</lexUnit></synset></synsets>"
    )
    details = [unit.details[name] for name in ("particle", "baseVerb", "note")]
    assert details == [["auf"], ["essen"], ["ganz"]]


def test_a_table_may_name_the_hubs_own_lexicons():
    table = "subject_id\tobject_id\npb-pt:piar.01:ARG0\tpb:chirp.01:ARG0\n"
    (link,) = read_text(table, "a.tsv", lexicons=HUB)
    assert (link.subject, link.subject_role) == ("pb-pt:piar.01", "ARG0")
    with pytest.raises(InputError, match="subject_id is 'pb-pt:piar"):
        read_text(table, "a.tsv")


def test_a_proposal_may_name_the_hubs_own_lexicons():
    place = '{"sentence": 1, "start": 0, "end": 3, "text": "Pia"}'
    (proposals,) = read_text(
        '{"proposalsFor": "d"}\n{"sentence": 1, "text": "Pia"}\n'
        f'{{"predicate": {place}, "antecedent": {place}, "sense": "pb-pt:piar.01", '
        '"label": "ARG0", "rank": 1, "modelScore": 0.5}\n',
        "a.jsonl",
        lexicons=HUB,
    )
    assert proposals.instances[0].sense == "pb-pt:piar.01"


CONLL = "1\tpia\tpiar\tpiar\tV\tV\t_\t_\t0\t0\t_\t_\tY\tpiar.01\tA0\n"


@pytest.mark.parametrize(
    ("options", "prefix", "language"),
    [
        ({"language": "pt"}, "pb-pt", "pt"),
        ({"language": "pt-BR", "scheme": "pb"}, "pb-pt", "pt-BR"),
        ({"scheme": "mine"}, "mine", "pt"),
        ({"language": "pt", "prefix": "mine"}, "mine", "pt"),
        ({"language": "en"}, "pb", "en"),
        ({"scheme": "medical"}, "medical", "en"),
        ({"language": "gl"}, "pb", "gl"),
    ],
)
def test_a_corpus_finds_its_senses_in_its_languages_lexicon(options, prefix, language):
    (document,) = read_text(CONLL, "a.conll", lexicons=HUB, **options)
    assert (document.scheme, document.language) == ("pb", language)
    assert document.instances[0].arguments[0].role == f"{prefix}:piar.01:ARG0"


def test_a_corpus_that_could_use_two_lexicons_must_name_one():
    lexicons = Lexicons([for_files(PROPBANK, "pt", prefix) for prefix in ("one", "two")])
    with pytest.raises(InputError, match="could be in one or two; give one as --scheme"):
        read_text(CONLL, "a.conll", lexicons=lexicons, language="pt")


@pytest.mark.parametrize(
    ("path", "language", "scheme", "prefix"),
    [
        ("corpus-it/it-up-vicino.conllu", "it", "pb", "pb"),
        ("corpus-de/markt-frames.xml", "de", "fn", "fn-de"),
        ("corpus-en/maps.xml", "de", "fn", "fn-de"),
        ("corpus-en/maps.xml", "en", "fn", "fn"),
    ],
)
def test_only_universal_propositions_keeps_english_senses(path, language, scheme, prefix):
    prefixes = set()
    for document in only(Document, read_path(SAMPLE / path, language=language, lexicons=HUB)):
        assert document.scheme == scheme
        prefixes.update(each.sense.partition(":")[0] for each in document.instances if each.sense)
    assert prefixes == {prefix}


def xml_of(archive):
    """All the XML of an archive as one text without comments, read apart from the product."""
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as packed:
            parts = [packed.read(name) for name in packed.namelist() if name.endswith(".xml")]
    else:
        with tarfile.open(archive) as packed:
            parts = [packed.extractfile(m).read() for m in packed if m.name.endswith(".xml")]
    return re.sub(r"(?s)<!--.*?-->", "", b"".join(parts).decode(errors="replace"))


def totals(records):
    counts = Counter()
    for predicate in only(Predicate, records):
        counts.update(predicates=1, roles=len(predicate.roles), words=len(predicate.lemmas))
        counts.update(examples=len(predicate.examples))
        counts.update(link.target.partition(":")[0] for link in only(Link, predicate.links))
    assert "unknown-element" not in {problem.code for problem in only(Problem, records)}
    return counts


def test_real_nombank_reconciles():
    archive = real("nombank-1.0.zip")
    text, counts = xml_of(archive), totals(read_path(archive, scheme="nb"))
    assert counts["predicates"] == text.count("<roleset ") == 5_577
    assert counts["roles"] == text.count("<role ") == 14_970
    assert counts["examples"] == text.count("</example>") == 9_585


def test_real_portuguese_frames_reconcile():
    archive = real("portuguese-propbank.tar.gz")
    text, counts = xml_of(archive), totals(read_path(archive, language="pt"))
    assert counts["predicates"] == counts["words"] == text.count("<roleset ") == 1_450
    assert counts["roles"] == len(re.findall(r'<role [^>]* n="[^"]', text)) == 3_704
    assert counts["examples"] == text.count("</example>") == 6_005
    named = " ".join(re.findall(r'framnet="([^"]*)"', text))
    assert counts["pb"] == len(re.findall(r"\.[0-9]+", named)) == 1_312


def test_real_verbenet_reconciles():
    archive = real("verbenet.tar.gz")
    text, records = xml_of(archive), read_path(archive, language="fr")
    counts = totals(records)
    assert counts["predicates"] == len(re.findall("<VN(?:SUB)?CLASS ", text)) == 326
    assert counts["words"] == len(re.findall(r'<MEMBER name="[^"]', text)) == 4_158
    frames = sum(len(each.details["syntacticFrame"]) for each in only(Predicate, records))
    assert frames == text.count("<FRAME>") == 525


def test_real_propbank_2_has_each_id_once():
    records = read_path(real("propbank-2.1.5-a-c.tar.gz"))
    rolesets = only(Predicate, records)
    assert len({roleset.id for roleset in rolesets}) == len(rolesets) == 1_988
    kinds = {(each.id.partition(":")[0], each.lemmas[0].pos) for each in rolesets}
    assert kinds == {("pb", "verb"), ("nb", "noun")}
