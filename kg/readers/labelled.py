"""From labels on tokens to instances and their arguments, for formats that can hold any scheme."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..model import ids
from ..model.corpus import Argument, Extent, Instance, Mark, Token
from ..model.languages import primary_language
from ..model.records import Problem, Span
from . import tagsets
from .file import File
from .tagsets import Label, Senses

_LABELS_TO_JUDGE_BY = 500
_role_id = lru_cache(maxsize=1 << 14)(ids.child)


class LabelledRun(NamedTuple):
    """A run of tokens that bears a label."""

    label: Label
    first: int
    last: int
    line: int
    marks: tuple[Mark, ...]
    head: int | None = None


def scheme(file: File, labels: Iterable[str], problems: list[Problem], unlabelled: str = "") -> str:
    """Return the scheme that the labels show, else the user's, else `unlabelled` if it has none."""
    first = list(islice((label for label in labels if label != "V"), _LABELS_TO_JUDGE_BY))
    chosen = tagsets.chosen_scheme(file, tagsets.scheme_of(first))
    if chosen:
        return chosen
    if unlabelled and not first:
        return unlabelled
    such = f" ({', '.join(list(dict.fromkeys(first))[:3])})" if first else ""
    message = f"the role labels{such} do not tell their scheme: give one of pb, fn, vn, ri, ancora"
    problems.append(Problem("unknown-scheme", message, 1))
    return ""


def senses(file: File, scheme: str, language: str) -> Senses:
    """Return how a file's senses become ids, where they are of a lexicon in its own language."""
    prefix = tagsets.sense_prefix(file, scheme, language)
    english = primary_language(language) == "en"
    return Senses(scheme, prefix, language, file.folder.lexicons, english)


def instance(sentence: int, token: Token, written: str, line: int, senses: Senses) -> Instance:
    """Return the use of a predicate on one token, with the sense that the file writes, if any."""
    sense, details = senses.read(written)
    span = (token.start, token.end)
    pos = tagsets.part_of_speech(token.pos)
    return Instance(Extent(sentence, (span,), span), line, token.lemma, pos, sense, details=details)


def argument(instance: Instance, label: Label, line: int, extent: Extent) -> Argument:
    role = _role_id(instance.sense, label.role) if instance.sense and label.role else ""
    details = dict(label.details)
    if label.continues:
        details["written"] = f"C-{label.name}"
    return Argument(label.name, line, role, extent, details=details)


def label_mark(line: int, cell: int | None, start: int, written: str, notation: str = "") -> Mark:
    """Return the mark of a label. C-, R- and the i of iarg0 are no part of that, and so stay."""
    if written.startswith(("C-", "R-")):
        return Mark(line, cell, start + 2, written[2:], notation)
    if written.startswith("iarg"):
        return Mark(line, cell, start + 1, written[1:], notation)
    return Mark(line, cell, start, written, notation)


def spans(tokens: Sequence[Token], indexes: Iterable[int]) -> tuple[Span, ...]:
    """Return one span for each run of neighbouring tokens."""
    runs: list[Span] = []
    previous = -2
    for index in sorted(set(indexes)):
        start = runs.pop()[0] if index == previous + 1 else tokens[index].start
        runs.append((start, tokens[index].end))
        previous = index
    return tuple(runs)


def add_arguments(
    instance: Instance,
    predicate: int,
    parts: Sequence[LabelledRun],
    tokens: Sequence[Token],
    on_heads: bool = False,
) -> None:
    """Give an instance the arguments, and the further words of its own, that these parts mark.

    `predicate` is the index of its token. With `on_heads`, the format marks no more than heads.
    """
    predicate_words = _indexes([part for part in parts if part.label.name == "V"])
    instance.tokens = (predicate, *(index for index in predicate_words if index != predicate))
    if len(instance.tokens) > 1:
        instance.extent = instance.extent._replace(spans=spans(tokens, instance.tokens))
    for group in _joined([part for part in parts if part.label.name != "V"]):
        first, marks = group[0], group[0].marks
        words: tuple[Span, ...] = ((tokens[first.first].start, tokens[first.last].end),)
        if len(group) > 1:
            words = spans(tokens, _indexes(group))
            marks = tuple(mark for part in group for mark in part.marks)
        head = None
        if first.head is not None:
            head = tokens[first.head].start, tokens[first.head].end
        added = argument(
            instance, first.label, first.line, Extent(instance.extent.sentence, words, head)
        )
        added.marks = marks
        if on_heads:
            added.tokens = [part.first for part in group]
        instance.arguments.append(added)


def _indexes(parts: Iterable[LabelledRun]) -> list[int]:
    return [index for part in parts for index in range(part.first, part.last + 1)]


def _joined(parts: Sequence[LabelledRun]) -> list[list[LabelledRun]]:
    """Return the parts of each argument.

    A C- part joins the nearest argument of its label before it, else the first one after it.
    """
    arguments = [[part] for part in parts if not part.label.continues]
    if len(arguments) == len(parts):
        return arguments
    by_label = defaultdict(list)
    for group in sorted(arguments, key=_start):
        by_label[group[0].label.name].append(group)
    for part in parts:
        if not part.label.continues:
            continue
        same = by_label[part.label.name]
        if same:
            before = bisect_left(same, part.first, key=_start)
            same[max(before - 1, 0)].append(part)
        else:
            same.append([part])
            arguments.append(same[0])
    return arguments


def _start(parts: list[LabelledRun]) -> int:
    return parts[0].first
