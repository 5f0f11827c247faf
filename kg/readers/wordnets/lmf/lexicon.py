"""What a lexicon's entries and synsets share: ids to look up, relations and scores."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ....model import ids
from ....model.languages import LANGUAGE
from ....model.records import Addition, Problem, Thing
from ... import Record, xml
from ...file import clean
from ...xml_values import value
from ..relations import LMF_RELATIONS, relation_node

ENTRIES = ("LexicalEntry", "ExternalLexicalEntry")
ILI = re.compile(r"i[0-9]+")
_SCORE = re.compile(r"1(\.0*)?|0(\.[0-9]*)?|\.[0-9]+")


@dataclass
class Index:
    """What senses refer to by id."""

    entries: dict[str, xml.Element] = field(default_factory=dict)
    synsets: dict[str, xml.Element] = field(default_factory=dict)
    frames: dict[str, str] = field(default_factory=dict)
    words: dict[str, dict[str, None]] = field(default_factory=dict)
    """The lemmas of each synset, in order and without repeats."""

    def add(self, root: xml.Element) -> None:
        self.entries.update((value(e, "id"), e) for e in root.iter("LexicalEntry"))
        self.synsets.update((value(e, "id"), e) for e in root.iter("Synset"))
        self.frames.update(
            (value(e, "id"), value(e, "subcategorizationFrame"))
            for e in root.iter("SyntacticBehaviour")
        )
        for entry in root.iter(*ENTRIES):
            base = entry if entry.tag == "LexicalEntry" else self.entries.get(value(entry, "id"))
            lemma = None if base is None else base.find("Lemma")
            if lemma is not None and (word := value(lemma, "writtenForm")):
                for sense in entry.iterchildren("Sense"):
                    self.words.setdefault(value(sense, "synset"), {})[word] = None


class Wordnet:
    def __init__(
        self, element: xml.Element, language: str, index: Index, problems: list[Problem]
    ) -> None:
        self.element, self.index, self.problems = element, index, problems
        self.id = ids.make("wn", value(element, "id"))
        if not value(element, "id"):
            self.report("missing-value", "the lexicon has no id", element, self.id)
        self.language = value(element, "language") or language
        if not LANGUAGE.fullmatch(self.language):
            message = f"language={self.language!r} is not a language tag such as de or pt-BR"
            self.report("unknown-language", message, element, self.id)
            self.language = "und"
        self.frames = _frames_by_sense(element)

    def relations(self, subject: ids.Ref, relations: list[xml.Element]) -> Iterator[Record]:
        nodes: dict[str, Thing] = {}
        for relation in relations:
            name, line = value(relation, "relType"), xml.line(relation)
            target = ids.make("wn", value(relation, "target"))
            confidence = self.confidence(relation, subject)
            term = LMF_RELATIONS.get(name)
            if term:
                yield Addition(subject, line, {term: target})
            subtype = dublin_core(relation, "type")
            if subtype:
                name = f"{name}.{subtype}"
            if not term or subtype or confidence is not None:
                node = relation_node(subject, name, target, line, confidence)
                nodes.setdefault(node.id, node)
        yield from nodes.values()

    def confidence(self, element: xml.Element, focus: str) -> float | None:
        score = value(element, "confidenceScore")
        if _SCORE.fullmatch(score):
            return float(score)
        if score:
            message = f"confidenceScore={score!r} is not a number from 0 to 1"
            self.report("odd-value", message, element, focus)
        return None

    def report(self, code: str, message: str, element: xml.Element, focus: str = "") -> None:
        self.problems.append(Problem(code, message, xml.line(element), focus))


def _frames_by_sense(lexicon: xml.Element) -> dict[str, list[str]]:
    frames = defaultdict(list)
    for behaviour in lexicon.iter("SyntacticBehaviour"):
        for sense in value(behaviour, "senses").split():
            frames[sense].append(value(behaviour, "subcategorizationFrame"))
    return frames


def dublin_core(element: xml.Element, name: str) -> str:
    """Return the value of a Dublin Core attribute.

    The namespace changed in version 1.1.
    """
    return clean(
        element.get("{https://globalwordnet.github.io/schemas/dc/}" + name)
        or element.get("{http://purl.org/dc/elements/1.1/}" + name)
    )


def unlexicalised(element: xml.Element) -> bool | None:
    """Return True for lexicalized="false", and else `None`, which gives no triple."""
    return value(element, "lexicalized") == "false" or None
