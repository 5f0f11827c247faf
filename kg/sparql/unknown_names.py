"""The terms and ids in a query that the hub does not have, with the nearest that it has."""

from collections.abc import Iterator

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from ..errors import IdError, UnknownIdError
from ..lookup.graph import Graph
from ..lookup.resolve import resolve
from ..model import ids
from . import clauses, vocabulary
from .answers import Hint
from .probing import Probe, hint, quoted
from .text import QueryToken
from .vocabulary import in_use, short_name

_MOST_NAMES, _MOST_NEAREST = 10, 4
_SHORTEST_PART = 4
_ALIKE = 75
"""How alike, out of 100, the names of two terms must be for one to be offered for the other."""


def find(graph: Graph, probe: Probe, words: list[QueryToken]) -> Iterator[Hint]:
    """A hint for each such name, at the place where it first stands."""
    names = _names(words)
    named = dict(zip(names, map(ids.compact, probe.iris(list(names))), strict=True))
    terms = vocabulary.terms()
    known = {id for (id,) in graph.run_for("writing/ids-in-use", set(named.values()) - set(terms))}
    unknown = [name for name, id in named.items() if id not in known and id not in in_use(graph)]
    for name in unknown[:_MOST_NAMES]:
        word = names[name]
        message, instead = _explain(graph, word, named[name])
        if len(unknown) > _MOST_NAMES and name == unknown[_MOST_NAMES - 1]:
            message += f" The hub lacks {len(unknown) - _MOST_NAMES:,} later names too."
        yield hint("name", message, word.string, *word.span(), instead[:_MOST_NEAREST])


def _names(words: list[QueryToken]) -> dict[str, QueryToken]:
    """The names that a query looks for: not its template's, its functions or its datatypes."""
    searched = clauses.pattern(words) if words[0][0].upper() == "CONSTRUCT" else words
    names: dict[str, QueryToken] = {}
    for index, word in enumerate(searched):
        is_datatype = word.string.endswith("^^", 0, word.start())
        is_function = index + 1 < len(searched) and searched[index + 1][0] == "("
        is_namespace = word["name"] and not word["local"]
        if (word["name"] or word["iri"]) and not (is_datatype or is_function or is_namespace):
            names.setdefault(word[0], word)
    return names


def _explain(graph: Graph, word: QueryToken, id: str) -> tuple[str, list[str]]:
    """What is wrong with a name that stands for this id, and what could replace it."""
    written, prefix = quoted(word[0]), word["prefix"]
    namespaces = graph.lexicons.namespaces
    if prefix in namespaces and ids.prefix(id) != prefix:
        return (
            f"{written} is not in this hub, where {prefix}: stands for <{namespaces[prefix]}>. "
            f"Leave out the query's own PREFIX {prefix}:.",
            [],
        )
    if id in vocabulary.terms():
        lower = [term for term in vocabulary.below(id) if term in in_use(graph)]
        instead = [*lower, *vocabulary.namesakes(graph, id)]
        if lower:
            return f"{written} is never written: only the more specific terms are.", instead
        needs_corpus = vocabulary.terms()[id].module == "corpus" and not graph.languages
        reason = ", which has no corpus" if needs_corpus else ""
        return f"{written} is in the ontology, but nothing has it in this hub{reason}.", instead
    lexicon = graph.lexicons.of(id)
    if lexicon and lexicon.prefix not in graph.frameworks:
        return f"{written} is not in this hub, which holds nothing of {lexicon.title}.", []
    nearest = [] if ids.is_role(id) else _nearest_terms(graph, id)
    if lexicon or ids.prefix(id) == "doc":
        nearest += _nearest_ids(graph, id)
    return f"{written} is not in this hub.", list(dict.fromkeys(nearest))


def _nearest_ids(graph: Graph, id: str) -> list[str]:
    """What a forgiving look-up takes an id for, or else offers instead, the closest first."""
    try:
        return list(resolve(graph, id))
    except UnknownIdError as error:
        nearest = error.nearest
    except IdError:
        return []
    if ids.is_role(id):  # if its predicate is misspelt, the same role of the nearest predicates
        roles = graph.run_for("roles", (near for near in nearest if not ids.is_role(near)))
        nearest = [role for (role,) in roles if short_name(role) == short_name(id)] or nearest
    return sorted(nearest, key=lambda near: (OSA.distance(id, near), len(near) != len(id)))


def _nearest_terms(graph: Graph, id: str) -> list[str]:
    """The terms in use that are named like this one, under any prefix that is no lexicon's."""
    name, prefix, lexicons = short_name(id), ids.prefix(id), graph.lexicons
    likeness = {}
    for term in sorted(in_use(graph)):
        has_same_prefix = ids.prefix(term) == prefix
        is_of_lexicon = lexicons.of(term) or lexicons.of(id) or term.startswith("semtype:")
        if is_of_lexicon and not has_same_prefix:
            continue
        likeness[term] = fuzz.ratio(name, short_name(term))
        if len(name) >= _SHORTEST_PART and name in short_name(term):
            likeness[term] = max(likeness[term], _ALIKE)
        if has_same_prefix:
            likeness[term] += 1
    alike = [term for term in likeness if likeness[term] >= _ALIKE]
    if exact := [term for term in alike if term.lower() == id.lower()]:
        return exact
    alike = [term for term in alike if _is_capital(term) == _is_capital(id)] or alike
    same = [term for term in alike if short_name(term) == name]
    return sorted(same or alike, key=lambda term: -likeness[term])


def _is_capital(id: str) -> bool:
    """Whether a name starts as that of a class does."""
    return ids.name(id.replace("#", ":"))[:1].isupper()
