"""The mentions of an entity, and the one that says what a pronoun refers to."""

import tomllib
from collections.abc import Iterable
from functools import cache

from ..model import ids
from ..model.languages import primary_language
from ..system import places
from .answers import Antecedent, Mention
from .graph import Graph, Nodes
from .parts import spans


def fetch_antecedents(graph: Graph, nodes: Nodes, nearest: Iterable[str]) -> None:
    """Add to `nodes` what `antecedent` reads of these mentions, apart from the sentences."""
    entities = {id: _entity_of(id) for id in nearest}
    graph.describe([*entities, *entities.values()], nodes)
    vague = [entity for id, entity in entities.items() if _is_pronoun(graph, nodes, id)]
    graph.describe((id for entity in vague for id in nodes[entity].all("sr:mention")), nodes)


def antecedent(graph: Graph, nodes: Nodes, nearest: str) -> Antecedent:
    """An antecedent by its nearest mention and, if that is a pronoun, by its first full one."""
    entity = _entity_of(nearest)
    mentions = nodes[entity].all("sr:mention")
    words = mention(nodes, nearest)
    result = Antecedent(
        entity=entity,
        text=words["text"],
        sentence=words["sentence"],
        sentence_text=words["sentence_text"],
        spans=words["spans"],
        mentions=len(mentions),
    )
    if _is_pronoun(graph, nodes, nearest):
        full = [id for id in _in_text_order(nodes, mentions) if not _is_pronoun(graph, nodes, id)]
        # "the minister" names the entity better than "a disgrace", which is only said of it.
        full.sort(key=lambda id: "sr:coreferenceType" in nodes[id])
        if full:
            result["full"] = mention(nodes, full[0])
    return result


def chain(graph: Graph, nodes: Nodes, entity: str) -> list[Mention]:
    """All mentions of an entity that is in `nodes`, in the order of the text."""
    mentions = nodes[entity].all("sr:mention")
    graph.describe(mentions, nodes)
    graph.describe((nodes[id].one("nif:referenceContext") for id in mentions), nodes)
    return [mention(nodes, id) for id in _in_text_order(nodes, mentions)]


def mention(nodes: Nodes, id: str) -> Mention:
    """Any node that has words, with its sentence. Both must be in `nodes`."""
    sentence = nodes[id].one("nif:referenceContext")
    return Mention(
        text=nodes[id].one("nif:anchorOf"),
        sentence=sentence,
        sentence_text=nodes[sentence].one("nif:isString"),
        spans=spans(nodes[id]),
    )


def _entity_of(id: str) -> str:
    return id.rpartition(":")[0]


def _in_text_order(nodes: Nodes, mentions: list[str]) -> list[str]:
    def place(id: str) -> tuple[object, ...]:
        return ids.natural(nodes[id].one("nif:referenceContext")), spans(nodes[id])

    return sorted(mentions, key=place)


def _is_pronoun(graph: Graph, nodes: Nodes, id: str) -> bool:
    """Whether a mention is elliptic, or has only words such as "su" and "el cual". "US" is none."""
    text = nodes[id].one("nif:anchorOf")
    if len(text) > 1 and text.isupper():
        return False
    language = primary_language(graph.languages[ids.owner(id)])
    words = [word for word in text.lower().split() if any(map(str.isalnum, word))]
    return _pronouns().get(language, frozenset()).issuperset(words)


@cache
def _pronouns() -> dict[str, frozenset[str]]:
    lists = tomllib.loads((places.ONTOLOGY / "pronouns.toml").read_text("utf-8"))
    return {language: frozenset(words.split()) for language, words in lists.items()}
