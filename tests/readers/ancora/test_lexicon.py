from collections import Counter

import pytest
import rdflib

from semroles.kg import readers
from semroles.kg.errors import InputError
from semroles.kg.model import ids
from semroles.kg.model.records import Link, Predicate, Problem, SynsetLink
from semroles.kg.readers.file import Folder
from support import ROOT, SAMPLE, only, read_path, read_text, real

SR = rdflib.Namespace(ids.PREFIXES["sr"])


def entry(frame="", sense="", top='lemma="pagar" lng="es" type="verb"'):
    return (
        f'<lexentry {top}>\n<sense id="1" {sense}>\n'
        f'<frame type="default" lss="A21.transitive">\n{frame}</frame></sense></lexentry>'
    )


def noun(frame="", sense=""):
    return entry(frame, sense, 'lemma="pago" lng="es" type="noun"')


@pytest.fixture(scope="module")
def lexicons():
    patterns = ["Resources/OriginalFiles/ancora-*-es/*.lex.xml"]
    return read_path(real("ancora-lexicons-2.0.3.tar.gz"), patterns)


def test_a_sense_has_the_lemma_and_its_frame_the_class():
    sense, frame = read_text(entry())
    assert (sense.id, sense.kind) == ("ancora:verb.pagar.1", "AnCoraVerbSense")
    assert [(lemma.text, lemma.pos) for lemma in sense.lemmas] == [("pagar", "verb")]
    assert (frame.id, frame.parent) == ("ancora:verb.pagar.1.default", sense.id)
    assert (frame.details["semanticClass"], frame.description) == ("A21", "transitive")
    assert not frame.lemmas


def test_roles_are_named_by_position_and_modifiers_by_role_too():
    _, frame = read_text(
        entry("""<argument argument="arg2" function="ci" thematicrole="ben">
            <constituent preposition="a"/><constituent preposition="para"/></argument>
            <argument argument="argM" thematicrole="loc"/><argument argument="argM"/>
            <argument argument="arg0"/><argument argument="aer2" thematicrole="tm"/>""")
    )
    assert [role.name for role in frame.roles] == ["arg2", "argM-loc", "argM", "arg0", "aer2"]
    assert [role.details["pair"] for role in frame.roles[3:]] == ["arg0-", "aer2-tm"]
    assert frame.roles[0].description == "ben, ci, with a/para"
    assert frame.roles[0].details["preposition"] == ["a", "para"]


def test_a_noun_sense_links_to_its_verb_and_synsets():
    attributes = 'originlink="verb.pagar.1" wordnetsynset="16:05032854+16:cs1+16.00052883n"'
    sense, _ = read_text(noun(sense=attributes))
    assert only(Link, sense.links) == [Link(sense.id, "ancora:verb.pagar.1", 2, says="origin")]
    keys = [link.key for link in only(SynsetLink, sense.links)]
    assert keys == ["pwn16:05032854-n", "pwn16:00052883-n"]
    assert sense.details["synsetCode"] == ["16:cs1"]


def test_a_noun_keeps_its_frequencies():
    _, frame = read_text(
        noun("""<argument argument="arg1"><constituent frequency="5" preposition="de" type="sp"/>
            </argument><specifiers><constituent frequency="2" type="void"/></specifiers>""")
    )
    assert frame.roles[0].details["attestedConstituent"] == ["sp de (5)"]
    assert frame.details["attestedSpecifier"] == ["void (2)"]


@pytest.mark.parametrize("wrapper", ["<examples>{}</examples>", "{}"])
def test_the_arguments_of_an_example_are_not_the_frames(wrapper):
    text = """<example>Hoy <argset><specifier>los</specifier><head argument="arg1">pagos </head
        ><argument argument="arg0">del  club</argument></argset>llegan . </example>"""
    _, frame = read_text(noun(wrapper.format(text)))
    (example,) = frame.examples
    assert not frame.roles
    assert (example.text, example.target) == ("Hoy los pagos del club llegan .", [(8, 13)])
    assert [(f.role, f.text, f.span, f.details["incorporated"]) for f in example.fillers] == [
        ("arg1", "pagos", (8, 13), True),
        ("arg0", "del club", (14, 22), None),
    ]


def test_catalan_ids_differ_from_spanish_ones():
    top = 'lemma="pagament" lng="ca" type="noun"'
    sense, frame = read_text(entry(sense='originlink="verb.pagar.1"', top=top))
    assert frame.id == "ancora:ca.noun.pagament.1.default"
    assert sense.links[0].target == "ancora:ca.verb.pagar.1"


@pytest.mark.parametrize(
    ("given", "neighbours", "language"),
    [("ca", ["es"], "ca"), ("", ["ca", "ca"], "ca"), ("", ["ca", "es"], "und"), ("", [], "und")],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_entry_without_a_language_takes_the_users_or_its_neighbours(
    given, neighbours, language, encoding
):
    files = {"a/x.xml": entry(top='lemma="pagar" type="verb"'), "b/y.xml": entry()}
    for number, tag in enumerate(neighbours):
        files[f"a/{number}.xml"] = entry(top=f'lemma="dar" lng="{tag}" type="verb"')
    file = Folder(list(files), lambda name: files[name].encode(encoding), given).file("a/x.xml")
    records = list(readers.read(file, readers.recognise(file)))
    assert records[0].language == language
    assert [p.code for p in only(Problem, records)] == ["unknown-language"] * (language == "und")


def test_decomposed_accents_and_blanks_give_the_same_id():
    sense, _ = read_text(entry(top='lemma="dan\u0303ar " lng="es" type="verb"'))
    assert sense.id == "ancora:verb.dañar.1"


def test_what_cannot_be_kept_is_reported_with_its_line():
    problems = only(Problem, read_text(entry("<argument/>\n<note/>")))
    assert [(p.code, p.line) for p in problems] == [("missing-value", 4), ("unknown-element", 5)]


@pytest.mark.parametrize(("top", "cause"), [('type="verb"', "lemma"), ('lemma="a"', "verb or")])
def test_an_entry_needs_a_lemma_and_a_type(top, cause):
    with pytest.raises(InputError, match=cause):
        read_text(entry(top=top))


def test_the_ontology_has_twenty_roles_and_their_pairs():
    graph = rdflib.Graph().parse(ROOT / "ontology" / "ancora.ttl")
    assert len(set(graph.subjects(rdflib.RDF.type, SR.AnCoraThematicRole))) == 20
    positions = Counter(map(str, graph.objects(None, SR.implicitPosition)))
    assert positions == {"arg0": 4, "arg1": 3, "arg2": 9, "arg3": 5, "arg4": 2}
    assert {
        f"{position}-{graph.value(role, rdflib.SKOS.notation)}"
        for role, position in graph.subject_objects(SR.explicitPosition)
    } == {"arg1-ext", "arg2-ins", "arg3-exp", "arg3-fin"}


def test_the_real_lexicons_are_read_whole(lexicons):
    assert Counter((p.kind, p.language) for p in only(Predicate, lexicons)) == {
        ("AnCoraVerbSense", "es"): 3947,
        ("AnCoraVerbFrame", "es"): 5527,
        ("AnCoraNounSense", "es"): 3098,
        ("AnCoraNounFrame", "es"): 3208,
    }
    (problem,) = only(Problem, lexicons)
    assert "stray text" in problem.message


def test_every_real_filler_stands_where_its_span_says(lexicons):
    fillers = [(e, f) for p in only(Predicate, lexicons) for e in p.examples for f in e.fillers]
    assert len(fillers) == 15070
    assert all(example.text[slice(*filler.span)] == filler.text for example, filler in fillers)


def test_the_sample_has_only_real_frames_and_roles(lexicons):
    def facts(records):
        predicates = only(Predicate, records)
        return {(p.id, p.description) for p in predicates} | {
            (p.id, role.details["pair"]) for p in predicates for role in p.roles
        }

    assert set() < facts(read_path(SAMPLE / "ancora")) <= facts(lexicons)
