"""The linker, `score` and `agree` on a corpus whose senses are in a team's own PropBank."""

import json

import pytest

from semroles import Hub, agree, score
from semroles.kg.analysis import core_roles

pytest.importorskip("lightgbm")

from semroles.kg.learn.implicit import commands
from semroles.kg.learn.implicit.corpora import LinkerCorpus

FRAMES = """<frameset><predicate lemma="pagar"><roleset id="pagar.01" name="dar dinheiro"><roles>
<role n="0" descr="pagador"/><role n="1" descr="dinheiro"/><role n="A" descr="mandante"/>
<role n="M" f="tmp" descr="quando"/>
</roles></roleset></predicate></frameset>"""
LINK = """<ISRLSPANS>
<implicit role="arg0|pagar.01" sentence="1" predstart="0" predend="0" pos="VERB" recoverable="true">
<candidate sentence="0" start="0" end="0"/></implicit></ISRLSPANS>"""


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    frames = tmp_path_factory.mktemp("frames")
    (frames / "pagar.xml").write_text(FRAMES, "utf-8")
    return Hub.build([frames], tmp_path_factory.mktemp("hub"), languages={str(frames): "pt"})


def written(folder, payers):
    """Write a text for each payer, and return the hint that names their lexicon."""
    folder.mkdir()
    for payer in payers:
        (folder / f"{payer}.txt").write_text(f"{payer} chegou .\nPagou a {payer}s .\n", "utf-8")
        (folder / f"{payer}.xml").write_text(LINK, "utf-8")
    return {str(folder): "pb-pt"}


def test_its_slots_are_the_numbered_arguments_and_the_secondary_agent(hub):
    roles = core_roles.senses(hub.graph, ["pb-pt:pagar.01"])["pb-pt:pagar.01"].roles
    assert list(roles) == ["ARG0", "ARG1", "ARGA"]
    assert roles["ARG1"].position == 1
    assert "pb-pt:pagar.01:ARG1" in roles["ARG1"].counterparts


def test_the_linker_learns_from_it_and_its_proposals_are_scored(hub, cli, tmp_path):
    folder, model, response = tmp_path / "corpus", tmp_path / "model", tmp_path / "out.jsonl"
    schemes = written(folder, ["Ana", "Rui", "Eva"])
    corpus = LinkerCorpus([folder], schemes=schemes)
    training = commands.train(hub.graph, corpus, model)
    assert (training["links"], training["slots"]) == (3, 9)

    with response.open("w", encoding="utf-8") as out:
        commands.apply(hub.graph, model, corpus, out, threshold=0)
    rows = map(json.loads, response.read_text("utf-8").splitlines())
    assert {row["sense"] for row in rows if "sense" in row} == {"pb-pt:pagar.01"}
    answer = score(folder, response, schemes=schemes, hub=hub)
    slots = answer["implicit"]["slots"]
    assert (slots["key"], slots["response"], slots["right"], answer["problems"]) == (3, 9, 3, [])
    done = cli("score", folder, response, "--hub", hub.path, "--format", "json")
    assert json.loads(done.stdout)["implicit"] == answer["implicit"]


def test_agreement_counts_its_empty_core_roles(hub, tmp_path):
    schemes = written(tmp_path / "one", ["Ana"]) | written(tmp_path / "other", ["Ana"])
    linked = agree(list(schemes), schemes=schemes, hub=hub, slots=False)["measures"]["antecedent"]
    slots = agree(list(schemes), schemes=schemes, hub=hub)["measures"]["antecedent"]
    assert (linked["agreed"], slots["agreed"]) == (1, 3)
