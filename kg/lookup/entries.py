"""`show`: everything that the graph says of an id."""

from collections import defaultdict

from ..model import ids
from ..model.ids import Ref
from .answers import Entry, Word
from .examples import lexicon_example
from .graph import Graph, Nodes
from .parts import details, with_parts
from .paths import evidence

_OWN_FIELDS = ("rdfs:label", "skos:definition", "pmo:semRole", "sr:example", "skos:broader")
_GENERAL = ("pmo:SemanticClass", "pmo:SemanticRole")
_MOST_REFERENCES = 200


def entry(graph: Graph, id: str, brief: bool = False) -> Entry:
    """If `brief`, it has no links and its words no details: a large class has a thousand."""
    nodes = with_parts(graph, [id])
    graph.describe([ids.owner(id)], nodes)
    incoming = defaultdict(list)
    for subject, property in graph.run("incoming", id=Ref(id)):
        incoming[property].append(subject)
    for subjects in incoming.values():
        subjects.sort(key=ids.natural)

    for property, text in graph.run("in-german", id=Ref(id)) if id.startswith("ri:") else ():
        nodes[id][property].remove(text)
        nodes[id][f"{property}InGerman"] = [text]
    found = _plain(nodes, id)
    found["roles"] = [_plain(nodes, role) for role in nodes[id].all("pmo:semRole")]
    found["roles"].sort(key=lambda role: ("inheritedFrom" not in role["details"], role["line"]))
    senses = incoming.pop("pmo:evokedConcept", [])
    found["words"] = _bare_words(graph, id) if brief else _words(graph, nodes, senses)
    found["ancestors"] = _ancestors(graph, nodes, id)
    children = [*incoming.pop("sr:parent", ()), *incoming.pop("skos:broader", ())]
    incoming.pop("pmovn:subclassOf", None)
    if id.startswith("ancora:"):
        frames = (entry(graph, child, brief) for child in children)
        found["frames"] = sorted(frames, key=lambda frame: frame["line"])
    else:
        found["children"] = children

    examples = nodes[id].all("sr:example")
    if id != ids.owner(id):
        examples = sorted((e for (e,) in graph.run("role-examples", id=Ref(id))), key=ids.natural)
        with_parts(graph, examples, nodes)
    language = found["words"][0]["language"] if found["words"] else ""
    found["examples"] = [lexicon_example(nodes, example, language, id) for example in examples]

    links, problems = incoming.pop("sr:from", []), incoming.pop("sr:about", [])
    links = [] if brief else links
    graph.describe([*links, *problems], nodes)
    found["links"] = evidence(graph, nodes, links)
    found["problems"] = [nodes[problem].one("rdfs:comment") for problem in problems]
    found["referenced_by"] = {
        ids.name(property): outside[:_MOST_REFERENCES]
        for property, subjects in sorted(incoming.items())
        if (outside := [s for s in subjects if ids.owner(s) != ids.owner(id)])
    }
    return found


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
    rows = sorted(graph.run("web/words", id=Ref(id)), key=lambda row: (row[0], row[1] or ""))
    return [
        Word(lemma=lemma, pos=ids.name(pos or ""), language=language, details={})
        for lemma, pos, language in rows
    ]


def _ancestors(graph: Graph, nodes: Nodes, id: str) -> list[str]:
    found: list[str] = []
    while id := nodes[id].one("sr:parent") or nodes[id].one("skos:broader"):
        graph.describe([id], nodes)
        found.insert(0, id)
    return found
