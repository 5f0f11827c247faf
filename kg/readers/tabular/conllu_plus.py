"""Universal Propositions 2.0: each predicate's row lists the heads and spans of its arguments."""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from functools import partial

from ...model.corpus import Document, Mark
from ...model.languages import primary_language
from ...model.records import Problem
from .. import labelled, tagsets
from ..file import File
from ..labelled import LabelledRun
from ..noting import UnreadNames
from . import columns, coreference, dividing, languages, propositions
from .columns import BLANK, Block, TokenColumns
from .universal_propositions import FILE_NAME

_COLUMNS = re.compile(r"^#\s*global\.columns\s*=(.*\bUP:PRED\b.*)", re.M)
_ITEM = re.compile(r"[^|]+")
_ARGUMENT = re.compile(r"(.+):([0-9]{1,6})(?:-([0-9]{1,6}))?")
_SENSE, _HEADS, _SPANS = "UP:PRED", "UP:ARGHEADS", "UP:ARGSPANS"
_KNOWN_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "HEAD", _SENSE, _HEADS, _SPANS)


def recognise(file: File) -> bool:
    return bool(_COLUMNS.search(file.tabbed_head))


def read(file: File) -> Iterator[Document | Problem]:
    problems: list[Problem] = []
    names = _column_names(file, problems)
    scheme = labelled.scheme(file, _labels(file, names), problems, unlabelled="pb")
    named = FILE_NAME.search(file.name)
    language = languages.of_file(file, problems, named[1] if named else "")
    prefix = tagsets.sense_prefix(file, scheme)  # its rolesets are English in every language
    senses = tagsets.Senses(scheme, prefix, language, file.folder.lexicons, english_rolesets=True)
    template = Document("", language, scheme, 0, automatic=primary_language(language) != "en")
    add = partial(_add_sentence, names, senses, problems)
    blocks = propositions.marked_blocks(file, problems)
    yield from dividing.records(file, template, blocks, problems, add)


def _labels(file: File, names: dict[str, int]) -> Iterator[str]:
    """Yield the label of each argument's head: A0 and A1 for A0:3|A1:7."""
    for row in columns.all_rows(file):
        if len(row) == len(names):
            for item in row[names[_HEADS]].split("|"):
                label, colon, _ = item.rpartition(":")
                if colon:
                    yield label


def _column_names(file: File, problems: list[Problem]) -> dict[str, int]:
    """Return the place of each column that global.columns names."""
    header = _COLUMNS.search(file.tabbed_head)
    if not header:
        raise file.error(1, f"no line global.columns names {_SENSE}")
    line = file.tabbed_head.count("\n", 0, header.start()) + 1
    names: dict[str, int] = {}
    for column, name in enumerate(header[1].split()):
        if name in names:
            raise file.error(line, f"global.columns names the column {name} twice")
        names[name] = column
    if not names.keys() >= {_SENSE, _HEADS, _SPANS}:
        raise file.error(line, f"global.columns must name {_HEADS} and {_SPANS} beside {_SENSE}")
    UnreadNames("the column", _KNOWN_COLUMNS, problems).add(names, line)
    return names


def _add_sentence(
    names: dict[str, int],
    senses: tagsets.Senses,
    problems: list[Problem],
    document: Document,
    block: Block,
) -> None:
    def column(name: str) -> tuple[int, ...]:
        return (names[name],) if name in names else ()

    layout = TokenColumns(names.get("FORM"), column("LEMMA"), column("UPOS"), column("HEAD"))
    words = propositions.word_rows(block, names[_SENSE], problems)
    columns.even_out(words, len(names), layout.form, problems)
    sentence = coreference.sentence(words, layout, problems)
    for index, (row, line) in enumerate(zip(words.rows, words.lines, strict=True)):
        written = row[names[_SENSE]]
        if written in BLANK:
            continue
        token = sentence.tokens[index]
        instance = labelled.instance(len(document.sentences), token, written, line, senses)
        instance.marks = (Mark(line, names[_SENSE], 0, written),)
        heads, spans = (
            list(_parts(row, names[name], line, len(words.rows), senses.scheme, problems))
            for name in (_HEADS, _SPANS)
        )
        parts = _headed(spans, heads)
        for part in parts:
            if part.head is not None and not part.first <= part.head <= part.last:
                message = (
                    f"the head of {part.label.name}, word {part.head + 1}, is outside its span"
                )
                problems.append(Problem("odd-value", message, line))
        labelled.add_arguments(instance, index, parts, sentence.tokens)
        document.instances.append(instance)
    document.sentences.append(sentence)


def _parts(
    row: list[str], column: int, line: int, length: int, scheme: str, problems: list[Problem]
) -> Iterator[LabelledRun]:
    """Yield what a cell lists, as A0:3|A1:7 or as A0:2-3|A1:5-7."""
    if row[column] in BLANK:
        return
    for item in _ITEM.finditer(row[column]):
        match = _ARGUMENT.fullmatch(item[0])
        if match and 1 <= int(match[2]) <= int(match[3] or match[2]) <= length:
            mark = labelled.label_mark(line, column, item.start(), match[1])
            first, last = int(match[2]) - 1, int(match[3] or match[2]) - 1
            yield LabelledRun(tagsets.label(match[1], scheme), first, last, line, (mark,))
        else:
            message = f"{item[0]!r} is not a label with words of this sentence, such as A0:2-3"
            problems.append(Problem("odd-value", message, line))


def _headed(spans: list[LabelledRun], heads: list[LabelledRun]) -> list[LabelledRun]:
    """Give each span the first free head of its label. A head that is left is an argument too."""
    free: defaultdict[tuple[str, bool], deque[int]] = defaultdict(deque)
    for number, head in enumerate(heads):
        free[head.label.name, head.label.continues].append(number)
    left = dict(enumerate(heads))
    parts = []
    for span in spans:
        numbers = free[span.label.name, span.label.continues]
        if numbers:
            head = left.pop(numbers.popleft())
            parts.append(span._replace(head=head.first, marks=span.marks + head.marks))
        else:
            parts.append(span)
    return parts + [head._replace(head=head.first) for head in left.values()]
