"""Scores, and notes on the files that were compared, as text for `agree`, `score` and `learn`."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from ...kg.analysis.answers import CountedScore, ReadingProblem, Score, Unaligned
from .options import notice
from .output import columns


def report_input(
    problems: Sequence[ReadingProblem], unaligned: Sequence[Unaligned], limit: int | None
) -> None:
    """Say what was wrong in the files, and which sentences do not align."""
    for problem in problems[:limit]:
        notice(f"{problem['file']}:{problem['line']}: {problem['message']}")
    for line in left_out(len(problems), limit):
        notice(line)
    for run in unaligned[:limit]:
        text = f"{run['file']}:{run['line']}: {run['reason']}"
        if run["sentences"] > 1:
            text += f" ({run['sentences']:,} sentences)"
        if run["compared"]:
            text += "; compared as far as possible"
        notice(text)
    for line in left_out(len(unaligned), limit):
        notice(line)


def left_out(count: int, limit: int | None) -> list[str]:
    """Return the line that says how much of a list was left out, if any was."""
    return [f"… and {count - limit:,} more (--format json)"] if limit and count > limit else []


def score_cells(score: Score) -> list[Decimal]:
    """Return precision, recall and F1, each with two decimals."""
    shares = score["precision"], score["recall"], score["f1"]
    return [Decimal(f"{share:.2f}") for share in shares]


def counted_table(title: str, scores: Mapping[str, CountedScore]) -> list[str]:
    """Return a table with a row for each named score, and the counts behind it."""
    rows: list[list[object]] = [[title, "precision", "recall", "F1", "key", "response", "right"]]
    for name, score in scores.items():
        rows.append([name, *score_cells(score), score["key"], score["response"], score["right"]])
    return columns(rows)
