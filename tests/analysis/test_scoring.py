import json
import random
import tarfile

import pytest

from semroles import SemrolesError
from semroles.kg.analysis import score
from semroles.kg.analysis.scoring.metrics import coreference
from support import SAMPLE, real

METRICS = ("muc", "bcub", "ceafm", "ceafe", "blanc")


def conll(text, title=""):
    """Words with their brackets, as in "Ana/(1) sings"; a semicolon ends a sentence."""
    sentences = [
        "".join(
            "{}\t{}\t{}\n".format(n, *[*word.split("/"), "-"][:2])
            for n, word in enumerate(sentence.split(), 1)
        )
        for sentence in text.split(";")
    ]
    body = "\n".join(sentences)
    return f"#begin document ({title});\n{body}\n#end document\n" if title else body


def evalita(words, mentions):
    """A key. A mention is its entity, its tokens, and the token that is its minimal span."""
    rows = []
    for n, word in enumerate(words.split()):
        simple, whole, minimal = [], [], []
        for number, (entity, tokens, core) in enumerate(mentions):
            mark = f"M_{number}=set_{entity}=nominal=person"
            if n in tokens:
                place = "B" if n == tokens[0] else "I" if n - 1 in tokens else "M"
                whole.append(f"{place}-{mark}")
                simple += whole[-1:] * (tokens.index(n) == n - tokens[0])
            minimal += [f"B-{mark}"] * (n == core)
        marks = ["@".join(column) or "O" for column in (simple, whole, minimal)]
        rows.append("\t".join([str(n + 1), word, *"_" * 14, *marks[:2], "_", marks[2]]))
    return "\n".join(rows) + "\n"


def mentions(answer):
    figures = answer["coreference"]["mentions"]
    return figures["right"], figures["key"], figures["response"]


def test_all_91_values_of_the_reference_scorer_match(tmp_path):
    with tarfile.open(real("coreference-scorer-cases.tar.gz")) as archive:
        archive.extractall(tmp_path, filter="data")
    (listing,) = tmp_path.glob("*/expected.derived.json")
    checked = 0
    for case in json.loads(listing.read_text()):
        answer = score(*(listing.parent / "test" / case[side] for side in ("key", "response")))
        for metric, expected in case["expected_R_P_F"].items():
            figures = [
                answer["coreference"][metric][n] / 100 for n in ("recall", "precision", "f1")
            ]
            assert figures == pytest.approx(expected, abs=1e-4), (case["id"], metric)
            checked += 1
    assert checked == 91


@pytest.mark.parametrize("seed", range(5))
def test_random_chains_score_as_in_scorch(seed):
    scorch = pytest.importorskip("scorch.scores")
    rng = random.Random(seed)
    sides = [{m: rng.randrange(25) for m in rng.sample(range(70), 60)} for _ in range(2)]
    clusters = [[{m for m in side if side[m] == e} for e in set(side.values())] for side in sides]
    ours = coreference([sides])
    theirs = (scorch.muc, scorch.b_cubed, scorch.ceaf_m, scorch.ceaf_e, scorch.blanc)
    for name, metric in zip(METRICS, theirs, strict=True):
        assert [x / 100 for x in ours[name].values()] == pytest.approx(metric(*clusters))
    assert ours["mean"] / 100 == pytest.approx(scorch.conll2012(*clusters))


def test_documents_pair_by_title_and_their_counts_are_summed(write):
    one, two = "Ana/(1) sings; she/(1) bows", "Luis/(1) and he/(1) and him/(1)"
    key = write("key.conll", conll(one, "one") + conll(two, "two"))
    response = write("out.conll", conll(two.replace("m/(1", "m/(2"), "two") + conll(one, "one"))
    answer = score(key, response)
    assert answer["coreference"]["muc"]["recall"] == pytest.approx(200 / 3)
    # Of the key's 1 + 3 links, 1 + 1 are found; there are none between documents.
    assert answer["coreference"]["blanc"]["recall"] == 50
    assert answer["unaligned"] == []


def test_a_missing_document_is_missed_and_an_extra_one_is_not_scored(write, cli):
    one = conll("Ana/(1) sings; she/(1) bows", "one")
    key = write("key.conll", one + conll("Luis/(1) waits", "two"))
    response = write("out.conll", one + conll("Eva/(1) sleeps", "three"))
    done = cli("score", key, response, "--format", "json", status=1)
    assert mentions(json.loads(done.stdout)) == (2, 3, 2)
    assert f"key.conll:10: no counterpart in {response}" in done.stderr


def test_a_response_may_divide_words_sentences_and_files_its_own_way(write):
    key = write("key.conll", conll("Ana/(1 Ruiz/1) can't come; she/(1) rests; Luis/(2) does"))
    write("out/1.conll", conll("Ana/(5 Ruiz/5) ca n't come she/(5) rests"))
    response = write("out/2.conll", conll("Luis/(5) does")).parent
    answer = score(key, response)
    assert (answer["coreference"]["mean"], answer["unaligned"]) == (100, [])


def test_a_response_without_words_is_matched_by_position(write):
    key = write("key.conll", conll("Ana/(1 Ruiz/1) sings; she/(1) bows", "one"))
    response = write("out.conll", "#begin document (one);\n(1\n1)\n-\n(1)\n-\n#end document\n")
    assert score(key, response)["coreference"]["mean"] == 100


def test_a_response_without_mentions_scores_nothing(write):
    key = write("key.conll", conll("Ana/(1) sings; she/(1) bows", "one"))
    answer = score(key, write("out.conll", conll("Ana sings; she bows", "one")))
    assert {answer["coreference"][metric]["f1"] for metric in METRICS} == {0}


def test_singletons_can_be_left_out(write):
    key = write("key.conll", conll("Ana/(1) sees Luis/(2) and she/(1) waves"))
    response = write("out.conll", conll("Ana/(1) sees Luis and/(3) she/(1) waves"))
    assert mentions(score(key, response)) == (2, 3, 3)
    assert mentions(score(key, response, singletons=False)) == (2, 2, 2)


@pytest.mark.parametrize(
    ("response", "exact", "minimal"),
    [
        ("vede il/(1 raro esempio di Lucca/1) oggi", 1, 1),
        ("vede il raro esempio/(1) di Lucca oggi", 0, 1),
        ("vede il/(1 raro/1) esempio di Lucca oggi", 0, 0),
        ("vede il raro esempio/(1 di Lucca oggi/1)", 0, 0),
        ("vede il/(1 raro esempio/(2)|1) di Lucca oggi", 0, 1),
        ("vede il raro esempio/(1 di Lucca/(2)|1) oggi", 1, 2),
    ],
)
def test_a_mention_matches_between_the_minimal_and_the_whole_span(write, response, exact, minimal):
    gold = [(1, [1, 2, 3, 4, 5], 3), (2, [5], 5)]
    paths = [
        write("key.txt", evalita("vede il raro esempio di Lucca oggi", gold)),
        write("out.conll", conll(response)),
    ]
    assert mentions(score(*paths))[0] == exact
    assert mentions(score(*paths, minimal=True))[0] == minimal


def test_as_many_mentions_as_possible_are_matched(write):
    key = write("key.txt", evalita("a b c d e f", [(1, [0, 1, 2, 3, 4], 2), (2, [1, 2, 3], 2)]))
    response = write("out.conll", conll("a/(1 b c/(2)|1) d e f"))
    assert mentions(score(key, response, minimal=True)) == (2, 2, 2)


def test_the_first_part_of_a_discontinuous_mention_stands_for_it(write):
    words = "pittori e scultori di Lucca"
    key = write("key.txt", evalita(words, [(1, [0, 3, 4], 0)]))
    response = write("out.conll", conll(words.replace("pittori", "pittori/(1)")))
    assert mentions(score(key, response)) == mentions(score(key, key)) == (1, 1, 1)


def test_a_link_is_right_if_it_shares_a_mention_with_the_key(ancora):
    key = ancora(
        "key.xml",
        'iarg0="agt:entity1" iarg1="pat:entity2" iarg2="ben:entity2" iargM="loc:entity2"',
        ("entity1", "entity2", "entity1"),
    )
    response = ancora("out.xml", 'iarg0="agt:entity3" iarg1="pat:entity1" iargM="loc:entity2"')
    links = score(key, response)["implicit"]
    assert (links["right"], links["key"], links["response"]) == (1, 3, 2)
    assert (links["precision"], links["f1"], links["slots"]["right"]) == (50, pytest.approx(40), 2)
    assert links["roles"]["arg0"]["f1"] == 100
    assert score(key, response, modifiers=True)["implicit"]["right"] == 2


def test_a_light_verbs_argument_is_no_core_role_as_for_the_linker(ancora):
    key = ancora("key.xml", 'iarg0="agt:entity1" iargL="pat:entity2"')
    assert list(score(key, key)["implicit"]["roles"]) == ["arg0"]
    assert list(score(key, key, modifiers=True)["implicit"]["roles"]) == ["arg0", "argL"]


def test_a_secondary_agent_is_a_core_role_and_a_modifier_is_not(semeval):
    key = semeval("key", "Ana marchou", "marchar.01", ["arg0", "arga", "argm-tmp"])
    assert list(score(key, key)["implicit"]["roles"]) == ["ARG0", "ARGA"]
    assert score(key, key, modifiers=True)["implicit"]["key"] == 3


def test_the_semeval_conversion_has_298_links():
    links = score(*[real("semeval2010-implicit.tar.gz")] * 2, modifiers=True)["implicit"]
    assert (links["key"], links["f1"]) == (298, 100)


def test_what_cannot_be_scored_is_refused_with_its_cause(write):
    key = write("key.conll", conll("Ana/(1) sings"))
    with pytest.raises(SemrolesError, match="no sentence in common"):
        score(key, write("out.conll", conll("Luis/(1) waits")))
    with pytest.raises(SemrolesError, match="neither minimal spans nor heads"):
        score(key, key, minimal=True)
    with pytest.raises(SemrolesError, match="use `agree`"):
        score(*sorted((SAMPLE / "corpus-zh").iterdir()))


def test_the_command_shows_chains_and_links(cli):
    rows = cli("score", SAMPLE / "corpus-es", SAMPLE / "corpus-es").stdout.splitlines()
    perfect = {row.split()[0] for row in rows if row.count("100.00") == 3}
    assert perfect >= {"MUC", "B3", "CEAF-m", "CEAF-e", "BLANC", "links"}


def proposals(*rows):
    """For the document of the fixture `ancora`. A row is a label, a rank and an antecedent."""
    text = "Ana Luis ella"
    lines = [
        {"proposalsFor": "key", "language": "es", "scheme": "ancora"},
        {"sentence": 1, "text": text},
        {"sentence": 2, "text": "pago"},
    ]
    for label, rank, word in rows:
        start = text.index(word)
        lines.append(
            {
                "predicate": {"sentence": 2, "start": 0, "end": 4, "text": "pago"},
                "sense": "ancora:noun.pago.1.default",
                "label": label,
                "rank": rank,
                "modelScore": 0.5,
                "antecedent": {
                    "sentence": 1,
                    "start": start,
                    "end": start + len(word),
                    "text": word,
                },
            }
        )
    return "\n".join(map(json.dumps, lines))


def test_only_a_linkers_first_choices_count_even_beside_the_corpus(ancora, write):
    key = ancora("key.xml", 'iarg0="agt:entity1" iarg1="pat:entity2"')
    rows = [("arg0", 1, "Ana"), ("arg1", 1, "ella"), ("arg1", 2, "Luis")]
    response = write("out.jsonl", proposals(*rows))
    answer = score(key, response)
    assert (answer["implicit"]["f1"], "coreference" in answer) == (50, False)
    assert score(key.parent, key.parent)["implicit"] == answer["implicit"]
    with pytest.raises(SemrolesError, match="cannot be a key"):
        score(response, key)


def test_a_linker_that_always_abstains_scores_nothing(ancora, write):
    answer = score(ancora("key.xml", 'iarg0="agt:entity1"'), write("out.jsonl", proposals()))
    assert (answer["implicit"]["key"], answer["implicit"]["f1"]) == (1, 0)
