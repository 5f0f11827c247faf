"""From a word as it was typed, a lemma or an inflected form, to the predicates that it evokes."""

import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..model import ids
from ..model.languages import primary_language
from .graph import Graph


class Evocation(NamedTuple):
    """A lemma, and a predicate that it evokes."""

    key: str
    id: str
    lemma: str
    language: str
    pos: str | None
    description: str | None

    @property
    def is_namesake(self) -> bool:
        """Whether the predicate is named after this lemma, as give.01 is after give, not gift."""
        return ids.fold(ids.name(self.id)).startswith(self.key + ".")


def evocations(graph: Graph, keys: Collection[str], language: str = "") -> list[Evocation]:
    """What the lemmas with these folded keys evoke, in one language or in all."""
    words = map(Evocation._make, graph.run("search", keys=keys) if keys else ())
    return [word for word in words if language in ("", word.language.lower())]


def spelt_as(text: str, words: Iterable[Evocation]) -> list[Evocation]:
    """The words whose lemma the text is. It may leave accents out, but pagó is not pago."""
    key, spelling = ids.fold(text), _spelling(text)
    alike = [word for word in words if word.key == key]
    same = [word for word in alike if _spelling(word.lemma) == spelling]
    return alike if not same and spelling == key else same


def of_form(graph: Graph, text: str, language: str = "") -> list[Evocation]:
    """The words of which the text is an inflected form. In "gave up", only "gave" may be inflected.

    The first call for a language loads its dictionary, so ask only about what is no lemma.
    """
    first, _, rest = _spelling(text).partition(" ")
    if len(first) < 2 or not first.replace("-", "").replace("'", "").isalpha():
        return []
    import simplemma
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    words = []
    for tag in graph.lemma_languages:
        primary = primary_language(tag)
        if language in ("", tag) and primary in SUPPORTED_LANGUAGES:
            lemma = f"{simplemma.lemmatize(first, primary, low_memory=True)} {rest}"
            if _spelling(lemma) != _spelling(text):
                words += spelt_as(lemma, evocations(graph, [ids.fold(lemma)], tag))
    return words


def _spelling(text: str) -> str:
    """The text in small letters and with plain spaces, but unlike its key with its accents."""
    return " ".join(unicodedata.normalize("NFC", text).lower().replace("_", " ").split())
