"""A relabelled document in the columns of CoNLL-2009."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model.corpus import Argument, Instance
from ..model.families import RI
from .choice import Use
from .rows import Relabelled
from .targets import Targets, thematic_role
from .words import TokenRows


class _Column(NamedTuple):
    """One predicate of a sentence."""

    sense: str
    labels: dict[int, list[str]]
    """By row."""


def lines(relabelled: Relabelled, to: str, losses: Counter[str]) -> Iterator[str]:
    """One piece of text for each sentence. `losses` counts what the format cannot hold."""
    document, by_sentence = relabelled.document, defaultdict(list)
    for instance, use in zip(document.instances, relabelled.uses, strict=True):
        by_sentence[instance.extent.sentence].append((instance, use))
    for index, sentence in enumerate(document.sentences):
        words = TokenRows(sentence)
        copies = _copies(words, by_sentence[index], to, losses)
        losses["repeated"] += len(copies) - 1
        if words.tokens:
            yield from (_sentence(words, copy) for copy in copies)


def _copies(
    words: TokenRows, uses: list[tuple[Instance, Use]], to: str, losses: Counter[str]
) -> list[dict[int, _Column]]:
    """A sentence's columns by their predicate's row. A second predicate there needs a copy."""
    copies: list[dict[int, _Column]] = [{}]
    for instance, use in uses:
        places = _predicate_rows(words, instance)
        if not places:
            losses["left_out"] += len(use.roles)
            continue
        first, *further = places
        labels = _labels(words, instance, use.roles, losses)
        for place in further:
            labels[place].append("C-V")
        if all(first in copy for copy in copies):
            copies.append({})
        free = next(copy for copy in copies if first not in copy)
        free[first] = _Column(_sense(instance, use.sense, to), labels)
    return copies


def _predicate_rows(words: TokenRows, instance: Instance) -> list[int]:
    """The rows of a predicate's words, its head first."""
    if instance.tokens:
        return list(instance.tokens)
    head, inside = words.head(instance.extent), words.within(instance.extent.spans)
    return list(dict.fromkeys(inside if head is None else [head, *inside]))


def _labels(
    words: TokenRows, instance: Instance, roles: list[Targets], losses: Counter[str]
) -> dict[int, list[str]]:
    """The labels of an instance's arguments, by row. A further part of one starts with C-."""
    labels = defaultdict(list)
    for argument, targets in zip(instance.arguments, roles, strict=True):
        places = _argument_rows(words, instance, argument, losses)
        if not places:
            losses["left_out"] += 1
            continue
        first, *further = places
        label = _label(argument, targets)
        labels[first].append(label)
        for place in further:
            labels[place].append(f"C-{label}")
    return labels


def _argument_rows(
    words: TokenRows, instance: Instance, argument: Argument, losses: Counter[str]
) -> Sequence[int]:
    """The rows that bear an argument's label: the file's own, its head's, or its first word's."""
    extent = argument.extent
    if argument.tokens or not extent or extent.sentence != instance.extent.sentence:
        return argument.tokens
    head = words.head(extent)
    if head is not None:
        return [head]
    first_word = words.within(extent.spans)[:1]
    losses["headless"] += len(first_word)
    return first_word


def _sense(instance: Instance, targets: Targets, to: str) -> str:
    """A predicate's cell. RI-II has no predicates, so there a sense stays what it is."""
    own = instance.sense or str(instance.details.get("written") or "")
    if to == RI.reference:
        return own
    return "/".join(targets.ids) or f"?{own}"


def _label(argument: Argument, targets: Targets) -> str:
    """An argument's label. Alternatives stand between slashes, since a bar means two roles."""
    if targets.labels:
        return ("R-" if argument.label.startswith("R-") else "") + "/".join(targets.labels)
    thematic = thematic_role(argument)
    own = f"{argument.label}-{thematic}" if thematic else argument.label
    return own if targets.outcome == "modifier" else f"?{own}"


def _sentence(words: TokenRows, columns: dict[int, _Column]) -> str:
    """Return a sentence's lines. It is laid out column by column, which is the quicker way."""
    blank = ["_"] * len(words.tokens)
    lemmas = _cells([token.lemma for token in words.tokens])
    tags = _cells([token.pos for token in words.tokens])
    heads = ["_" if token.head is None else str(token.head) for token in words.tokens]
    relations = _cells([token.relation for token in words.tokens])
    predicates, roles = ["_\t_"] * len(blank), []
    for place, column in sorted(columns.items()):
        predicates[place] = f"Y\t{_cell(column.sense)}"
        cells = blank.copy()
        for row, labels in column.labels.items():
            cells[row] = _cell("|".join(labels))
        roles.append(cells)
    numbers = map(str, range(1, len(blank) + 1))
    # Each column of the corpus is followed by one for a system's prediction.
    syntax = lemmas, lemmas, tags, tags, blank, blank, heads, heads, relations, relations
    rows = zip(numbers, _cells(words.forms), *syntax, predicates, *roles, strict=True)
    return "\n".join(map("\t".join, rows)) + "\n\n"


def _cells(texts: Sequence[str]) -> Sequence[str]:
    if "".join(texts).isprintable():
        return [text or "_" for text in texts]
    return list(map(_cell, texts))


def _cell(text: str) -> str:
    return (text if text.isprintable() else " ".join(text.split())) or "_"
