"""A converted source serves the next build too, if its files and our code are the same."""

import hashlib
import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

_RECEIPT = "receipt.json"


def seal(folder: Path, key: str, report: dict[str, Any]) -> None:
    """Record what a finished folder was made from, and what it holds."""
    receipt = {"key": key, "checksum": _checksum(folder), "report": report}
    (folder / _RECEIPT).write_text(json.dumps(receipt))


def take(earlier: Path, target: Path, key: str) -> dict[str, Any] | None:
    """Fill `target` from `earlier` and return its report, if that has this key and is whole."""
    report = None
    with suppress(OSError, ValueError, KeyError, TypeError):  # what is damaged is converted again
        receipt = json.loads((earlier / _RECEIPT).read_bytes())
        if receipt["key"] == key and receipt["checksum"] == _checksum(earlier):
            report = dict(receipt["report"])
    for file in earlier.iterdir() if report else ():
        share(file, target / file.name)
    return report


def share(old: Path, new: Path) -> None:
    """Give a file that never changes a second name."""
    try:
        new.hardlink_to(old)
    except OSError:
        shutil.copyfile(old, new)


def _checksum(folder: Path) -> str:
    total = hashlib.sha256()
    for path in sorted(set(folder.iterdir()) - {folder / _RECEIPT}):
        with path.open("rb") as stream:
            total.update(hashlib.file_digest(stream, "sha256").digest())
    return total.hexdigest()
