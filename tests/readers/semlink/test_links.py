from collections import Counter

import pytest

from semroles.kg import readers
from semroles.kg.errors import InputError
from semroles.kg.model.records import Link, Predicate, Problem
from semroles.kg.readers.file import Folder
from support import SAMPLE, only, read_path, read_text, real

ROLESETS = """{
  "pay.01": {"68-1": {
    "ARG0": "agent",
    "ARG0": "source"}},
  "pay.01": {
    "13.1": {}}
}"""


@pytest.mark.parametrize("text", [ROLESETS, "\ufeff" + ROLESETS.replace("\n", "\r\n")])
def test_repeated_keys_lose_nothing_and_lines_are_true(text):
    assert read_text(text, "links.json") == [
        Problem("repeated-id", "the key 'ARG0' of pay.01 is given a second time", 4),
        Problem("repeated-id", "the key 'pay.01' is given a second time", 5),
        Link("pb:pay.01", "vn:68-1", 3, "ARG0", "agent", release="3.3"),
        Link("pb:pay.01", "vn:68-1", 4, "ARG0", "source", release="3.3"),
        Link("pb:pay.01", "vn:13.1", 6, release="3.3"),
    ]


def test_a_member_can_hold_hyphens():
    assert read_text('{"10.8-1-de-ice": [\n"Emptying"]}', "links.json") == [
        Link("vn:10.8-1", "fn:Emptying", 2, release="3.3", verb="de-ice")
    ]


@pytest.mark.parametrize(
    "entry", ['"a.01": 3', '"a.01": {"9": []}', '"a.01": {"9": {"ARG0": null}}', '"a": ["B"]']
)
def test_an_entry_of_another_shape_is_reported(entry):
    first, problem, last = read_text(f'{{"9-a": ["A"],\n{entry},\n"9-c": ["C"]}}', "links.json")
    assert (first.line, problem.line, last.line, problem.code) == (1, 2, 3, "odd-value")


def test_a_file_is_recognised_despite_an_odd_first_entry():
    problem, link = read_text('{"9-a": null, "9-b": [" Placing "]}', "links.json")
    assert (problem.code, link.target) == ("odd-value", "fn:Placing")


def test_damaged_json_is_named_with_its_line():
    with pytest.raises(InputError, match=r"links\.json:6: not valid JSON"):
        read_text(ROLESETS.replace('"13.1":', '"13.1"'), "links.json")


@pytest.mark.parametrize(
    "text", ['{"turn-26.6.1": ["alter.01"]}', '{"name": "x"}', "{}", '{"a.b": {"1": {"c": 2}}}']
)
def test_other_json_is_not_claimed(text):
    assert readers.recognise(Folder([], lambda _: text.encode()).file("other.json")) is None


def test_the_role_table_gives_a_link_a_row():
    root = "verbnetRoles-framenetFEs_RoleMappingData"
    problem, link = read_text(
        f"<{root}><vncls class='9.1' fnframe='Placing'><roles><role vnrole='Agent'/>\n"
        f"<role fnrole='Goal' vnrole='Destination'/></roles></vncls></{root}>",
        "table.txt",
    )
    assert link == Link("vn:9.1", "fn:Placing", 2, "Destination", "Goal", release="3.2")
    assert (problem.code, problem.line) == ("missing-value", 1)


def test_every_link_in_the_sample_has_both_its_ends():
    folders = ("propbank", "nombank", "verbnet", "framenet", "semlink")
    records = [record for folder in folders for record in read_path(SAMPLE / folder)]
    roles, links = {}, only(Link, records)
    for predicate in only(Predicate, records):
        links += only(Link, predicate.links)
        roles[predicate.id] = {"", *(role.name.lower() for role in predicate.roles)}
        if predicate.kind == "VerbClass":
            roles["vn:" + predicate.id.partition("-")[2]] = roles[predicate.id]
    assert links
    for link in links:
        assert link.subject_role.lower() in roles[link.subject], link
        assert link.target_role.lower() in roles[link.target], link


def test_semlink_2_is_read_whole():
    links = only(Link, read_path(real("semlink-2.tar.gz")))
    assert Counter((x.target[:2], x.release, bool(x.subject_role)) for x in links) == {
        ("vn", "3.3", True): 10_291,
        ("vn", "3.3", False): 924,
        ("fn", "3.3", False): 2_385,
        ("fn", "3.2", True): 1_663,
    }
