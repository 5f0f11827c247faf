"""A file of findings that are known already, so that only new ones fail."""

import json
import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path, PurePosixPath

from ..errors import SemrolesError
from ..model import ids
from ..system.writing import replacing
from .answers import Finding

_KEYS = ("file", "rule", "message", "source", "fingerprint")
_LINE_NUMBER = re.compile(r"in .*, line [0-9]+|line [0-9]+")
_BY_FILE = "stray-proposal"
"""A proposal's id comes from its path and line, so its finding is known by its file's name."""


def fingerprint(rule: str, about: str, file: str, message: str) -> str:
    """The hash that a finding is known by. `about` is its sentence or id, if it has one."""
    if not about or rule == _BY_FILE:
        about = PurePosixPath(file).name
    return ids.name(ids.hashed("", "\n".join([rule, about, _LINE_NUMBER.sub("", message)])))


def _take_known(findings: Sequence[Finding], known: Counter[str]) -> list[Finding]:
    """Take an entry from `known` for each finding, and return those for which there is none."""
    new = []
    for finding in findings:
        if known[finding["fingerprint"]]:
            known[finding["fingerprint"]] -= 1
        else:
            new.append(finding)
    return new


def _as_strings(entry: dict[str, object]) -> dict[str, str]:
    """Return the fields of a stored entry. Raises `KeyError` if it lacks one."""
    return {key: str(entry[key]) for key in _KEYS}


class Baseline:
    """The known findings. They have no line numbers, so the file changes only when they do."""

    def __init__(self, path: Path, update: bool) -> None:
        self._path, self._update = path, update
        is_new = not (path.exists() and path.stat().st_size)
        self._entries = [] if update and is_new else self._read()

    def compare(
        self, findings: Sequence[Finding], paths: Sequence[Path], rules: Collection[str]
    ) -> tuple[list[Finding], int]:
        """Return the new findings, and how many known ones are gone.

        `paths` and `rules` are what was checked. With `update`, the entries for those are replaced
        by the findings, so none is new or gone. Other entries are left as they are.
        """
        roots = {path.resolve() for path in paths}
        present = {finding["fingerprint"] for finding in findings}
        known: Counter[str] = Counter()
        not_checked = []
        for entry in self._entries:
            file = (self._path.parent / entry["file"]).resolve()
            covered = not roots or not roots.isdisjoint([file, *file.parents])
            moved = entry["fingerprint"] in present and not file.exists()
            if entry["rule"] in rules and (covered or moved):
                known[entry["fingerprint"]] += 1
            else:
                not_checked.append(entry)
        if self._update:
            self._write(not_checked + [self._entry(finding) for finding in findings])
            return [], 0
        new = _take_known(findings, known)
        return new, known.total()

    def unknown(self, new: Sequence[Finding], old: Sequence[Finding]) -> list[Finding]:
        """Those of a change's `new` findings for which no entry is left beside the `old` ones."""
        files = {Path(finding["file"]).resolve() for finding in new}
        known: Counter[str] = Counter()
        for entry in self._entries:
            if (self._path.parent / entry["file"]).resolve() in files:
                known[entry["fingerprint"]] += 1
        _take_known(old, known)
        return _take_known(new, known)

    def _write(self, entries: Sequence[dict[str, str]]) -> None:
        lines = sorted(json.dumps(entry, ensure_ascii=False) for entry in entries)
        with replacing(self._path) as out:
            out.write(('{"findings": [\n' + ",\n".join(lines) + "\n]}\n").encode())

    def _entry(self, finding: Finding) -> dict[str, str]:
        file = finding["file"]
        if file and (not finding["source"] or Path(file).exists()):
            file = Path(os.path.relpath(file, self._path.parent)).as_posix()
        return {
            "file": file,
            "rule": finding["rule"],
            "message": finding["message"],
            "source": finding["source"],
            "fingerprint": finding["fingerprint"],
        }

    def _read(self) -> list[dict[str, str]]:
        try:
            entries = json.loads(self._path.read_bytes())["findings"]
            return [_as_strings(entry) for entry in entries]
        except FileNotFoundError:
            cause = "does not exist; --update-baseline writes it"
        except OSError as error:
            cause = f"cannot be read: {error.strerror}"
        except json.JSONDecodeError as error:
            cause = f"is not JSON at line {error.lineno}: {error.msg}"
        except (KeyError, TypeError, ValueError):
            cause = "was not written by --update-baseline"
        raise SemrolesError(f"the baseline {self._path} {cause}")
