"""OWL consistency of a small graph, as HermiT judges it."""

import io
import shutil

import owlready2
import pyoxigraph as ox

from .. import queries
from ..errors import SemrolesError
from ..model import ids
from ..store.embedded import Embedded
from .answers import RuleInfo
from .shapes import Result, node

MAX_TRIPLES = 100_000
RULE = RuleInfo(
    id="owl-inconsistent",
    severity="violation",
    description="With the ontology, the data implies a contradiction.",
    scheme="ontology",
    needs_hub=False,
)


def run(store: ox.Store) -> list[Result]:
    """Return a result for each clash; none if the graph is consistent."""
    size = len(store)
    if size > MAX_TRIPLES:
        raise SemrolesError(
            f"--reason takes up to {MAX_TRIPLES:,} triples, and this has {size:,}; give fewer files"
        )
    if not shutil.which(owlready2.JAVA_EXE):
        raise SemrolesError("--reason needs Java, which is not on the PATH")
    if _consistent(store):
        return []
    # HermiT does not say why. The usual cause is easy to find.
    results = []
    for id, first_class, second_class in queries.run(Embedded(store), "validation/clashes"):
        both = f"both a {first_class} and a {second_class}"
        message = f"by its types and properties it is {both}, which cannot be"
        results.append(_result(id, message))
    if not results:
        message = "the data contradicts the ontology; the reasoner gives no place"
        results.append(_result(ids.BASE + "ontology", message))
    return results


def _result(id: str, message: str) -> Result:
    shape = node(f"rule:{RULE['id']}")
    return Result(
        rule=RULE["id"],
        severity=RULE["severity"],
        focus=node(id),
        value=None,
        shape=shape,
        component=shape.value,
        message=message,
    )


def _consistent(store: ox.Store) -> bool:
    imports = node("owl:imports")  # owlready2 would fetch them
    triples = (quad.triple for quad in store if quad.predicate != imports)
    text = ox.serialize(triples, format=ox.RdfFormat.N_TRIPLES)
    assert text
    world = owlready2.World()
    try:
        world.get_ontology(ids.BASE + "ontology").load(fileobj=io.BytesIO(text), format="ntriples")
        owlready2.sync_reasoner_hermit(world, debug=0)
    except owlready2.OwlReadyInconsistentOntologyError:
        return False
    except owlready2.OwlReadyError as error:
        raise SemrolesError(f"the reasoner failed: {str(error)[:300]}") from None
    finally:
        world.close()
    return True
