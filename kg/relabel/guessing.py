"""A sense for a predicate whose file names none, from its word, its class and its arguments."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..lookup import words
from ..lookup.graph import Graph
from ..lookup.words import Evocation
from ..model import ids
from ..model.corpus import Document, Instance
from ..model.families import ANCORA, RI, is_core
from ..model.languages import primary_language
from ..readers import tagsets
from .targets import thematic_role

_KEYS_A_QUERY = 500
_INFINITIVES = {"ado": ("ar",), "ido": ("er", "ir")}
_USUAL_LANGUAGE = {ANCORA.reference: "es"}
"""For a corpus that states no language, and whose scheme has lexicons in several."""


class _WordKey(NamedTuple):
    lexicon: str
    """The prefix of the lexicon that the corpus's scheme stands for."""
    language: str
    pos: str
    text: str
    """The lemma, or else the word as it stands."""
    particles: str
    is_lemma: bool


@dataclass
class _PossibleSense:
    id: str
    commonness: int
    semantic_class: str
    is_default: bool
    roles: dict[str, str] = field(default_factory=dict)
    """Each role's name, with AnCora's thematic role."""


class Guesser:
    def __init__(self, graph: Graph, scheme: str = "") -> None:
        """`scheme` is the one that the user gave, which may name one of the hub's own lexicons."""
        self._graph, self._scheme = graph, scheme
        self._senses: dict[_WordKey, dict[str, bool]] = {}
        """The senses of each word, each with whether it has another part of speech."""
        self._candidates: dict[str, _PossibleSense] = {}
        self._guesses: dict[tuple[object, ...], str] = {}

    def lexicon(self, document: Document) -> str:
        """Return the prefix of the lexicon whose labels a document has; "" if there is none."""
        lexicons = self._graph.lexicons
        family = lexicons.family(document.scheme)
        if not family:
            return ""
        if lexicons.family(self._scheme) is family:
            return self._scheme
        own = [row.prefix for row in lexicons.in_language(family, document.language)]
        return own[0] if own and document.scheme not in own else document.scheme

    def complete(self, documents: Iterable[Document]) -> None:
        """Give each instance without a sense the likeliest one, and mark that as doubtful."""
        lacking: list[tuple[Instance, _WordKey]] = []
        for document in documents:
            lexicon = self.lexicon(document)
            if lexicon not in self._graph.frameworks or lexicon == RI.reference:
                continue
            for instance in document.instances:
                if _names_no_sense(instance):
                    lacking.append((instance, self._word(document, instance, lexicon)))
        self._look_up({word for _, word in lacking} - self._senses.keys())
        self._describe({id for _, word in lacking for id in self._senses[word]})
        for instance, word in lacking:
            sense = self._guess(instance, word)
            if sense:
                _assign(instance, sense, self._graph.lexicons[word.lexicon].family.reference)

    def senses_of_words(
        self, documents: Iterable[Document], lexicon: str
    ) -> dict[int, frozenset[str]]:
        """Return what each instance's word can be in another lexicon, by the instance's `id`.

        An instance without a word, or in another language than the lexicon's, has no entry.
        """
        language = primary_language(self._graph.lexicons[lexicon].language)
        by_instance = {}
        for document in documents:
            for instance in document.instances:
                word = self._word(document, instance, lexicon)
                if word.language == language and word.text.strip("_"):
                    by_instance[id(instance)] = word
        self._look_up(set(by_instance.values()) - self._senses.keys())
        return {key: frozenset(self._senses[word]) for key, word in by_instance.items()}

    def _word(self, document: Document, instance: Instance, lexicon: str) -> _WordKey:
        language = primary_language(document.language)
        if language == "und":
            language = self._graph.lexicons[lexicon].language or _USUAL_LANGUAGE.get(lexicon, "")
        language = primary_language(language)
        first, _, particles = document.words(instance.extent).partition(" ")
        text = instance.lemma or first
        if " " in text or "_" in text or particles.strip("_ ") == "":
            particles = ""
        return _WordKey(lexicon, language, instance.pos, text, particles, bool(instance.lemma))

    def _look_up(self, new: set[_WordKey]) -> None:
        texts = {text for word in new for text in _texts(word)}
        keys = sorted(set(map(ids.fold, texts)))
        by_key = defaultdict(list)
        for start in range(0, len(keys), _KEYS_A_QUERY):
            for evocation in words.evocations(self._graph, keys[start : start + _KEYS_A_QUERY]):
                by_key[evocation.key].append(evocation)
        evoked = {word: self._evoked(word, by_key) for word in new}
        frames = defaultdict(list)
        senses = {each.id for evocations in evoked.values() for each in evocations}
        of_ancora = [id for id in senses if self._graph.lexicons.family(id) is ANCORA]
        for sense, frame in self._graph.run_for("diatheses", of_ancora):
            frames[sense].append(frame)
        for word, evocations in evoked.items():
            self._senses[word] = {
                id: not _has_pos(word, each)
                for each in evocations
                for id in frames.get(each.id, [each.id])
            }

    def _evoked(self, word: _WordKey, by_key: dict[str, list[Evocation]]) -> list[Evocation]:
        """Return what a word evokes in its lexicon: with its particles if it can, else alone."""

        def own(evocations: Iterable[Evocation]) -> list[Evocation]:
            return [
                each
                for each in evocations
                if ids.prefix(each.id) == word.lexicon
                and primary_language(each.language) == word.language
            ]

        for text in _texts(word):
            evocations = own(words.spelt_as(text, by_key[ids.fold(text)]))
            # "found" may be a form of find, although it is a lemma too.
            if not word.is_lemma or not any(_has_pos(word, each) for each in evocations):
                evocations += own(words.of_form(self._graph, text, word.language))
            if evocations:
                return evocations
        return []

    def _describe(self, wanted: set[str]) -> None:
        rows = self._graph.run_for("relabel/candidates", wanted - self._candidates.keys())
        for id, commonness, code, default, role, thematic in rows:
            if id not in self._candidates:
                sense = _PossibleSense(id, commonness or 0, code or "", bool(default))
                self._candidates[id] = sense
            self._candidates[id].roles[ids.name(role)] = thematic or ""

    def _guess(self, instance: Instance, word: _WordKey) -> str:
        code = str(instance.details.get("semanticClass") or "")
        core = [(a.label, thematic_role(a)) for a in instance.arguments if is_core(a.label)]
        key = word, code, *core
        if key not in self._guesses:
            ranked = [
                (_misfit(self._candidates[id], other_pos, code, core), id)
                for id, other_pos in self._senses[word].items()
                if id in self._candidates
            ]
            self._guesses[key] = min(ranked)[1] if ranked else ""
        return self._guesses[key]


def _names_no_sense(instance: Instance) -> bool:
    """Whether to guess. A sense that is written, but that the hub lacks, is not replaced."""
    details = instance.details
    return not instance.sense and (not details.get("written") or "semanticClass" in details)


def _texts(word: _WordKey) -> list[str]:
    """Return the lemmas to try, in order. AnCora's participles have lemmas of their own."""
    texts = [f"{word.text} {word.particles}", word.text] if word.particles else [word.text]
    if word.language == "es" and word.pos == "adjective":
        stem, ending = word.text[:-3], word.text[-3:]
        texts += [stem + infinitive for infinitive in _INFINITIVES.get(ending, ())]
    return texts


def _has_pos(word: _WordKey, evocation: Evocation) -> bool:
    """Whether a lemma is a noun just if the word is. Taggers' predicates are verbs."""
    return (word.pos == "noun") == str(evocation.pos).endswith("noun")


def _misfit(
    candidate: _PossibleSense, other_pos: bool, code: str, core: Sequence[tuple[str, str]]
) -> tuple[object, ...]:
    """Return a key that sorts the likeliest sense first.

    `core` has the label and the thematic role of each core argument. `code` is the semantic class,
    which CoNLL-2009 shortens: a2 stands for A21, A22 and A23.
    """
    unfitting = 0
    for label, thematic in core:
        name = label.removeprefix("R-").partition("-")[0]
        if name not in candidate.roles or (thematic and candidate.roles[name] != thematic):
            unfitting += 1
    return (
        other_pos,
        not candidate.semantic_class.startswith(code),
        unfitting,
        -candidate.commonness,
        not candidate.is_default,
        ids.natural(candidate.id),
    )


def _assign(instance: Instance, sense: str, scheme: str) -> None:
    instance.sense = sense
    instance.details["doubtful"] = True
    instance.details.pop("semanticClass", None)  # which has had its say, and must not veto it
    for argument in instance.arguments:
        role = tagsets.label(argument.label, scheme).role
        argument.role = ids.child(sense, role) if role else ""
