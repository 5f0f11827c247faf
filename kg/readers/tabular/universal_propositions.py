"""Universal Propositions 1.0: CoNLL-U with English rolesets and one column a predicate.

`# sent_id` is not kept, because files that number their sentences from 1 would pass for copies of
each other.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from ...model.corpus import Document
from ...model.languages import primary_language
from ...model.records import Problem
from .. import tagsets
from ..file import File
from . import columns, coreference, languages, propositions
from .columns import Block, TokenColumns
from .misc import MiscCheck

_HEAD, _DEPS = 6, 8
LAYOUT = TokenColumns(form=1, lemma=(2,), pos=(3, 4), head=(_HEAD,), relation=(7,))
# English keeps CoNLL-U's ten columns. The other languages put Y and the roleset in the last two.
_ENGLISH = propositions.Columns(LAYOUT, sense=10, flagged=False)
_PROJECTED = propositions.Columns(LAYOUT, sense=9, flagged=True)
FILE_NAME = re.compile(r"(?:^|/)([a-z]{2})(?:_\w+)?-up[-.][^/]*$")
_RANGE = re.compile(r"([0-9]{1,6})-([0-9]{1,6})")


def recognise(file: File) -> bool:
    rows = [row for row in columns.first_rows(file) if not _RANGE.fullmatch(row[0])]
    return columns.mostly(rows, _is_row) and not coreference.is_marked(file)


def _is_row(row: list[str]) -> bool:
    if len(row) <= _DEPS:
        return False
    # CoNLL-2009 has its heads where CoNLL-U has DEPS.
    return row[0].isdecimal() and row[_HEAD].isdecimal() and not row[_DEPS].isdecimal()


def read(file: File) -> Iterator[Document | Problem]:
    shape = _shape(file)
    propositions.require_predicates(file, shape)
    problems: list[Problem] = []
    scheme = propositions.scheme(file, shape, problems, unlabelled="pb")
    named = FILE_NAME.search(file.name)
    language = languages.of_file(file, problems, named[1] if named else "")
    automatic = shape.flagged if language == "und" else primary_language(language) != "en"
    prefix = tagsets.sense_prefix(file, scheme)  # its rolesets are English in every language
    senses = tagsets.Senses(scheme, prefix, language, file.folder.lexicons, english_rolesets=True)
    check = None if shape.flagged else MiscCheck((), problems).add
    corpus = propositions.CorpusConventions(
        shape, language, scheme, wording, senses, automatic=automatic, check=check
    )
    yield from propositions.documents(file, corpus, problems)


def _shape(file: File) -> propositions.Columns:
    """Return the layout of the first sentence that has predicates, and a column for each."""
    flagged = False
    for block in columns.blocks(file.chunks()):
        width = columns.usual_width(block.rows)
        flags = sum(row[_DEPS] == "Y" for row in block.rows if len(row) > _DEPS)
        english = [row[_ENGLISH.sense] for row in block.rows if len(row) > _ENGLISH.sense]
        senses = sum("." in cell for cell in english)
        if flags and width == _PROJECTED.sense + 1 + flags:
            return _PROJECTED
        if senses and not flags and width == _ENGLISH.sense + 1 + senses:
            return _ENGLISH
        flagged = flagged or flags > 0
    return _PROJECTED if flagged else _ENGLISH


def wording(
    block: Block, words: Block, problems: list[Problem]
) -> tuple[str, list[int], list[int]]:
    """Return the text of a CoNLL-U sentence, and where each word starts and ends."""
    forms = [row[1] for row in words.rows]
    surface, parts = _surface(block, words, forms)
    for line, header in reversed(block.headers):
        text = header["text"]
        if text and set(forms) != {"_"}:  # a release may leave out the words
            offsets = _locate(text, surface)
            if offsets:
                starts, ends = _divide(surface, parts, *offsets)
                return text, starts, ends
            offsets = _locate(text, forms)
            if offsets:
                starts, ends = offsets
                return text, starts, ends
            message = "this text does not spell the sentence's tokens, which are used instead"
            problems.append(Problem("odd-value", message, line))
            break
    text, starts, ends = columns.join(surface)
    return text, *_divide(surface, parts, starts, ends)


def _surface(
    block: Block, words: Block, forms: list[str]
) -> tuple[list[str], dict[int, list[str]]]:
    """Return the tokens as written, and the words within each that has several: al is a and el."""
    if len(block.rows) == len(words.rows):
        return forms, {}
    ranges = {}
    for row in block.rows:
        match = _RANGE.fullmatch(row[0])
        if match and len(row) > 1:
            first, last = match.groups()
            ranges[first] = (int(last) - int(first) + 1, row[1])
    surface: list[str] = []
    parts = {}
    index = 0
    while index < len(forms):
        count, written = ranges.get(words.rows[index][0], (1, forms[index]))
        if not 1 <= count <= len(forms) - index:  # its words are not there, which is reported
            count, written = 1, forms[index]
        if count > 1:
            parts[len(surface)] = forms[index : index + count]
        surface.append(written)
        index += count
    return surface, parts


def _locate(text: str, forms: list[str]) -> tuple[list[int], list[int]] | None:
    """Return where the forms start and end, if the text is made of them and white space."""
    starts, ends, end = [], [], 0
    for form in forms:
        start = text.find(form, end)
        if start < 0 or (start > end and not text[end:start].isspace()):
            return None
        end = start + len(form)
        starts.append(start)
        ends.append(end)
    return (starts, ends) if end == len(text) else None


def _divide(
    surface: list[str], parts: dict[int, list[str]], starts: list[int], ends: list[int]
) -> tuple[list[int], list[int]]:
    """Return where each word starts and ends, given where each token does.

    Words that spell their token (dar-le) divide its span. Others (a-el) each have all of it.
    """
    for index, words in reversed(parts.items()):
        if "".join(words) == surface[index]:
            cuts = list(accumulate(map(len, words), initial=starts[index]))
            starts[index : index + 1], ends[index : index + 1] = cuts[:-1], cuts[1:]
        else:
            starts[index : index + 1] = [starts[index]] * len(words)
            ends[index : index + 1] = [ends[index]] * len(words)
    return starts, ends
