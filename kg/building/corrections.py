"""What a build counts and reports of its corrections and readings, once they are linked."""

import logging
from collections.abc import Iterable, Sequence

from .. import linking
from ..errors import InputError, UnusableInputError
from ..sources import bundled
from .converted import Converted
from .link import LinkingInputs

log = logging.getLogger("semroles")


def judge(parts: Sequence[Converted], linked: linking.Linked) -> list[InputError]:
    """Raise for rows of a new or changed corrections file that cannot be applied.

    Those of a file that the hub had already are returned, or a new release could not be built.
    The bundled tables were written for the catalogue's releases, so their rows are only set aside.
    A reading that names something missing is a finding, as an outdated link is.
    """
    by_name = {part.source.name: part for part in parts}
    errors: list[InputError] = []
    unapplied: list[InputError] = []
    for claim in linked.claims:
        if claim.outcome not in ("dangling", "invalid", "not-in-hub"):
            continue
        statement = claim.statement
        part = by_name[statement.source]
        if part.source.group == "bundled" and statement.says != "reading":
            claim.outcome = "not-in-hub"
        elif part.source.group == "corrections":
            error = InputError(part.source.locate(statement.file), statement.line, claim.note)
            if part.is_new:
                errors.append(error)
            else:
                unapplied.append(error)
    if errors:
        raise UnusableInputError(errors)
    return unapplied


def count_readings(parts: Sequence[Converted], inputs: LinkingInputs, count: int) -> None:
    """Count this many readings among the links that were read of the bundled corrections."""
    for part in parts:
        if part.source.name == bundled.CORRECTIONS.name:
            part.report.read = part.report.read | {"links": _bundled_rows(inputs) + count}


def readings_counted(parts: Sequence[Converted], inputs: LinkingInputs) -> int:
    """The number of readings that `count_readings` recorded for a finished build."""
    for part in parts:
        if part.source.name == bundled.CORRECTIONS.name:
            return part.report.read["links"] - _bundled_rows(inputs)
    return 0


def _bundled_rows(inputs: LinkingInputs) -> int:
    return sum(statement.source == bundled.CORRECTIONS.name for statement in inputs.statements)


def report_unapplied(rows: Iterable[InputError]) -> None:
    for row in rows:
        log.warning("%s; the row is kept, but not applied", row)


def report_outdated(linked: linking.Linked) -> None:
    if outdated := linked.outdated_readings:
        log.info(
            "%s entries, such as %s, have other roles than the bundled readings were made for, "
            "and keep the links of their sources",
            f"{len(outdated):,}",
            outdated[0],
        )
