"""Wordnets of any language in WN-LMF 1.0 to 1.4, with their extensions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from ... import ids
from ...errors import InputError
from ...model import Addition, Details, Example, Lemma, Predicate, Problem, SynsetLink, Thing
from .. import Record, xml
from ..elements import children, required, value
from ..file import File, clean
from .relations import LMF_RELATIONS, relation_node

_POS = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "s": "adjective",
    "r": "adverb",
    "c": "conjunction",
    "p": "adposition",
    **dict.fromkeys("txu", ""),  # phrase, other, unknown
}
_ENTRIES = ("LexicalEntry", "ExternalLexicalEntry")
_SYNSETS = ("Synset", "ExternalSynset")
_SENSES = ("Sense", "ExternalSense")
_IN_LEXICON = (*_ENTRIES, *_SYNSETS, "SyntacticBehaviour", "Requires", "Extends")
_IN_ENTRY = ("Lemma", "ExternalLemma", "Form", "ExternalForm", *_SENSES, "SyntacticBehaviour")
_IN_SENSE = ("SenseRelation", "Example", "Count")
_IN_SYNSET = ("Definition", "ILIDefinition", "SynsetRelation", "Example")
_ILI = re.compile(r"i[0-9]+")
_SCORE = re.compile(r"1(\.0*)?|0(\.[0-9]*)?|\.[0-9]+")
_BCP47 = re.compile(
    r"[a-z]{2,3}(-[a-z]{3}){0,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?(-([a-z\d]{5,8}|\d[a-z\d]{3}))*"
    r"(-[a-wyz\d](-[a-z\d]{2,8})+)*(-x(-[a-z\d]{1,8})+)?",
    re.IGNORECASE | re.ASCII,
)


@dataclass
class _Index:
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
        for entry in root.iter(*_ENTRIES):
            base = entry if entry.tag == "LexicalEntry" else self.entries.get(value(entry, "id"))
            lemma = None if base is None else base.find("Lemma")
            if lemma is not None and (word := value(lemma, "writtenForm")):
                for sense in entry.iterchildren("Sense"):
                    self.words.setdefault(value(sense, "synset"), {})[word] = None


def read(file: File) -> Iterator[Record]:
    index = _Index()
    if file.root.find("LexiconExtension") is not None:
        for root in _neighbours(file):
            index.add(root)
    index.add(file.root)
    problems: list[Problem] = []
    for lexicon in children(file.root, ("Lexicon", "LexiconExtension"), problems):
        yield from _Lexicon(lexicon, file.folder.language, index, problems).records()
    yield from problems


def _neighbours(file: File) -> Iterator[xml.Element]:
    """The source's other wordnets: an extension's base is usually a file of its own."""
    for name in file.folder.names:
        if name != file.name and name.lower().endswith(".xml"):
            with suppress(InputError):  # reported when that file's turn comes
                other = file.folder.file(name)
                if "<LexicalResource" in other.head:
                    yield other.root


class _Lexicon:
    def __init__(
        self, element: xml.Element, language: str, index: _Index, problems: list[Problem]
    ) -> None:
        self.element, self.index, self.problems = element, index, problems
        self.id = ids.make("wn", value(element, "id"))
        if not value(element, "id"):
            self._report("missing-value", "the lexicon has no id", element, self.id)
        self.language = value(element, "language") or language
        if not _BCP47.fullmatch(self.language):
            message = f"language={self.language!r} is not a language tag such as de or pt-BR"
            self._report("unknown-language", message, element, self.id)
            self.language = "und"
        self.frames = _frames_by_sense(element)

    def records(self) -> Iterator[Record]:
        yield self._metadata()
        for child in children(self.element, _IN_LEXICON, self.problems):
            if child.tag in _ENTRIES:
                yield from self._entry(child)
            elif child.tag in _SYNSETS:
                yield from self._synset(child)

    def _metadata(self) -> Thing:
        element = self.element
        details: Details = {
            "label": value(element, "label"),
            "wordnetLanguage": self.language,
            "wordnetVersion": value(element, "version"),
            "wordnetLicence": value(element, "license"),
            "wordnetCitation": value(element, "citation"),
            "wordnetAddress": value(element, "url"),
            "extendsWordnet": _dependencies(element, "Extends"),
            "requiresWordnet": _dependencies(element, "Requires"),
            "confidence": self._confidence(element, self.id),
        }
        return Thing(self.id, "Wordnet", xml.line(element), details)

    def _entry(self, entry: xml.Element) -> Iterator[Record]:
        senses = [e for e in children(entry, _IN_ENTRY, self.problems) if e.tag in _SENSES]
        external = entry.tag == "ExternalLexicalEntry"
        base = self.index.entries.get(value(entry, "id")) if external else entry
        own = [sense for sense in senses if sense.tag == "Sense"]
        if not external and not own:
            self._report("missing-value", "<LexicalEntry> has no sense, so it is not kept", entry)
        if base is None and (own or _forms(entry) or _entry_frames(entry)):
            self._report("missing-value", _not_in_source(value(entry, "id"), "words"), entry)
        if external and base is not None:
            for sense in base.iterchildren("Sense"):
                added: Details = {
                    "addedForm": _forms(entry),
                    "subcategorisationFrame": _entry_frames(entry),
                }
                if any(added.values()):
                    yield Addition(ids.make("wn", value(sense, "id")), xml.line(entry), added)
        entries = [base, entry] if external and base is not None else [entry]
        lemma = self._lemma(entries) if own and base is not None else None
        frames = [frame for element in entries for frame in _entry_frames(element)]
        for sense in senses:
            if not (name := required(sense, "id", self.problems)):
                continue
            id = ids.make("wn", name)
            content = list(children(sense, _IN_SENSE, self.problems))
            if sense.tag == "Sense":
                yield self._sense(sense, id, lemma, frames)
            else:
                added = {
                    "usageExample": _texts(sense, "Example"),
                    "subcategorisationFrame": self.frames.get(name),
                }
                if any(added.values()):
                    yield Addition(id, xml.line(sense), added)
            yield from self._relations(id, [e for e in content if e.tag == "SenseRelation"])

    def _lemma(self, entries: list[xml.Element]) -> Lemma | None:
        """`entries` are the entry that has the lemma, then any that extends it."""
        lemma = entries[0].find("Lemma")
        if lemma is None or not (text := value(lemma, "writtenForm")):
            self._report("missing-value", "the entry has no lemma", entries[-1])
            return None
        code = value(lemma, "partOfSpeech")
        if code not in _POS:
            message = f"partOfSpeech={code!r} is none of {' '.join(_POS)}"
            self._report("odd-value" if code else "missing-value", message, entries[-1])
        forms = dict.fromkeys(form for entry in entries for form in _forms(entry) if form != text)
        return Lemma(text, _POS.get(code, ""), xml.line(entries[-1]), variants=list(forms))

    def _sense(
        self, sense: xml.Element, id: ids.Ref, lemma: Lemma | None, frames: list[str]
    ) -> Predicate:
        name, line, synset_name = value(sense, "id"), xml.line(sense), value(sense, "synset")
        synset = self.index.synsets.get(synset_name) if synset_name else None
        if not synset_name:
            self._report("missing-value", "<Sense> has no synset", sense, id)
        elif synset is None:
            self._report("missing-value", _not_in_source(synset_name, "ili"), sense, id)
        frames = frames + self.frames.get(name, [])
        for reference in value(sense, "subcat").split():
            if frame := self.index.frames.get(reference):
                frames.append(frame)
            else:
                self._report("odd-value", f"subcat={reference!r} names no frame", sense, id)
        examples, translations = [], []
        for example in sense.iterchildren("Example"):
            if (text := clean(example.text)) and self._in_own_language(example):
                examples.append(Example(text, xml.line(example)))
            elif text:
                translations.append(text)
        ili = "" if synset is None else value(synset, "ili")
        return Predicate(
            id,
            "WordnetSense",
            lemma.text if lemma else name,
            self.language,
            line,
            "" if synset is None else self._definition(synset),
            lemmas=[lemma] if lemma else (),
            examples=examples,
            links=[SynsetLink(id, f"ili:{ili}", line)] if _ILI.fullmatch(ili) else (),
            details={
                "synset": ids.make("wn", synset_name) if synset_name else None,
                "subcategorisationFrame": list(dict.fromkeys(frames)),
                "usageExample": translations,
                "artificial": _unlexicalised(sense),
                "confidence": self._confidence(sense, id),
            },
        )

    def _synset(self, synset: xml.Element) -> Iterator[Record]:
        if not (name := required(synset, "id", self.problems)):
            return
        id, line, ili = ids.make("wn", name), xml.line(synset), value(synset, "ili")
        content = list(children(synset, _IN_SYNSET, self.problems))
        details: Details = {
            "definition": _texts(synset, "Definition") or _texts(synset, "ILIDefinition"),
            "usageExample": _texts(synset, "Example"),
        }
        if synset.tag == "Synset":
            # "in" proposes a new concept.
            if ili not in ("", "in") and not _ILI.fullmatch(ili):
                self._report("odd-value", f"ili={ili!r} is not an id such as i32996", synset, id)
            details |= {
                "label": ", ".join(self.index.words.get(name, ())) or name,
                "inWordnet": self.id,
                "iliConcept": ids.make("ili", ili) if _ILI.fullmatch(ili) else None,
                "semanticField": value(synset, "lexfile") or _dublin_core(synset, "subject"),
                "artificial": _unlexicalised(synset),
                "confidence": self._confidence(synset, id),
            }
            yield Thing(id, "Synset", line, details)
        elif any(details.values()):
            yield Addition(id, line, details)
        yield from self._relations(id, [e for e in content if e.tag == "SynsetRelation"])

    def _relations(self, subject: ids.Ref, relations: list[xml.Element]) -> Iterator[Record]:
        nodes: dict[str, Thing] = {}
        for relation in relations:
            name, end = (required(relation, key, self.problems) for key in ("relType", "target"))
            if not (name and end):
                continue
            line, target = xml.line(relation), ids.make("wn", end)
            confidence = self._confidence(relation, subject)
            if term := LMF_RELATIONS.get(name):
                yield Addition(subject, line, {term: target})
            if subtype := _dublin_core(relation, "type"):
                name = f"{name}.{subtype}"
            if not term or subtype or confidence is not None:
                node = relation_node(subject, name, target, line, confidence)
                nodes.setdefault(node.id, node)
        yield from nodes.values()

    def _definition(self, synset: xml.Element) -> str:
        """The first in the lexicon's language, else the first, else the one proposed for CILI."""
        written = [e for e in synset.iterchildren("Definition") if clean(e.text)]
        own = [e for e in written if self._in_own_language(e)]
        found = own or written or synset.findall("ILIDefinition")
        return clean(found[0].text) if found else ""

    def _in_own_language(self, element: xml.Element) -> bool:
        return value(element, "language").lower() in ("", self.language.lower())

    def _confidence(self, element: xml.Element, focus: str) -> float | None:
        score = value(element, "confidenceScore")
        if _SCORE.fullmatch(score):
            return float(score)
        if score:
            message = f"confidenceScore={score!r} is not a number from 0 to 1"
            self._report("odd-value", message, element, focus)
        return None

    def _report(self, code: str, message: str, element: xml.Element, focus: str = "") -> None:
        self.problems.append(Problem(code, message, xml.line(element), focus))


def _not_in_source(name: str, what: str) -> str:
    return (
        f"{name} is not defined in this source, so its {what} cannot be used;"
        " an extension needs its base wordnet in the same folder or archive"
    )


def _frames_by_sense(lexicon: xml.Element) -> dict[str, list[str]]:
    frames = defaultdict(list)
    for behaviour in lexicon.iter("SyntacticBehaviour"):
        for sense in value(behaviour, "senses").split():
            frames[sense].append(value(behaviour, "subcategorizationFrame"))
    return frames


def _entry_frames(entry: xml.Element) -> list[str]:
    """Those that name no senses, and so hold for all of the entry's."""
    behaviours = entry.iterchildren("SyntacticBehaviour")
    return [value(e, "subcategorizationFrame") for e in behaviours if not value(e, "senses")]


def _forms(entry: xml.Element) -> list[str]:
    return [text for form in entry.iterchildren("Form") if (text := value(form, "writtenForm"))]


def _texts(element: xml.Element, tag: str) -> list[str]:
    return [text for child in element.iterchildren(tag) if (text := clean(child.text))]


def _dependencies(lexicon: xml.Element, tag: str) -> list[str]:
    # Version 1.4 renames id to ref.
    return [
        f"{value(e, 'ref') or value(e, 'id')}:{value(e, 'version')}"
        for e in lexicon.iterchildren(tag)
    ]


def _dublin_core(element: xml.Element, name: str) -> str:
    """The namespace changed in version 1.1."""
    return clean(
        element.get("{https://globalwordnet.github.io/schemas/dc/}" + name)
        or element.get("{http://purl.org/dc/elements/1.1/}" + name)
    )


def _unlexicalised(element: xml.Element) -> bool | None:
    return value(element, "lexicalized") == "false" or None
