import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semroles import InputError
from support import read_text, seeded

HEADER = ["subject_id", "predicate_id", "predicate_modifier", "object_id", "confidence", "comment"]
ROWS = [
    ["pb:pay.01:ARG0", "sr:mapsTo", "", "fn:Commerce_pay:Buyer", "0.9", "the payer, not the payee"],
    ["ancora:noun.crítica.1", "sr:mapsTo", "Not", "pb:give.01", "", ""],
]


def table(rows, delimiter="\t", quote="", end="\n"):
    return "".join(delimiter.join(f"{quote}{c}{quote}" for c in row) + end for row in rows)


def links(content):
    return [
        (x.subject, x.subject_role, x.target, x.target_role, x.status, x.details.get("confidence"))
        for x in read_text(content, "fixes.tsv")
    ]


CLEAN = [
    ("pb:pay.01", "ARG0", "fn:Commerce_pay", "Buyer", "curated", 0.9),
    ("ancora:noun.crítica.1", "", "pb:give.01", "", "rejected", None),
]


@pytest.mark.parametrize(
    "content",
    [
        table([HEADER, *ROWS]),
        "\ufeff" + table([HEADER, *ROWS], end="\r\n"),
        table([HEADER, *ROWS], ",", '"'),
        table([HEADER, *ROWS], ";").replace("0.9", "0,9"),
        table([HEADER, *ROWS]).replace("0.9", "9E-01"),
        '"# license: x"\t\t\n# curie_map:\t\t\n' + table([HEADER, [""] * 6, *ROWS, [""] * 6]),
        "My corrections\n\n" + table([[h.upper() + " " for h in HEADER], *ROWS]),
        table([[h.replace("_", " ").title() for h in HEADER], *ROWS]),
        table([HEADER, *ROWS]).replace("í", "i\u0301").replace("Not", "NOT"),
        table([HEADER, *ROWS]).replace("pb:give", "https://w3id.org/semroles/pb/give"),
        table([*ROWS, HEADER], ";"),
        table([ROWS[0], HEADER, ["# a remark"], ROWS[1]]),
        table([HEADER, *ROWS]).encode("utf-16"),
        table([HEADER, *ROWS]).replace("pb:", "").replace("fn:", "").replace("ancora:", ""),
        table([HEADER, *ROWS]).replace("pb:", "PB:"),
        '# my "own, notes\n#curie_map:\n#  frame: "https://w3id.org/semroles/fn/"\n'
        + table([HEADER, *ROWS]).replace("fn:", "frame:"),
        table([[*row[3:], *row[:3]] for row in (HEADER, *ROWS)]),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(content):
    assert links(content) == CLEAN


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_first_column_may_be_called_by_the_number_sign(quote):
    rows = [["#", *HEADER], *([str(number), *row] for number, row in enumerate(ROWS))]
    *read, problem = read_text(table(rows, "\t", quote), "a.tsv")
    assert read == read_text(table([HEADER, *ROWS]), "a.tsv")
    assert problem.message == "the column '#' is not read"


def test_a_row_has_its_line_even_after_a_cell_of_several():
    content = '# a\nsubject_id\tobject_id\tcomment\npb:a.01\tfn:A\t"x\ny"\npb:b.01\tfn:B\t\n'
    assert [link.line for link in read_text(content, "a.tsv")] == [3, 5]


def test_a_comment_is_reported_where_its_mark_may_have_been_a_value():
    assert links(table([HEADER, *ROWS]) + "#" + table(ROWS[:1])) == CLEAN
    (problem,) = read_text(table([["ticket", *HEADER], ["# to do"], ["#12", *ROWS[0]]]), "a.tsv")
    assert (problem.code, problem.line) == ("odd-value", 3)
    assert "starts with # under 'ticket'" in problem.message


def test_a_tools_row_is_suggested_until_someone_reviews_it():
    header = ["subject_id", "object_id", "mapping_tool", "confidence", "review"]
    rows = [["pb:a.01", "fn:A", "a model", "0.5", review] for review in ("", "Accept", "reject")]
    found = read_text(table([header, *rows]), "a.tsv")
    assert [link.status for link in found] == ["suggested", "curated", "rejected"]
    assert "confidence" not in found[0].details
    assert found[0].details["modelScore"] == 0.5


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (["give", "", "", "fn:A", "", ""], "subject_id is 'give', not an id"),
        (["pb:a.01", "", "", "", "", ""], "object_id is ''"),
        (["pb:a.01", "owl:differentFrom", "", "fn:A", "", ""], "predicate_id is 'owl:diff"),
        (["pb:a.01", "", "never", "fn:A", "", ""], "it can be Not, or empty"),
        (["pb:a.01", "", "", "fn:A", "90", ""], "not a number from 0 to 1"),
        (["pb:a.01", "", "", "fn:A", "", "", "more"], "7 cells, but 6 columns"),
        (["pb:a.01", "", "", "fn:A", "", '"open'], "quotation mark"),
    ],
)
def test_a_bad_row_is_named_by_its_line(row, cause):
    with pytest.raises(InputError, match=rf"fixes\.tsv:3: .*{cause}"):
        links(table([HEADER, ROWS[0], row]))


@pytest.mark.parametrize("column", ["predicate_modifer", "modifier", "comment"])
def test_a_denial_under_the_wrong_heading_is_not_taken_for_an_endorsement(column):
    with pytest.raises(InputError, match="predicate_modifier"):
        links(table([["subject_id", column, "object_id"], ["pb:a.01", "Not", "fn:A"]]))


def test_another_encoding_is_named_as_the_cause():
    with pytest.raises(InputError, match="save the file as UTF-8"):
        links(table([HEADER, *ROWS]).encode("cp1252"))


@seeded
@given(
    st.lists(st.text('aé",;\t\n ', max_size=6), min_size=1, max_size=4),
    st.permutations(["subject_id", "object_id", "comment", "mine"]),
    st.sampled_from("\t;,"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_comments_come_back_in_any_order_of_columns(comments, columns, delimiter, quoting):
    out = io.StringIO()
    writer = csv.DictWriter(out, columns, delimiter=delimiter, quoting=quoting)
    writer.writeheader()
    writer.writerows({"subject_id": "pb:a.01", "object_id": "fn:A", "comment": c} for c in comments)
    notes = [link.details["note"] for link in read_text(out.getvalue(), "fixes.csv")]
    assert notes == [" ".join(comment.split()) for comment in comments]
