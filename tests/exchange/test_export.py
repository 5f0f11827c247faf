import csv
import io
import shutil

import pyoxigraph as ox
import pytest
import rdflib

from semroles import Hub
from semroles.kg.errors import HubError, SemrolesError
from semroles.kg.exchange.answers import EXTENSIONS
from semroles.kg.lookup.restrictions import RestrictedError
from semroles.kg.model import ids
from support import SAMPLE


def exported(hub, format, **options):
    out = io.BytesIO()
    hub.export(out, format=format, **options)
    return out.getvalue()


def rows(hub, format="csv", **options):
    lines = exported(hub, format, **options).decode().splitlines(keepends=True)
    table = (line for line in lines if not line.startswith("#"))
    return list(csv.DictReader(table, delimiter="," if format == "csv" else "\t"))


def quads(hub, **options):
    return set(ox.parse(exported(hub, "nquads", **options), ox.RdfFormat.N_QUADS))


@pytest.mark.parametrize("extension", ["ttl", "nt", "nq", "jsonld"])
def test_an_rdf_export_holds_exactly_the_hubs_triples(sample, tmp_path, extension):
    sample.export(path := tmp_path / f"hub.{extension}")
    loaded = ox.Store()
    loaded.extend(ox.Quad(*quad.triple) for quad in ox.parse(path=path))
    assert set(loaded) == set(sample.graph.store.graph)


def test_rdflib_reads_a_sources_turtle_with_its_licence(sample):
    data = exported(sample, "turtle", sources=["sample-ancora"])
    graph = rdflib.Graph().parse(data=data, format="turtle")
    assert [str(text) for text in graph.objects(None, rdflib.DCTERMS.rights)] == ["Apache-2.0"]
    assert (rdflib.URIRef(ids.expand("ancora:verb.dañar.1")), None, None) in graph
    assert (rdflib.URIRef(ids.expand("pb:pay.01")), None, None) not in graph


def test_nquads_have_a_graph_for_each_source(sample):
    found = quads(sample)
    names = {ids.compact(quad.graph_name.value) for quad in found}
    assert names == {f"src:{name}" for name in sample.manifest["graphs"]}
    source = ox.NamedNode(ids.expand("sr:source"))
    assert all(quad.object == quad.graph_name for quad in found if quad.predicate == source)


def test_the_mappings_graph_alone_still_credits_its_sources(sample):
    rights = ox.NamedNode(ids.expand("dct:rights"))
    found = quads(sample, sources="mappings")
    credited = {ids.name(ids.compact(q.subject.value)) for q in found if q.predicate == rights}
    assert credited == {source["name"] for source in sample.sources()}


@pytest.mark.parametrize("everything", [False, True])
def test_the_table_holds_each_pair_that_map_gives_once(sample, everything):
    table = rows(sample, all=everything)
    by_pair = {frozenset((row["source"], row["target"])): row for row in table}
    assert len(by_pair) == len(table)
    predicates = [id for id, _ in sample.graph.run("exchange/predicates")]
    every = [*predicates, *(role for (role,) in sample.graph.run_for("roles", predicates))]
    mapped = {
        frozenset((m["source"], m["target"])): (m["status"], "|".join(m["sources"]))
        for id in every
        for m in sample.map(id, all=everything)["mappings"]
    }
    assert {pair: (row["status"], row["sources"]) for pair, row in by_pair.items()} == mapped


def test_from_and_to_turn_the_pairs(sample):
    forth, back = rows(sample, "tsv", from_="pb", to="fn"), rows(sample, from_="fn", to="pb")
    pairs = {(row["source"], row["target"]) for row in forth}
    assert ("pb:pay.01:ARG2", "fn:Commerce_pay:Seller") in pairs
    assert pairs == {(row["target"], row["source"]) for row in back}
    assert {(ids.prefix(a), ids.prefix(b)) for a, b in pairs} == {("pb", "fn")}


def test_a_source_chooses_the_mappings_that_rest_on_it(sample):
    expected = [row for row in rows(sample) if "sample-semlink" in row["sources"]]
    assert expected
    assert rows(sample, sources=["sample-semlink"]) == expected


def test_a_confidence_is_given_only_where_every_link_states_the_same(sample):
    table = {(row["source"], row["target"]): row for row in rows(sample)}
    assert table["pb:pay.01", "fn:Commerce_pay"]["confidence"] == "0.8"
    for (source, target), row in table.items():
        if row["status"] == "stated" and row["kind"] == "predicate":
            mappings = sample.map(source, explain=True)["mappings"]
            [[[step]]] = [m["paths"] for m in mappings if m["target"] == target]
            stated = {str(link.get("confidence", "")) for link in step["evidence"]}
            assert row["confidence"] == (stated.pop() if len(stated) == 1 else "")
    assert {row["status"] for row in table.values() if row["confidence"]} == {"stated"}


def test_sssom_py_accepts_every_row(sample, tmp_path):
    parsers = pytest.importorskip("sssom.parsers")
    from sssom import validators

    done = sample.export(path := tmp_path / "hub.sssom.tsv", from_="ancora", to="pb", all=True)
    parsed = parsers.parse_sssom_table(path)
    assert not any(report.results for report in validators.validate(parsed).values())
    assert len(parsed.to_mapping_set().mappings) == done["mappings"] > 0
    assert "ancora:verb.da%C3%B1ar.1" in set(parsed.df["subject_id"])
    assert "sample-propbank: Sample" in parsed.metadata["comment"]
    assert "Licence: Apache-2.0" in parsed.metadata["comment"]


def test_sssom_reads_back_as_corrections_and_promotes_nothing(tmp_path):
    sources = [SAMPLE / name for name in ("propbank", "verbnet", "framenet", "ancora")]
    (own := tmp_path / "own.tsv").write_text(
        "subject_id\tobject_id\tpredicate_modifier\tmapping_tool\tconfidence\n"
        "pb:pay.01:ARG3\tvn:pay-68-1:Theme\tNot\t\t\n"
        "pb:open.01\tfn:Giving\t\ta model\t0.25\n"
    )
    first = Hub.build(sources, tmp_path / "first", corrections=[own])
    first.export(path := tmp_path / "all.sssom.tsv", all=True)
    second = Hub.build(sources, tmp_path / "second", corrections=[path])
    before, after = (
        {(row["source"], row["target"]): row for row in rows(hub, all=True)}
        for hub in (first, second)
    )
    for pair, row in before.items():
        kept = row["status"] if row["in_default"] == "false" else "curated"
        assert after[pair]["status"] == kept, pair
    assert after["pb:pay.01:ARG3", "vn:pay-68-1:Theme"]["status"] == "rejected"
    assert after["pb:open.01", "fn:Giving"]["model_score"] == "0.25"


@pytest.mark.parametrize("format", EXTENSIONS)
def test_restricted_data_leaves_only_on_request(restricted, tmp_path, format):
    with pytest.raises(RestrictedError, match=r"germanet.*--include-restricted.*--without-restr"):
        restricted.export(tmp_path / "out", format=format)
    assert not list(tmp_path.iterdir())
    assert b"germanet" in exported(restricted, format, include_restricted=True)


@pytest.mark.parametrize("format", ["sssom", "csv"])
def test_a_table_without_germanet_is_that_of_a_hub_that_never_had_it(
    restricted, unrestricted, format
):
    left = exported(restricted, format, all=True, without_restricted=True)
    assert left == exported(unrestricted, format, all=True)


def test_a_graph_without_germanet_is_that_of_a_hub_that_never_had_it(restricted, unrestricted):
    assert restricted.map("gn:l5")["mappings"]
    assert quads(restricted, without_restricted=True) == quads(unrestricted)


def test_an_open_source_of_a_restricted_hub_can_leave_but_its_mappings_cannot(restricted):
    assert b"/gn/" not in exported(restricted, "ntriples", sources=["local-verbnet"])
    for name in "mappings", "restricted-mappings", "germanet":
        with pytest.raises(RestrictedError):
            exported(restricted, "ntriples", sources=[name])
    with pytest.raises(SemrolesError, match="germanet is restricted"):
        exported(restricted, "csv", sources=["germanet"], without_restricted=True)


def test_germanet_in_one_source_with_another_lexicon_cannot_be_left_out(tmp_path):
    for name in "germanet", "verbnet":
        shutil.copytree(SAMPLE / name, tmp_path / "data" / name)
    hub = Hub.build([tmp_path / "data"], tmp_path / "hub")
    with pytest.raises(SemrolesError, match="also holds VerbNet"):
        exported(hub, "turtle", without_restricted=True)


def test_a_failed_export_leaves_the_earlier_file(unrestricted, tmp_path):
    hub = Hub(shutil.copytree(unrestricted.path, tmp_path / "hub"))
    hub.graph.local().graph_files("mappings")[0].write_text("pb:cut a")
    (folder := tmp_path / "out").mkdir()
    (path := folder / "hub.nt").write_text("earlier")
    with pytest.raises(HubError, match="damaged"):
        hub.export(path)
    assert [file.read_text() for file in folder.iterdir()] == ["earlier"]


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("out.txt", {}, "implies no format"),
        ("out.ttl", {"to": "fn"}, "not for turtle"),
        ("out.ttl", {"sources": ["verbnet"]}, "no source 'verbnet'"),
        ("out.csv", {"sources": ["ontology"]}, "no source 'ontology'"),
        ("out.csv", {"to": "nb"}, "NomBank is not in this hub"),
        ("out.csv", {"without_restricted": True, "include_restricted": True}, "only one"),
        ("missing/out.csv", {}, "cannot write"),
    ],
)
def test_a_wrong_request_says_why(unrestricted, tmp_path, name, options, message):
    with pytest.raises(SemrolesError, match=message):
        unrestricted.export(tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


def test_the_command_writes_data_to_standard_output_and_credits_beside_it(cli, unrestricted):
    done = cli("export", "--hub", unrestricted.path, "-f", "tsv", "--from", "pb", "--to", "vn")
    assert done.stdout == exported(unrestricted, "tsv", from_="pb", to="vn").decode()
    assert "local-verbnet: verbnet. Licence: not stated." in done.stderr
