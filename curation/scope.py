"""Which entries are to be read, commonest first."""

from semroles.kg.model import ids
from semroles.kg.model.readings import Reading, role_pairs

from .answers import needs_decision
from .evidence import EntryProfile, Profiles
from .sheets import word_candidates
from .table import Readings, mark

_FEWEST_USES = 3


def rolesets(profiles: Profiles) -> list[str]:
    """The rolesets that are linked, cited or in use; then those whose word FrameNet lists."""
    cited = {id for frame in profiles.of("ancora:") for id in frame.published}
    first, second = [], []
    for entry in profiles.of("pb:"):
        if "--" in entry.id:  # the second definition of one id
            continue
        if entry.published or entry.older or entry.id in cited or entry.uses >= _FEWEST_USES:
            first.append(entry)
        elif word_candidates(profiles, entry, "fn:"):
            second.append(entry)
    return _commonest_first(first) + _commonest_first(second)


def verb_senses(profiles: Profiles) -> list[str]:
    return _commonest_first([entry for entry in profiles.of("ancora:verb.") if entry.children])


def noun_senses(profiles: Profiles) -> list[str]:
    return _commonest_first([entry for entry in profiles.of("ancora:noun.") if entry.children])


def classes(profiles: Profiles) -> list[str]:
    """The classes with a published link from a role to a frame element."""
    return [entry.id for entry in profiles.of("vn:") if any(entry.published.values())]


def _commonest_first(entries: list[EntryProfile]) -> list[str]:
    return [entry.id for entry in sorted(entries, key=lambda entry: -entry.uses)]


def unread(profiles: Profiles, readings: Readings) -> dict[str, str]:
    """The entries in scope that need reading, commonest first, each with the reason."""
    reasons = {}
    for lister in (rolesets, verb_senses, noun_senses, classes):
        for id in lister(profiles):
            subjects = profiles.entries[id].children if id.startswith("ancora:") else [id]
            for subject in subjects:
                if reason := _why_unread(profiles, profiles.entries[subject], readings):
                    reasons[id] = reason
    return reasons


def _why_unread(profiles: Profiles, entry: EntryProfile, readings: Readings) -> str:
    rows = readings.get(entry.id)
    if not rows:
        return "it was never read"
    if rows[0].entry != mark(entry):
        return "its roles have changed"
    for row in rows:
        if row.decision.isdigit() and (missing := _missing(profiles, row)):
            return f"{missing} is gone"
    decided = {row.target: row for row in rows}
    for target, pairs in entry.published.items():
        own = decided.get(target)
        if not own and needs_decision(entry, target):
            return f"its link to {target} is new"
        if own and own.decision.isdigit() and not set(pairs) <= _pairs(f"{own.roles} {own.denied}"):
            return f"a link to a role of {target} is new"
    return ""


def _missing(profiles: Profiles, row: Reading) -> str:
    """A row's target, or one of the roles that it names there, if the hub lacks it."""
    target = profiles.entries.get(row.target)
    if not target:
        return row.target
    gone = sorted(name for _, name in _pairs(row.roles) if name not in target.roles)
    return ids.child(row.target, gone[0]) if gone else ""


def _pairs(cell: str) -> set[tuple[str, str]]:
    return {(role, name) for role, names in role_pairs(cell) for name in names}
