"""`validate --since`: what a maintainer's change breaks, and nothing that was wrong before."""

import json
import shutil

import pytest
from markdown_it import MarkdownIt

from semroles import Hub
from semroles.kg.errors import SemrolesError
from semroles.kg.validation import formats
from semroles.kg.validation.since import search
from support import SAMPLE, roleset
from support.checkouts import Checkout

PAY, GIVE, LINKS = "frames/pay.xml", "frames/give.xml", "semlink/pb-vn2.json"
SECOND_PAY = '<roleset id="pay.01" name="settle"><roles/></roleset></predicate>'


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Make a repository of some of the sample's folders, and go there."""

    def checkout(**folders):
        made = Checkout.of_sample(tmp_path / "a repó", **folders)
        monkeypatch.chdir(made.path)
        return made

    return checkout


@pytest.fixture
def repo(checkout):
    """PropBank's frames. pay.xml has had a dangling link for some time."""
    repo = checkout(frames="propbank")
    repo.edit(PAY, "Commerce_pay", "Commerce_paid")
    repo.commit()
    return repo


@pytest.fixture
def since(sample):
    return lambda *paths, ref="HEAD", **options: sample.validate(paths, since=ref, **options)


def found(report):
    return [(one["rule"], one["focus"], one["file"]) for one in report["findings"]]


def broken(report):
    return {
        (link["source"], link["subject"], link["target"])
        for changed in report["change"]["ids"]
        for link in changed["links"]
    }


def mappings(report):
    return {(one["change"], one["source"], one["target"]) for one in report["change"]["mappings"]}


class TestFindings:
    def test_a_mended_typo_passes_beside_an_old_fault(self, repo, since, sample):
        repo.edit(PAY, "plumber", "plomber")
        report = since()
        assert (found(report), report["files"], mappings(report)) == ([], 1, set())
        assert sample.validate(PAY)["failed"]

    def test_a_new_fault_is_reported_and_a_mended_one_is_counted(self, repo, since):
        repo.edit(PAY, "Commerce_paid", "Commerce_pay")
        repo.edit(GIVE, '"Giving"', '"Gifting"', 1)
        report = since()
        assert [(rule, file) for rule, _, file in found(report)] == [("dangling-link", GIVE)]
        assert report["fixed"] == 1
        assert mappings(report) == set()  # a chain through VerbNet still gives the element

    @pytest.mark.parametrize("name", ["frames/buy.xml", "frames/sell.xml"])
    @pytest.mark.parametrize("both_changed", [False, True])
    def test_a_duplicate_stands_where_it_was_added(self, repo, since, name, both_changed):
        repo.edit(name, "</predicate>", SECOND_PAY)
        if both_changed:
            repo.edit(PAY, "plumber", "plomber")
        report = since()
        assert found(report) == [("duplicate-id", "pb:pay.01", name)]
        assert report["findings"][0]["line"] == repo.line(name, "pay.01")

    @pytest.mark.parametrize(
        ("encoding", "most_for_git"), [("utf-8", 0), ("utf-8", 24), ("utf-16", 24), ("gb2312", 24)]
    )
    def test_an_untouched_twin_is_found_in_any_encoding(
        self, repo, since, encoding, most_for_git, monkeypatch
    ):
        def write(name):
            path = roleset(repo.path / "frames" / name, "café.01", "drink")
            text = f'<?xml version="1.0" encoding="{encoding}"?>{path.read_text("utf-8")}'
            path.write_text(text, encoding)

        monkeypatch.setattr(search, "_MOST_FOR_GIT", most_for_git)
        write("z é.xml")
        repo.commit()
        write("a ñ.xml")
        assert found(since("frames/a ñ.xml")) == [("duplicate-id", "pb:café.01", "frames/a ñ.xml")]

    def test_a_backup_copy_or_another_folders_release_is_no_twin(self, repo, since):
        shutil.copytree("frames", "older")
        shutil.move(PAY, f"{PAY}.bak")
        repo.commit()
        shutil.copy(SAMPLE / "propbank/pay.xml", PAY)
        assert found(since("frames")) == []

    def test_a_changed_file_must_be_readable_and_then_loses_no_id(self, repo, since):
        repo.edit(PAY, "</frameset>", "")
        assert found(since()) == [("unreadable-file", PAY, PAY)]
        repo.commit()
        repo.edit(PAY, "plumber", "plomber")
        assert found(since()) == [("unreadable-file", PAY, PAY)]

    def test_a_file_that_loses_its_format_does_not_pass(self, repo, since):
        repo.edit(PAY, "frameset>", "lexicon>")
        assert found(since()) == [("unreadable-file", PAY, PAY)]

    def test_an_old_fault_in_an_edited_or_moved_sentence_stays_old(self, checkout, since):
        repo, story = checkout(texts="corpus-conll"), "texts/bakery.conll"
        repo.edit(story, "AM-TMP", "AM-TPM")
        assert found(since())
        repo.commit()
        repo.edit(story, "e\t", "ee\t", 1)
        assert found(since()) == []
        repo.git("checkout", ".")
        shutil.move(story, "texts/panadería.conll")
        assert found(since()) == []

    def test_a_baseline_excuses_only_as_many_as_it_has(self, repo, since, sample):
        repo.edit(GIVE, '"Giving"', '"Gifting"', 1)
        sample.validate("frames", baseline="known.json", update_baseline=True)
        assert since(baseline="known.json")["known"] == 1
        lexlink = '<lexlink class="Commerce_paid" resource="FrameNet" version="1.7"/>'
        repo.edit(PAY, "</lexlinks>", f"{lexlink}</lexlinks>")
        assert found(since(baseline="known.json")) == [("dangling-link", "pb:pay.01", PAY)]


class TestIds:
    def test_a_rename_names_what_it_breaks_and_keeps_its_old_findings(self, repo, since):
        repo.edit(PAY, '"pay.01"', '"pay.07"')
        report = since()
        assert found(report) == [("renamed-id", "pb:pay.01", PAY)]
        assert ("sample-ancora", "ancora:verb.pagar.1.default", "pb:pay.01") in broken(report)
        assert ("sample-semlink", "pb:pay.01:ARG0", "vn:pay-68-1:Agent") in broken(report)
        (changed,) = report["change"]["ids"]
        assert (changed["successor"], changed["line"]) == ("pb:pay.07", 6)
        assert [(row["source"], row["count"]) for row in changed["instances"]] == [
            ("sample-corpus-it", 1)
        ]
        assert ("lost", "ancora:verb.pagar.1.default:arg2", "pb:pay.01:ARG2") in mappings(report)
        assert ("gained", "pb:pay.07", "vn:pay-68-1") in mappings(report)
        assert not since(ignore="renamed-id")["failed"]

    def test_a_deleted_file_is_where_its_ids_are_reported(self, repo, since):
        (repo.path / PAY).unlink()
        assert found(since()) == found(since(PAY)) == [("removed-id", "pb:pay.01", PAY)]

    def test_an_id_that_nothing_uses_may_go(self, repo, since):
        roleset(repo.path / "frames/zap.xml", "zap.01", "destroy", "zapper")
        repo.commit()
        repo.git("rm", "frames/zap.xml")
        assert since()["counts"] == {"violation": 0, "warning": 0, "info": 1}
        assert since()["findings"][0]["message"].endswith("which may: semlink, ancoranet")
        assert since(no_hub=True)["counts"] == {"violation": 0, "warning": 1, "info": 0}

    def test_a_moved_file_or_roleset_changes_nothing(self, repo, since):
        text = (repo.path / PAY).read_text("utf-8")
        (repo.path / PAY).unlink()
        repo.edit(GIVE, "</frameset>", text.partition("<frameset>")[2])
        shutil.move("frames/buy.xml", "frames/compró algo.xml")
        report = since()
        assert (found(report), mappings(report), report["files"]) == ([], set(), 4)

    def test_removing_one_of_two_definitions_removes_no_id(self, repo, since):
        repo.edit("frames/buy.xml", "</predicate>", SECOND_PAY)
        repo.commit()
        repo.edit("frames/buy.xml", SECOND_PAY, "</predicate>")
        assert found(since()) == []

    def test_a_file_that_moves_out_of_the_paths_loses_no_mapping(self, repo, since):
        repo.git("mv", GIVE, "frames/hand.xml")
        report = since(GIVE)
        assert (found(report), mappings(report)) == ([], set())

    def test_a_removed_role_breaks_links_that_only_imply_it(self, repo, since):
        text = (repo.path / PAY).read_text("utf-8")
        start, end = text.index('<role descr="the seller'), text.index('<role descr="the goods')
        repo.edit(PAY, text[start:end], "")
        report = since(rules="*-id")
        assert found(report) == [("removed-id", "pb:pay.01:ARG2", PAY)]
        assert broken(report) == {
            ("sample-ancora", "ancora:verb.pagar.1.default:arg2", "pb:pay.01:ARG2"),
            ("sample-nombank", "nb:payment.01:ARG2", "pb:pay.01:ARG2"),
        }

    def test_roles_that_change_places(self, repo, since):
        for old, new in (('n="1"', 'n="x"'), ('n="3"', 'n="1"'), ('n="x"', 'n="3"')):
            repo.edit(PAY, old, new)
        report = since(rules="*-id")
        successors = {one["id"]: one["successor"] for one in report["change"]["ids"]}
        assert successors == {
            "pb:pay.01:ARG1": "pb:pay.01:ARG3",
            "pb:pay.01:ARG3": "pb:pay.01:ARG1",
        }
        assert [(one["rule"], one["severity"]) for one in report["findings"]] == [
            ("redefined-id", "violation")
        ] * 2
        assert ("sample-semlink", "pb:pay.01:ARG1", "vn:pay-68-1:Asset") in broken(report)

    def test_rolesets_that_change_places(self, repo, since):
        for old, new in (("give.01", "x.x"), ("give_up.07", "give.01"), ("x.x", "give_up.07")):
            repo.edit(GIVE, f'id="{old}"', f'id="{new}"')
        assert sorted(found(since(rules="*-id"))) == [
            ("redefined-id", "pb:give.01", GIVE),
            ("redefined-id", "pb:give_up.07", GIVE),
        ]

    def test_a_roleset_that_is_written_anew(self, repo, since):
        roleset(repo.path / PAY, "pay.01", "waterproof with tar", "sailor", "hull")
        assert found(since(rules="*-id")) == [("redefined-id", "pb:pay.01", PAY)]

    @pytest.mark.parametrize(
        ("text", "rules"),
        [("the mony handed over", []), ("money", []), ("a place", ["reworded-role"])],
    )
    def test_a_description_is_suspect_only_if_nothing_of_it_stays(self, repo, since, text, rules):
        repo.edit(PAY, "the money handed over", text)
        report = since()
        assert ([rule for rule, _, _ in found(report)], report["failed"]) == (rules, False)

    def test_a_verbnet_role_is_one_finding_with_its_subclasses(self, checkout, since):
        checkout(classes="verbnet").edit("classes/give-13.1.xml", "Recipient", "Receiver")
        report = since(rules="*-id")
        assert found(report) == [("renamed-id", "vn:give-13.1:Recipient", "classes/give-13.1.xml")]
        assert all(
            f"pb:{verb}.01:ARG2" in report["findings"][0]["message"] for verb in ("give", "sell")
        )

    def test_links_by_number_follow_a_class_to_its_new_name(self, checkout, since):
        checkout(classes="verbnet").edit("classes/pay-68.xml", '"pay-68', '"settle-68')
        assert {source for source, _, _ in broken(since())} == {"sample-propbank"}

    def test_an_ancora_sense_goes_with_its_frames_and_instances(self, checkout, since):
        checkout(lexicon="ancora").edit("lexicon/verbs/dar.lex.xml", 'id="1"', 'id="8"')
        (changed,) = since()["change"]["ids"]
        assert (changed["id"], changed["successor"]) == ("ancora:verb.dar.1", "ancora:verb.dar.8")
        assert {link["file"] for link in changed["links"]} == {"lexicon/ancoranet-es.xml"}
        assert {row["source"] for row in changed["instances"]} == {"sample-corpus-es"}

    @pytest.mark.parametrize(
        ("roles", "rules"),
        [(("loc", "ori"), ["reworded-role"]), (("ori", "ben"), ["redefined-id", "redefined-id"])],
    )
    def test_an_ancora_argument_with_another_thematic_role(self, repo, since, roles, rules):
        def write(second, third):
            rest = 'function="cc"><constituent type="sp" preposition="de"/></argument>'
            (repo.path / "zumbar.lex.xml").write_text(
                '<lexentry lemma="zumbar" lng="es" type="verb"><sense id="1"><frame type="default">'
                f'<argument argument="arg2" thematicrole="{second}" {rest}'
                f'<argument argument="arg3" thematicrole="{third}" {rest}'
                "</frame></sense></lexentry>"
            )

        write("ben", "ori")
        repo.commit()
        write(*roles)
        assert [rule for rule, _, _ in found(since(rules=["*-id", "reworded-role"]))] == rules


class TestRelationsBetweenFrames:
    """Two frames, of which the hub has neither."""

    RELATION = (
        '<frameRelation subFrameName="Buzzing" superFrameName="Humming">'
        '<FERelation subFEName="Bee" superFEName="Hummer"/></frameRelation>'
    )

    @pytest.fixture(autouse=True)
    def frames(self, repo):
        for frame, element in (("Humming", "Hummer"), ("Buzzing", "Bee")):
            text = f'<frame name="{frame}"><FE name="{element}" coreType="Core"/></frame>'
            (repo.path / f"{frame}.xml").write_text(text)
        (repo.path / "semTypes.xml").write_text('<semTypes><semType name="Winged"/></semTypes>')
        (repo.path / "frRelation.xml").write_text(
            '<frameRelations><frameRelationType name="Inheritance"></frameRelationType>'
            "</frameRelations>"
        )
        repo.commit()
        repo.edit("frRelation.xml", "</frameRelationType>", f"{self.RELATION}</frameRelationType>")

    def test_they_may_name_what_an_untouched_file_defines(self, repo, since):
        repo.edit("Buzzing.xml", '"Core"/>', '"Core"><semType name="Winged"/></FE>')
        assert found(since()) == []

    @pytest.mark.parametrize(
        ("name", "ends"),
        [
            ("Hummer", ("fn:Buzzing:Bee", "fn:Humming:Hummer")),
            ("Humming", ("fn:Buzzing", "fn:Humming")),
        ],
    )
    def test_an_untouched_one_breaks_with_its_end(self, repo, since, name, ends):
        repo.commit()
        repo.edit("Humming.xml", name, "Drone")
        report = since()
        assert (broken(report), report["failed"]) == ({("", *ends)}, True)
        repo.edit("frRelation.xml", name, "Drone")
        assert not since()["failed"]


class TestLinksAndHubs:
    def test_a_changed_file_of_links(self, checkout, since):
        repo = checkout(semlink="semlink")
        repo.edit(LINKS, '"ARG0": "theme"', '"ARG9": "theme"')
        repo.commit()
        repo.edit(LINKS, '"put.01"', '"put.44"')
        repo.edit("semlink/VN-FNRoleMapping.txt", 'fnrole="Donor"', 'fnrole="Purpose"')
        report = since()
        assert {focus.split(":")[1] for _, focus, file in found(report) if file == LINKS} == {
            "put.44"
        }
        assert ("lost", "vn:give-13.1:Agent", "fn:Giving:Donor") in mappings(report)
        assert not any("put" in source for _, source, _ in mappings(report))  # PropBank says so too

    @pytest.mark.parametrize("committed", [False, True])
    def test_a_link_that_was_mended_is_not_broken(self, checkout, tmp_path, committed):
        repo = checkout(frames="propbank", semlink="semlink")
        hub = Hub.build([SAMPLE / "verbnet", "frames", "./semlink"], tmp_path / "hub")
        repo.edit(LINKS, '"pay.01"', '"pay.07"')
        if committed:
            repo.commit()
        repo.edit(PAY, '"pay.01"', '"pay.07"')
        repo.edit("frames/put.xml", '"put.01"', '"put.07"')
        report = hub.validate(since="HEAD")
        assert {(source, subject[:9]) for source, subject, _ in broken(report)} == {
            ("", "pb:put.01")
        }

    def test_a_hub_that_has_the_change_already_gives_the_same(self, repo, tmp_path):
        repo.edit(PAY, '"pay.01"', '"pay.07"')
        hub = Hub.build([SAMPLE / "verbnet", SAMPLE / "semlink", "frames"], tmp_path / "hub")
        report = hub.validate(since="HEAD")
        assert found(report) == [("renamed-id", "pb:pay.01", PAY)]
        assert {source for source, _, _ in broken(report)} == {"local-semlink"}

    def test_the_checkout_counts_where_the_hub_is_older(self, checkout, tmp_path):
        repo = checkout(lexicon="ancora")
        hub = Hub.build(["lexicon"], tmp_path / "hub")
        shutil.move("lexicon/verbs/vender.lex.xml", "lexicon/verbs/ceñir.lex.xml")
        repo.edit("lexicon/verbs/ceñir.lex.xml", "vender", "ceñir")
        repo.commit()
        repo.edit("lexicon/nouns/pago.lex.xml", "verb.pagar.1", "verb.ceñir.1", 1)
        assert found(hub.validate(since="HEAD")) == []
        repo.edit("lexicon/nouns/pago.lex.xml", "verb.ceñir.1", "verb.vender.1")
        assert [rule for rule, _, _ in found(hub.validate(since="HEAD"))] == ["dangling-link"]

    def test_a_lexicon_and_a_corpus_that_no_hub_has(self, checkout, since):
        repo = checkout(frames="propbank", texts="corpus-it")
        (repo.path / PAY).unlink()
        (changed,) = since(no_hub=True)["change"]["ids"]
        assert changed["instances"] == [
            {"source": "", "file": "texts/it-up-vicino.conllu", "count": 1}
        ]
        assert since()["change"]["ids"][0]["instances"] == changed["instances"]

    def test_a_folder_keeps_the_language_that_it_has_in_the_hub(self, repo, tmp_path):
        hub = Hub.build(["frames"], tmp_path / "hub", languages={"": "pt"})
        (repo.path / PAY).unlink()
        assert found(hub.validate(since="HEAD")) == [("removed-id", "pb-pt:pay.01", PAY)]


class TestGit:
    def test_a_branch_that_has_moved_on_is_compared_where_it_was_left(self, repo, since):
        repo.git("branch", "work")
        roleset(repo.path / "frames/zap.xml", "zap.01", "destroy")
        repo.commit()
        repo.git("switch", "work")
        repo.edit(PAY, "plumber", "plomber")
        repo.commit()
        repo.edit(GIVE, "hand something", "hand a thing")
        repo.git("add", GIVE)
        repo.edit("frames/buy.xml", "for money", "for cash")
        roleset(repo.path / "frames/new.xml", "new.01", "renew")
        roleset(repo.path / "frames/draft.xml", "pay.01", "draft")
        (repo.path / ".gitignore").write_text("draft.xml")
        report = since(ref="main")
        assert report["change"]["files"] == ["frames/buy.xml", GIVE, "frames/new.xml", PAY]
        assert report["change"]["ids"] == []

    def test_from_a_subfolder_or_from_outside(self, repo, since, monkeypatch, tmp_path):
        repo.edit("frames/buy.xml", "</predicate>", SECOND_PAY)
        monkeypatch.chdir("frames")
        assert [file for _, _, file in found(since("."))] == ["buy.xml"]
        assert [file for _, _, file in found(since())] == ["../frames/buy.xml"]
        assert "file=frames/buy.xml," in next(formats.github(since()))
        monkeypatch.chdir(tmp_path)
        assert [file for _, _, file in found(since("a repó"))] == ["a repó/frames/buy.xml"]

    def test_the_old_version_goes_through_gits_filters(self, repo, since):
        (repo.path / ".gitattributes").write_text("pay.xml filter=turned")
        for step in ("clean", "smudge"):
            repo.git("config", f"filter.turned.{step}", "tr a-zA-Z n-za-mN-ZA-M")
        repo.git("add", "--renormalize", ".")
        repo.commit()
        repo.edit(PAY, "plumber", "plomber")
        assert found(since()) == []

    def test_before_the_first_commit_everything_is_new(self, repo, since):
        repo.git("checkout", "--orphan", "fresh")
        assert ("dangling-link", "pb:pay.01", PAY) in found(since())

    def test_a_shallow_clone_says_how_to_get_the_history(self, repo, since, tmp_path):
        repo.git("clone", "--depth=1", repo.path.as_uri(), tmp_path / "shallow")
        with pytest.raises(SemrolesError, match=r"shallow clone.*--unshallow"):
            since(tmp_path / "shallow", ref="HEAD~1")

    @pytest.mark.parametrize(
        ("paths", "options", "error"),
        [
            ([], {"ref": "--output=x"}, "git has no revision --output=x"),
            ([], {"ref": "HEAD~1..HEAD"}, "is a range"),
            ([], {"ref": ""}, "needs a revision"),
            (["framez"], {}, "framez does not exist"),
            (["build"], {}, "git tracks no file in build"),
            ([".."], {}, "needs a git checkout"),
            ([".", ".."], {}, "outside the git checkout"),
            ([], {"baseline": "b.json", "update_baseline": True}, "cannot go with --since"),
        ],
    )
    def test_what_cannot_be_compared_is_an_error(self, repo, since, paths, options, error):
        roleset(repo.path / "build/zap.xml", "zap.01", "destroy")
        (repo.path / ".gitignore").write_text("build")
        with pytest.raises(SemrolesError, match=error):
            since(*paths, **options)


class TestReports:
    def test_the_command_lists_what_breaks_and_appends_a_summary(self, repo, cli, sample, tmp_path):
        repo.edit(PAY, '"pay.01"', '"pay.07"')
        (summary := tmp_path / "summary.md").write_text("earlier\n")
        text = cli("validate", "--sample", "--since", "HEAD", "--summary", summary, status=1).stdout
        assert (
            f"{PAY}:6: violation: pb:pay.01 is renamed to pb:pay.07. That breaks 1 corpus" in text
        )
        assert "What depends on pb:pay.01:\n  ancora:verb.pagar.1.default " in text
        assert summary.read_text("utf-8").startswith("earlier\n### semroles validate: failed\n")

    def test_the_markdown_that_is_printed_lists_the_mappings(self, repo, cli, sample):
        (repo.path / PAY).unlink()
        text = cli("validate", "--sample", "--since=HEAD", "--format=markdown", status=1).stdout
        assert "<li>lost: <code>" in MarkdownIt().render(text)

    def test_every_format_can_write_them(self, repo, since):
        (repo.path / PAY).unlink()
        report = json.loads(json.dumps(since()))
        for write in formats.WRITERS.values():
            assert "pb:pay.01 is removed" in "\n".join(write(report))

    def test_text_from_files_stays_text_in_markdown(self, repo, since):
        text = "`` &lt;img src=x&gt; [a](b) @all ` *b* | #1"
        repo.edit(PAY, "the money handed over", text)
        shutil.move(PAY, "frames/`<b>\n# x.xml")
        summary = "\n".join(formats.markdown(since()))
        tokens = MarkdownIt().parse(summary)
        spans = [child for token in tokens for child in token.children or ()]
        code = " ".join(span.content for span in spans if span.type == "code_inline")
        rest = " ".join(span.content for span in spans if span.type != "code_inline")
        assert "`` <img src=x> [a](b) @all ` *b* | #1" in code
        assert "frames/`<b> # x.xml" in code
        assert not any(mark in rest for mark in ("img", "@all", "<b>", "`"))
