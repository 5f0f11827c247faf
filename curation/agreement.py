"""How far two independent readings of the same entries agree."""

from collections import Counter

from semroles.kg.model.readings import Reading, role_pairs

from .table import Readings, fitting


def compare(first: Readings, second: Readings, prefix: str) -> Counter[str]:
    """Counts for the subjects that both read, in one target lexicon."""
    counts: Counter[str] = Counter()
    for subject in first.keys() & second.keys():
        ours, theirs = fitting(first[subject], prefix), fitting(second[subject], prefix)
        counts["entries"] += 1
        counts["same list"] += _targets(ours) == _targets(theirs)
        if _targets(ours[:1]) != _targets(theirs[:1]):
            continue
        counts["same best"] += 1
        if ours:
            one, other = _best_roles(ours[0]), _best_roles(theirs[0])
            roles = one.keys() | other.keys()
            counts["roles under the same best"] += len(roles)
            counts["same best role"] += sum(one.get(role) == other.get(role) for role in roles)
    return counts


def differing(first: Readings, second: Readings) -> list[str]:
    """The subjects that both read, and decided otherwise in anything but their reasons."""

    def decisions(rows: list[Reading]) -> set[tuple[str, ...]]:
        return {(row.target, row.decision, row.when, *sorted(row.roles.split())) for row in rows}

    return [id for id in first if id in second and decisions(first[id]) != decisions(second[id])]


def _targets(rows: list[Reading]) -> list[str]:
    return [row.target for row in rows]


def _best_roles(row: Reading) -> dict[str, str]:
    return {role: names[0] for role, names in role_pairs(row.roles)}
