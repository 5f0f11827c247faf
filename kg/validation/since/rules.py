"""The rules about ids, which compare two versions and so are no shapes, and their findings."""

from collections import Counter
from collections.abc import Collection

from ...model import ids
from ...model.wording import counted, first_few
from .. import needs
from ..answers import ChangedId, Finding, IdChangeKind, RuleInfo, Severity, ShaclResult
from ..baseline import fingerprint


def _rule(id: str, severity: Severity, description: str) -> RuleInfo:
    return RuleInfo(
        id=id, severity=severity, description=description, scheme="since", needs_hub=False
    )


RULES: dict[IdChangeKind, RuleInfo] = {
    "removed": _rule("removed-id", "violation", "The change removes a predicate or role."),
    "renamed": _rule("renamed-id", "violation", "The change gives a predicate or role another id."),
    "redefined": _rule("redefined-id", "violation", "The change gives an id another meaning."),
    "reworded": _rule("reworded-role", "warning", "The change describes a role in other words."),
}
_MOST_NAMED = 25


def finding(
    changed: ChangedId,
    own_ids: Collection[str],
    meanings: tuple[str, str],
    hub_sources: Collection[str] | None,
) -> Finding:
    """The finding for an id. It has its rule's severity only if something breaks."""
    rule = RULES[changed["change"]]
    what = _what_happened(changed, *meanings)
    severity, effect = rule["severity"], _what_breaks(changed, own_ids)
    if not effect and hub_sources is None:
        severity, effect = "warning", "Without a hub, what depends on it is not known"
    elif not effect:
        severity, effect = "info", _nothing_breaks(changed["id"], hub_sources or ())
    file, line = changed["file"], changed["line"]
    result = plain_finding(rule["id"], changed["id"], file, line, what, severity)
    result["message"] = f"{what}. {effect}"  # which depends on the hub, unlike the fingerprint
    return result


def plain_finding(
    rule: str, id: str, file: str, line: int, message: str, severity: Severity = "violation"
) -> Finding:
    """A finding that no shape found. Without an id, it is about the file."""
    shape = f"<{ids.expand(f'rule:{rule}')}>"
    return Finding(
        rule=rule,
        severity=severity,
        focus=id or file,
        message=message,
        file=file,
        line=line,
        source="",
        sentence="",
        fingerprint=fingerprint(rule, id, file, message),
        shacl=ShaclResult(
            focusNode=f"<{ids.iri(id or ids.hashed('problem', file))}>",
            value="",
            resultPath="",
            resultSeverity=f"<{ids.expand(f'sh:{severity.title()}')}>",
            sourceShape=shape,
            sourceConstraintComponent=shape,
        ),
    )


def _what_happened(changed: ChangedId, old: str, new: str) -> str:
    id, successor = changed["id"], changed["successor"]
    if changed["change"] == "removed":
        return f"{id} is removed"
    if changed["change"] == "renamed":
        return f"{id} is renamed to {successor}"
    text = f"{id} has another meaning"
    if old and new and old != new:
        text = f"{id} was “{old[:80]}” and is now “{new[:80]}”"
    return f"{text}; what it meant is now {successor}" if successor else text


def _what_breaks(changed: ChangedId, own_ids: Collection[str]) -> str:
    """A sentence on the links and instances, or "" if there are none."""
    links = Counter(link["source"] or link["file"] for link in changed["links"])
    instances: Counter[str] = Counter()
    for row in changed["instances"]:
        instances[row["source"] or "this checkout"] += row["count"]
    parts = []
    if instances:
        parts.append(_by_source(instances, "corpus instance"))
    if links:
        ends = {end for link in changed["links"] for end in (link["subject"], link["target"])}
        if not ids.is_role(changed["id"]):
            ends = set(map(ids.owner, ends))
        others = sorted(ends.difference(own_ids))
        noun = "role" if ids.is_role(changed["id"]) else "predicate"
        parts.append(_by_source(links, "link"))
        if others:
            parts[-1] += f" with {counted(len(others), noun)}: {first_few(others, _MOST_NAMED)}"
    verb = "may break" if changed["change"] == "reworded" else "breaks"
    return f"That {verb} {' and '.join(parts)}" if parts else ""


def _nothing_breaks(id: str, hub_sources: Collection[str]) -> str:
    """Say so, and name the catalogue's sources that could depend on the id and were not asked."""
    text = "No link or corpus instance in the hub depends on it"
    absent = [name for name in needs.naming(ids.prefix(id)) if name not in hub_sources]
    if absent:
        text += f", but the hub lacks these sources, which may: {', '.join(absent)}"
    return text


def _by_source(counts: Counter[str], noun: str) -> str:
    if len(counts) == 1:
        return f"{counted(counts.total(), noun)} in {next(iter(counts))}"
    shares = first_few(
        (f"{count:,} in {name}" for name, count in counts.most_common()), _MOST_NAMED
    )
    return f"{counted(counts.total(), noun)} ({shares})"
