"""A relabelled document in the columns of CoNLL-2009."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ..model.corpus import Argument, Instance
from .rows import Relabelled
from .targets import Targets
from .words import Words

LOSSES = {
    "left_out": "left out, having no word in their predicate's sentence",
    "headless": "put on their first word, having no marked head",
    "repeated": "sentences written again, for a further predicate on one word",
}
_Column = tuple[str, dict[int, list[str]]]
"""A predicate's sense, and the labels of each row."""


def lines(relabelled: Relabelled, to: str, losses: Counter[str]) -> Iterator[str]:
    """One piece of text for each sentence. `losses` counts what the format cannot hold."""
    _, document, senses, roles = relabelled
    by_sentence = defaultdict(list)
    for found in zip(document.instances, senses, roles, strict=True):
        by_sentence[found[0].extent.sentence].append(found)
    for index, sentence in enumerate(document.sentences):
        words = Words(sentence)
        copies: list[dict[int, _Column]] = [{}]
        for instance, sense, targets in by_sentence[index]:
            if not (places := _predicate_rows(words, instance)):
                losses["left_out"] += len(targets)
                continue
            labels = _labels(words, instance, targets, losses)
            for place in places[1:]:
                labels[place].append("C-V")
            if all(places[0] in copy for copy in copies):
                copies.append({})
            free = next(copy for copy in copies if places[0] not in copy)
            free[places[0]] = _sense(instance, sense, to), labels
        losses["repeated"] += len(copies) - 1
        yield from (_sentence(words, copy) for copy in copies if words.tokens)


def _predicate_rows(words: Words, instance: Instance) -> list[int]:
    if instance.tokens:
        return list(instance.tokens)
    head, inside = words.head(instance.extent), words.within(instance.extent.spans)
    return list(dict.fromkeys(inside if head is None else [head, *inside]))


def _labels(
    words: Words, instance: Instance, found: list[Targets], losses: Counter[str]
) -> dict[int, list[str]]:
    labels = defaultdict(list)
    for argument, targets in zip(instance.arguments, found, strict=True):
        extent, places = argument.extent, list(argument.tokens)
        if extent and extent.sentence == instance.extent.sentence and not places:
            head = words.head(extent)
            places = words.within(extent.spans)[:1] if head is None else [head]
            losses["headless"] += head is None and bool(places)
        losses["left_out"] += not places
        for part, place in enumerate(places):
            labels[place].append(("C-" if part else "") + _label(argument, targets))
    return labels


def _sense(instance: Instance, targets: Targets, to: str) -> str:
    """RI-II has no predicates, so there a sense stays what it is."""
    own = instance.sense or str(instance.details.get("written") or "")
    return own if to == "ri" else "/".join(targets.ids) or f"?{own}"


def _label(argument: Argument, targets: Targets) -> str:
    """A bar means that a word has two roles, so a slash stands between alternatives."""
    if targets.labels:
        return ("R-" if argument.label.startswith("R-") else "") + "/".join(targets.labels)
    thematic = argument.details.get("thematicRole")
    own = f"{argument.label}-{thematic}" if thematic else argument.label
    return own if targets.outcome == "modifier" else f"?{own}"


def _sentence(words: Words, columns: dict[int, _Column]) -> str:
    cells = [["_"] * len(columns) for _ in words.tokens]
    for column, place in enumerate(sorted(columns)):
        for row, labels in columns[place][1].items():
            cells[row][column] = _cell("|".join(labels))
    rows = []
    for n, (token, form, roles) in enumerate(zip(words.tokens, words.forms, cells, strict=True)):
        lemma, pos, relation = _cell(token.lemma), _cell(token.pos), _cell(token.relation)
        head = "_" if token.head is None else token.head
        predicate = f"Y\t{_cell(columns[n][0])}" if n in columns else "_\t_"
        start = f"{n + 1}\t{_cell(form)}\t{lemma}\t{lemma}\t{pos}\t{pos}\t_\t_\t{head}\t{head}"
        rows.append("\t".join([start, relation, relation, predicate, *roles]))
    return "\n".join(rows) + "\n\n"


def _cell(text: str) -> str:
    return (text if text.isprintable() else " ".join(text.split())) or "_"
