import io
import json
import random
import re
import unicodedata
from dataclasses import replace

import pytest

from semroles import Hub
from semroles.kg.analysis import score
from semroles.kg.errors import InputError, SemrolesError
from semroles.kg.model.corpus import Sentence, Token
from semroles.kg.model.records import Problem
from semroles.kg.readers import proposals
from semroles.kg.readers.file import Folder
from semroles.kg.sources.files import opened
from support import SAMPLE, only, read_text, real

pytest.importorskip("lightgbm")

import numpy as np

from semroles.kg.analysis import core_roles
from semroles.kg.learn.implicit import commands, gold
from semroles.kg.learn.implicit.corpora import LinkerCorpus
from semroles.kg.learn.implicit.features.table import NUMBERS, joined
from semroles.kg.learn.implicit.linker import Linker, Setting, digest
from semroles.kg.learn.implicit.ranking.tallies import Tallies
from semroles.kg.learn.implicit.text.syntax import Syntax

SPANISH = LinkerCorpus([SAMPLE / "corpus-es"])
NOUNS = Setting(["noun"], chains=True)


def senses_of(hub, documents):
    return core_roles.senses(
        hub.graph, {i.sense for d in documents for i in d.instances if i.sense}
    )


def applied(hub, model, corpus, **options):
    out = io.StringIO()
    commands.apply(hub.graph, model, corpus, out, **options)
    return out.getvalue()


def trained(hub, corpus, path, **options):
    commands.train(hub.graph, corpus, path, **options)
    return path


@pytest.fixture(scope="module")
def model(sample, tmp_path_factory):
    return trained(sample, LinkerCorpus(), tmp_path_factory.mktemp("model") / "linker.npz")


@pytest.fixture(scope="module")
def proposed(sample, model):
    return applied(sample, model, SPANISH, threshold=0, parts_of_speech=["noun"])


@pytest.fixture(scope="module")
def ancora(tmp_path_factory):
    """Real documents, in three folders: to train on, to test on, and the latter stripped."""
    root = tmp_path_factory.mktemp("ancora")
    pattern = "ancora-3.0.1es/CESS-CAST-P/1[0-2]_*.xml"
    with opened(real("ancora-corpus-3.0.1.tar.gz"), [pattern]) as (contents, _):
        folder = Folder(contents.names, contents.read)
        for number, name in enumerate(folder.names):
            text = folder.file(name).text
            copies = {"train": text} if number % 3 else {"test": text, "bare": stripped(text)}
            for part, content in copies.items():
                (root / part).mkdir(exist_ok=True)
                (root / part / name.rpartition("/")[2]).write_text(content, "utf-8")
    return root


def stripped(xml):
    """Without implicit arguments and entities of one mention. Chains get other names."""
    names = re.findall(r' entity="([^"]*)"', xml)
    chains = sorted({name for name in names if names.count(name) > 1})
    random.Random(0).shuffle(chains)

    def rename(match):
        return f' entity="e{chains.index(match[1])}"' if match[1] in chains else ""

    return re.sub(r' entity="([^"]*)"', rename, re.sub(r' iarg\w="[^"]*"', "", xml))


@pytest.fixture(scope="module")
def real_model(full, ancora):
    return trained(full, LinkerCorpus([ancora / "train"]), ancora / "linker.npz")


def test_features_do_not_depend_on_implicit_arguments_singletons_or_names(full, ancora):
    annotated, bare = (LinkerCorpus([ancora / part]).read(full.graph) for part in ("test", "bare"))
    assert sum(len(gold.links(document)) for document in annotated) > 50
    assert any(entity.details.get("singleton") for d in annotated for entity in d.entities)
    assert not any(gold.links(document) for document in bare)
    senses = senses_of(full, annotated)
    for one, other in zip(annotated, bare, strict=True):
        other.entities.reverse()
        a, b = NOUNS.table(one, senses), NOUNS.table(other, senses)
        assert a.discourse.entities == b.discourse.entities
        assert np.array_equal(a.explicit, b.explicit)
        for name in ("numbers", "words", "slot", "entity"):
            assert np.array_equal(getattr(a.rows, name), getattr(b.rows, name))


def test_proposals_do_not_depend_on_them_either(full, ancora, real_model):
    one, other = (
        applied(full, real_model, LinkerCorpus([ancora / part])) for part in ("test", "bare")
    )
    assert one.count("modelScore") > 50
    assert one == other


@pytest.mark.parametrize("copies", [1, 2])
def test_a_training_row_does_not_see_the_labels_of_its_own_text(full, ancora, copies):
    documents = LinkerCorpus([ancora / "test"]).read(full.graph)[:7] * copies
    tables = [NOUNS.table(document, senses_of(full, [document])) for document in documents]
    rows = joined([table.rows for table in tables], list(map(digest, documents)))
    right = np.concatenate(list(map(gold.answers, tables, map(gold.links, documents))))
    own, chances = rows.document % 7 == rows.document[right][0], np.full(len(rows), 0.1)
    before, after = (
        Tallies({}).learn(
            rows, chances, labels, rows.slots.max(labels), [t.explicit for t in tables]
        )
        for labels in (right, right & ~own)
    )
    assert np.allclose(before[own], after[own], atol=1e-4)
    assert not np.allclose(before[~own], after[~own], atol=1e-4)


def test_score_counts_the_proposals_as_the_linker_does(full, ancora, real_model, tmp_path):
    corpus, response = LinkerCorpus([ancora / "test"]), tmp_path / "proposals.jsonl"
    response.write_text(applied(full, real_model, corpus), "utf-8")
    documents = corpus.read(full.graph)
    senses, linker, right = senses_of(full, documents), Linker.load(real_model), 0
    for document in documents:
        table = NOUNS.table(document, senses)
        answers = gold.answers(table, gold.links(document))
        correct = set(zip(table.rows.slot[answers], table.rows.entity[answers], strict=True))
        rows, chances = linker.model.rank(table.rows)
        chosen = (rows.slots.rank(chances) == 0) & (chances >= linker.model.threshold)
        right += len(correct.intersection(zip(rows.slot[chosen], rows.entity[chosen], strict=True)))
    scores = score(ancora / "test", response)["implicit"]
    assert scores["right"] == right > 10
    assert scores["key"] == sum(len(gold.links(document)) for document in documents)


def test_the_semeval_conversions_chains_are_not_used_since_all_are_antecedents(full):
    documents = LinkerCorpus([real("semeval2010-implicit.tar.gz")]).read(full.graph)
    document = min(documents, key=lambda document: len(document.sentences))
    table = Setting([], chains=True).table(document, {})
    assert max(len(entity.mentions) for entity in document.entities) > 1
    assert {len(entity) for entity in table.discourse.entities} == {1}


def test_a_nouns_slots_are_its_frames_and_its_origin_verbs(full):
    (sense,) = core_roles.senses(full.graph, ["ancora:noun.pago.1.default"]).values()
    assert [(r.label, r.thematic, r.own) for r in sense.roles.values()] == [
        ("arg0", "agt", True),
        ("arg1", "pat", True),
        ("arg2", "ben", False),
    ]
    assert sense.origin == "pagar"
    assert "pb:pay.01:ARG2" in sense.roles["arg2"].counterparts


def test_a_frames_slots_are_its_core_elements_numbered_as_in_propbank(sample):
    roles = core_roles.senses(sample.graph, ["fn:Giving"])["fn:Giving"].roles
    assert {r.label: r.position for r in roles.values()} == {"Donor": 0, "Theme": 1, "Recipient": 2}


def test_an_entity_is_known_by_its_role_with_the_origin_verb(sample):
    document = next(d for d in SPANISH.read(sample.graph) if d.name == "granizo")
    table = NOUNS.table(document, senses_of(sample, [document]))
    rows = table.rows[table.rows.numbers[:, NUMBERS.index("family_role")] > 0]
    answer = {
        (event.lemma, role.label, document.words(table.discourse.antecedent(entity, event)))
        for slot, entity in zip(rows.slot, rows.entity, strict=True)
        for event, role in [table.slots[slot]]
    }
    assert ("pago", "arg0", "La escuela") in answer


@pytest.mark.parametrize(
    "analysis",
    [
        "PROPN/2/nsubj VERB/0/root ADP/5/case DET/5/det NOUN/2/obl",
        "NNP/2/SBJ VBD/0/ROOT IN/2/ADV DT/5/NMOD NN/3/PMOD",
    ],
)
def test_a_preposition_belongs_to_its_noun_whichever_is_the_head(analysis):
    text = "Nora paid for the oven"
    tokens = [
        Token(*word.span(), "", tag, int(head), relation)
        for word, cell in zip(re.finditer(r"\S+", text), analysis.split(), strict=True)
        for tag, head, relation in [cell.split("/")]
    ]
    syntax = Syntax(Sentence(text, 1, tokens))
    assert [text[start:end] for start, end in syntax.phrases] == ["Nora", text, "the oven"]
    assert (syntax.governors[4], syntax.markers[4]) == (1, "for")


def test_every_format_with_senses_gets_proposals(sample, model):
    text = applied(sample, model, LinkerCorpus(), threshold=0, parts_of_speech=["verb", "noun", ""])
    records = read_text(text, "all.jsonl")
    assert not only(Problem, records)
    assert {"ancora", "fn", "pb"} <= {d.scheme for d in records if d.instances}


def test_evaluation_gives_figures_that_add_up_and_repeat(cli, sample):
    done = cli("learn", "implicit", "evaluate", "--sample", "--folds", 3, "--format", "json")
    answer = json.loads(done.stdout)
    assert answer["links"] == sum(fold["links"] for fold in answer["folds"]) > 0
    assert answer["recall"] == round(100 * answer["right"] / answer["links"], 2)
    assert {"precision", "f1", "accuracy"} <= answer.keys() & answer["baseline"].keys()
    assert answer == commands.evaluate(sample.graph, LinkerCorpus(), folds=3)


def test_proposals_are_ranked_and_the_threshold_makes_it_abstain(sample, model, proposed):
    documents = read_text(proposed, "p.jsonl")
    for instance in (i for document in documents for i in document.instances):
        for label in {argument.label for argument in instance.arguments}:
            details = [a.details for a in instance.arguments if a.label == label]
            assert [d["rank"] for d in details] == [1, 2, 3]
            assert details == sorted(details, key=lambda d: -d["modelScore"])
    assert "".join(line for d in documents for line in proposals.lines(d)) == proposed
    assert "modelScore" in proposed
    assert "modelScore" not in applied(sample, model, SPANISH, threshold=1)


def test_applying_a_model_to_its_training_documents_is_pointed_out(sample, model, caplog):
    applied(sample, model, SPANISH)
    assert "the model was trained on 2 of these documents" in caplog.text


def test_a_hub_shows_proposals_on_request_and_counts_none(sample, proposed, tmp_path):
    (tmp_path / "p.jsonl").write_text(proposed, "utf-8")
    hub = Hub.build([tmp_path / "p.jsonl"], tmp_path / "hub", sample=True)
    assert hub.manifest["sources"][-1]["written"] == {"proposals": proposed.count("modelScore")}
    assert hub.document("doc:granizo") == sample.document("doc:granizo") | {"has_suggestions": True}
    noun = "ancora:noun.pago.2.default"
    assert hub.examples(noun) == sample.examples(noun)
    assert hub.stats("realisation") == sample.stats("realisation")
    assert hub.validate()["findings"] == []
    shown = [
        argument
        for name in ("doc:granizo", "doc:biblioteca")
        for sentence in hub.document(name, suggested=True)["sentences"]
        for instance in sentence["instances"]
        for argument in instance["arguments"]
        if argument["details"].get("status") == "suggested"
    ]
    assert len(shown) == proposed.count("modelScore")
    assert shown[0]["details"].keys() == {"status", "modelScore", "rank"}
    (antecedent,) = shown[0]["antecedents"]
    assert antecedent["sentence_text"][slice(*antecedent["spans"][0])] == antecedent["text"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"granizo", "language"', '"lluvia", "language"', "the document doc:lluvia is not in"),
        ("La escuela", "La iglesia", "does not have the antecedent “La iglesia"),
        (r"\bpago\b(?!\.)", "pico", "has no predicate “pico”"),
    ],
)
def test_a_proposal_that_misses_the_hubs_text_is_a_finding(
    sample, proposed, tmp_path, old, new, message
):
    (tmp_path / "p.jsonl").write_text(re.sub(old, new, proposed), "utf-8")
    findings = sample.validate([tmp_path / "p.jsonl"])["findings"]
    assert {finding["rule"] for finding in findings} == {"stray-proposal"}
    assert any(message in finding["message"] for finding in findings)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"rank": 1', '"rank": "first"', "odd-value"),
        ('"rank": 1, ', "", "missing-value"),
        ('"modelScore": 0', '"modelScore": 7', "odd-value"),
        ('"sense": "ancora:', '"sense": "', "odd-value"),
        ('"antecedent": {"sentence": ', '"antecedent": {"sentence": 9', "span-outside-sentence"),
        ('"text": "pago"', '"text": "paga"', "odd-value"),
    ],
)
def test_a_bad_proposal_is_a_problem_on_its_line(proposed, old, new, code):
    records = read_text(proposed.replace(old, new, 1), "p.jsonl")
    (problem,) = only(Problem, records)
    assert (problem.code, problem.line) == (code, proposed.count("\n", 0, proposed.find(old)) + 1)
    remaining = sum(len(document.entities) for document in only(proposals.Proposals, records))
    assert remaining == proposed.count("modelScore") - 1


def test_a_file_as_an_editor_saves_it_reads_the_same(proposed):
    saved = "\ufeff" + unicodedata.normalize("NFD", proposed).replace("\n", " \r\n")
    assert read_text(saved, "p.jsonl") == read_text(proposed, "p.jsonl")
    with pytest.raises(InputError, match=r"p\.jsonl:2: not valid JSON"):
        read_text(proposed.replace('{"sentence": 1,', "{", 1).replace('{ "', "{", 1), "p.jsonl")


def test_a_model_file_holds_only_numbers(model):
    with np.load(model, allow_pickle=False) as arrays:
        assert {arrays[name].dtype.kind for name in arrays} <= set("uif")


def test_a_threshold_that_is_no_number_is_refused(sample, model):
    with pytest.raises(SemrolesError, match="must be from 0 to 1"):
        applied(sample, model, SPANISH, threshold=float("nan"))


def test_a_part_of_speech_that_the_corpus_lacks_is_pointed_out(sample, model, caplog):
    applied(sample, model, SPANISH, parts_of_speech=["noun", "vreb"])
    assert "no vreb predicates" in caplog.text


def test_a_catalogue_name_is_read_from_the_mirror_that_is_given(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("SEMROLES_MIRROR", str(tmp_path / "usual"))
    with pytest.raises(SemrolesError, match="given lacks ancora-corpus"):
        LinkerCorpus(["ancora-corpus"], mirror=str(tmp_path / "given")).read(sample.graph)


@pytest.mark.parametrize(
    ("corpus", "message"),
    [
        (LinkerCorpus([SAMPLE / "corpus-zh"]), "links no implicit core argument"),
        (replace(SPANISH, documents="granizo"), "too little to learn from"),
        (replace(SPANISH, documents="x*"), "no document matches"),
    ],
)
def test_training_says_what_a_corpus_lacks(sample, corpus, message, tmp_path):
    with pytest.raises(SemrolesError, match=message):
        commands.train(sample.graph, corpus, tmp_path / "model")
