"""A hub's sources and decisions in one small file, from which anyone builds the same hub."""

import hashlib
import json
import os
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple, get_args

from ..errors import SemrolesError
from ..model.decisions import Decision, Verdict
from ..sources import bundled
from ..sources.catalogue import Source, catalogue
from ..store.layout import Build
from ..system.writing import replacing
from . import converted, selection
from .selection import Choice, Request

_FORMAT = 1
_DECIDED = ("subject", "object", "verdict", "comment", "author", "time")


class Recipe(NamedTuple):
    choices: list[Choice]
    sample: bool
    readings: bool
    decisions: list[Decision]
    fingerprint: str


def fingerprint(build: Build, decisions: Sequence[Decision]) -> str:
    """A digest of all that a hub's answers follow from. No path, name, comment or time counts."""
    sources = []
    for part in converted.sources_of(build):
        if part.source.group != "decisions":
            sources.append([part.report.digest, *part.source.options.values()])
    decided = [[decision.subject, decision.object, decision.verdict] for decision in decisions]
    text = json.dumps([build.manifest.get("release", "0.2.0"), sources, decided])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def write(path: Path, hub: Path, build: Build, decisions: Sequence[Decision]) -> None:
    """Write the list. A user's own sources are named by their paths from the list's folder."""
    parts = converted.sources_of(build)
    digests = {part.source.name: part.report.digest for part in parts}
    sources = []
    for choice in selection.remembered(hub):
        source = choice.source
        if source.group in ("sample", "bundled"):
            continue
        entry: dict[str, Any] = {"name": source.name}
        if not source.archive:
            entry["path"] = Path(os.path.relpath(_file_of(choice, path), path.parent)).as_posix()
        entry |= {option: value for option, value in source.options.items() if value}
        if source.group == "corrections":
            entry["corrections"] = True
        sources.append(entry | {"digest": digests.get(source.name, "")})
    content = {
        "format": _FORMAT,
        "semroles": version("semroles"),
        "fingerprint": fingerprint(build, decisions),
        "sample": any(part.source.group == "sample" for part in parts),
        "bundled_corrections": bundled.CORRECTIONS.name in digests,
        "sources": sources,
        "decisions": [_entry(decision) for decision in decisions],
    }
    with replacing(path) as out:
        out.write(json.dumps(content, ensure_ascii=False, indent=2).encode() + b"\n")


def _entry(decision: Decision) -> dict[str, str]:
    return {name: getattr(decision, name) for name in _DECIDED}


def _file_of(choice: Choice, listing: Path) -> Path:
    """A source's path. A corrections file that is gone is written out beside the list."""
    if choice.copy is None or Path(choice.source.path).is_file():
        return Path(choice.source.path)
    path = listing.with_name(f"{listing.stem}-{choice.source.name}") / choice.source.title
    path.parent.mkdir(exist_ok=True)
    with replacing(path) as out:
        out.write(choice.copy)
    return path


def read(path: Path, mirror: str) -> Recipe:
    """Read a list, and check that each of its sources is here as it was there."""
    try:
        content = json.loads(path.read_bytes())
        if content["format"] != _FORMAT:
            raise SemrolesError(f"{path} is from a later release; upgrade semroles")
        return Recipe(
            choices=[_choice(entry, path, mirror) for entry in content["sources"]],
            sample=bool(content["sample"]),
            readings=bool(content["bundled_corrections"]),
            decisions=[_decision(entry) for entry in content["decisions"]],
            fingerprint=str(content["fingerprint"]),
        )
    except json.JSONDecodeError as error:
        raise SemrolesError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None
    except OSError as error:
        raise SemrolesError(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, KeyError, TypeError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise SemrolesError(f"{path} is not a list from `sources --write`: {cause}") from None


def _choice(entry: dict[str, Any], listing: Path, mirror: str) -> Choice:
    if "path" not in entry:
        if entry["name"] not in catalogue():
            raise ValueError(f"this release's catalogue has no {entry['name']}")
        request = Request([entry["name"]], mirror=mirror)
    elif entry.get("corrections"):
        request = Request(corrections=[listing.parent / entry["path"]])
    else:
        request = Request(
            names=[listing.parent / entry["path"]],
            languages={"": entry.get("language", "")},
            schemes={"": entry.get("scheme", "")},
            prefixes={"": entry.get("prefix", "")},
        )
    (choice,) = request.choices()
    source: Source = choice.source
    digest = source.digest or selection.digest(source)
    if digest != entry["digest"]:
        raise SemrolesError(
            f"{source.path} is not what {listing} lists: its files have the digest {digest[:12]}, "
            f"not {entry['digest'][:12]}"
        )
    if not source.archive and selection.is_own_name(entry["name"]):
        source = replace(source, name=entry["name"])
    return choice._replace(source=source)


def _decision(entry: dict[str, Any]) -> Decision:
    if entry["verdict"] not in get_args(Verdict):
        raise ValueError(f"{entry['verdict']!r} is no verdict")
    subject, object, _, comment, author, time = (str(entry[name]) for name in _DECIDED)
    return Decision(0, subject, object, entry["verdict"], comment, author, time)
