"""One view of a sentence's syntax, from constituents, dependencies or bare words.

Each word hangs from a content word, and a preposition is a property of its noun.
"""

from bisect import bisect_left
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from ....model.corpus import Extent, Phrase, Sentence
from ....model.records import Span
from . import tagsets
from .tagsets import (
    CLAUSES,
    FUNCTIONAL,
    NOMINAL,
    NOUN_PHRASES,
    VERB_GROUPS,
    VERBAL,
    GrammaticalRelation,
    WordClass,
)

ROOT = -1


class _Child(NamedTuple):
    """A head word, and the phrase that it heads, unless it stands alone."""

    word: int
    phrase: Phrase | None


class Syntax:
    """A sentence's words and their tree. Each list has one item for each token."""

    def __init__(self, sentence: Sentence) -> None:
        self._tokens = tokens = sentence.tokens
        self._starts = [token.start for token in tokens]
        self.forms = [sentence.text[token.start : token.end].lower() for token in tokens]
        self.lemmas = [t.lemma.lower() or form for t, form in zip(tokens, self.forms, strict=True)]
        self.tags = [token.pos for token in tokens]
        self.words = [
            tagsets.word_class(t.pos) if t.end > t.start else WordClass.ELLIPSIS for t in tokens
        ]
        self.breaks = list(accumulate(word is WordClass.PUNCTUATION for word in self.words))
        self.governors = [ROOT] * len(tokens)
        self.relations = [GrammaticalRelation.NONE] * len(tokens)
        self.phrases: dict[Span, int] = {}
        """The noun phrases and clauses, each with its head."""
        self._heads: dict[Span, int] = {}
        self.flat = not sentence.phrases and all(token.head is None for token in tokens)
        """Without a tree, the only phrases known are single words and explicit arguments."""
        if sentence.phrases:
            self._from_constituents(sentence)
        elif not self.flat:
            self._from_dependencies()
        else:
            self.phrases = {
                self._span(n, n): n
                for n, word in enumerate(self.words)
                if word in NOMINAL or (word is WordClass.UNTAGGED and self.forms[n][0].isalnum())
            }
        self.dependents: dict[int, list[int]] = defaultdict(list)
        self.markers = [""] * len(tokens)
        """The preposition or conjunction that introduces the word's phrase."""
        for n, governor in enumerate(self.governors):
            self.dependents[governor].append(n)
            if self.words[n] in (WordClass.ADPOSITION, WordClass.CONJUNCTION) and n < governor:
                self.markers[governor] = self.markers[governor] or self.lemmas[n]
        self.paths = [self._path(n) for n in range(len(tokens))]
        """The word and all words above it."""

    def head(self, extent: Extent) -> int:
        """The index of the token that heads these words."""
        span = extent.spans[0]
        if span in self._heads:
            return self._heads[span]
        start, end = extent.head or span
        first = min(bisect_left(self._starts, start), len(self._starts) - 1)
        inside = range(first, max(bisect_left(self._starts, end), first + 1))
        minor = FUNCTIONAL | {WordClass.ELLIPSIS}
        return min(inside, key=lambda n: (self.words[n] in minor, len(self.paths[n]), -n))

    def _span(self, first: int, last: int) -> Span:
        while last > first and self.words[last] is WordClass.ELLIPSIS:
            last -= 1
        return self._tokens[first].start, self._tokens[last].end

    def _path(self, word: int) -> list[int]:
        path = [word]
        above = self.governors[word]
        while above != ROOT and above not in path:
            path.append(above)
            above = self.governors[above]
        return path

    def _from_constituents(self, sentence: Sentence) -> None:
        """Hang each child of a phrase from the head word of its head child, from the bottom up."""
        phrases = sentence.phrases
        below: dict[int | None, list[int]] = defaultdict(list)
        for index, phrase in enumerate(phrases):
            below[phrase.parent].append(index)
        order = list(below[None])
        for index in order:
            order += below[index]
        heads: dict[int, int] = {}
        taken = [False] * len(self._tokens)
        for index in reversed(order):
            phrase = phrases[index]
            children = [_Child(heads[n], phrases[n]) for n in below[index] if n in heads]
            for n in range(phrase.first, phrase.last + 1):
                if not taken[n]:
                    taken[n] = True
                    children.append(_Child(n, None))
            if not children:
                continue
            children.sort(key=lambda child: child.word)
            head, head_phrase = self._head_child(phrase, children)
            heads[index] = head
            for word, child in children:
                if word != head:
                    self.governors[word] = head
                    self.relations[word] = self._relation(word, child, head_phrase)
            span = self._span(phrase.first, phrase.last)
            self._heads[span] = head
            # AnCora's grup.nom is a noun phrase without its determiner, unless it is a conjunct.
            parent = "" if phrase.parent is None else phrases[phrase.parent].category
            bare = phrase.category == "grup.nom" != parent
            if (phrase.category in NOUN_PHRASES or phrase.category in CLAUSES) and not bare:
                self.phrases[span] = head

    def _head_child(self, phrase: Phrase, children: list[_Child]) -> _Child:
        if len(children) == 1:
            return children[0]
        nominal = phrase.category in NOUN_PHRASES
        verbal = phrase.category in CLAUSES or phrase.category in VERB_GROUPS

        def rank(child: _Child) -> tuple[int, int]:
            index, part = child
            word = self.words[index]
            if verbal and (part.category in VERB_GROUPS if part else word in VERBAL):
                return 0, -index  # the main verb follows its auxiliaries
            if nominal and not part and word in NOMINAL:
                return 0, -index if phrase.category.startswith("NP") else index
            if (
                part
                and not part.function
                and part.category in (CLAUSES if verbal else NOUN_PHRASES)
            ):
                return 1, index
            return 3 if word in FUNCTIONAL else 2, index

        return min(children, key=rank)

    def _relation(
        self, word: int, child: Phrase | None, head_phrase: Phrase | None
    ) -> GrammaticalRelation:
        """Return the relation of a child to its phrase's head: as labelled, or else by category."""
        name = child.function if child else self._tokens[word].relation
        if name or not child:
            return tagsets.relation(name)
        if head_phrase and head_phrase.category == child.category:
            return GrammaticalRelation.CONJUNCT
        if child.category in NOUN_PHRASES:
            return GrammaticalRelation.APPOSITION
        return tagsets.relation(child.category)

    def _from_dependencies(self) -> None:
        """Take the tokens' governors, with each preposition below its noun, and find the
        phrases.
        """
        size, governors = len(self._tokens), self.governors
        for n, token in enumerate(self._tokens):
            governors[n] = token.head - 1 if token.head and 0 < token.head <= size else ROOT
            self.relations[n] = tagsets.relation(token.relation)
        for n, above in enumerate(governors):  # outside UD, a preposition governs its noun
            lifted = above != ROOT and self.words[above] is WordClass.ADPOSITION and above < n
            if lifted and self.words[n] not in FUNCTIONAL and governors[above] < above:
                governors[n], governors[above] = governors[above], n
                self.relations[n] = self.relations[above]
        covered: dict[int, list[int]] = defaultdict(list)
        for n, word in enumerate(self.words):
            if word is not WordClass.PUNCTUATION:
                for above in self._path(n):
                    if word not in (WordClass.ADPOSITION, WordClass.CONJUNCTION) or covered[above]:
                        covered[above].append(n)
        for n, word in enumerate(self.words):
            if word in NOMINAL or (word in VERBAL and len(covered[n]) > 1):
                self.phrases[self._span(covered[n][0], covered[n][-1])] = n
