"""`show`: everything that the graph says of an id."""

from collections import defaultdict

from ..model import ids
from ..model.families import ANCORA, RI
from ..model.ids import Ref
from .answers import Entry, Example, Word
from .examples import lexicon_example
from .graph import Graph, Node, Nodes
from .parts import details, with_parts
from .paths import evidence

_OWN_FIELDS = ("rdfs:label", "skos:definition", "pmo:semRole", "sr:example", "skos:broader")
_GENERAL = ("pmo:SemanticClass", "pmo:SemanticRole")
_MOST_REFERENCES = 200


def entry(graph: Graph, id: str, brief: bool = False) -> Entry:
    """All that the graph says of an id.

    If `brief`, it has no links and its words no details: a large class has a thousand.
    """
    nodes = with_parts(graph, [id])
    graph.describe([ids.owner(id)], nodes)
    if ids.prefix(id) == RI.reference:
        _set_german_apart(graph, nodes[id], id)
    incoming = _incoming(graph, id)

    result = _plain(nodes, id)
    result["roles"] = [_plain(nodes, role) for role in nodes[id].all("pmo:semRole")]
    result["roles"].sort(key=lambda role: ("inheritedFrom" not in role["details"], role["line"]))
    senses = incoming.pop("pmo:evokedConcept", [])
    result["words"] = _bare_words(graph, id) if brief else _words(graph, nodes, senses)
    result["examples"] = _examples(graph, nodes, id, result["words"])
    result["ancestors"] = _ancestors(graph, nodes, id)

    children = [*incoming.pop("sr:parent", ()), *incoming.pop("skos:broader", ())]
    incoming.pop("pmovn:subclassOf", None)
    if graph.lexicons.family(id) is ANCORA:
        frames = [entry(graph, child, brief) for child in children]
        result["frames"] = sorted(frames, key=lambda frame: frame["line"])
    else:
        result["children"] = children

    links, problems = incoming.pop("sr:from", []), incoming.pop("sr:about", [])
    if brief:
        links = []
    graph.describe([*links, *problems], nodes)
    result["links"] = evidence(graph, nodes, links)
    result["problems"] = [nodes[problem].one("rdfs:comment") for problem in problems]
    for property, subjects in sorted(incoming.items()):
        outside = [subject for subject in subjects if ids.owner(subject) != ids.owner(id)]
        if outside:
            result["referenced_by"][ids.name(property)] = outside[:_MOST_REFERENCES]
    return result


def _incoming(graph: Graph, id: str) -> dict[str, list[str]]:
    """What points to an id, by property."""
    incoming = defaultdict(list)
    for subject, property in graph.run("incoming", id=Ref(id)):
        incoming[property].append(subject)
    return {property: sorted(subjects, key=ids.natural) for property, subjects in incoming.items()}


def _set_german_apart(graph: Graph, node: Node, id: str) -> None:
    """An RI-II role is named and defined in two languages. The German texts become details."""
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


def _plain(nodes: Nodes, id: str) -> Entry:
    node, owner = nodes[id], nodes[ids.owner(id)]
    kinds = node.all("rdf:type")
    return Entry(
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
    """From the top down."""
    parent = nodes[id].one("sr:parent") or nodes[id].one("skos:broader")
    if not parent:
        return []
    graph.describe([parent], nodes)
    return [*_ancestors(graph, nodes, parent), parent]
