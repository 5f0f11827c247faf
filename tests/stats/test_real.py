"""Tables over the real corpora, against the figures of their papers."""

import pytest

from semroles import Hub
from support import real


def column(table, name):
    return [row[table["columns"].index(name)] for row in table["rows"]]


def test_realisation_is_table_5_of_iarg_ancora(full):
    table = full.stats("realisation", documents="CESS-*")
    assert column(table, "implicit") == pytest.approx([8277, 6230, 1924, 128, 166], abs=2)
    assert column(table, "explicit") == pytest.approx([2995, 6434, 1044, 41, 114], rel=0.05)
    assert full.stats("realisation")["rows"] == table["rows"]
    assert full.stats("combinations", documents="CESS-*")["total"][-1] == 18397


def test_antecedents_are_its_table_10(full):
    table = full.stats("antecedents", documents="CESS-*")
    assert column(table, "chain") == pytest.approx([7092, 4669, 1366, 75, 93], abs=2)
    assert column(table, "singleton") == pytest.approx([1547, 1770, 593, 54, 76], abs=2)


def test_the_eight_nouns_of_its_table_12(full):
    table = full.stats("nouns", documents="CESS-*")
    paper = {"actuación": 67, "comunicado": 63, "daño": 42, "empate": 41}
    paper |= {"negocio": 50, "opción": 48, "propuesta": 104, "viaje": 54}
    ours = dict(zip(column(table, "noun"), column(table, "instances"), strict=True))
    assert paper.items() <= ours.items()


def test_null_instantiations_of_framenet(full):
    rows = full.stats("null-types")["rows"]
    assert {row[1]: row[2] for row in rows} == {"DNI": 3463, "INI": 3233, "CNI": 1574}


def test_each_listed_conflict_is_marked_by_map(full):
    rows = full.stats("conflicts")["rows"]
    assert rows
    for kind, source, target, *_ in rows[::20]:
        (mapping,) = [m for m in full.map(source, all=True)["mappings"] if m["target"] == target]
        assert mapping["conflict" if kind == "contradicted" else "suspect"]


@pytest.fixture(scope="module")
def others(tmp_path_factory):
    archives = [real("event-nominals.tar.gz"), real("semeval2010-implicit.tar.gz")]
    return Hub.build(archives, tmp_path_factory.mktemp("others"))


def test_the_mandarin_files_count_no_sentence_twice(others):
    assert column(others.stats("corpora"), "sentences")[0] == 1299
    assert column(others.stats("readings"), "instances") == [2238, 2083, 555]
    first = "*Anno1-Anno2*"
    assert column(others.stats("readings", documents=first), "instances") == [1023, 930, 285]
    assert column(others.stats("entropy", documents=first), "bits") == [1.4213, 7.9249]


def test_the_semeval_conversion(others):
    assert others.stats("null-types")["total"][2:4] == [1590, 298]
