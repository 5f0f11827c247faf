"""Lays out the evidence for an entry. A candidate is defined where it first occurs."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from semroles.kg.model import ids

from .evidence import EntryProfile, Profiles
from .table import Readings, fitting

_EVERYWHERE = {
    "Time", "Place", "Manner", "Depictive", "Circumstances", "Frequency", "Particular_iteration",
    "Iteration", "Iterations", "Period_of_iterations", "Duration", "Re-encoding", "Concessive",
}  # fmt: skip
"""Elements that most frames have, and that a sheet leaves out."""


def short(name: str) -> str:
    """An argument as a reader writes it: 0 for ARG0 or arg0, M-loc for argM-loc."""
    return re.sub(r"^(ARG|arg)(?=[\dAML])", "", name)


def title(id: str) -> str:
    return ids.name(id).removeprefix("verb.")


def word_candidates(profiles: Profiles, entry: EntryProfile, prefix: str) -> list[str]:
    """The entries of one lexicon that list one of this entry's words."""
    listing = [id for word in entry.words for id in profiles.by_word.get(word, ())]
    return [id for id in dict.fromkeys(listing) if id.startswith(prefix)]


class EntrySheet:
    def __init__(self, profiles: Profiles, readings: Readings, defined: set[str]) -> None:
        """`defined` holds the ids whose definitions this reader has seen, and grows."""
        self.profiles, self.readings, self.defined = profiles, readings, defined
        self.entries = profiles.entries

    def entry(self, id: str) -> str:
        layout = {"pb": self._roleset, "ancora": self._spanish_sense, "vn": self._verb_class}
        return "\n".join(layout[ids.prefix(id)](self.entries[id])) + "\n"

    def definitions(self, wanted: Iterable[str]) -> Iterator[str]:
        for id in wanted:
            if id not in self.defined:
                self.defined.add(id)
                yield f"   > {self.definition(id)}"

    def definition(self, id: str) -> str:
        entry = self.entries[id]
        if id.startswith("fn:"):
            core = [f"{name} ({cut(entry.roles[name], 75)})" for name in entry.core]
            others = [name for name in entry.roles if name not in {*entry.core, *_EVERYWHERE}]
            verbs = [word[:-2] for word in entry.words if word.endswith(".v")]
            words = verbs if len(verbs) > 3 else entry.words
            return (
                f"{title(id)}: {cut(entry.definition, 300)} CORE {'; '.join(core)}"
                f" OTHER {' '.join(others)} WORDS {', '.join(spread(words, 7))}"
            )
        if id.startswith("vn:"):
            top = self.entries[self.profiles.top(id)]
            examples = dict.fromkeys([*spread(top.examples, 3), *entry.examples[:1]])
            members = [word[:-2] for word in entry.words or top.words]
            return (
                f"{title(id)}: {' '.join(entry.roles)} | {', '.join(spread(members, 6))}"
                f" | {' '.join(examples)}"
            )
        roles = "; ".join(f"{short(name)} {cut(text, 45)}" for name, text in entry.roles.items())
        frames = [
            f"{title(row.target)} {row.when}".strip()
            for row in fitting(self.readings.get(id, ()), "fn")
        ]
        frame = f" => {', '.join(frames[:3]) or 'no frame'}" if id in self.readings else ""
        return f"{title(id)} ({entry.uses}) {cut(entry.definition, 80)}: {roles}{frame}"

    def _roleset(self, entry: EntryProfile) -> Iterator[str]:
        patterns = " ".join(entry.patterns.replace("ARG", "").split()[:5])
        yield f"## {title(entry.id)}: {entry.definition} | {', '.join(entry.words)} | {patterns}"
        yield "; ".join(f"{short(name)} {text}" for name, text in entry.roles.items())
        for example in varied(entry.examples, 5 if entry.uses > 80 else 3):
            yield f"  {cut(example, 190)}"
        for prefix in ("fn:", "vn:"):
            named = [*entry.published, *entry.older, *entry.derived]
            named += word_candidates(self.profiles, entry, prefix)
            candidates = [id for id in dict.fromkeys(named) if id.startswith(prefix)]
            for id in candidates:
                yield f" {prefix[:-1]} {title(id)}{_link(entry, id)}{self._words(entry, id)}"
            yield from self.definitions(candidates)

    def _words(self, entry: EntryProfile, id: str) -> str:
        shared = [word for word in entry.words if word in self.entries[id].words]
        if id.startswith("vn:"):
            return " member" if shared else ""
        text = ""
        for word in sorted(shared, key=lambda word: not word.endswith(".v")):
            sentences, valence = self.profiles.valences.get((word, id), (0, ""))
            running = self.profiles.in_running_text[word, id]
            details = f" {valence}" if valence and (not text or running > 9) else ""
            text += f" | {word} {running}/{sentences}{details}"
        return text

    def _spanish_sense(self, sense: EntryProfile) -> Iterator[str]:
        origins = [id for id in sense.published if id.startswith("ancora:")]
        source = f" from {', '.join(map(title, origins))}" if origins else ""
        yield f"## {title(sense.id)} ({sense.uses}){source}"
        candidates = []
        for frame in (self.entries[id] for id in sense.children):
            yield from self._spanish_frame(frame)
            candidates += [id for id in frame.published if id.startswith("pb:")]
        for verb in origins:
            for frame_id in self.entries[verb].children[:1]:
                rows = self.readings.get(frame_id, ())
                candidates += [row.target for row in fitting(rows, "pb")]
                for row in (*fitting(rows, "pb"), *fitting(rows, "fn")):
                    roles = re.sub(r"\b(ARG|arg)(?=[\dAML])", "", row.roles)
                    yield f" its verb: {ids.prefix(row.target)} {title(row.target)} {roles}"
        for id in list(candidates):
            siblings = self.profiles.by_word.get(f"{title(id).rpartition('.')[0]}.v", ())
            candidates += [s for s in siblings if s.startswith("pb:") and self.entries[s].uses > 9]
        for id in dict.fromkeys(candidates):
            self.defined.add(id)
            yield f"   > {self.definition(id)}"

    def _spanish_frame(self, frame: EntryProfile) -> Iterator[str]:
        roles = [
            f"{short(name)} {text.replace(', with ', ' ').replace(', ', ' ')}".strip()
            for name, text in frame.roles.items()
            if not name.startswith("argM-tmp")
        ]
        yield f"@{frame.id.rpartition('.')[2]} ({frame.uses}) {'; '.join(roles)}"
        wanted = 1 + (frame.uses > 4) + (frame.uses > 40)  # a common frame gets more sentences
        sentences = varied(spread(frame.sentences, 12), wanted)
        examples = spread(frame.examples, wanted + 1 - bool(sentences))
        for text in (*sentences, *examples):
            yield f"  {cut(text.replace('*0* ', ''), 170)}"
        if links := [id for id in frame.published if id.startswith("pb:")]:
            yield " pb " + "; ".join(title(id) + _link(frame, id) for id in links)

    def _verb_class(self, entry: EntryProfile) -> Iterator[str]:
        yield f"## {self.definition(entry.id)}"
        frames = [id for id, pairs in entry.published.items() if pairs and id.startswith("fn:")]
        for id in frames:
            verbs = sorted(self.profiles.member_frames.get((self.profiles.top(entry.id), id), ()))
            yield f" fn {title(id)}{_link(entry, id)} | for {', '.join(spread(verbs, 8))}"
        yield from self.definitions(frames)


def _link(entry: EntryProfile, target: str) -> str:
    if target in entry.published:
        pairs = " ".join(f"{short(a)}={short(b)}" for a, b in entry.published[target])
        return f" PUB {pairs}".rstrip()
    return " older" if target in entry.older else ""


def cut(text: str, width: int) -> str:
    """The text, shortened at a word to at most this width."""
    return textwrap.shorten(text, width, placeholder="…")


def spread(items: list[str], count: int) -> list[str]:
    """Up to `count` items, from all over the list."""
    return items[:: max(len(items) // count, 1)][:count]


def varied(examples: list[str], count: int) -> list[str]:
    """Up to `count` examples: first one for each set of arguments, then the others."""
    by_arguments: dict[frozenset[str], str] = {}
    for text in examples:
        numbers = frozenset(word[1] for word in text.split() if word[0] == "[" and word[1:])
        by_arguments.setdefault(numbers, text)
    return list(dict.fromkeys([*by_arguments.values(), *examples]))[:count]
