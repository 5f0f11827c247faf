"""Senses and roles against a key, and CorefUD's ways of matching mentions."""

import json
import shutil

import pytest

from semroles import agree, score
from semroles.kg.errors import SemrolesError
from support import SAMPLE
from support import system_output as texts


def counts(figures):
    return figures["right"], figures["key"], figures["response"]


def tagged(frame, tags):
    words = ["The", "farmer", "gave", "us", "her", "ducks", "today"]
    return json.dumps({"words": words, "verbs": [{"frame": frame, "tags": tags.split()}]})


def conll_2009(sense, labels):
    rows = []
    words = ["The", "farmer", "gave", "us", "her", "ducks", "today"]
    for n, (word, label) in enumerate(zip(words, labels.split(), strict=True), 1):
        predicate = f"Y {sense}" if word == "gave" else "_ _"
        rows.append(f"{n} {word} _ _ X _ _ _ 0 _ _ _ {predicate} {label}\n")
    return "".join(rows)


def test_a_span_is_right_only_if_its_ends_and_its_label_are(write):
    response = tagged("give.02", "O B-ARG0 B-V B-ARG1 B-ARG1 I-ARG1 O")
    answer = score(write("key", texts.CONLL_2012), write("response", response))
    roles = answer["roles"]
    assert (roles["matching"], counts(roles), counts(roles["unlabelled"])) == (
        "span",
        (1, 4, 3),
        (2, 4, 3),
    )
    assert counts(roles["labels"]["ARG1"]) == (1, 1, 2)
    assert (counts(answer["predicates"]), counts(answer["senses"])) == ((1, 1, 1), (0, 1, 1))


def test_by_head_the_sense_and_each_part_are_dependencies(write):
    key = write("key", conll_2009("give.01", "_ A0 _ A2 _ A1 C-A1"))
    answer = score(key, write("response", conll_2009("give.02", "_ A0 _ A1 _ A1 _")))
    assert (answer["roles"]["matching"], counts(answer["roles"])) == ("head", (2, 4, 3))
    assert counts(answer["roles"]["labels"]["C-ARG1"]) == (0, 1, 0)
    assert (counts(answer["semantic"]), counts(answer["semantic"]["unlabelled"])) == (
        (2, 5, 4),
        (4, 5, 4),
    )


def test_a_head_matches_the_span_that_holds_it(write):
    heads = write("heads", conll_2009("give.01", "_ A0 _ A2 _ A1 AM-LOC"))
    answer = score(write("key", texts.CONLL_2012), heads)
    assert (counts(answer["roles"]), counts(answer["roles"]["unlabelled"])) == (
        (3, 4, 4),
        (4, 4, 4),
    )


def test_props_without_words_or_senses_are_paired_by_position(write):
    props = write("props", "-\t(A0*\n-\t*)\ngive\t(V*)\n-\t(A2*)\n-\t(A1*)\n-\t*\n-\t*\n")
    answer = score(write("key", texts.CONLL_2012), props)
    assert (counts(answer["roles"]), "senses" in answer) == ((2, 4, 3), False)


def test_two_schemes_are_compared_through_the_hub(write, sample):
    key = write("key", texts.CONLL_2012)
    response = write("fn", tagged("Giving", "B-Donor I-Donor B-V B-Theme B-Theme I-Theme B-Time"))
    schemes = {str(response): "fn"}
    answer = score(key, response, hub=sample, schemes=schemes)
    assert (answer["compared_in"], counts(answer["senses"])) == ("pb", (1, 1, 1))
    assert counts(answer["roles"]) == (3, 4, 4)
    with pytest.raises(SemrolesError, match="needs a hub"):
        score(key, response, schemes=schemes)


def test_the_nodes_of_graphs_are_known_by_their_concepts(write):
    key = write("key", "(b / buy-01 :ARG0 (c / cook) :ARG1 (f / fig))\n")
    response = write("response", "(x / fig :ARG2-of (y / buy-02 :ARG0 (z / cook)))\n")
    answer = score(key, response)
    assert (counts(answer["roles"]), counts(answer["roles"]["unlabelled"])) == (
        (1, 2, 2),
        (2, 2, 2),
    )
    disputed = {each["argument"] for each in agree([key, response])["disagreements"]}
    assert disputed == {"", "fig"}


@pytest.mark.parametrize(
    ("cells", "exact", "minimal", "heads"),
    [
        (["(e1-x-2", "e1)", "_"], 1, 1, 1),
        (["(e1-x-1", "e1)", "_"], 1, 1, 0),
        (["_", "(e1-x-1)", "_"], 0, 1, 1),
        (["_", "(e1-x-1", "e1)"], 0, 0, 1),
    ],
)
def test_mentions_match_exactly_in_part_or_by_head(write, cells, exact, minimal, heads):
    def text(cells):
        marks = [cell if cell == "_" else f"Entity={cell}" for cell in cells]
        return texts.conllu(*(f"{n} w{n} _ X 0 dep _ {mark}" for n, mark in enumerate(marks, 1)))

    files = write("key", text(["(e1-x-2", "e1)", "_"])), write("response", text(cells))
    ways = {}, {"minimal": True}, {"heads": True}
    right = [score(*files, **way)["coreference"]["mentions"]["right"] for way in ways]
    assert right == [exact, minimal, heads]


def test_what_a_projects_annotators_started_from_is_no_annotator(tmp_path):
    names = ["a", "b", "INITIAL_CAS"]
    for name in [*(f"annotation/markt.tsv/{name}" for name in names), "source/markt"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SAMPLE / "corpus-de" / "markt-roles.tsv", tmp_path / f"{name}.tsv")
    assert agree(tmp_path)["annotators"] == ["a", "b"]
