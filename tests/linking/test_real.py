"""What holds on the real resources."""

import random
from itertools import pairwise

import pytest

from semroles import UnknownIdError
from semroles.kg import queries
from semroles.kg.model import ids


def select(hub, query):
    return hub.graph.store.select(queries.prologue(query) + query)


def count(hub, pattern):
    return select(hub, f"SELECT (COUNT(DISTINCT ?x) AS ?n) {{ {pattern} }}")[0][0]


def targets(hub, id, to=""):
    return {mapping["target"] for mapping in hub.map(id, to)["mappings"]}


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("pmopb:Roleset", 11_205),
        ("pmovn:VerbClass", 609),
        ("pmofn:Frame", 1_221),
        ("pmofn:FrameElement", 11_428),
        ("sr:AnCoraVerbFrame", 5_527),
        ("sr:AnCoraNounFrame", 3_208),
    ],
)
def test_the_lexicons_are_whole(full, kind, expected):
    assert count(full, f"?x a {kind}") == expected


@pytest.mark.parametrize(
    ("id", "reached"),
    [
        ("give.01:ARG2", {"vn:give-13.1-1:Recipient", "fn:Giving:Recipient"}),
        ("fn:Giving:Recipient", {"pb:give.01:ARG2"}),
        (
            "verb.criticar.1.default:arg0",
            {"pb:criticize.01:ARG0", "fn:Judgment_communication:Communicator"},
        ),
        ("noun.crítica.1.default:arg0", {"fn:Judgment_communication:Communicator"}),
        ("fn:Commerce_pay:Seller", {"pb:pay.01:ARG2", "ancora:verb.pagar.1.default:arg2"}),
        ("verb.gustar.1.default:arg2", {"pb:like.01:ARG0"}),
        ("pb:take.10:ARG1", {"vn:cost-54.2:Value", "vn:require-103:Precondition"}),
        ("pb:pay.01:ARG1", {"ri:Value"}),
    ],
)
def test_known_counterparts(full, id, reached):
    assert reached <= targets(full, id)


def test_known_errors_are_absent(full):
    assert targets(full, "pb:give.01:ARG0", "fn") == {"fn:Giving:Donor"}
    assert "pb:shell_out.03:ARG0" not in targets(full, "fn:Commerce_pay:Seller")
    assert "pb:oblige.02" not in targets(full, "obligar")
    assert targets(full, "fn:Commerce_pay:Money", "ri") == {"ri:Value"}
    assert targets(full, "pagar", "vn") == {"vn:pay-68-1"}
    assert targets(full, "know.01:ARG0", "vn") == {"vn:comprehend-87.2-1-1-1:Experiencer"}
    assert targets(full, "know.01:ARG1", "vn") == {"vn:comprehend-87.2-1-1-1:Stimulus"}


@pytest.mark.parametrize(
    ("roleset", "frame"),
    [
        ("give.01", "Giving"),
        ("put.01", "Placing"),
        ("leave.11", "Departing"),
        ("bring.01", "Bringing"),
        ("pay.01", "Commerce_pay"),
    ],
)
def test_the_five_verbs_of_the_implicit_role_paper_have_their_elements(full, roleset, frame):
    for n in range(3):
        assert f"fn:{frame}" in map(ids.owner, targets(full, f"{roleset}:ARG{n}"))


def test_paying_attention_is_not_paying_money(full):
    reached = {mapping["target"] for mapping in full.map("pb:pay.01", "ancora")["mappings"]}
    assert "ancora:verb.pagar.1" in reached
    assert [id for id in reached if "poner.42" in id] == []


def test_every_bundled_correction_applies(full):
    rows = '?x a sr:Link ; sr:source src:bundled-corrections ; sr:file "corrections.sssom.tsv"'
    assert count(full, f"{rows} ; skos:note ?reason") == count(full, rows) > 200
    assert count(full, f"{rows} ; sr:outcome ?outcome") == 2  # NomBank's


def test_a_sense_and_its_noun_give_the_reason_that_its_frames_have(full):
    for id in ("verb.aforar.1", "noun.adivinanza.1"):
        assert full.map(id, "pb")["gaps"][0]["code"] == "none-fits"


def test_a_path_through_a_class_cites_only_its_own_verb(full):
    for mapping in full.map("cruise.02", "fn", explain=True)["mappings"]:
        cited = {item.get("verb") for path in mapping["paths"] for item in path[-1]["evidence"]}
        assert cited <= {"cruise", None}


def test_an_unknown_roleset_offers_those_of_its_verb(full):
    with pytest.raises(UnknownIdError) as error:
        full.map("pb:leave.01")
    assert "pb:leave.11" in error.value.nearest


def test_search_forgives_typos_and_accents(full):
    hits = full.search("abandn")["results"]
    assert {ids.prefix(hit["id"]) for hit in hits if hit["lemma"] == "abandon"} == {
        "pb",
        "vn",
        "fn",
    }
    assert full.search("donacion")["results"][0]["lemma"] == "donación"


def test_sense_keys_and_synsets_meet_at_interlingual_ids(full):
    keys = '?link sr:source src:verbnet ; sr:relation "synonym" ; sr:writtenTarget ?x'
    assert count(full, keys) == 6_740
    assert count(full, f"{keys} ; sr:to ?ili") == 6_730
    assert full.show("ancora:noun.crítica.1")["entries"][0]["details"]["ili"] == "ili:i71771"


def test_the_implicit_argument_of_danos_is_the_plane_and_the_bridge(full):
    sentences = full.document("CESS-CAST-P/54_19990902")["sentences"]
    antecedents = [
        " | ".join(antecedent["text"] for antecedent in argument["antecedents"])
        for sentence in sentences
        for instance in sentence["instances"]
        for argument in instance["arguments"]
        if instance["details"]["lemma"] == "daño" and argument["label"] == "arg1"
    ]
    assert any(" | " in text and "pasarela" in text for text in antecedents), antecedents


def test_every_spans_offsets_give_its_text(full):
    spans = """?x nif:referenceContext/nif:isString ?text ; nif:beginIndex ?begin ;
        nif:endIndex ?end ; nif:anchorOf ?words . MINUS { ?x sr:spans ?parts }"""
    query = f"""SELECT ?right (COUNT(*) AS ?n) {{ {spans}
        BIND (STR(SUBSTR(?text, ?begin + 1, ?end - ?begin)) = ?words AS ?right) }}
        GROUP BY ?right"""
    ((right, total),) = select(full, query)
    assert right
    assert total > 300_000


@pytest.fixture(scope="module", params=["sample", "full"])
def answers(request):
    """The explained answers for a seeded choice of predicates and roles."""
    hub = request.getfixturevalue(request.param)
    rows = select(
        hub, "SELECT ?x { VALUES ?kind { pmo:SemanticClass pmo:SemanticRole } ?x a ?kind }"
    )
    chosen = random.Random(7).sample(sorted(id for (id,) in rows if not id.startswith("ri:")), 400)
    return hub, {id: hub.map(id, explain=True) for id in chosen}


def test_a_maps_to_b_exactly_when_b_maps_to_a_and_sparql_agrees(answers):
    hub, found = answers
    for id, answer in found.items():
        reached = {mapping["target"] for mapping in answer["mappings"]}
        assert reached == {
            x for (x,) in select(hub, f"SELECT ?x {{ <{ids.expand(id)}> sr:mapsTo ?x }}")
        }
        for other in sorted(reached - {x for x in reached if x.startswith("ri:")})[:2]:
            assert id in targets(hub, other)


def test_every_step_of_every_path_exists_and_none_is_rejected(answers):
    hub, found = answers
    mappings = [mapping for answer in found.values() for mapping in answer["mappings"]]
    assert len(mappings) > 500
    for mapping in mappings:
        assert mapping["paths"], mapping
        for path in mapping["paths"]:
            assert (path[0]["source"], path[-1]["target"]) == (mapping["source"], mapping["target"])
            assert all(one["target"] == other["source"] for one, other in pairwise(path))
            for step in path:
                assert step["status"] not in ("rejected", "suggested")
                assert all(item["file"] and item["line"] for item in step["evidence"])
                assert all(item.get("outcome") != "rejected" for item in step["evidence"]), step
                assert step["evidence"]
                a, b = (ids.expand(step[end]) for end in ("source", "target"))
                assert select(hub, f"SELECT ?x {{ <{a}> sr:mapsTo ?x FILTER (?x = <{b}>) }}")


@pytest.mark.parametrize("which", ["sample", "full"])
def test_a_role_mapping_hangs_from_the_mapping_of_its_predicates(which, request):
    roles = """?x a pmo:SemanticRoleMapping ; sr:basis/sr:inDefault true .
        MINUS { ?x pmo:item/rdf:type sr:RIRole }"""
    orphans = f"{roles} MINUS {{ ?parent pmo:semRoleMapping ?x ; sr:basis/sr:inDefault true }}"
    assert count(request.getfixturevalue(which), orphans) == 0
