"""The alignment table and the trees, as data."""

import pytest

from semroles.kg.errors import SemrolesError, UnknownIdError
from semroles.kg.lookup import alignment, entries, trees
from semroles.kg.lookup.glosses import glosses
from semroles.kg.model import ids


def cells(hub, id, everything=False, most=4):
    found = alignment.alignment(hub.graph, entries.entry(hub.graph, id), everything, most)
    rows = (row for table in found["tables"] for row in table["rows"])
    return {(row["id"], cell["framework"]): cell for row in rows for cell in row["cells"]}


def targets(cell):
    return [mapping["target"] for mapping in cell["mappings"]]


def test_a_role_is_a_row_with_its_counterpart_in_each_framework(sample):
    table = cells(sample, "pb:give.01")
    assert [targets(table["pb:give.01:ARG2", to]) for to in ("vn", "fn", "ancora", "ri")] == [
        ["vn:give-13.1-1:Recipient"],
        ["fn:Giving:Recipient"],
        ["ancora:verb.dar.1.default:arg2"],
        ["ri:Recipient"],
    ]


@pytest.mark.parametrize(
    "id",
    ["pb:pay.01", "fn:Giving", "vn:give-13.1-1", "ancora:verb.abrir.1", "gn:l1", "nb:payment.01"],
)
def test_every_cell_has_what_map_gives_or_else_its_reason(sample, id):
    for (row, to), cell in cells(sample, id, most=100).items():
        if to == "ri" and row == ids.owner(row):
            assert (cell["mappings"], cell["gap"]) == ([], None)
            continue
        answer = sample.map(row, to)
        assert cell["mappings"] == answer["mappings"]
        if to != ids.prefix(id):
            assert cell["gap"] == next(iter(answer["gaps"]), None)


def test_an_ri_role_has_the_counterparts_that_map_gives(sample):
    found = [m for cell in cells(sample, "ri:Agent", most=100).values() for m in cell["mappings"]]
    expected = sample.map("ri:Agent")["mappings"]
    assert len(found) > 30
    assert {m["target"]: m for m in found} == {m["target"]: m for m in expected}


def test_a_full_cell_is_cut_but_counted(sample):
    cell = cells(sample, "ri:Agent", most=2)["ri:Agent", "pb"]
    rest = alignment.cell(sample.graph, "ri:Agent", "pb", False, 100, 2)
    assert len(cell["mappings"]) == 2
    assert len({*targets(cell), *targets(rest)}) == cell["total"] == rest["total"] > 2


def test_the_switch_shows_a_suggestion_even_in_a_full_cell(odd_hub):
    usual = cells(odd_hub, "fn:Giving", most=1)["fn:Giving:Theme", "pb"]
    everything = cells(odd_hub, "fn:Giving", True, most=1)["fn:Giving:Theme", "pb"]
    assert targets(everything) == [*targets(usual), "pb:mark.01:ARG0"]


def test_a_path_is_that_of_explain_from_either_end(sample):
    for a, b in ("pb:give.01:ARG2", "ri:Recipient"), ("ri:Recipient", "pb:give.01:ARG2"):
        explained = [m for m in sample.map(a, explain=True)["mappings"] if m["target"] == b]
        assert [alignment.path(sample.graph, a, b)] == explained


def test_a_path_needs_one_mapping(sample):
    with pytest.raises(UnknownIdError, match="a mapping from"):
        alignment.path(sample.graph, "pb:give.01", "fn:Placing")
    with pytest.raises(SemrolesError, match="several ids"):
        alignment.path(sample.graph, "give", "fn:Giving")


def test_the_ri_tree_has_five_groups_and_says_how_its_edges_are_known(sample):
    tops = {branch["id"]: branch for branch in trees.ri_tree(sample.graph)}
    assert list(map(ids.name, tops)) == ["ACTOR", "CIRCUMSTANCE", "PLACE", "Time", "UNDERGOER"]
    quality = tops["ri:CIRCUMSTANCE"]["children"][-1]
    assert (quality["id"], quality["basis"]) == ("ri:QUALITY", "guessed")
    assert [branch["id"] for branch in quality["children"]] == ["ri:Extent", "ri:Value"]


def test_classes_are_in_the_order_of_their_numbers(sample):
    tree = trees.class_tree(sample.graph)
    assert [branch["id"] for branch in tree[:2]] == ["vn:put-9.1", "vn:resign-10.11"]
    (give,) = (branch for branch in tree if branch["id"] == "vn:give-13.1")
    assert [(b["id"], b["count"]) for b in give["children"]] == [("vn:give-13.1-1", 2)]


def test_a_frame_relation_is_seen_from_both_ends(sample):
    below = {"relation": "inheritsFrom", "upward": False}
    above = {"relation": "inheritsFrom", "upward": True, "frames": ["fn:Giving"]}
    children = ["fn:Commerce_pay", "fn:Commerce_sell"]
    assert {**below, "frames": children} in trees.frame_relations(sample.graph, "fn:Giving")
    assert above in trees.frame_relations(sample.graph, "fn:Commerce_pay")


def test_a_sense_without_a_definition_is_glossed_by_its_roleset(sample):
    found = glosses(sample.graph, ["ancora:verb.pagar.1", "ancora:noun.pago.2", "pb:leave.11"])
    assert found["ancora:verb.pagar.1"].startswith("pay.01 · “")
    assert found["ancora:noun.pago.2"].startswith("event")
    assert found["pb:leave.11"] == "go away from a place"


def test_a_roleset_of_another_language_is_no_gloss(varied_hub):
    sense = "ancora:verb.pagar.1"
    assert varied_hub.map(sense, "pb-pt")["mappings"]
    assert glosses(varied_hub.graph, [sense])[sense].startswith("pay.01 · “")


def test_a_real_conflict_is_in_its_cell(full):
    cell = cells(full, "pb:abound.01")["pb:abound.01:ARG1", "vn"]
    assert (targets(cell), cell["conflicts"]) == (["vn:swarm-47.5.1-2:Theme"], 1)
