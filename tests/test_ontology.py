import shutil

import owlready2
import pytest
import rdflib
from rdflib.namespace import OWL, RDF, RDFS, SKOS

from semroles.kg.model import ids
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
    ours = {rdflib.URIRef(ids.expand(term)) for (term,) in used if term.startswith("sr:")}
    assert len(ours) > 100
    assert ours - declared(ontology) == set()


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
