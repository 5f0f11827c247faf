"""How the reading process sends sentences and instances: as plain tuples and columns.

Those are pickled several times as fast as the records. What `relabel` does not use is left out.
"""

import copyreg
from collections.abc import Sequence
from functools import partial
from typing import Any

from ..model.corpus import Argument, Extent, Instance, Mark, Sentence
from ..readers.tabular.columns import as_token

_Plain = tuple[Any, ...]
_as_extent = partial(tuple.__new__, Extent)
_as_mark = partial(tuple.__new__, Mark)


def register(with_tokens: bool, with_marks: bool) -> None:
    """Have this process pickle sentences and instances in the quick way from now on."""

    def reduce_sentence(sentence: Sentence) -> _Plain:
        if not with_tokens:
            return _sentence, (sentence.text, sentence.line, ())
        columns = zip(*sentence.tokens, strict=True)
        return _sentence, (sentence.text, sentence.line, sentence.forms, *columns)

    def marks(of: Instance | Argument) -> list[_Plain]:
        return list(map(tuple, of.marks)) if with_marks else []

    def plain_argument(argument: Argument) -> _Plain:
        return (
            argument.label,
            argument.line,
            str(argument.role),
            tuple(argument.extent) if argument.extent else None,
            argument.details,
            argument.tokens,
            marks(argument),
        )

    def reduce_instance(instance: Instance) -> _Plain:
        own = (
            tuple(instance.extent),
            instance.line,
            instance.lemma,
            instance.pos,
            str(instance.sense),
            instance.details,
            instance.tokens,
            marks(instance),
        )
        return _instance, (own, list(map(plain_argument, instance.arguments)))

    copyreg.pickle(Sentence, reduce_sentence)
    copyreg.pickle(Instance, reduce_instance)


def _sentence(text: str, line: int, forms: Sequence[str], *columns: Sequence[Any]) -> Sentence:
    """In the receiving process: a sentence from the columns of its tokens."""
    return Sentence(text, line, list(map(as_token, zip(*columns, strict=True))), forms=forms)


def _instance(own: _Plain, arguments: list[_Plain]) -> Instance:
    """In the receiving process: an instance from its tuple and those of its arguments."""
    extent, line, lemma, pos, sense, details, tokens, marks = own
    instance = Instance(_as_extent(extent), line, lemma, pos, sense, (), [], details, tokens)
    instance.marks = list(map(_as_mark, marks))
    for label, line, role, extent, details, tokens, marks in arguments:
        extent, marks = extent and _as_extent(extent), list(map(_as_mark, marks))
        instance.arguments.append(Argument(label, line, role, extent, (), details, tokens, marks))
    return instance
