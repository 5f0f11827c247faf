"""Turns what a reader wrote into rows, and says what is unknown or left undecided."""

from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches

from semroles.kg.model import ids
from semroles.kg.model.readings import Reading

from .evidence import EntryProfile, Profiles
from .sheets import short, title
from .table import Readings

_MUST_DECIDE = {"pb": ("fn", "vn"), "ancora": ("pb",), "vn": ()}
"""For each kind of entry, the lexicons in which it needs an answer, if only `none`."""


class MistakeError(Exception):
    """Something that the reader has to mend."""


@dataclass
class AnswerLine:
    """One line of an answer: `fn Expansion -0 1=Item # reason`."""

    prefix: str
    name: str
    denies: bool = False
    frames: list[str] = field(default_factory=list)
    """The AnCora frames for which it holds; all of them, if empty."""
    conditions: list[str] = field(default_factory=list)
    roles: dict[str, list[str]] = field(default_factory=dict)
    reason: str = ""


def parse(text: str) -> dict[str, list[str]]:
    """The lines under each entry's name. An entry that is written again replaces the first."""
    blocks: dict[str, list[str]] = {}
    lines: list[str] = []
    for line in map(str.strip, text.splitlines()):
        if line and " " not in line:
            lines = blocks[line] = []
        elif line:
            lines.append(line)
    return blocks


def decide(profiles: Profiles, entry: EntryProfile, written: list[str]) -> Readings:
    """The rows for one entry. Those of an AnCora sense are about its frames."""
    lines = [line for text in written for line in _lines(profiles, text)]
    if not entry.id.startswith("ancora:"):
        _check_names(lines, [entry])
        return {entry.id: _rows(profiles, entry, lines)}
    frames = {id.rpartition(".")[2]: profiles.entries[id] for id in entry.children}
    if unknown := {name for line in lines for name in line.frames} - frames.keys():
        raise MistakeError(f"it has no frame {min(unknown)}, only {', '.join(frames)}")
    _check_names(lines, list(frames.values()))
    readings = {}
    for name, frame in frames.items():
        own = [line for line in lines if not line.frames or name in line.frames]
        readings[frame.id] = _rows(profiles, frame, own)
    return readings


def _lines(profiles: Profiles, text: str) -> list[AnswerLine]:
    text, _, reason = (part.strip() for part in text.partition("#"))
    prefix, names, *words = [*text.split(), ""]
    if prefix not in ("fn", "vn", "pb", "no"):
        raise MistakeError(f"{text!r} does not start with fn, vn, pb or no")
    frames = [name for word in words if word.startswith("@") for name in word[1:].split(",")]
    words = [word for word in words if word and not word.startswith("@")]
    if prefix == "no":
        reason = reason or " ".join(words)
        if not reason:
            raise MistakeError(f"{text!r} needs a reason")
        return [
            AnswerLine(_lexicon_of(profiles, name), name, denies=True, frames=frames, reason=reason)
            for name in names.split(",")
        ]
    line = AnswerLine(prefix, names, frames=frames, reason=reason)
    for word in words:
        role, equals, targets = word.partition("=")
        if word[0] in "+-":
            line.conditions.append(word)
        elif equals and targets and role not in line.roles:
            line.roles[role] = targets.split("/")
        else:
            raise MistakeError(f"cannot read {word!r} in {text!r}; a reason follows #")
    return [line]


def _lexicon_of(profiles: Profiles, name: str) -> str:
    for prefix in ("fn", "vn", "pb"):
        if ids.make(prefix, name) in profiles.entries:
            return prefix
    raise MistakeError(f"{name} does not exist")


def _check_names(lines: list[AnswerLine], subjects: list[EntryProfile]) -> None:
    known = {short(name) for subject in subjects for name in subject.roles}
    for line in lines:
        named = {*line.roles, *(condition[1:] for condition in line.conditions)}
        if unknown := named - known:
            raise MistakeError(f"it has no argument {min(unknown)}, only {' '.join(sorted(known))}")


def _rows(profiles: Profiles, subject: EntryProfile, lines: list[AnswerLine]) -> list[Reading]:
    rows = []
    ranks: Counter[str] = Counter()
    for line in lines:
        target = ids.make(line.prefix, line.name)
        if line.name == "none":
            rows.append(Reading(subject.id, f"{line.prefix}:", "none"))
        elif not line.denies:
            ranks[line.prefix] += 1
            rows.append(_fitting_row(profiles, subject, line, ranks[line.prefix]))
        elif target in subject.published:
            rows.append(Reading(subject.id, target, "no", reason=line.reason))
    _check_complete(subject, rows)
    return rows


def _fitting_row(profiles: Profiles, subject: EntryProfile, line: AnswerLine, rank: int) -> Reading:
    target = profiles.entries.get(ids.make(line.prefix, line.name))
    if not target:
        names = [title(entry.id) for entry in profiles.of(f"{line.prefix}:")]
        near = ", ".join(get_close_matches(line.name, names, 4))
        raise MistakeError(f"{line.prefix} {line.name} does not exist; nearest: {near}")
    own = {short(name): name for name in subject.roles}
    theirs = {short(name): name for name in target.roles}
    if unknown := {name for names in line.roles.values() for name in names} - theirs.keys():
        raise MistakeError(f"{line.name} has no {min(unknown)}, only {' '.join(theirs)}")
    roles = {
        own[role]: [theirs[name] for name in names]
        for role, names in line.roles.items()
        if role in own
    }
    published = subject.published.get(target.id, ())
    denied = " ".join(f"{a}={b}" for a, b in published if b not in roles.get(a, ()))
    if denied and not line.reason:
        raise MistakeError(f"{line.name} drops the published {denied}: keep it, or add # and why")
    conditions = []
    for condition in line.conditions:  # of an AnCora frame, only those on its own arguments
        if condition[1:] in own:
            conditions.append(condition[0].replace("-", "!").strip("+") + own[condition[1:]])
    return Reading(
        subject=subject.id,
        target=target.id,
        decision=str(rank),
        when=" ".join(conditions),
        roles=" ".join(f"{role}={'/'.join(names)}" for role, names in roles.items()),
        denied=denied,
        reason=line.reason if denied else "",
    )


def _check_complete(subject: EntryProfile, rows: list[Reading]) -> None:
    targets = Counter(row.target for row in rows)
    where = f" for @{subject.id.rpartition('.')[2]}" if subject.id.startswith("ancora:") else ""
    if twice := [target for target, count in targets.items() if count > 1]:
        raise MistakeError(f"{twice[0]} is decided twice{where}")
    for prefix in ("fn", "vn", "pb"):
        kinds = {row.decision for row in rows if ids.prefix(row.target) == prefix} - {"no"}
        if not kinds and prefix in _MUST_DECIDE[ids.prefix(subject.id)]:
            raise MistakeError(f"it needs a {prefix} line{where}, if only `{prefix} none`")
        if "none" in kinds and len(kinds) > 1:
            raise MistakeError(f"`{prefix} none` stands beside a {prefix} that fits{where}")
    undecided = [
        id for id in subject.published if id not in targets and needs_decision(subject, id)
    ]
    if undecided:
        raise MistakeError(f"keep or deny the published {', '.join(map(title, undecided))}{where}")


def needs_decision(subject: EntryProfile, target: str) -> bool:
    """Whether a reader must keep or deny a published link. A class's need only if it has roles."""
    if target.startswith("ancora:"):
        return False
    return bool(subject.published[target]) or not subject.id.startswith("vn:")
