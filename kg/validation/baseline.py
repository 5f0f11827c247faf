"""A file of findings that are known already, so that only new ones fail."""

import json
import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path, PurePosixPath

from ..errors import SemrolesError
from ..model import ids
from .answers import Finding

_KEYS = ("file", "rule", "message", "source", "fingerprint")
_LINE_NUMBER = re.compile(r"in .*, line [0-9]+|line [0-9]+")
_BY_FILE = "stray-proposal"
"""A proposal's id comes from its path and line, so its finding is known by its file's name."""


def fingerprint(rule: str, about: str, file: str, message: str) -> str:
    """What a finding is known by. `about` is its sentence or id, if it has one."""
    about = about if about and rule != _BY_FILE else PurePosixPath(file).name
    return ids.name(ids.hashed("", "\n".join([rule, about, _LINE_NUMBER.sub("", message)])))


class Baseline:
    """Its entries have no line numbers, so it changes only when the findings do."""

    def __init__(self, path: Path, update: bool) -> None:
        self._path, self._update = path, update
        is_new = not (path.exists() and path.stat().st_size)
        self._entries = [] if update and is_new else self._read()

    def sift(
        self, findings: Sequence[Finding], paths: Sequence[Path], rules: Collection[str]
    ) -> tuple[list[Finding], int]:
        """The new findings, and how many known ones are gone. With `update`, there are neither.

        `paths` and `rules` are what was checked. Entries outside them are left as they are.
        """
        roots, present = {path.resolve() for path in paths}, {f["fingerprint"] for f in findings}
        checked, others = list[dict[str, str]](), list[dict[str, str]]()
        for entry in self._entries:
            file = (self._path.parent / entry["file"]).resolve()
            covered = not roots or not roots.isdisjoint([file, *file.parents])
            moved = entry["fingerprint"] in present and not file.exists()
            (checked if entry["rule"] in rules and (covered or moved) else others).append(entry)
        if self._update:
            self._write([*others, *map(self._entry, findings)])
            return [], 0
        known = Counter(entry["fingerprint"] for entry in checked)
        new = []
        for finding in findings:
            known[finding["fingerprint"]] -= 1
            if known[finding["fingerprint"]] < 0:
                new.append(finding)
        return new, (+known).total()

    def _write(self, entries: Sequence[dict[str, str]]) -> None:
        lines = sorted(json.dumps(entry, ensure_ascii=False) for entry in entries)
        try:
            self._path.write_text('{"findings": [\n' + ",\n".join(lines) + "\n]}\n", "utf-8")
        except OSError as error:
            raise SemrolesError(f"cannot write {self._path}: {error.strerror}") from None

    def _entry(self, finding: Finding) -> dict[str, str]:
        file = finding["file"]
        if file and (not finding["source"] or Path(file).exists()):
            file = Path(os.path.relpath(file, self._path.parent)).as_posix()
        known = file, finding["rule"], finding["message"], finding["source"], finding["fingerprint"]
        return dict(zip(_KEYS, known, strict=True))

    def _read(self) -> list[dict[str, str]]:
        try:
            entries = json.loads(self._path.read_bytes())["findings"]
            return [{key: str(entry[key]) for key in _KEYS} for entry in entries]
        except FileNotFoundError:
            cause = "does not exist; --update-baseline writes it"
        except OSError as error:
            cause = f"cannot be read: {error.strerror}"
        except json.JSONDecodeError as error:
            cause = f"is not JSON at line {error.lineno}: {error.msg}"
        except (KeyError, TypeError, ValueError):
            cause = "was not written by --update-baseline"
        raise SemrolesError(f"the baseline {self._path} {cause}")
