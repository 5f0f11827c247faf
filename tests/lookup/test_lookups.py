from itertools import groupby

import pytest

from semroles import Hub, SemrolesError, UnknownIdError
from support import SAMPLE


def matches(hub, text):
    return [match["id"] for match in hub.map(text)["matches"]]


@pytest.mark.parametrize(
    "text",
    [
        "pb:give.01:ARG2",
        "give.01:ARG2",
        " GIVE.01:arg2 ",
        "PropBank:give.01:A2",
        "give.01:2",
        "https://w3id.org/semroles/pb/give.01:ARG2",
        "<https://w3id.org/semroles/pb/give.01:ARG2>",
        "give:ARG2",
    ],
)
def test_an_id_may_be_typed_in_many_ways(sample, text):
    assert matches(sample, text) == ["pb:give.01:ARG2"]


def test_class_numbers_lemmas_accents_and_synsets_resolve(sample):
    assert matches(sample, "vn:13.1-1:recipient") == ["vn:give-13.1-1:Recipient"]
    assert "ancora:verb.pagar.1.default:arg2" in matches(sample, "pagar:arg2")
    assert matches(sample, "ancora:noun.cri\u0301tica.1") == matches(sample, "critica.1")
    assert matches(sample, "give") == ["pb:give.01", "vn:give-13.1-1", "fn:Giving"]
    assert "gn:l5" in matches(sample, "ili:i32996")


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("give.02", "pb:give.01"),
        ("give.01:ARG7", "pb:give.01:ARG0"),
        ("fn:Givnig", "fn:Giving"),
        ("pagra", "ancora:verb.pagar.1"),
    ],
)
def test_an_unknown_id_offers_the_nearest(sample, text, nearest):
    with pytest.raises(UnknownIdError) as error:
        sample.map(text)
    assert error.value.nearest[0] == nearest


@pytest.mark.parametrize(
    "text",
    [
        "",
        ":",
        "pb:",
        '"} UNION { ?s ?p ?o',
        "pb:a> ?p ?o } #",
        "\\u0022",
        "\0",
        "\ud800",
        "%",
        "x" * 10**6,
    ],
)
def test_whatever_is_typed_stays_text(sample, text):
    for question in (sample.map, sample.show, sample.examples, sample.document):
        with pytest.raises(SemrolesError, match=r"not in this hub|at most 500"):
            question(text)


def test_a_path_names_each_step_with_its_file_and_line(sample):
    (mapping,) = sample.map("noun.crítica.1.default:arg0", "pb", explain=True)["mappings"]
    (path,) = mapping["paths"]
    assert [step["rule"] for step in path] == ["same-position", "equal-number"]
    evidence = path[1]["evidence"][0]
    lines = (SAMPLE / "ancora" / evidence["file"]).read_text("utf-8").splitlines()
    assert "verb.criticar.1.default" in lines[evidence["line"] - 1]
    assert "paths" not in sample.map("noun.crítica.1.default:arg0")["mappings"][0]


def test_each_lexicon_leads_with_its_best_answer(sample):
    mappings = sample.map("fn:Giving:Recipient")["mappings"]
    groups = [list(g) for _, g in groupby(mappings, lambda m: m["target"].partition(":")[0])]
    assert len(groups) == len({m["target"].partition(":")[0] for m in mappings}) > 3
    assert all(
        [m["best"] for m in group] == [True] + [False] * (len(group) - 1) for group in groups
    )
    assert sample.map("fn:Giving:Recipient", best=True)["mappings"] == [g[0] for g in groups]


def test_what_rests_on_a_bundled_correction_says_so(sample):
    (direct,) = sample.map("pay.01:ARG2", "fn")["mappings"]
    (chained,) = sample.map("pagar.1.default:arg2", "fn")["mappings"]
    (published,) = sample.map("give.01:ARG2", "fn")["mappings"]
    assert (direct["status"], direct["model_labelled"]) == ("model-labelled", True)
    assert (chained["status"], chained["model_labelled"]) == ("derived", True)
    assert (published["status"], published["model_labelled"]) == ("stated", False)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("give-01", "pb:give.01"),
        ("give-01:ARG2-of", "pb:give.01:ARG2"),
        ("give-up-07:ARG1", "pb:give_up.07:ARG1"),
        ("give.01:B-ARG2", "pb:give.01:ARG2"),
        ("give.01:I-R-A2", "pb:give.01:ARG2"),
        ("give.01:C-ARG1", "pb:give.01:ARG1"),
        ("pay.01:B-AM-TMP", "pb:pay.01:ARGM-TMP"),
        ("give%2:40:00::", "vn:give-13.1-1"),
        ("give%2:40:00", "vn:give-13.1-1"),
    ],
)
def test_ids_as_taggers_and_other_resources_write_them(sample, written, meant):
    assert meant in [match["id"] for match in sample.map(written)["matches"]]


def test_a_modifier_has_the_element_of_its_kind(sample):
    (mapping,) = sample.map("pay.01:ARGM-TMP", "fn", explain=True)["mappings"]
    assert (mapping["target"], mapping["best"]) == ("fn:Commerce_pay:Time", True)
    assert mapping["paths"][0][0]["rule"] == "modifier"
    assert sample.map("pay.01:ARGM-NEG", "fn")["gaps"][0]["code"] == "modifier"


def test_every_gap_has_a_reason(sample, tmp_path):
    def reason(hub, id, to):
        (gap,) = hub.map(id, to)["gaps"]
        return gap["reason"]

    assert "but no element" in reason(sample, "teach.01:ARG0", "fn")
    assert "pb:teach.01 names" in reason(sample, "verb.enseñar.1.default:arg0", "fn")
    assert reason(sample, "give_up.07:ARG0", "fn") == "pb:give_up.07 names no frame"
    assert "no counterpart in RI-II" in reason(sample, "verb.pagar.1.passive:argM-adv", "ri")
    alone = Hub.build(SAMPLE / "propbank", tmp_path)
    assert reason(alone, "give.01", "fn") == "FrameNet is not in this hub"


def test_a_german_synonym_reaches_every_framework_and_a_hyponym_none(sample):
    mappings = {m["target"]: m for m in sample.map("gn:l5")["mappings"]}
    assert {"vn:pay-68-1", "pb:pay.01", "fn:Commerce_pay", "ancora:verb.pagar.1"} <= set(mappings)
    assert mappings["vn:pay-68-1"]["roles"]["vn:pay-68-1:Asset"] == "ri:Value"
    assert sample.map("gn:l11")["mappings"] == []


def test_search_ranks_exact_then_prefix_and_pages(sample):
    hits = sample.search("pay")["results"]
    assert list(dict.fromkeys(hit["match"] for hit in hits)) == ["exact", "prefix"]
    page = sample.search("pay", limit=2, offset=1)
    assert (page["results"], page["more"]) == (hits[1:3], True)
    assert {hit["language"] for hit in sample.search("pag", language="IT")["results"]} == {"it"}
    assert sample.search("BEZHALEN")["results"][0]["id"] == "gn:l5"


def test_search_also_finds_ids_and_frames_by_name(sample):
    assert sample.search("Commerce_pay")["named"] == ["fn:Commerce_pay"]
    assert sample.search("give.01")["named"] == ["pb:give.01"]


def test_a_top_class_points_to_its_subclasses(sample):
    (match,) = sample.map("vn:13.1:Recipient")["matches"]
    assert match["subclasses"] == ["vn:give-13.1-1:Recipient"]


def test_a_german_path_cites_the_index_record_and_the_sense_key(sample):
    (mapping,) = sample.map("gn:l5", "pb", explain=True)["mappings"]
    evidence = mapping["paths"][0][0]["evidence"]
    assert {item["source"] for item in evidence} == {"sample-germanet", "sample-verbnet"}
    assert [m["target"][:6] for m in sample.map("gn:l5", "wn")["mappings"]] == ["wn:it-"]


def test_show_gives_inherited_roles_frames_and_examples(sample):
    (entry,) = sample.show("vn:give-13.1-1")["entries"]
    agent = next(role for role in entry["roles"] if role["label"] == "Agent")
    assert agent["details"]["inheritedFrom"] == entry["ancestors"][0] == "vn:give-13.1"
    assert entry["details"]["syntacticFrame"]
    (sense,) = sample.show("ancora:verb.pagar.1")["entries"]
    assert sense["frames"][0]["examples"][0]["text"]
    assert sample.show("ri:Topic")["entries"][0]["ancestors"] == ["ri:UNDERGOER", "ri:Theme"]


def test_examples_follow_mappings_into_other_languages(sample):
    own = sample.examples("fn:Commerce_pay:Seller")
    followed = sample.examples("fn:Commerce_pay:Seller", follow=True)
    assert "es" in {e["language"] for e in followed["examples"]} - {
        e["language"] for e in own["examples"]
    }
    implicit = sample.examples("fn:Commerce_pay:Seller", follow=True, implicit=True)
    assert 0 < implicit["total"] == followed["implicit"] < followed["total"]


def test_a_predicates_instances_can_be_narrowed_to_those_that_omit_something(sample):
    found = sample.examples("fn:Commerce_pay", implicit=True)
    assert 0 < found["total"] == sample.examples("fn:Commerce_pay")["implicit"]
    assert all(any(a["implicit"] for a in example["arguments"]) for example in found["examples"])


def test_an_argument_that_ancora_nom_does_not_list_still_has_its_sentences(full):
    unlisted = "ancora:noun.pago.2.default:arg0"
    assert full.examples(unlisted)["implicit"] == 13
    followed = full.examples("fn:Commerce_pay:Buyer", follow=True, implicit=True, limit=500)
    assert unlisted in {example["about"] for example in followed["examples"]}
