"""What `validate` needs beside `Hub.validate`: its choices, its rules and its report formats."""

from pathlib import Path

from ..errors import SemrolesError
from ..validation import ENGINES, THRESHOLDS, Options, catalogue, formats, sources_needed
from ..validation.answers import Report

__all__ = [
    "ENGINES",
    "THRESHOLDS",
    "Options",
    "append_summary",
    "catalogue",
    "formats",
    "sources_needed",
]


def append_summary(report: Report, path: Path) -> None:
    """Add the report as Markdown to the end of a file, as a job's summary wants it."""
    try:
        with path.open("a", encoding="utf-8", errors="replace") as out:
            out.writelines(f"{line}\n" for line in (*formats.markdown(report), ""))
    except OSError as error:
        raise SemrolesError(f"cannot write {path}: {error.strerror}") from None
