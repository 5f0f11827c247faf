"""Mappings as one table, for a spreadsheet or a data frame."""

from collections.abc import Iterator
from functools import cache

from ..model import ids
from ..system import tables
from .mappings import Table

_COLUMNS = (
    *("source", "target", "kind", "status", "in_default", "conflict", "suspect", "via"),
    *("confidence", "model_score", "source_description", "target_description"),
    *("sources", "licences"),
)


def lines(table: Table, delimiter: str) -> Iterator[str]:
    return tables.lines(_rows(table), delimiter)


def _rows(table: Table) -> Iterator[tuple[object, ...]]:
    yield _COLUMNS
    licences = cache(
        lambda names: "|".join(f"{n}: {table.sources[n]['licence']}" for n in sorted(names))
    )
    is_predicate = cache(lambda id: id == ids.owner(id))
    for pair, score, credited in table.rows:
        basis = pair.basis
        yield (
            pair.source,
            pair.target,
            "predicate" if is_predicate(pair.source) and is_predicate(pair.target) else "role",
            basis.status,
            *(str(flag).lower() for flag in (basis.in_default, basis.conflict, basis.suspect)),
            "|".join(pair.via),
            *((None, score) if basis.status == "suggested" else (score, None)),
            table.descriptions.get(pair.source),
            table.descriptions.get(pair.target),
            "|".join(basis.sources),
            licences(credited),
        )
