"""The layout of marked sentences, of a document's lines, and of charts."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from semroles.api.web import charts, lanes
from semroles.api.web.marking import PLAIN, Highlight, Palette, stretches


def test_the_narrowest_mark_colours_and_each_label_follows_its_end():
    marks = [Highlight(0, 13, "c0", "outer"), Highlight(4, 8, "c1", "inner")]
    found = stretches("the gift shop", marks, [[4, 8]])
    assert [(s.text, s.colour, s.target, [m.label for m in s.ending]) for s in found] == [
        ("the ", "c0", False, []),
        ("gift", "c1", True, ["inner"]),
        (" shop", "c0", False, ["outer"]),
    ]


@given(st.text("ab 𠮷<", max_size=12), st.data())
def test_marking_loses_no_text_and_no_label(text, data):
    span = st.lists(st.integers(0, len(text)), min_size=2, max_size=2).map(sorted)
    marks = [
        Highlight(*s, "c0", str(n)) for n, s in enumerate(data.draw(st.lists(span, max_size=4)))
    ]
    found = list(stretches(text, marks, []))
    assert "".join(stretch.text for stretch in found).replace("∅ ", "") == text
    assert sorted(mark for stretch in found for mark in stretch.ending) == sorted(marks)


def test_numbered_arguments_keep_their_colours_and_modifiers_have_none():
    palette = Palette(["fn:Giving:Donor", "fn:Giving:Theme"])
    names = ["ARG2", "arg2", "C-ARG1", "ARGM-LOC", "AM-TMP", "Theme", "Donor"]
    assert list(map(palette.of_role, names)) == ["c2", "c2", "c1", PLAIN, PLAIN, "c1", "c0"]


def test_a_roles_colour_does_not_depend_on_what_else_is_on_the_page():
    names = ["Amount", "Speaker", "Goal", "Agent"]
    colours = list(map(Palette().of_role, names))
    assert colours == list(map(Palette().of_role, reversed(names)))[::-1]
    assert len(set(colours)) > 1


def test_lines_in_one_lane_never_meet_and_each_reaches_its_antecedent(sample):
    rows, width = lanes.layout(sample.document("doc:biblioteca"))
    lines = {row.line.number: row.line for row in rows if row.line}.values()
    assert 1 < width <= len(lines)
    for row in rows:
        assert all(a.line.lane != b.line.lane for a, b in combinations(row.pieces, 2))
        if row.line:
            assert rows[row.line.mention].sentence["id"] == row.antecedent["sentence"]


def test_a_line_to_another_page_runs_off_the_edge(sample):
    rows, _ = lanes.layout(sample.document("doc:granizo", offset=1, limit=1))
    assert {(piece.up, piece.down, piece.joins) for piece in rows[0].pieces} == {
        (True, True, False)
    }


def test_bars_share_one_scale():
    chart = {"labels": ["name"], "values": ["a", "b"], "stacked": True}
    table = {"columns": ["name", "a", "b"], "rows": [["x", 6, 2], ["y", None, 4]], "chart": chart}
    found = [[(part.start, part.length) for part in bar.parts] for bar in charts.bars(table)]
    assert found == [[(0, 75), (75, 25)], [(0, 0), (0, 50)]]
    assert charts.bars({**table, "rows": [["x", 0, 0]]})[0].parts[0].length == 0
