"""The lexicons that a build's sources add."""

import pytest

from semroles import Hub
from semroles.kg.model import ids
from support import SAMPLE, roleset


@pytest.fixture
def frames(tmp_path):
    return roleset(tmp_path / "quadros" / "pay.xml", "pay.01", "um homógrafo", "pagador").parent


def reused(hub):
    return {each["source"]["name"] for each in hub.manifest["sources"] if each["report"]["reused"]}


def test_a_lexicon_stands_beside_english_and_is_described_in_its_sources_graph(frames, tmp_path):
    hub = Hub.build([SAMPLE / "propbank", frames], tmp_path / "hub", languages={str(frames): "pt"})
    assert [(row.prefix, row.language) for row in hub.graph.lexicons.own] == [("pb-pt", "pt")]
    assert not any(entry["replaced"] for entry in hub.manifest["sources"])
    hub.export(tmp_path / "all.nq")
    quads = (tmp_path / "all.nq").read_text("utf-8").splitlines()
    graphs = {quad.split()[-2] for quad in quads if quad.startswith(f"<{ids.expand('pb-pt:')}>")}
    assert graphs == {f"<{ids.expand('src:quadros')}>"}


def test_adding_one_reads_again_only_what_can_name_it(frames, tmp_path):
    sources = [SAMPLE / "verbnet", SAMPLE / "corpus-es", SAMPLE / "corpus-it"]
    (table := tmp_path / "links.tsv").write_text("subject_id\tobject_id\npb:pay.01\tvn:pay-68\n")
    hub = Hub.build([*sources, table], tmp_path / "hub")
    Hub.build([*sources, table, frames], hub.path, languages={str(frames): "es"})
    assert "local-verbnet" in reused(hub)
    assert not {"corpus-es", "links"} & reused(hub)
    Hub.build([*sources, table, frames], hub.path, languages={str(frames): "es"})
    assert {"corpus-es", "links", "quadros"} <= reused(hub)
    Hub.build([*sources, table], hub.path)
    Hub.build([*sources, table, frames], hub.path, languages={str(frames): "pt"})
    assert "corpus-es" in reused(hub)


def test_a_verbnet_in_another_language_has_no_say_in_the_release(tmp_path):
    sources = [SAMPLE / "propbank", SAMPLE / "verbnet"]
    hub = Hub.build(sources, tmp_path / "hub", languages={str(SAMPLE / "verbnet"): "fr"})
    assert hub.manifest["verbnet_release"] == ""
