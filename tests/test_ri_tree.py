from collections import Counter

import pytest
from rdflib import RDF, RDFS, SKOS, Graph, Literal, Namespace

from semroles.kg.model import ids
from support import ROOT

SR, RI, PMO = (Namespace(ids.PREFIXES[prefix]) for prefix in ("sr", "ri", "pmo"))
TREE = Graph().parse(ROOT / "ontology" / "ri.ttl")
ROLES = set(TREE.subjects(RDF.type, SR.RIRole))
GROUPS = set(TREE.subjects(RDF.type, SR.RIGroup))


def names(nodes):
    return {node.removeprefix(RI) for node in nodes}


def select(query):
    return names(row[0] for row in TREE.query(query, initNs=ids.PREFIXES))


def test_the_32_roles_are_those_that_the_paper_names():
    in_table_5 = """Time Duration Agent Patient Topic Goal Recipient Theme Attribute Result Location
        Value Pivot Experiencer Frequency Cause Stimulus Product Manner Locus Beneficiary
        Initial_Location Instrument Source Trajectory Extent Destination Co-Agent Co-Theme Path"""
    assert names(ROLES) == {*in_table_5.split(), "Material", "Co-Patient"}
    assert len(ROLES) == 32
    assert set(TREE.subjects(RDF.type, PMO.SemanticRole)) == ROLES
    assert names(ROLES & GROUPS) == {"Time"}


def test_every_node_has_one_parent_and_leads_to_one_of_five_tops():
    tops = {node for node in ROLES | GROUPS if not TREE.value(node, SKOS.broader)}
    assert names(tops) == {"ACTOR", "UNDERGOER", "PLACE", "Time", "CIRCUMSTANCE"}
    for node in (ROLES | GROUPS) - tops:
        assert len(list(TREE.objects(node, SKOS.broader))) == 1
        assert len(tops & set(TREE.transitive_objects(node, SKOS.broader))) == 1


def test_every_node_has_its_key_and_texts_in_both_languages():
    for node in ROLES | GROUPS:
        assert TREE.value(node, SR.key) == Literal(ids.fold(node.removeprefix(RI)))
        for property in (RDFS.label, SKOS.definition, SR.guidingQuestion):
            assert sorted(text.language for text in TREE.objects(node, property)) == ["de", "en"]


def test_only_edges_in_the_papers_text_count_as_stated():
    stated = {
        (ids.compact(child), ids.compact(parent))
        for child, parent in TREE.subject_objects(SKOS.broader)
        if TREE.value(child, SR.edgeBasis) == Literal("stated")
    }
    assert stated == {
        ("ri:Theme", "ri:UNDERGOER"),
        ("ri:Recipient", "ri:UNDERGOER"),
        ("ri:Topic", "ri:Theme"),
        ("ri:Location", "ri:Locus"),
        ("ri:Material", "ri:Source"),
        ("ri:Value", "ri:QUALITY"),
        ("ri:Extent", "ri:QUALITY"),
    }
    bases = Counter(str(TREE.value(node, SR.edgeBasis)) for node in ROLES | GROUPS)
    assert bases == {"stated": 7 + 5, "reconstructed": 24, "guessed": 1}
    assert select('SELECT ?node { ?node sr:edgeBasis "guessed" }') == {"QUALITY"}


def test_a_query_finds_a_role_and_everything_below_it():
    below = select("SELECT ?role { ?role skos:broader* ri:Goal }")
    assert below == {"Goal", "Destination", "Result", "Product"}


@pytest.mark.parametrize(
    ("one", "other", "nearest"),
    [
        ("Topic", "Co-Theme", {"Theme"}),
        ("Product", "Initial_Location", {"PLACE"}),
        ("Product", "Goal", {"Goal"}),
        ("Value", "Manner", {"CIRCUMSTANCE"}),
        ("Agent", "Theme", set()),
    ],
)
def test_a_query_finds_the_nearest_shared_ancestor(one, other, nearest):
    query = f"""SELECT ?node {{
        ri:{one} skos:broader* ?node . ri:{other} skos:broader* ?node .
        MINUS {{
            ri:{one} skos:broader* ?lower . ri:{other} skos:broader* ?lower .
            ?lower skos:broader ?node
        }}
    }}"""
    assert select(query) == nearest


def test_the_first_inventory_merges_roles_that_the_second_keeps_apart():
    merged = [names(TREE.objects(role, SR.merges)) for role in TREE.subjects(RDF.type, SR.RI1Role)]
    assert sorted(map(sorted, merged)) == [
        ["Extent", "Value"],
        ["Material", "Source"],
        ["Product", "Result"],
    ]
