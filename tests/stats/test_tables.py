"""Tables over the sample and over small corpora, whose figures can be counted by eye."""

import gc
import html
import json
import shutil
import weakref

import pytest

from semroles import Hub
from semroles.kg.errors import SemrolesError
from semroles.kg.stats import TABLES
from support import SAMPLE

ROLES = "SELECT ?id { ?id a <http://premon.fbk.eu/ontology/core#SemanticRole> }"
LAYERS = (
    "#FORMAT=WebAnno TSV 3.3\n#T_SP=a.SemArg|{}\n"
    "#T_SP=a.SemPred|ROLE_a.SemPred:arguments_a.SemArgLink|a.SemArg|category\n\n\n"
)
GERMAN = LAYERS.format("") + (
    "#Text=Sie kauft Brot\n1-1\t0-3\tSie\t*\t_\t_\t_\n"
    "1-2\t4-9\tkauft\t_\tAgent;Theme\t1-1;1-3\tl7\n1-3\t10-14\tBrot\t*\t_\t_\t_\n\n"
    "#Text=Sie kauft\n2-1\t15-18\tSie\t*\t_\t_\t_\n2-2\t19-24\tkauft\t_\tAgent\t2-1\tl7\n"
)
MANDARIN = LAYERS.format("pattern|hardCase") + (
    "#Text=城市 建设\n1-1\t0-2\t城市\tARG+VN\ttrue\t_\t_\t_\n1-2\t3-5\t建设\t_\t_\tARG1\t1-1\tVN\n"
)


def records(hub, name, documents=""):
    table = hub.stats(name, documents=documents)
    return [dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]


@pytest.fixture(scope="module")
def layered(tmp_path_factory):
    """Three annotators' copies of a Mandarin and of a German text; AnCora with no lexicon."""
    folder = tmp_path_factory.mktemp("layered") / "texts"
    (folder / "kauf.txt").mkdir(parents=True)
    for n, tag in enumerate(("VN", "VN", "NN"), 1):
        (folder / f"zh-Anno{n}.txt").write_text(
            f"# a-1\n他\tNULL\n捐赠\tVV\n建设\t{tag}\n", "utf-8"
        )
        (folder / "kauf.txt" / f"user{n}.tsv").write_text(GERMAN, "utf-8")
    (folder / "año (1).tsv").write_text(MANDARIN, "utf-8")
    shutil.copy(SAMPLE / "corpus-es" / "granizo.tbf.xml", folder)
    return Hub.build([folder], folder.parent / "hub")


@pytest.mark.parametrize("name", TABLES)
def test_every_table_is_square_json_and_its_chart_names_its_columns(sample, name):
    table = sample.stats(name)
    assert json.loads(json.dumps(table)) == table
    assert {len(row) for row in [*table["rows"], table["total"]] if row} <= {len(table["columns"])}
    assert {*table["chart"]["labels"], *table["chart"]["values"]} <= set(table["columns"])
    assert table["sample"]


def test_a_split_antecedent_is_one_argument_and_two_antecedents(sample):
    assert records(sample, "realisation", "*granizo")[1]["implicit"] == 1
    (arg1,) = [r for r in records(sample, "antecedents", "*granizo") if r["argument"] == "arg1"]
    assert (arg1["chain"], arg1["singleton"]) == (0, 2)


def test_without_the_lexicon_unresolved_arguments_are_unknown_not_zero(layered):
    table = layered.stats("realisation")
    assert table["rows"][0] == ["arg0", 0, 1, None]
    assert table["total"] == ["total", 1, 3, None]
    assert "need AnCora-Nom" in table["note"]


@pytest.mark.parametrize(
    ("glob", "counts"),
    [("zh-*", [1, 1, 0]), ("zh-Anno[23].txt", [1, 1, 0]), ("zh-Anno[!12]????", [1, 0, 1])],
)
def test_any_choice_of_layers_counts_a_sentence_once(layered, glob, counts):
    assert [row["instances"] for row in records(layered, "readings", glob)] == counts


def test_two_equally_frequent_tags_have_one_bit(layered):
    assert [row["bits"] for row in records(layered, "entropy", "zh-*")] == [1.0, 1.0]


def test_role_sets_count_one_annotator_of_a_webanno_project(layered):
    assert layered.stats("alternations")["rows"] == [
        ["gn:l7", "kauft", "Agent", 1],
        ["gn:l7", "kauft", "Agent + Theme", 1],
    ]
    assert layered.stats("role-set-sizes")["rows"] == [["ri", 1, 1, 50.0, 1], ["ri", 2, 1, 50.0, 1]]


@pytest.mark.parametrize("glob", ["año (1)", " an\u0303o (?) "])
def test_a_glob_is_text_however_its_accents_are_typed(layered, glob):
    rows = layered.stats("patterns", documents=glob)["rows"]
    assert rows == [["ARG+VN", 1, 0, 0.0, 1, 100.0, 1]]


@pytest.mark.parametrize("glob", ["nothing*", "granizo.", "[", '") } #', "\\", "[z-a]", "$ids"])
def test_a_glob_that_matches_nothing_is_an_error(sample, glob):
    with pytest.raises(SemrolesError, match="no document matches"):
        sample.stats("realisation", documents=glob)


def test_another_reading_than_the_frames_is_set_apart(sample):
    (pay,) = [row for row in records(sample, "null-predicates") if row["lemma"] == "pay"]
    assert (pay["implicit"], pay["other_reading"], pay["frame_reading"]) == (5, 1, 4)
    assert (pay["core_roles"], pay["omitting_instances"], pay["per_instance"]) == (5, 2, 2.0)


def test_omission_sets_a_role_beside_its_counterpart(sample):
    rows = {(row["role"], row["other_role"]): row for row in records(sample, "omission")}
    goods = rows["fn:Commerce_sell:Goods", "ancora:noun.venta.1.default:arg1"]
    assert (goods["omitted_pct"], goods["other_omitted_pct"]) == (0, 100)
    assert not [pair for pair in rows if any(id.startswith(("pb:", "ancora:verb")) for id in pair)]


def test_a_sense_that_no_lexicon_has_is_unmapped(layered):
    assert ["gn:l7", 2, "not in the hub's lexicons"] in layered.stats("unmapped")["rows"]


def test_coverage_agrees_with_map(sample):
    roles = [id for (id,) in sample.graph.store.select(ROLES) if id.startswith("pb:")]
    found = [sample.map(id, "fn")["mappings"] for id in roles]
    direct = [any(m["status"] in ("curated", "stated") for m in mappings) for mappings in found]
    rows = {(r["level"], r["from"], r["to"]): r for r in records(sample, "coverage")}
    row = rows["role", "pb", "fn"]
    assert (row["ids"], row["mapped"]) == (len(roles), sum(map(bool, found)))
    assert (row["curated"] + row["stated"], row["mappings"]) == (sum(direct), sum(map(len, found)))


def test_an_attested_link_is_no_evidence_for_itself(sample):
    rows = {(r["level"], r["counting"]): r for r in records(sample, "cooccurrence")}
    assert rows["role", "links"]["no_mapping"] == rows["role", "links"]["all"] > 0


def test_a_table_is_counted_once_and_goes_with_its_graph(sample, monkeypatch):
    hub = Hub(sample.path)
    first = hub.stats("nouns")
    hub.stats("nouns")["rows"][0].clear()
    monkeypatch.setattr(type(hub.graph.store), "select", None)
    assert hub.stats("nouns") == first
    store = weakref.ref(hub.graph.store)
    del hub
    gc.collect()
    assert store() is None


def test_the_command_line(cli, sample):
    assert [line.split()[0] for line in cli("stats").stdout.splitlines()] == list(TABLES)
    lines = cli("stats", "realisation", "--format", "csv", "--sample").stdout.splitlines()
    assert lines[:2] == ["position,explicit,implicit,unresolved", "arg0,1,3,1"]
    assert [line[:4] for line in lines[1:]] == [f"arg{n}" for n in range(5)]
    assert "1 of 5 rows" in cli("stats", "nouns", "--limit", 1, "--sample").stderr
    assert "try realisation" in cli("stats", "realization", "--sample", status=2).stderr
    refused = cli("stats", "coverage", "--documents", "*", "--sample", status=2)
    assert "takes no documents" in refused.stderr


def test_a_table_is_at_home_in_a_notebook(sample):
    table = sample.stats("realisation")
    frame = table.to_pandas()
    assert list(frame.columns) == table["columns"]
    assert list(frame.iloc[:, 0]) == [row[0] for row in table["rows"]] != []
    shown = table._repr_html_()
    assert shown.count("<tr>") == 1 + len(table["rows"])
    assert html.escape(table["note"]) in shown
    assert json.loads(json.dumps(table)) == table
