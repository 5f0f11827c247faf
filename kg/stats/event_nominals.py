"""Mandarin event nominals: readings, their entropy, and the patterns of arguments."""

from collections import Counter, defaultdict
from collections.abc import Collection
from math import fsum, log2

from .answers import Cell
from .counted import Counted, share
from .selection import CountedDocuments

_READINGS = ("VV", "VN", "NN")
_PATTERNS = ("ARG+VN", "ARG+DE+VN", "VN+ARG", "OTHER")


def readings(selection: CountedDocuments) -> Counted:
    counts, words = Counter[str](), Counter[str]()
    for reading, _, n in selection.rows("readings"):
        counts[reading] += n
        words[reading] += 1
    total = sum(counts[reading] for reading in _READINGS)
    rows: list[list[Cell]] = []
    if counts:
        for reading in _READINGS:
            rows.append([reading, counts[reading], share(counts[reading], total), words[reading]])
    stray = ", ".join(f"{r} ({counts[r]})" for r in sorted(counts) if r not in _READINGS)
    columns = ["reading", "instances", "instances_pct", "words"]
    note = f"Other tags are left out: {stray}." if stray else ""
    return Counted(columns, rows, ["reading"], ["instances"], summed=["instances"], note=note)


def entropy(selection: CountedDocuments) -> Counted:
    tags, pairs = Counter[str](), []
    for reading, _, n in selection.rows("readings"):
        if reading in _READINGS:
            tags[reading] += n
            pairs.append(n)
    levels = {"tag": list(tags.values()), "token": pairs}
    rows = [(level, _bits(ns), len(ns), sum(ns)) for level, ns in levels.items() if ns]
    return Counted(["level", "bits", "outcomes", "instances"], rows, ["level"], ["bits"])


def _bits(counts: Collection[int]) -> float:
    total = sum(counts)
    return round(fsum(n / total * log2(total / n) for n in counts), 4)


def patterns(selection: CountedDocuments) -> Counted:
    labels: dict[str, Counter[str]] = defaultdict(Counter)
    hard = Counter[str]()
    for pattern, label, is_hard, n in selection.rows("patterns"):
        labels[pattern][label] += n
        if is_hard:
            hard[pattern] += n
    rows: list[list[Cell]] = []
    for pattern in dict.fromkeys([*_PATTERNS, *sorted(labels)]):
        if pattern in labels:
            arg0, arg1 = labels[pattern]["ARG0"], labels[pattern]["ARG1"]
            total = labels[pattern].total()
            figures = [total, arg0, share(arg0, total), arg1, share(arg1, total), hard[pattern]]
            rows.append([pattern, *figures])
    columns = ["pattern", "arguments", "arg0", "arg0_pct", "arg1", "arg1_pct", "hard_cases"]
    summed = ["arguments", "arg0", "arg1", "hard_cases"]
    return Counted(columns, rows, ["pattern"], ["arg0", "arg1"], summed=summed)
