"""What a reader is shown besides the sheets: look-ups, and the check of a file of answers."""

from collections.abc import Iterator, Sequence

from semroles.kg.model import ids

from . import answers
from .evidence import word_key
from .sheets import EntrySheet, title
from .table import Readings


def look_up(sheet: EntrySheet, prefix: str, text: str) -> Iterator[str]:
    """The definition of a frame, class or roleset, or of those that list a word."""
    profiles = sheet.profiles
    if (id := ids.make(prefix, text)) in profiles.entries:
        sheet.defined.add(id)
        yield sheet.definition(id)
        return
    words = [word_key(text, initial) for initial in "vna"]
    listing = [id for word in words for id in profiles.by_word.get(word, ())]
    hits = [id for id in dict.fromkeys(listing) if ids.prefix(id) == prefix]
    yield f"{text}: {', '.join(map(title, hits)) or 'nothing'}"
    if prefix == "pb":
        sheet.defined.difference_update(hits)
    yield from sheet.definitions(hits)


def check(sheet: EntrySheet, wanted: Sequence[str], text: str) -> tuple[Readings, list[str]]:
    """The rows for these entries, and a line for each mistake."""
    blocks = answers.parse(text)
    readings: Readings = {}
    mistakes = []
    for id in wanted:
        try:
            if title(id) not in blocks:
                raise answers.MistakeError("it has no answer")
            readings |= answers.decide(sheet.profiles, sheet.entries[id], blocks[title(id)])
        except answers.MistakeError as mistake:
            mistakes.append(f"{title(id)}: {mistake}")
    return readings, mistakes


def unseen_targets(sheet: EntrySheet, readings: Readings) -> Iterator[str]:
    """The definition of each target that the reader chose without having been shown it."""
    for rows in readings.values():
        for row in rows:
            if row.decision.isdigit():
                for definition in sheet.definitions([row.target]):
                    yield f"{title(row.subject)} chose{definition}"
