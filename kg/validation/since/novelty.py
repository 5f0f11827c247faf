"""Which findings a change brings: those that the old version does not have, wherever they stood."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence

from ..answers import Finding
from ..baseline import fingerprint

_ID = re.compile(r"[a-z][a-z0-9-]*(?::[\w%.-]*[\w%-])+")


def new_findings(
    old: Sequence[Finding],
    present: Sequence[Finding],
    renamed: Mapping[str, str],
    moved_files: Collection[str],
) -> tuple[list[Finding], int]:
    """Return the findings that are new, and how many old ones are gone.

    `renamed` has the new id for each old one. `moved_files` are in only one of the versions.
    """

    def with_new_ids(text: str) -> str:
        return _ID.sub(lambda match: _renamed(match[0], renamed), text)

    def under_new_ids(finding: Finding) -> Hashable:
        about = finding["sentence"] or with_new_ids(finding["focus"])
        return fingerprint(finding["rule"], about, "", with_new_ids(finding["message"]))

    def in_place(finding: Finding) -> Hashable:
        """The same, although its sentence was edited or its file has another name."""
        if finding["file"] in moved_files:
            return finding["rule"], finding["message"], finding["line"]
        return finding["rule"], finding["message"], finding["file"], finding["focus"]

    keys: list[Callable[[Finding], Hashable]] = [_exactly, _by_fingerprint, under_new_ids, in_place]
    for key in keys:
        old, present = _without(old, present, key), _without(present, old, key)
    return list(present), len(old)


def _exactly(finding: Finding) -> Hashable:
    return finding["fingerprint"], finding["file"], finding["line"]


def _by_fingerprint(finding: Finding) -> Hashable:
    return finding["fingerprint"]


def _renamed(id: str, renamed: Mapping[str, str]) -> str:
    """The new id of a predicate or role, or of a role whose predicate has one."""
    owner, _, role = id.rpartition(":")
    if id not in renamed and owner in renamed:
        return f"{renamed[owner]}:{role}"
    return renamed.get(id, id)


def _without(
    findings: Sequence[Finding], others: Sequence[Finding], key: Callable[[Finding], Hashable]
) -> list[Finding]:
    """The findings that are left when each of the others has taken one with its key."""
    unmatched = Counter(map(key, others))
    left = []
    for finding in findings:
        if unmatched[key(finding)]:
            unmatched[key(finding)] -= 1
        else:
            left.append(finding)
    return left
