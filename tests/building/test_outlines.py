"""Outlines are stored by the names of their fields."""

import json

import pytest

from semroles import HubError
from semroles.kg.building import outlines
from semroles.kg.linking.outline import PredicateOutline, RoleOutline, Statement

GIVE = PredicateOutline("pb:give.01", "Roleset", "", ["give"], [RoleOutline("ARG0", "giver", "")])
LINK = Statement("s", "a.xml", "", 3, "pb:give.01", "", "vn:13.1", "", "corresponds", release="3.3")


@pytest.fixture
def folder(tmp_path):
    written = outlines.Outlines()
    written.predicates.append(GIVE)
    written.statements.append(LINK)
    written.write(tmp_path)
    return tmp_path


def rewrite_link(folder, change):
    """Store the one statement with other columns. `change` is given its cells by name."""
    path = folder / "statements.json"
    content = json.loads(path.read_text())
    cells = change(dict(zip(content["columns"]["statements"], content["rows"][0], strict=True)))
    content = {"columns": {"statements": list(cells)}, "rows": [list(cells.values())]}
    path.write_text(json.dumps(content))


def without(column):
    return lambda cells: {name: value for name, value in cells.items() if name != column}


def test_what_is_written_is_read(folder):
    assert outlines.statements(folder) == [LINK]
    (predicate,) = outlines.predicates(folder)
    assert (predicate.id, predicate.verbs, predicate.roles) == (GIVE.id, GIVE.verbs, GIVE.roles)
    assert predicate.roles[0].description == "giver"


def test_the_order_of_columns_does_not_matter(folder):
    rewrite_link(folder, lambda cells: dict(reversed(cells.items())))
    assert outlines.statements(folder) == [LINK]


def test_a_missing_column_takes_its_fields_default(folder):
    rewrite_link(folder, without("release"))
    assert outlines.statements(folder) == [LINK._replace(release="")]


def test_a_column_that_is_no_longer_a_field_is_left_out(folder):
    rewrite_link(folder, lambda cells: {"former": 1, **cells})
    assert outlines.statements(folder) == [LINK]


def test_a_missing_column_without_a_default_is_damage(folder):
    rewrite_link(folder, without("target"))
    with pytest.raises(HubError, match=r"damaged.*statements\.json.*'target'"):
        outlines.statements(folder)
