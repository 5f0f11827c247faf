import json
import re
import shutil

import pytest

from semroles import Hub, SemrolesError, UnknownIdError
from semroles.kg.model import ids
from support import SAMPLE, real, roleset


def targets(hub, id, **options):
    return {m["target"]: m["status"] for m in hub.map(id, **options)["mappings"]}


def entry(manifest, name):
    return next(entry for entry in manifest["sources"] if entry["source"]["name"] == name)


def assert_reconciled(manifest):
    for source in manifest["sources"]:
        kept = {
            what: n - source["lost"].get(what, 0) for what, n in source["report"]["read"].items()
        }
        assert kept == source["written"], source["source"]["name"]


@pytest.mark.parametrize("which", ["sample", "full"])
def test_what_was_read_is_what_was_written(which, request):
    manifest = request.getfixturevalue(which).manifest
    assert manifest["format"] == 2
    assert sum(source["written"].get("arguments", 0) for source in manifest["sources"]) > 100
    assert_reconciled(manifest)


def test_a_malformed_file_is_named_and_the_rest_is_built(cli, tmp_path):
    frames = tmp_path / "my frames é"
    shutil.copytree(SAMPLE / "propbank", frames)
    (frames / "broken.xml").write_text("<frameset>\n<predicate>\n</frameset>")
    (frames / "notes.txt").write_text("remember the milk")
    done = cli("build", frames, "--hub", tmp_path / "hub", status=1)
    assert f"{frames / 'broken.xml'}:3: not well-formed XML" in done.stderr
    assert "1 passed over, 1 unreadable" in done.stdout
    assert "notes.txt" in cli("sources", "--skipped", "--hub", tmp_path / "hub").stdout
    assert Hub(tmp_path / "hub").map("give.01")["matches"][0]["id"] == "pb:give.01"


def test_a_folder_with_nothing_recognisable_says_which_formats_are_known(cli, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "a.xml").write_text("<html/>")
    done = cli("build", tmp_path / "data", "--hub", tmp_path / "hub", status=2)
    assert "VerbNet classes" in done.stderr
    assert not list((tmp_path / "hub").glob("build-*"))


def test_a_build_of_only_broken_files_does_not_replace_a_good_hub(cli, tmp_path):
    hub = Hub.build(SAMPLE / "propbank", tmp_path / "hub")
    (tmp_path / "a.xml").write_text("<frameset>")
    assert "a.xml:1: " in cli("build", tmp_path / "a.xml", "--hub", hub.path, status=1).stderr
    assert hub.map("give.01")["matches"]


def test_the_later_source_wins_with_its_links_and_the_build_says_so(cli, tmp_path):
    mine = roleset(tmp_path / "mine.xml", "give.01", "my own sense", "giver")
    sources = [SAMPLE / "propbank", SAMPLE / "verbnet", mine]
    done = cli("build", *sources, "--hub", tmp_path / "hub")
    assert "mine replaces pb:give.01 of local-propbank" in done.stderr
    hub = Hub(tmp_path / "hub")
    (shown,) = hub.show("pb:give.01")["entries"]
    assert (shown["description"], len(shown["roles"]), shown["links"]) == ("my own sense", 1, [])
    assert hub.show("pb:give_up.07")["entries"][0]["source"] == "local-propbank"
    assert_reconciled(hub.manifest)


def test_replacing_a_class_removes_the_subclasses_that_it_no_longer_has(tmp_path):
    (tmp_path / "give.xml").write_text('<VNCLASS ID="give-13.1"><MEMBERS/></VNCLASS>')
    hub = Hub.build([SAMPLE / "verbnet", tmp_path / "give.xml"], tmp_path / "hub")
    with pytest.raises(UnknownIdError):
        hub.show("vn:give-13.1-1")


def test_within_one_source_both_definitions_are_kept(tmp_path):
    roleset(tmp_path / "frames" / "a.xml", "hang.01", "first", "one", "two")
    second = roleset(tmp_path / "frames" / "b.xml", "hang.01", "second", "one", "again")
    second.write_text(second.read_text().replace('n="1"', 'n="0"'))
    hub = Hub.build(tmp_path / "frames", tmp_path / "hub")
    first, repeat = (hub.show(id)["entries"][0] for id in ("pb:hang.01", "pb:hang.01--2"))
    assert (first["description"], repeat["description"]) == ("first", "second")
    assert "already defined in a.xml, line 3" in first["problems"][0]
    assert [role["label"] for role in repeat["roles"]] == ["ARG0", "ARG0--2"]


def test_a_subclass_with_its_parents_id_is_a_repeat_and_no_loop(cli, tmp_path):
    text = (SAMPLE / "verbnet" / "give-13.1.xml").read_text("utf-8")
    (tmp_path / "a.xml").write_text(text.replace('"give-13.1-1"', '"give-13.1"'), "utf-8")
    done = cli("validate", tmp_path / "a.xml", "--sample", status=1, timeout=60)
    assert "duplicate-id" in done.stdout


def test_a_mistyped_root_element_is_an_error_not_an_unknown_format(cli, tmp_path):
    (tmp_path / "a.xml").write_text("<framset/>")
    done = cli("build", tmp_path / "a.xml", "--hub", tmp_path / "hub", status=1)
    assert "a.xml:1: the root is <framset>; is <frameset> meant?" in done.stderr


def test_documents_that_only_share_a_name_are_both_kept(tmp_path):
    (original,) = (SAMPLE / "corpus-conll").glob("*.conll")
    text = original.read_text("utf-8")
    other = re.sub(r"(?m)^1\t\w+", "1\tdoc:dev.conll", text)
    for name, content in {"a": text, "b": other, "c": text}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "dev.conll").write_text(content, "utf-8")
    hub = Hub.build([tmp_path / name for name in "abc"], tmp_path / "hub")
    assert [entry(hub.manifest, name)["written"]["documents"] for name in "abc"] == [0, 1, 1]
    assert hub.document("doc:dev.conll--b")["sentences"][0]["text"].startswith("doc:dev.conll ")
    assert_reconciled(hub.manifest)


def test_a_renamed_document_keeps_every_triple_and_its_problems(tmp_path):
    (original,) = (SAMPLE / "corpus-conll").glob("*.conll")
    text = original.read_text("utf-8")
    other = re.sub(r"(?m)^1\t\w+", '1\t"doc:dev.conll\\\\', text) + "\n1\ttoo few columns\n"
    for name, content in {"a": text, "b": other}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "dev.conll").write_text(content, "utf-8")

    def triples(names, document):
        hub = Hub.build([tmp_path / name for name in names], tmp_path / "hub")
        rows = set()
        for row in hub.graph.store.select("SELECT ?s ?p ?o { ?s ?p ?o }"):
            if ids.owner(row[0]) == document or row[0].startswith("problem:b."):
                rows.add(tuple(str(term).replace(document, "doc:dev.conll") for term in row))
        return rows

    alone = triples("b", "doc:dev.conll")
    assert any(subject.startswith("problem:") for subject, _, _ in alone)
    assert triples("ab", "doc:dev.conll--b") == alone


def test_a_users_verbnet_is_current_only_for_links_that_name_its_classes(tmp_path):
    give = SAMPLE / "verbnet" / "give-13.1.xml"
    assert (
        Hub.build([SAMPLE / "propbank", give.parent], tmp_path).manifest["verbnet_release"] == "3.4"
    )
    assert Hub.build([SAMPLE / "propbank", give], tmp_path).manifest["verbnet_release"] == ""


def test_germanets_optional_files_may_be_empty_and_a_wordnet_states_its_licence(tmp_path):
    shutil.copytree(SAMPLE / "germanet", tmp_path / "gn")
    for path in (tmp_path / "gn").glob("interLingualIndex*"):
        path.write_bytes(b"")
    hub = Hub.build([tmp_path / "gn", SAMPLE / "wordnet-it"], tmp_path / "hub")
    report = entry(hub.manifest, "gn")["report"]
    assert (report["unreadable"], len(report["skipped"])) == ([], 1)
    assert hub.graph.sources["wordnet-it"]["licence"].startswith("http")


def test_a_rebuild_reads_only_the_source_that_changed(tmp_path):
    mine = roleset(tmp_path / "mine.xml", "zap.01", "before", "zapper")
    hub = Hub.build([SAMPLE / "verbnet", mine], tmp_path / "hub")
    roleset(mine, "zap.01", "after", "zapper")
    Hub.build([SAMPLE / "verbnet", mine], hub.path)
    assert entry(hub.manifest, "local-verbnet")["report"]["reused"]
    assert not entry(hub.manifest, "mine")["report"]["reused"]
    assert hub.map("zap.01")["matches"][0]["description"] == "after"
    assert_reconciled(hub.manifest)


def test_ids_are_the_same_on_every_build(sample, tmp_path, cli):
    cli("build", "--sample", "--hub", tmp_path)
    everything = "SELECT ?s ?p ?o { ?s ?p ?o }"
    assert set(Hub(tmp_path).graph.store.select(everything)) == set(
        sample.graph.store.select(everything)
    )


def test_the_graph_does_not_say_where_the_files_were(tmp_path):
    hub = Hub.build(roleset(tmp_path / "private-folder" / "a.xml", "zap.01", "x"), tmp_path / "hub")
    values = hub.graph.store.select("SELECT ?o { ?s ?p ?o }")
    assert not [value for (value,) in values if "private-folder" in str(value)]


class TestCorrections:
    SOURCES = (SAMPLE / "propbank", SAMPLE / "framenet", SAMPLE / "ancora")

    def build(self, tmp_path, *rows, **options):
        lines = ["subject_id\tpredicate_modifier\tobject_id", *("\t".join(row) for row in rows)]
        (tmp_path / "fixes.tsv").write_text("\n".join(lines))
        return Hub.build(
            self.SOURCES, tmp_path / "hub", corrections=tmp_path / "fixes.tsv", **options
        )

    def test_they_add_and_deny_links_and_chains_follow(self, tmp_path):
        hub = self.build(
            tmp_path,
            ("fn:Education_teaching:Teacher", "", "pb:teach.01:ARG0"),
            ("pb:give.01:ARG0", "Not", "fn:Giving:Donor"),
        )
        assert targets(hub, "teach.01:ARG0", to="fn") == {
            "fn:Education_teaching:Teacher": "curated"
        }
        assert targets(hub, "verb.enseñar.1.default:arg0", to="fn")
        assert targets(hub, "verb.dar.1.default:arg0", to="fn") == {}
        assert targets(hub, "give.01:ARG0", to="fn", all=True) == {"fn:Giving:Donor": "rejected"}

    def test_they_can_name_a_role_that_a_corpus_attests(self, tmp_path):
        fixes = tmp_path / "fixes.csv"
        fixes.write_text(
            "subject_id,predicate_modifier,object_id\ngn:l5:Agent,Not,fn:Commerce_pay:Buyer"
        )
        hub = Hub.build((), tmp_path / "hub", sample=True, corrections=fixes)
        assert targets(hub, "gn:l5:Agent", to="fn", all=True) == {
            "fn:Commerce_pay:Buyer": "rejected"
        }

    def test_a_users_row_overrides_a_bundled_one(self, tmp_path):
        hub = self.build(tmp_path, ("pb:pay.01:ARG0", "Not", "fn:Commerce_pay:Buyer"))
        assert targets(hub, "pay.01:ARG0", to="fn") == {}
        assert targets(hub, "pay.01:ARG1", to="fn") == {"fn:Commerce_pay:Money": "model-labelled"}

    def test_the_bundled_ones_can_be_left_out(self, tmp_path):
        hub = Hub.build(self.SOURCES, tmp_path, bundled_corrections=False)
        assert targets(hub, "pay.01:ARG1", to="fn") == {}

    def test_every_unknown_id_is_an_error_that_names_its_line(self, tmp_path):
        rows = [("pb:give.99", "", "fn:Giving"), ("pb:give.01:ARG0", "", "fn:Giving:Giver")]
        with pytest.raises(
            SemrolesError, match=r"(?s)fixes\.tsv:2: pb:give\.99.*fixes\.tsv:3: .*Giver"
        ):
            self.build(tmp_path, *rows)

    @pytest.mark.parametrize(
        ("row", "cause"),
        [
            (("pb:give.01", "Not", "fn:Giving"), "line 2 says the opposite"),
            (("pb:give.01", "", "fn:Giving:Donor"), "a role can be mapped only to a role"),
        ],
    )
    def test_a_row_that_makes_no_sense_is_an_error(self, tmp_path, row, cause):
        with pytest.raises(SemrolesError, match=rf"fixes\.tsv:3: {cause}"):
            self.build(tmp_path, ("pb:give.01", "", "fn:Giving"), row)

    def test_a_rebuild_keeps_them(self, tmp_path):
        hub = self.build(tmp_path, ("pb:give.01", "Not", "fn:Giving"))
        Hub.build(self.SOURCES, hub.path)
        assert targets(hub, "give.01", to="fn", all=True) == {"fn:Giving": "rejected"}


@pytest.mark.parametrize(
    ("archive", "status", "what", "count"),
    [
        ("propbank-main", 1, "predicates", 11_198),
        ("verbnet-3.2", 0, "predicates", 501),
        ("verbnet-3.3", 0, "predicates", 601),
        ("ancoranet-unedited", 0, "links", 23_839),  # its noun entry has 11 of them
        ("wn-lmf", 0, "predicates", 38),
        ("universal-propositions", 0, "instances", 12_997),
        ("conll2009-spanish", 0, "instances", 190),
        ("salsa-xml", 0, "documents", 4),
        ("semeval2010-implicit", 0, "documents", 3),
        ("webanno-tsv", 0, "documents", 1),
        ("event-nominals", 0, "documents", 11),
    ],
)
def test_the_other_real_archives_build_as_paths(cli, tmp_path, archive, status, what, count):
    done = cli("build", real(f"{archive}.tar.gz"), "--hub", tmp_path, "-f", "json", status=status)
    manifest = json.loads(done.stdout)
    assert_reconciled(manifest)
    assert manifest["sources"][-1]["written"][what] == count
    if status:
        assert "check.xml:304: " in done.stderr
        assert "rend.xml:38: " in done.stderr


def test_each_file_that_is_passed_over_has_its_own_reason(tmp_path):
    corpus = tmp_path / "corpus"
    corpus.mkdir()
    for name, text in {
        "a.xml": "<ISRLSPANS/>",
        "a.txt": "He left.",
        "b.txt": "So.",
        "c": "",
    }.items():
        (corpus / name).write_text(text)
    report = Hub.build([corpus], tmp_path / "hub").manifest["sources"][-1]["report"]
    assert dict(report["skipped"]) == {
        "a.txt": "it is read as a part of a.xml",
        "b.txt": "not in a known format",
        "c": "the file is empty",
    }


def test_a_language_that_the_store_would_refuse_is_refused_first(tmp_path):
    with pytest.raises(SemrolesError, match="'es-11' is not a language tag"):
        Hub.build([SAMPLE / "corpus-es"], tmp_path, languages={"": "es-11"})
