"""A file of findings that are known already, so that only new ones fail."""

import json
import os
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path

from ..errors import SemrolesError
from .answers import Finding

_KEYS = ("file", "rule", "message", "source", "fingerprint")


class Baseline:
    """Its entries have no line numbers, so it changes only when the findings do.

    `paths` and `rules` are what was checked. Entries outside them are left as they are.
    """

    def __init__(
        self, path: Path, paths: Sequence[Path], rules: Collection[str], update: bool
    ) -> None:
        self._path = path
        roots = {given.resolve() for given in paths}
        self._inside: list[dict[str, str]] = []
        self._outside: list[dict[str, str]] = []
        for entry in [] if update and not path.exists() else self._read():
            file = (path.parent / entry["file"]).resolve()
            covered = not roots or not roots.isdisjoint([file, *file.parents])
            (self._inside if covered and entry["rule"] in rules else self._outside).append(entry)

    def sift(self, findings: Sequence[Finding]) -> tuple[list[Finding], int]:
        """The new findings, and how many known ones are gone."""
        known = Counter(entry["fingerprint"] for entry in (*self._inside, *self._outside))
        new = []
        for finding in findings:
            known[finding["fingerprint"]] -= 1
            if known[finding["fingerprint"]] < 0:
                new.append(finding)
        inside = Counter(entry["fingerprint"] for entry in self._inside)
        return new, (inside - Counter(finding["fingerprint"] for finding in findings)).total()

    def update(self, findings: Sequence[Finding]) -> None:
        self._inside = [self._entry(finding) for finding in findings]
        moved = {entry["fingerprint"] for entry in self._inside}
        self._outside = [
            entry
            for entry in self._outside
            if entry["fingerprint"] not in moved or (self._path.parent / entry["file"]).exists()
        ]
        lines = sorted(json.dumps(e, ensure_ascii=False) for e in (*self._inside, *self._outside))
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
