import re
import shutil

import owlready2
import pytest
import rdflib
from rdflib.namespace import OWL, RDF, RDFS, SKOS

from semroles.kg.model import ids
from semroles.kg.model.lexicons import BUILT_IN
from semroles.kg.queries import example_queries
from semroles.kg.system import places

SR = rdflib.Namespace(ids.PREFIXES["sr"])


@pytest.fixture(scope="module")
def ontology():
    graph = rdflib.Graph()
    for module in places.ONTOLOGY.glob("*.ttl"):
        graph.parse(module)
    return graph


def declared(ontology):
    return {term for term in ontology.subjects(RDF.type) if term.startswith(SR)}


def explained(ontology):
    """The ids of the terms that have a definition or, if they are borrowed, a scope note."""
    terms = {*ontology.subjects(SKOS.definition), *ontology.subjects(SKOS.scopeNote)}
    return {ids.compact(str(term)) for term in terms if (term, RDF.type, None) in ontology}


def test_every_term_has_a_label_and_a_definition(ontology):
    terms = declared(ontology)
    assert len(terms) > 150
    assert [t for t in terms if (t, RDFS.label, None) not in ontology] == []
    assert [t for t in terms if (t, SKOS.definition, None) not in ontology] == []


def test_no_term_is_declared_twice_or_as_two_kinds():
    seen = {}
    for module in places.ONTOLOGY.glob("*.ttl"):
        for term in declared(rdflib.Graph().parse(module)):
            assert seen.setdefault(term, module.name) == module.name, term


def test_nothing_is_said_to_be_the_same_or_transitive(ontology):
    assert not {OWL.sameAs, SKOS.exactMatch} & set(ontology.predicates())
    assert (None, RDF.type, OWL.TransitiveProperty) not in ontology


@pytest.mark.parametrize("which", ["sample", "full"])
def test_every_term_in_the_data_is_declared(which, request, ontology):
    store = request.getfixturevalue(which).graph.store
    used = store.select("SELECT DISTINCT ?p { ?s ?p ?o }")
    used += store.select("SELECT DISTINCT ?c { ?s a ?c }")
    terms = {term for (term,) in used if ids.prefix(term) not in ("rdf", "rdfs", "owl")}
    assert len(terms) > 100
    assert terms - explained(ontology) == {"dct:license", "skos:scopeNote"} & terms


def test_every_term_in_the_example_queries_is_declared(ontology):
    text = " ".join(example.text for example in example_queries.all().values())
    names = re.findall(r"(?<![\w.:])([a-z]+):([A-Za-z]+)", text)
    terms = {f"{prefix}:{name}" for prefix, name in names if prefix not in BUILT_IN}
    assert {"sr:mapsTo", "pmovn:thematicRole", "lexinfo:verb", "rdfs:label"} <= terms
    assert terms - explained(ontology) == set()


@pytest.mark.parametrize(
    ("predicate", "role"),
    [
        ("pmopb:Roleset", "pmopb:SemanticRole"),
        ("pmonb:Roleset", "pmonb:SemanticRole"),
        ("pmovn:VerbClass", "pmovn:SemanticRole"),
        ("pmofn:Frame", "pmofn:FrameElement"),
    ],
)
def test_a_role_has_premons_type_for_its_lexicon(sample, predicate, role):
    typed = set(sample.query(f"SELECT ?role {{ ?role a {role}, pmo:SemanticRole }}"))
    assert typed
    assert typed == set(sample.query(f"SELECT ?role {{ [] a {predicate} ; pmo:semRole ?role }}"))


def test_the_data_has_no_blank_nodes(sample):
    assert (
        sample.graph.store.select("SELECT ?s { ?s ?p ?o FILTER (isBlank(?s) || isBlank(?o)) }")
        == []
    )


def reason(graph, folder):
    if not shutil.which("java"):
        pytest.skip("HermiT needs Java")
    path = folder / "ontology.nt"
    graph.serialize(path, format="nt", encoding="utf-8")
    world = owlready2.World()
    world.get_ontology(path.as_uri()).load()
    owlready2.sync_reasoner_hermit(world, debug=0)
    return world


def test_hermit_finds_the_ontology_consistent(ontology, tmp_path):
    world = reason(ontology, tmp_path)
    assert list(world.inconsistent_classes()) == []
    assert world[str(SR.ImplicitArgument)].is_a


def test_hermit_finds_a_planted_clash(ontology, tmp_path):
    clash = rdflib.Graph() + ontology
    thing = rdflib.URIRef(ids.expand("pb:give.01"))
    for kind in (
        OWL.NamedIndividual,
        ids.expand("pmopb:Roleset"),
        ids.expand("pmofn:FrameElement"),
    ):
        clash.add((thing, RDF.type, rdflib.URIRef(kind)))
    with pytest.raises(owlready2.OwlReadyInconsistentOntologyError):
        reason(clash, tmp_path)
