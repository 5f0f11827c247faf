"""A converted source serves the next build too, if converting it again would change nothing."""

import hashlib
import json
import shutil
from dataclasses import asdict
from pathlib import Path

from ..model.languages import primary_language
from ..model.lexicons import Lexicons
from ..readers import SSSOM
from ..sources.catalogue import Source
from .converted import Converted, SourceReport

_RECEIPT = "receipt.json"


def write_receipt(
    folder: Path, key: str, report: SourceReport, source: Source, lexicons: Lexicons
) -> None:
    """Record what a finished folder was made from, and what it holds."""
    receipt = {
        "key": key,
        "lexicons": _lexicons_that_matter(source, report, lexicons),
        "checksum": _checksum(folder),
        "report": asdict(report),
    }
    (folder / _RECEIPT).write_text(json.dumps(receipt))


def take(
    earlier: Path, target: Path, key: str, source: Source, lexicons: Lexicons
) -> SourceReport | None:
    """Fill `target` from `earlier` and return its report; `None` if that is stale or damaged."""
    try:
        receipt = json.loads((earlier / _RECEIPT).read_bytes())
        if receipt["key"] != key or receipt["checksum"] != _checksum(earlier):
            return None
        report = SourceReport.from_json(receipt["report"])
        if receipt["lexicons"] != _lexicons_that_matter(source, report, lexicons):
            return None
    except (OSError, ValueError, KeyError, TypeError):
        return None
    for file in earlier.iterdir():
        link_or_copy(file, target / file.name)
    report.reused = True
    return report


def reads_alike(part: Converted, old: Lexicons, new: Lexicons) -> bool:
    """Whether a source comes out the same among other lexicons than it was read with."""
    source, report = part.source, part.report
    return _lexicons_that_matter(source, report, old) == _lexicons_that_matter(source, report, new)


def link_or_copy(old: str | Path, new: str | Path) -> None:
    """Give a file that never changes a second name."""
    try:
        Path(new).hardlink_to(old)
    except OSError:
        shutil.copyfile(old, new)


def _lexicons_that_matter(source: Source, report: SourceReport, lexicons: Lexicons) -> list[str]:
    """Describe those of a build's own lexicons that can change how a source is read.

    Tables of mappings and proposals may name any lexicon, and so may a source's options. A corpus
    finds its senses in the lexicons of its language. So adding a Portuguese PropBank reads
    neither the English lexicons nor the Spanish corpus again.
    """
    languages = {layer.language for layer in report.layers}
    names_any = SSSOM.title in report.formats or "proposals" in report.read or report.unreadable
    has_options = any(source.options.values())
    is_corpus = bool(report.layers) and "predicates" not in report.read
    all_matter = names_any or (has_options and not is_corpus) or "und" in languages
    primary_tags = {primary_language(language) for language in languages}
    described = []
    for row in lexicons.own:
        has_its_language = primary_language(row.language) in primary_tags
        if all_matter or has_its_language or row.prefix == source.scheme:
            described.append(f"{row.prefix} {row.family.name} {row.language}")
    return described


def _checksum(folder: Path) -> str:
    total = hashlib.sha256()
    for path in sorted(set(folder.iterdir()) - {folder / _RECEIPT}):
        with path.open("rb") as stream:
            total.update(hashlib.file_digest(stream, "sha256").digest())
    return total.hexdigest()
