"""`show`: everything that the graph says of an id."""

from collections import defaultdict
from typing import Any

from ..model import glossary, ids
from ..model.families import ANCORA, RI
from ..model.ids import Ref
from . import cited, links, mentions
from .answers import Entry, Example, Word
from .examples import lexicon_example
from .graph import Graph, Node, Nodes
from .parts import details, with_parts

_OWN_FIELDS = ("rdfs:label", "skos:definition", "pmo:semRole", "sr:example", "skos:broader")
_GENERAL = ("pmo:SemanticClass", "pmo:SemanticRole")


def entry(graph: Graph, id: str, brief: bool = False) -> Entry:
    """All that the graph says of an id.

    If `brief`, it has no links and its words no details: a large class has a thousand.
    An id that is only cited has what cites it.
    """
    nodes = with_parts(graph, [id])
    graph.describe([ids.owner(id)], nodes)
    if ids.prefix(id) == RI.reference:
        _set_german_apart(graph, nodes[id], id)
    incoming = _incoming(graph, id)

    result = _bare_entry(nodes, id)
    result["roles"] = [_bare_entry(nodes, role) for role in nodes[id].all("pmo:semRole")]
    result["roles"].sort(key=lambda role: ("inheritedFrom" not in role["details"], role["line"]))
    senses = incoming.pop("pmo:evokedConcept", [])
    result["words"] = _bare_words(graph, id) if brief else _words(graph, nodes, senses)
    result["examples"] = _examples(graph, nodes, id, result["words"])
    result["ancestors"] = _ancestors(graph, nodes, id)
    if inherited := _inherited_frames(graph, nodes, result["ancestors"]):
        result["details"]["inheritedSyntacticFrame"] = inherited
    if "sr:mention" in nodes[id]:
        result["mentions"] = mentions.chain(graph, nodes, id)
        del result["details"]["mention"]
    if not nodes[id] and (missing := cited.missing(graph, id)):
        result["missing"] = missing

    children = [*incoming.pop("sr:parent", ()), *incoming.pop("skos:broader", ())]
    incoming.pop("pmovn:subclassOf", None)
    if graph.lexicons.family(id) is ANCORA:
        frames = [entry(graph, child, brief) for child in children]
        result["frames"] = sorted(frames, key=lambda frame: frame["line"])
    else:
        result["children"] = children

    incoming.pop("sr:from", None)
    if not brief:
        _add_links(graph, [result, *result["roles"]])
    problems = incoming.pop("sr:about", [])
    graph.describe(problems, nodes)
    result["problems"] = [nodes[problem].one("rdfs:comment") for problem in problems]
    result["referenced_by"] = _from_outside(id, incoming)
    return result


def _add_links(graph: Graph, entries: list[Entry]) -> None:
    stated = links.starting_at(graph, [one["id"] for one in entries])
    for one in entries:
        one["links"] = stated.get(one["id"], [])


def _from_outside(id: str, incoming: dict[str, list[str]]) -> dict[str, list[str]]:
    """What points to an id from other entries, or in a corpus from anywhere, by short name."""
    result = {}
    for property, subjects in sorted(incoming.items()):
        if ids.prefix(id) != "doc":
            subjects = [subject for subject in subjects if ids.owner(subject) != ids.owner(id)]
        if subjects:
            result[ids.name(property)] = subjects
    return result


def _inherited_frames(graph: Graph, nodes: Nodes, ancestors: list[str]) -> list[dict[str, Any]]:
    """The syntactic frames of the classes above, from the top down, each with its class."""
    frames = [frame for id in ancestors for frame in nodes[id].all("sr:syntacticFrame")]
    with_parts(graph, frames, nodes)
    return [{"inheritedFrom": Ref(ids.owner(id)), **details(nodes, id)} for id in frames]


def _incoming(graph: Graph, id: str) -> dict[str, list[str]]:
    """What points to an id, by property."""
    incoming = defaultdict(list)
    for subject, property in graph.run("incoming", id=Ref(id)):
        incoming[property].append(subject)
    return {property: sorted(subjects, key=ids.natural) for property, subjects in incoming.items()}


def _set_german_apart(graph: Graph, node: Node, id: str) -> None:
    """Turn the German name and definition of an RI-II role into details."""
    for property, text in graph.run("in-german", id=Ref(id)):
        node[property].remove(text)
        node[f"{property}InGerman"] = [text]


def _examples(graph: Graph, nodes: Nodes, id: str, words: list[Word]) -> list[Example]:
    """A predicate's own examples, or those in which a role is filled."""
    examples = nodes[id].all("sr:example")
    if ids.is_role(id):
        rows = graph.run("role-examples", id=Ref(id))
        examples = sorted((example for (example,) in rows), key=ids.natural)
        with_parts(graph, examples, nodes)
    language = words[0]["language"] if words else ""
    return [lexicon_example(nodes, example, language, id) for example in examples]


def _bare_entry(nodes: Nodes, id: str) -> Entry:
    """An entry with only what its own node says: no roles, words, examples or links."""
    node, owner = nodes[id], nodes[ids.owner(id)]
    kinds = node.all("rdf:type")
    result = Entry(
        id=id,
        kinds=[kind for kind in kinds if kind not in _GENERAL] or kinds,
        label=" / ".join(node.all("rdfs:label")),
        description=" / ".join(node.all("skos:definition")),
        source=ids.name(owner.one("sr:source")),
        file=owner.one("sr:file"),
        line=node.one("sr:line", 0),
        details=details(nodes, id, _OWN_FIELDS),
        words=[],
        roles=[],
        frames=[],
        examples=[],
        ancestors=[],
        children=[],
        referenced_by={},
        links=[],
        problems=[],
    )
    if "sr:AnCoraArgument" in kinds:
        result["spelt_out"] = glossary.spelt_out(result["description"])
    return result


def _words(graph: Graph, nodes: Nodes, senses: list[str]) -> list[Word]:
    with_parts(graph, senses, nodes)
    entries = [nodes[sense].one("pmo:evokingEntry") for sense in senses]
    graph.describe(entries, nodes)
    return [
        Word(
            lemma=nodes[entry].one("rdfs:label"),
            pos=ids.name(nodes[entry].one("lexinfo:partOfSpeech")),
            language=nodes[entry].one("lime:language"),
            details=details(nodes, sense),
        )
        for sense, entry in zip(senses, entries, strict=True)
    ]


def _bare_words(graph: Graph, id: str) -> list[Word]:
    words = [
        Word(lemma=lemma, pos=ids.name(pos or ""), language=language, details={})
        for lemma, pos, language in graph.run("web/words", id=Ref(id))
    ]
    return sorted(words, key=lambda word: (word["lemma"], word["pos"]))


def _ancestors(graph: Graph, nodes: Nodes, id: str) -> list[str]:
    """The ids above one, from the top down."""
    parent = nodes[id].one("sr:parent") or nodes[id].one("skos:broader")
    if not parent:
        return []
    graph.describe([parent], nodes)
    return [*_ancestors(graph, nodes, parent), parent]
