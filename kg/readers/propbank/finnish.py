"""The Finnish PropBank's two tables: pb-defs.tsv has the rolesets, pb-argdefs.tsv their roles."""

import posixpath
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...model import ids
from ...model.families import PROPBANK
from ...model.records import Lemma, Link, Predicate, Problem, Role
from ..file import File, clean
from .examples import argument_name

_ROLESET_KEY = ("base", "number")
_ROLESET_COLUMNS = (*_ROLESET_KEY, "description")
_ROLE_COLUMNS = (*_ROLESET_KEY, "argnum", "definition")
_NOTES = ("note", "note_fin")
_SYNSETS = ("synset_id", "link_wordnet")
_OTHER_COLUMNS = (*_NOTES, *_SYNSETS, "description_fin", "definition_fin", "link_original")
_IGNORED_COLUMNS = ("backtrack", "import_id")
"""Keys of the database from which the tables were dumped."""
_KNOWN_COLUMNS = {*_ROLESET_COLUMNS, *_ROLE_COLUMNS, *_OTHER_COLUMNS, *_IGNORED_COLUMNS}

_NO_VALUE = ("NULL", "None")
_NO_ROLESET = ("none", "none.01")
_ESCAPED_SPACE = re.compile(r"\\[nrt]")
_MODEL = re.compile(r"\bmodel\s*:\s*(?P<roleset>[\w-]+\.[0-9]+)?", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+")
_ARGUMENT_NUMBER = re.compile(r"[0-9]|[AaMm]")


class _TableRow(NamedTuple):
    line: int
    cells: dict[str, str]

    def get(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def roleset(self) -> str:
        """The name of the roleset that the row is about: maksaa.1."""
        return f"{self.get('base')}.{self.get('number')}"


def recognise(file: File) -> bool:
    return _has_columns(file, _ROLESET_COLUMNS) or _has_columns(file, _ROLE_COLUMNS)


def read(file: File) -> Iterator[Predicate | Problem]:
    problems: list[Problem] = []
    if _has_columns(file, _ROLE_COLUMNS):
        _check_roles(file, problems)
    else:
        yield from _rolesets(file, problems)
    yield from sorted(problems, key=lambda problem: problem.line)


def _rolesets(file: File, problems: list[Problem]) -> Iterator[Predicate]:
    rows = list(_rows(file, problems))
    if not file.folder.language:
        raise file.error(1, "the table does not state its language; give it, as in --language fi")
    lexicon = file.folder.lexicon(PROPBANK)
    roles = defaultdict(list)
    for row in _role_rows(_companion(file, _ROLE_COLUMNS), []):  # which that file reports
        roles[row.roleset].append(row)
    for row in rows:
        id = ids.make(lexicon.prefix, row.roleset)
        if not row.get("description") and not roles[row.roleset]:
            message = f"{row.roleset} has neither a description nor a role"
            problems.append(Problem("missing-value", message, row.line, id))
        related = row.get("link_original")
        yield Predicate(
            id,
            "Roleset",
            row.roleset,
            lexicon.language,
            row.line,
            description=row.get("description"),
            lemmas=[Lemma(row.get("base"), "verb", row.line)],
            roles=[_role(role, row.line) for role in roles[row.roleset]],
            links=_models(row, id, problems),
            details={
                "nativeDefinition": row.get("description_fin"),
                "note": [row.get(column) for column in _NOTES],
                "relatedRoleset": "" if related.lower() in _NO_ROLESET else related,
                "synsetCode": " ".join(map(row.get, _SYNSETS)).replace(",", " ").split(),
            },
        )


def _role(row: _TableRow, roleset_line: int) -> Role:
    """Read a role.

    A role has no file of its own in the graph, so it takes the line of its roleset.
    """
    return Role(
        argument_name(row.get("argnum")),
        roleset_line,
        row.get("definition"),
        details={
            "nativeDefinition": row.get("definition_fin"),
            "note": [row.get(column) for column in _NOTES],
        },
    )


def _models(row: _TableRow, id: str, problems: list[Problem]) -> list[Link]:
    """Return a link to each English roleset that the row names like ``model:pay.01``."""
    names: dict[str, None] = {}
    for column in (*_NOTES, "description", "description_fin"):
        for match in _MODEL.finditer(row.get(column)):
            if not match["roleset"]:
                message = f"the {column} {row.get(column)[:200]!r} has no roleset after 'model:'"
                problems.append(Problem("odd-value", message, row.line, id))
            else:
                names[match["roleset"]] = None
    return [Link(id, ids.make(PROPBANK.reference, name), row.line) for name in names]


def _check_roles(file: File, problems: list[Problem]) -> None:
    """Report the rows of a table of roles that do not reach a roleset."""
    table = _companion(file, _ROLESET_COLUMNS)
    rolesets = {row.roleset for row in _rows(table, [])}
    for row in _role_rows(file, problems):
        if row.roleset not in rolesets:
            message = f"{table.name} has no roleset {row.roleset}, so this role is left out"
            problems.append(Problem("odd-value", message, row.line))


def _role_rows(file: File, problems: list[Problem]) -> Iterator[_TableRow]:
    for row in _rows(file, problems):
        number = row.get("argnum")
        if _ARGUMENT_NUMBER.fullmatch(number):
            yield row
        else:
            code = "odd-value" if number else "missing-value"
            message = f"a role of {row.roleset} has the argnum {number!r}, so it is left out"
            problems.append(Problem(code, message, row.line))


def _companion(file: File, columns: tuple[str, ...]) -> File:
    """Return the one table with these columns in the same directory."""
    directory = posixpath.dirname(file.name)
    tables = []
    for name in file.folder.names:
        if name != file.name and posixpath.dirname(name) == directory:
            other = file.folder.file(name)
            if _has_columns(other, columns):
                tables.append(other)
    if len(tables) != 1:
        wanted = f"one table with the columns {', '.join(columns)}"
        raise file.error(1, f"its folder must also hold {wanted}, but has {len(tables)}")
    return tables[0]


def _rows(file: File, problems: list[Problem]) -> Iterator[_TableRow]:
    """Yield the rows that name a roleset, and report the others."""
    lines = unicodedata.normalize("NFC", file.tabbed).split("\n")
    header_line, columns = _header(lines)
    _check_columns(file, header_line, columns, problems)
    for line, text in enumerate(lines[header_line:], header_line + 1):
        cells = [_cell(cell) for cell in text.rstrip().split("\t")]
        if not any(cells) or _column_names(text) == columns:
            continue
        row = _TableRow(line, dict(zip(columns, cells, strict=False)))
        if len(cells) > len(columns):
            message = f"this row has {len(cells)} columns where {len(columns)} are expected"
            problems.append(Problem("column-count", message, line))
        elif not row.get("base") or not _NUMBER.fullmatch(row.get("number")):
            message = f"{row.roleset!r} is not a base with a number, so the row is left out"
            problems.append(Problem("missing-value", message, line))
        else:
            if row.get(""):
                message = f"{row.get('')!r} is in a column without a name, so it is left out"
                problems.append(Problem("unknown-element", message, line))
            yield row


def _check_columns(file: File, line: int, columns: list[str], problems: list[Problem]) -> None:
    for name, times in Counter(filter(None, columns)).items():
        if times > 1:
            raise file.error(line, f"the table has two columns called {name}")
        if name not in _KNOWN_COLUMNS:
            message = f"the column {name} is not known, so it is left out"
            problems.append(Problem("unknown-element", message, line))


def _cell(text: str) -> str:
    text = clean(_ESCAPED_SPACE.sub(" ", text))
    return "" if text in _NO_VALUE else text


def _has_columns(file: File, wanted: tuple[str, ...]) -> bool:
    if "base" not in file.head[:1000].lower():  # as for nearly every file
        return False
    _, columns = _header(file.tabbed_head.split("\n"))
    return set(wanted) <= set(columns)


def _header(lines: list[str]) -> tuple[int, list[str]]:
    """Return the number of the line that names the columns, and their names."""
    for line, text in enumerate(lines, 1):
        columns = _column_names(text)
        if set(_ROLESET_KEY) <= set(columns):
            return line, columns
    return 0, []


def _column_names(text: str) -> list[str]:
    return [clean(name).lower().replace(" ", "_") for name in text.rstrip().split("\t")]
