"""CoNLL-2009: twelve columns of syntax, FILLPRED, PRED, and one APRED column a predicate."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ...model.corpus import Document
from ...model.records import Problem
from .. import labelled
from ..file import File
from . import columns, coreference, languages, propositions
from .columns import Block

_CONLL_U_HEAD = 6
_HEADS = slice(8, 10)
_FILLPRED = 12
_COLUMNS = propositions.Columns(columns.CONLL_2009, sense=13, flagged=True)


def recognise(file: File) -> bool:
    rows = columns.first_rows(file)
    return columns.mostly(rows, _is_row) and not coreference.is_marked(file)


def _is_row(row: list[str]) -> bool:
    return (
        len(row) > _FILLPRED
        and row[0].isdecimal()
        and all(head.isdecimal() or head in columns.BLANK for head in row[_HEADS])
        and row[_FILLPRED] in ("Y", "_", "-")
        and not row[_CONLL_U_HEAD].isdecimal()
    )


def read(file: File) -> Iterator[Document | Problem]:
    propositions.require_predicates(file, _COLUMNS)
    problems: list[Problem] = []
    scheme = propositions.scheme(file, _COLUMNS, problems)
    language = languages.of_file(file, problems, certain=languages.of_tags(file))
    wording = partial(_wording, "_" if scheme == "ancora" else "")
    senses = labelled.senses(file, scheme, language)
    noun_senses = None
    if senses.english_rolesets and senses.prefix == "pb":
        noun_senses = replace(senses, prefix="nb")
    corpus = propositions.CorpusConventions(
        _COLUMNS, language, scheme, wording, senses, noun_senses
    )
    yield from propositions.documents(file, corpus, problems)


def _wording(
    elliptic: str, block: Block, words: Block, problems: list[Problem]
) -> tuple[str, list[int], list[int]]:
    """Return a sentence's text, and where each word starts and ends.

    AnCora writes an elliptic subject as a token "_".
    """
    return columns.join(["" if row[1] == elliptic else row[1] for row in words.rows])
