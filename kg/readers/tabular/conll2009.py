"""CoNLL-2009: twelve columns of syntax, FILLPRED, PRED, and one APRED column a predicate."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ...model.corpus import Document
from ...model.records import Problem
from .. import tagsets
from ..file import File
from . import columns, coreference, propositions
from .columns import Block

_COLUMNS = propositions.Columns(columns.CONLL_2009, sense=13, flagged=True)
_ENGLISH_TAG = re.compile(r"VB[DGNPZ]|NNS|NNPS?")  # no other CoNLL-2009 tag set has these


def recognise(file: File) -> bool:
    rows = columns.first_rows(file)
    return columns.mostly(rows, _is_row) and not coreference.is_marked(file)


def _is_row(row: list[str]) -> bool:
    return (
        len(row) >= 13
        and row[0].isdecimal()
        and all(head.isdecimal() or head in columns.BLANK for head in row[8:10])
        and row[12] in ("Y", "_", "-")
        and not row[6].isdecimal()  # where CoNLL-U has the head
    )


def read(file: File) -> Iterator[Document | Problem]:
    propositions.require_predicates(file, _COLUMNS)
    problems: list[Problem] = []
    scheme = propositions.scheme(file, _COLUMNS, problems)
    penn = any(_ENGLISH_TAG.fullmatch(tag) for row in columns.first_rows(file) for tag in row[4:6])
    language = columns.language(file, problems, certain="en" if penn else "")
    english = language.partition("-")[0] == "en"
    wording = partial(_wording, "_" if scheme == "ancora" else "")
    prefix = tagsets.sense_prefix(file, scheme, language)
    senses = tagsets.Senses(scheme, prefix, language, file.folder.lexicons, english)
    noun_senses = None
    if english and prefix == "pb":
        noun_senses = replace(senses, prefix="nb")
    corpus = propositions.Corpus(_COLUMNS, language, scheme, wording, senses, noun_senses)
    yield from propositions.documents(file, corpus, problems)


def _wording(
    elliptic: str, block: Block, words: Block, problems: list[Problem]
) -> tuple[str, list[int], list[int]]:
    """Return a sentence's text, and where each word starts and ends.

    AnCora writes an elliptic subject as a token "_".
    """
    return columns.join(["" if row[1] == elliptic else row[1] for row in words.rows])
