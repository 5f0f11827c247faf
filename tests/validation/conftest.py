import os
import re
import shutil

import pytest

from semroles import Hub
from support import ROOT, SAMPLE


@pytest.fixture(scope="package")
def faulty(tmp_path_factory):
    """A small hub. In `nouns`, pago has a mistyped role; both sources have dangling links."""
    folder = tmp_path_factory.mktemp("faulty")
    (folder / "nouns").mkdir()
    pago = (SAMPLE / "ancora/nouns/pago.lex.xml").read_text("utf-8")
    (folder / "nouns/pago.xml").write_text(pago.replace('role="ben"', 'role="bn"', 1), "utf-8")
    shutil.copy(SAMPLE / "ancora/nouns/venta.lex.xml", folder)
    return Hub.build([folder / "nouns", folder / "venta.lex.xml"], folder / "hub")


@pytest.fixture
def assert_recorded():
    """Compare a table in the docs with these rows. SEMROLES_RECORD=1 rewrites it instead."""

    def assert_recorded(page, name, head, rows):
        path = ROOT / "docs" / "reference" / page
        text = path.read_text("utf-8")
        rule = ["--:" if isinstance(cell, int) else "---" for cell in rows[0]]
        cells = (
            [f"{c:,}" if isinstance(c, int) else c for c in row] for row in (head, rule, *rows)
        )
        table = "".join(f"| {' | '.join(row)} |\n" for row in cells)
        old = re.search(rf"<!-- table: {name} -->\n\n((?:\|.*\n)*)", text)
        assert old, f"{page} has no table for {name}"
        if os.environ.get("SEMROLES_RECORD"):
            path.write_text(text[: old.start(1)] + table + text[old.end(1) :], "utf-8")
        else:
            assert old[1] == table

    return assert_recorded
