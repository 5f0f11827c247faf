"""The script that prepares and checks readings, on the sample."""

import pytest

from curation import agreement, evidence, review, scope, table
from curation.sheets import EntrySheet
from semroles.kg.model.readings import Reading

GIVE = """give.01
fn Giving 0=Donor 1=Theme 2=Recipient
vn give-13.1-1 0=Agent 1=Theme 2=Recipient
"""


@pytest.fixture(scope="module")
def gathered(sample, tmp_path_factory):
    usage = tmp_path_factory.mktemp("usage") / "usage.tsv"
    usage.write_text("roleset\tuses\tpatterns\ngive.01\t15\tARG0+ARG1=15\n")
    return evidence.gather(sample, usage, None)


def check(gathered, id, text):
    return review.check(EntrySheet(gathered, {}, set()), [id], text)


def test_a_sheet_has_the_published_links_and_defines_a_frame_once(gathered):
    sheet = EntrySheet(gathered, {}, set())
    first, second = sheet.entry("pb:give.01"), sheet.entry("pb:donate.01")
    assert "fn Giving PUB" in first and "0+1=15" in first
    assert "> Giving:" in first and "> Giving:" not in second


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("fn Giving 0", "fn Givng 0", "Givng does not exist; nearest: Giving"),
        ("0=Donor", "0=Giver", "Giving has no Giver"),
        ("0=Donor", "7=Donor", "it has no argument 7"),
        ("0=Donor ", "", "drops the published ARG0=Donor"),
        ("fn Giving 0=Donor 1=Theme 2=Recipient", "fn none", "keep or deny the published Giving"),
        ("fn Giving 0=Donor 1=Theme 2=Recipient", "no Giving", "needs a reason"),
        ("give.01", "gave.01", "it has no answer"),
    ],
)
def test_nothing_may_be_unknown_or_left_undecided(gathered, old, new, mistake):
    rows, (message,) = check(gathered, "pb:give.01", GIVE.replace(old, new))
    assert (rows, mistake in message) == ({}, True)


def test_a_dropped_role_link_is_denied_with_the_readers_reason(gathered):
    text = GIVE.replace("0=Donor 1=Theme 2=Recipient", "-0 1=Theme 2=Recipient # no giver")
    rows, mistakes = check(gathered, "pb:give.01", text)
    assert mistakes == []
    assert rows["pb:give.01"][0] == Reading(
        "pb:give.01",
        "fn:Giving",
        "1",
        "!ARG0",
        "ARG1=Theme ARG2=Recipient",
        "ARG0=Donor",
        "no giver",
    )


def test_a_spanish_answer_holds_for_the_arguments_that_each_frame_has(gathered):
    rows, _ = check(gathered, "ancora:verb.abrir.1", "abrir.1\npb open.01 0=0 1=1 # no more")
    roles = {id.rpartition(".")[2]: own[0].roles for id, own in rows.items()}
    assert (roles["default"], roles["anticausative"]) == ("arg0=ARG0 arg1=ARG1", "arg1=ARG1")


def test_what_a_new_release_changes_is_listed_for_reading(gathered, tmp_path):
    rows, _ = check(gathered, "pb:give.01", GIVE)
    table.save_all(table.stamped(rows, gathered), tmp_path)
    frame, verb_class = table.load(tmp_path.glob("*.tsv"))["pb:give.01"]

    def reason(*own):
        return scope.unread(gathered, {"pb:give.01": list(own)}).get("pb:give.01")

    assert frame.use == "8"
    assert reason(frame, verb_class) is None
    assert reason() == "it was never read"
    assert reason(frame._replace(entry="0"), verb_class) == "its roles have changed"
    assert reason(frame) == "its link to vn:give-13.1-1 is new"
    assert reason(frame._replace(roles="ARG0=Giver"), verb_class) == "fn:Giving:Giver is gone"


def test_two_readings_are_compared_by_their_best_answers(gathered):
    first, _ = check(gathered, "pb:give.01", GIVE)
    second, _ = check(gathered, "pb:give.01", GIVE.replace("1=Theme 2", "1=Time/Theme 2", 1))
    counts = agreement.compare(first, second, "fn")
    assert (counts["same best"], counts["same best role"]) == (1, 2)
    assert agreement.differing(first, second) == ["pb:give.01"]
    assert agreement.differing(first, first) == []
