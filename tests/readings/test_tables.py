"""The bundled readings: their form, and the answers that they give on the real lexicons."""

import importlib

import pytest

from curation import table
from semroles.kg import queries
from semroles.kg.model import ids
from semroles.kg.system import places
from support import ROOT, real

TABLES = sorted(places.READINGS.glob("*.tsv"))


@pytest.fixture(scope="module")
def readings():
    return table.load(TABLES)


def first(hub, id, to):
    return hub.map(id, to)["mappings"][0]["target"]


def names(hub, id, to):
    return {ids.name(mapping["target"]) for mapping in hub.map(id, to)["mappings"]}


def test_the_tables_are_sorted_and_small(readings, tmp_path):
    table.save_all(readings, tmp_path)
    assert {p.name: p.read_bytes() for p in tmp_path.iterdir()} == {
        p.name: p.read_bytes() for p in TABLES
    }
    assert max(path.stat().st_size for path in TABLES) < 200_000


def test_as_many_entries_were_read_as_the_readme_says(readings):
    assert sum(id.startswith("pb:") and not ids.is_role(id) for id in readings) >= 8241
    assert sum(id.startswith("ancora:") and not ids.is_role(id) for id in readings) >= 5527 + 3208


def test_every_denial_has_a_reason_and_ranks_count_from_one(readings):
    assert len(readings) > 16_000
    for rows in readings.values():
        assert all(bool(row.reason) == bool(row.denied or row.decision == "no") for row in rows)
        for prefix in ("pb", "vn", "fn"):
            ranks = [int(row.decision) for row in table.fitting(rows, prefix)]
            assert ranks == list(range(1, len(ranks) + 1))


def test_every_row_applies_to_the_catalogues_releases_and_passes_the_shapes(full, readings):
    query = """SELECT ?outcome (COUNT(?x) AS ?n) { ?x a sr:Link ; sr:file ?file .
        FILTER STRSTARTS(?file, "readings/") OPTIONAL { ?x sr:outcome ?outcome } }
        GROUP BY ?outcome"""
    links = sum(row.decision != "none" for rows in readings.values() for row in rows)
    assert full.graph.store.select(queries.prologue(query) + query) == [(None, links)]
    assert full.findings(source="bundled-corrections", severity="violation")["total"] == 0


@pytest.mark.parametrize(
    ("id", "to", "best"),
    [
        ("have.03:ARG0", "fn", "fn:Possession:Owner"),
        ("tener.1.default:arg1", "fn", "fn:Possession:Owner"),
        ("say.01", "vn", "vn:say-37.7"),
        ("offer.01", "vn", "vn:future_having-13.3"),
        ("do.02", "fn", "fn:Intentionally_act"),
        ("decir.1", "fn", "fn:Statement"),
        ("promise.01:ARG2", "fn", "fn:Commitment:Message"),
        ("let.01:ARG1", "fn", "fn:Preventing_or_letting:Event"),
        ("know.01:ARG0", "fn", "fn:Awareness:Cognizer"),
        ("fn:Statement", "pb", "pb:say.01"),
        ("fn:Possession:Owner", "pb", "pb:have.03:ARG0"),
        ("say.01", "ancora", "ancora:verb.decir.1"),
    ],
)
def test_the_best_answer_comes_first(full, id, to, best):
    assert first(full, id, to).startswith(best)


def test_the_sources_errors_are_gone_and_all_says_why(full):
    assert names(full, "injure.01:ARG0", "fn").isdisjoint({"Victim", "Body_part"})
    assert "Path" not in names(full, "go.01:ARG4", "fn")
    assert "Victim" not in names(full, "steal.01:ARG1", "fn")
    every = full.map("go.01:ARG4", "fn", all=True)["mappings"]
    (denied,) = [mapping for mapping in every if mapping["target"] == "fn:Motion:Path"]
    assert (denied["status"], "path" in denied["reason"].lower()) == ("rejected", True)


def test_relabel_chooses_the_frame_by_the_arguments(full, tmp_path):
    def line(number, word, sense, label):
        return f"{number}\t{word}\t_\t_\t_\t_\t_\t_\t0\t0\t_\t_\t{sense}\t{label}\n"

    words = [("firms", "_\t_", "A1"), ("expanded", "Y\texpand.01", "_"), ("then", "_\t_", "AM-TMP")]
    sentences = [words, [("they", "_\t_", "A0"), *words]]
    text = "\n".join("".join(line(n, *row) for n, row in enumerate(one, 1)) for one in sentences)
    (tmp_path / "a.conll").write_text(text)
    rows = full.relabel(tmp_path / "a.conll", "fn", languages={"": "en"})
    assert [f"{row['best_sense']}:{row['best']}" for row in rows] == [
        "fn:Expansion:Item",
        "fn:Expansion:Time",
        "fn:Cause_expansion:Agent",
        "fn:Cause_expansion:Item",
        "fn:Cause_expansion:Time",
    ]


def test_accuracy_and_coverage_keep_their_floors(full, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    accuracy = importlib.import_module("accuracy")
    scores = accuracy.against_people(full, real("twice-annotated.jsonl"))
    assert scores["numbered arguments"].total == 1080
    assert scores["numbered arguments"].accuracy >= 72
    assert scores["frames"].accuracy >= 75
    assert scores["modifiers"].accuracy >= 42
    english = accuracy.english_coverage(full, real("universal-propositions.tar.gz"))
    assert english[True] / english.total() >= 0.93
    spanish = accuracy.spanish_coverage(full, real("ancora-corpus-3.0.1.tar.gz"))
    assert spanish[True] / spanish.total() >= 0.89
