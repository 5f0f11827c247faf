"""Mappings as one table, for a spreadsheet or a data frame."""

from collections.abc import Iterator

from .. import ids, tables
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
    licences = {name: f"{name}: {source['licence']}" for name, source in table.sources.items()}
    for pair in table.pairs:
        basis, score = pair.basis, table.scores.get(pair.id)
        yield (
            pair.source,
            pair.target,
            "predicate" if all(id == ids.owner(id) for id in pair[:2]) else "role",
            basis.status,
            *(str(flag).lower() for flag in (basis.in_default, basis.conflict, basis.suspect)),
            "|".join(pair.via),
            *((None, score) if basis.status == "suggested" else (score, None)),
            table.descriptions.get(pair.source),
            table.descriptions.get(pair.target),
            "|".join(basis.sources),
            "|".join([licences[name] for name in sorted(table.credited(pair))]),
        )
