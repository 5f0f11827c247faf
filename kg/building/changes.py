"""How two results of linking differ, as a user sees it."""

from ..linking.mappings import Mappings
from ..model import ids
from .answers import Change


def between(before: Mappings, after: Mappings) -> list[Change]:
    """The default answers that were gained or lost, or that became the best or changed status."""
    lexicons = after.lexicons
    old, new = _statuses(before), _statuses(after)
    changes = []
    for pair in old.keys() | new.keys():
        source, target = pair
        mapping = after.between(source, target)
        status = mapping.status if mapping else ""
        change = Change(source=source, target=target, change="status", status=status)
        if pair not in new:
            change["change"] = "lost"
        elif pair not in old:
            change["change"] = "gained"
        elif pair in after.best and pair not in before.best:
            change["change"] = "now-best"
        elif old[pair] == new[pair]:
            continue
        changes.append(change)
    changes.sort(key=lambda change: (ids.natural(change["source"]), change["target"]))
    changes.sort(key=lambda change: lexicons.place(change["source"]))
    return changes


def _statuses(mappings: Mappings) -> dict[tuple[str, str], str]:
    """The status of each default mapping, by its ends in the direction that links run."""
    statuses: dict[tuple[str, str], str] = {}
    for mapping in mappings.all():
        if mapping.default:
            source, target = mapping.a, mapping.b
            if not mappings.lexicons.comes_first(source, target):
                source, target = target, source
            statuses[source, target] = mapping.status
    return statuses
