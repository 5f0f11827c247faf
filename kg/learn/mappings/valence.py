"""How roles are expressed in sentences: as subject, as object, after which preposition.

The sentences have no parse, so this goes by word order and function words. It is the one kind of
evidence that owes nothing to the existing links.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...lookup.graph import Graph
from ...model import ids
from .inventory import CLASSES, Inventory, KnownPredicate

SUBJECT, OBJECT, CLAUSE, COMPLEMENT = "subject", "object", "clause", "complement"
ADJACENT = "adjacent"
"""Next to a noun or adjective, or that word itself, which says little about the role."""
_PREPOSITIONS = frozenset(
    """about above across after against along among around as at away before behind below between
    beyond by down during for from in inside into near of off on onto out over past through
    throughout to toward towards under until up upon via with within without""".split()  # noqa: SIM905
)
_WORD = re.compile(r"[a-z]+|'s|``|\"")
_CLAUSAL = re.compile(r"(that|whether|if|how|why|what|when|where|because|``|\")( |$)|\w{2,}ing ")
_NOMINAL = re.compile(r"(the|an?|his|her|its|their|my|our|your|this|these|those|no|any|'s)$")
_POSSESSIVE = re.compile(r"(\b(his|her|its|their|my|our|your)|'s)$")
_PRONOUN = re.compile(r"(i|me|you|he|him|she|her|we|us|they|them|who|people|john|mary)$")
_AUXILIARY = re.compile(r"\b(be|been|being|is|are|am|was|were|get|gets|got)( \w+ly| not)? $")


class RoleUse(NamedTuple):
    slot: str
    lemma: str
    words: list[str]


class Valence:
    def __init__(self, graph: Graph, inventory: Inventory) -> None:
        self.slots: dict[str, Counter[str]] = defaultdict(Counter)
        self._by_lemma: dict[str, dict[str, Counter[str]]] = defaultdict(
            lambda: defaultdict(Counter)
        )
        self.fillers: dict[str, list[str]] = defaultdict(list)
        self.persons: Counter[str] = Counter()
        """How many fillers are a personal pronoun or the like."""
        for role, text, *offsets in sorted(_sentences(graph)):
            if role in inventory.roles:
                used = use(inventory.predicates[ids.owner(role)], text.lower(), *offsets)
                self.slots[role][used.slot] += 1
                self._by_lemma[role][used.lemma][used.slot] += 1
                self.fillers[role] += used.words[:6]
                self.persons[role] += bool(_PRONOUN.match(" ".join(used.words)))
        for role, slot in _syntactic_frames(graph):
            self.slots[role][slot] += 1
        for verb_class in inventory.of(CLASSES):
            top = inventory.family(verb_class.id)
            if not verb_class.parent:
                continue
            for member in verb_class.roles:
                self.slots[member.id] += self.slots[ids.child(top, member.name)]

    def slots_with(self, role: str, lemmas: set[str]) -> Mapping[str, int]:
        """Its slots in the sentences whose predicate is one of these words."""
        by_lemma = self._by_lemma[role]
        counts = [by_lemma[lemma] for lemma in lemmas if lemma in by_lemma]
        return sum(counts[1:], counts[0]) if counts else {}


def _sentences(graph: Graph) -> Iterator[tuple[str, str, int, int, int, int]]:
    """A role, a sentence, and the offsets of its predicate and of the role's filler."""
    examples = {id: (text, spans) for id, text, spans in graph.run("learn/mappings-examples")}
    for filler, role, spans in graph.run("learn/mappings-fillers"):
        example = filler.rpartition(":")[0]
        if example in examples:
            text, target = examples[example]
            yield role, text, *_first(target), *_first(spans)
    yield from graph.run("learn/mappings-annotated")


def _first(spans: str) -> tuple[int, int]:
    start, end = spans.split()[0].split("-")
    return int(start), int(end)


def use(
    predicate: KnownPredicate, text: str, target_start: int, target_end: int, start: int, end: int
) -> RoleUse:
    """Tell how the filler from `start` to `end` stands to the predicate at the target's offsets."""
    before, target = text[max(0, target_start - 30) : target_start], text[target_start:target_end]
    lemma, verbal = _lemma(predicate, target.partition(" ")[0], before)
    words = _WORD.findall(text[start:end])
    passive = verbal and not target.endswith("ing") and bool(_AUXILIARY.search(before))
    first = words[0] if words else ""
    if start < target_end and target_start < end:
        slot = ADJACENT
    elif first == "by" and verbal and (passive or target.endswith(("ed", "en"))):
        slot = SUBJECT
    elif first in _PREPOSITIONS:
        slot = first
    elif not verbal and (text[end:target_start].strip() or _POSSESSIVE.search(text[start:end])):
        slot = SUBJECT  # "she is glad", "she made a choice", "her choice"
    elif not verbal and not _CLAUSAL.match(" ".join(words)):
        slot = ADJACENT
    elif start < target_start:
        slot = OBJECT if passive else SUBJECT
    elif _CLAUSAL.match(" ".join(words)):
        slot = CLAUSE
    else:
        slot = OBJECT if len(text[target_end:start].split()) < 1 + (" " in lemma) else COMPLEMENT
    return RoleUse(slot, lemma, words)


def _lemma(predicate: KnownPredicate, form: str, before: str) -> tuple[str, bool]:
    """Which of its words a form is, and whether a verb. One like none is an irregular verb."""
    fitting = [word for word, opening in predicate.openings if form.startswith(opening)]
    if not fitting:
        return "", True
    nominal = bool(_NOMINAL.match(before.rstrip().rpartition(" ")[2]))
    word = max(fitting, key=lambda w: (min(len(w.lemma), len(form)), (w.pos == "verb") != nominal))
    return word.lemma, word.pos == "verb" or (form.endswith("ing") and not nominal)


def _syntactic_frames(graph: Graph) -> Iterator[tuple[str, str]]:
    """Yield each role of VerbNet's syntactic frames with the slot that it has there."""
    frames: dict[str, dict[int, dict[str, list[str]]]] = defaultdict(dict)
    for slot, property, value in sorted(graph.run("learn/mappings-slots")):
        frame, _, index = slot.rpartition(".")
        frames[frame].setdefault(int(index), defaultdict(list))[property].append(value)
    for slots in frames.values():
        places = [SUBJECT]
        for _, slot in sorted(slots.items()):
            yield from ((role, place) for role in slot["sr:role"] for place in places)
            if slot["sr:slotCategory"] == ["VERB"]:
                places = [OBJECT]
            elif slot["sr:slotCategory"] == ["PREP"]:
                places = slot["sr:preposition"] or ["in", "on", "to", "from"]
            elif places != [SUBJECT]:
                places = [COMPLEMENT]
