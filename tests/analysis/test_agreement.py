import json
import tarfile

import pytest

from semroles import InputError, SemrolesError
from semroles.kg.analysis import agree
from support import SAMPLE, real

SEMANTICS = "de.tudarmstadt.ukp.dkpro.core.api.semantics.type"


def mandarin(*sentences):
    """Each sentence is its number and its words, as in "1 图书 捐赠/VN"."""
    lines = []
    for sentence in sentences:
        number, *words = sentence.split()
        lines += [f"# s-{number}.json"]
        lines += ["\t".join([*word.split("/"), "NULL"][:2]) for word in words] + [""]
    return "\n".join(lines)


def webanno(*sentences):
    """Each sentence is a sense for its first word and a role or None for the two others. A role
    may go on with a pattern and "hard"."""
    lines = [
        "#FORMAT=WebAnno TSV 3.3",
        f"#T_SP={SEMANTICS}.SemArg|pattern|hardCase",
        f"#T_SP={SEMANTICS}.SemPred|ROLE_{SEMANTICS}.SemPred:arguments_{SEMANTICS}.SemArgLink"
        f"|{SEMANTICS}.SemArg|category",
        "",
    ]
    for n, (sense, *roles) in enumerate(sentences, 1):
        slots = {f"{n}-{i}": role.split()[0] for i, role in enumerate(roles, 2) if role}
        rows = [["_", "_", ";".join(slots.values()) or "_", ";".join(slots) or "_", sense or "_"]]
        for role in roles:
            _, pattern, hard = [*(role or "x").split(), "*", "*"][:3]
            marks = [pattern, str(hard == "hard").lower()] if role else ["_", "_"]
            rows.append([*marks, "_", "_", "_"])
        words = [f"p{n}", f"a{n}", f"b{n}"]
        lines += ["", f"#Text={' '.join(words)}"]
        for i, (word, row) in enumerate(zip(words, rows, strict=True)):
            start = 9 * (n - 1) + 3 * i
            lines.append("\t".join([f"{n}-{i + 1}", f"{start}-{start + 2}", word, *row]))
    return "\n".join(lines) + "\n"


def counts(answer):
    return {name: (m["agreed"], m["items"]) for name, m in answer["measures"].items()}


@pytest.fixture(scope="module")
def release():
    return agree(real("event-nominals.tar.gz"))


def test_the_mandarin_annotators_agree_on_95_percent(release):
    assert release["annotators"] == ["Anno1-Anno2", "Anno3"]
    assert (release["sentences"], counts(release)) == (599, {"reading": (2130, 2239)})
    categories = release["measures"]["reading"]["categories"]
    assert [(c["label"], c["agreed"], c["items"]) for c in categories[:3]] == [
        ("VV", 996, 1050),
        ("VN", 881, 980),
        ("NN", 253, 316),
    ]
    assert len(release["disagreements"]) == 109
    assert [each["compared"] for each in release["unaligned"]] == [True] * 5


def test_the_mandarin_coefficients_are_nltks(release):
    agreement = pytest.importorskip("nltk.metrics.agreement")
    measure = release["measures"]["reading"]
    items = [c for c in measure["pairs"][0]["confusion"] for _ in range(c["count"])]
    rows = [(who, n, item[who]) for n, item in enumerate(items) for who in ("first", "second")]
    task = agreement.AnnotationTask(rows)
    assert (measure["kappa"], measure["alpha"]) == pytest.approx((task.kappa(), task.alpha()))
    binary = agreement.AnnotationTask([(who, n, label == "VN") for who, n, label in rows])
    assert measure["categories"][1]["alpha"] == pytest.approx(binary.alpha())


def test_patterns_gather_an_annotators_files_in_either_order(tmp_path):
    with tarfile.open(real("event-nominals.tar.gz")) as archive:
        archive.extractall(tmp_path, filter="data")
    answer = agree([f"{tmp_path}/**/*Anno3.txt", f"{tmp_path}/**/*Anno1-Anno2.txt"])
    assert counts(answer) == {"reading": (2130, 2239)}


def test_a_word_that_one_annotator_passed_over_is_a_disagreement(write):
    a = write("a.txt", mandarin("1 图书 捐赠/VN 开始/VV"))
    b = write("b.txt", mandarin("1 图书 捐赠 开始/VV"))
    (disagreement,) = agree([a, b])["disagreements"]
    assert disagreement["predicate"] == "捐赠"
    assert [(v["value"], v["file"]) for v in disagreement["verdicts"]] == [
        ("VN", str(a)),
        ("(none)", str(b)),
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_a_word_that_one_copy_lacks_is_no_item_and_moves_nothing(write, order):
    a = write("a.txt", mandarin("1 学校 的 建设/VN 图书 捐赠/VN 已经 开始/VV 了"))
    b = write("b.txt", mandarin("1 学校 的 图书 捐赠/VN 已经 开始/VV 了"))
    answer = agree([a, b][::order])
    assert counts(answer) == {"reading": (2, 2)}
    assert "words differ" in answer["unaligned"][0]["reason"]


def test_segmentation_line_ends_and_order_make_no_difference(write):
    a = write("a.txt", mandarin("1 图书 馆 捐赠/VN", "2 销售/VV 了"))
    b = write(
        "b.txt", "\ufeff" + mandarin("2 销售/VV 了", "1 图书馆 捐赠/VN").replace("\n", " \r\n")
    )
    answer = agree([a, b])
    assert (counts(answer), answer["unaligned"]) == ({"reading": (2, 2)}, [])


def test_sentences_that_only_one_has_are_reported_and_not_counted(write):
    a = write("a.txt", mandarin("1 捐赠/VN", "2 销售/VN 增长", "3 付款/VN"))
    b = write("b.txt", mandarin("1 捐赠/VN", "2 天气 很 好/VV"))
    answer = agree([a, b])
    assert counts(answer) == {"reading": (1, 1)}
    assert [(u["file"], u["line"], u["sentences"]) for u in answer["unaligned"]] == [
        (str(a), 4, 2),
        (str(b), 4, 1),
    ]


def test_three_annotators_have_pairwise_and_total_agreement(write):
    paths = [
        write("a.txt", mandarin("1 捐赠/VN 销售/VN 开始/VV")),
        write("b.txt", mandarin("1 捐赠/VN 销售/VV 开始/VV", "2 付款/VN")),
        write("c.txt", mandarin("1 捐赠/VN 销售/VV 开始/NN", "2 付款/VN")),
    ]
    reading = agree(paths)["measures"]["reading"]
    assert (reading["agreed"], reading["items"]) == (2, 4)
    assert [(p["agreed"], p["items"]) for p in reading["pairs"]] == [(2, 3), (1, 3), (3, 4)]
    assert reading["pairwise"] == pytest.approx(100 * (2 / 3 + 1 / 3 + 3 / 4) / 3)


def test_senses_roles_and_their_sets_in_a_project_export(write, tmp_path):
    first = [("l1, l2", "Agent", "Theme"), ("l3", "Agent", "Goal"), ("XXX", "Agent", None)]
    second = [("l2, l1", "Agent", "Theme"), ("l3, l4", "Agent", "Theme"), ("XXX", "Agent", "Time")]
    write("annotation/markt.txt/a.tsv", webanno(*first, ("l5", "Agent", None)))
    write("annotation/markt.txt/b.tsv", webanno(*second, (None, None, None)))
    write("curation/markt.txt/CURATION_USER.tsv", webanno(*first))
    answer = agree(tmp_path)
    assert answer["annotators"] == ["a", "b"]
    assert counts(answer) == {
        "predicate": (3, 4),
        "sense": (2, 3),
        "sense-set": (2, 3),
        "role": (4, 6),
        "role-label": (4, 5),
        "role-set": (1, 3),
    }
    senses = answer["measures"]["sense-set"]
    assert senses["alpha_masi"] > senses["alpha"]
    roles = {c["label"]: c for c in answer["measures"]["role"]["categories"]}
    assert (roles["Agent"]["alpha"], roles["Theme"]["observed"]) == (1, 50)


def test_a_hard_case_is_never_an_agreement(write):
    a = webanno(("VN", "ARG1 ARG+VN", "ARG0 VN+ARG hard"), ("VN", "ARG1 ARG+VN", "ARG0 VN+ARG"))
    b = webanno(("VN", "ARG1 ARG+VN", "ARG0 VN+ARG"), ("VN", "ARG1 ARG+VN", "ARG1 VN+ARG"))
    rows = agree([write("a.tsv", a), write("b.tsv", b)])["hard_cases"]
    assert [(r["pattern"], r["with_hard"], r["without_hard"]) for r in rows] == [
        ("all", 50, pytest.approx(200 / 3)),
        ("ARG+VN", 100, 100),
        ("VN+ARG", 0, 0),
    ]


def test_one_shared_entity_is_enough_whatever_its_name(ancora):
    a = ancora("a.xml", 'iarg0="agt:entity1+entity2" iarg1="pat:entity3" iarg2="ben:entity1"')
    b = ancora(
        "b.xml", 'iarg0="agt:entity7" iarg1="pat:entity3"', ("entity3", "entity7", "entity9")
    )
    answer = agree([a, b])
    assert counts(answer)["antecedent"] == (1, 3)
    assert counts(answer)["antecedent-choice"] == (1, 2)
    assert [[v["value"] for v in d["verdicts"]] for d in answer["disagreements"]] == [
        ["ella", "Ana"],
        ["Ana", "(none)"],
    ]


def test_total_agreement_needs_an_entity_that_all_share(ancora):
    sums = ["entity1+entity2", "entity2+entity3", "entity1+entity3"]
    paths = [ancora(f"{n}.xml", f'iarg0="agt:{each}"') for n, each in enumerate(sums)]
    antecedent = agree(paths)["measures"]["antecedent"]
    assert (antecedent["pairwise"], antecedent["observed"]) == (100, 0)


def test_heads_match_arguments_of_different_extents(write):
    noun = '<grup.nom><n wd="Ana"/></grup.nom>'
    verb = '<grup.verb><v wd="paga" lem="pagar" lexicalid="verb.pagar.1.default"/></grup.verb>'
    paths = [
        write(name, f'<article lng="es"><sentence>{subject}{verb}</sentence></article>')
        for name, subject in {
            "a.xml": f'<r wd="solo"/><sn arg="arg0" tem="agt">{noun}</sn>',
            "b.xml": f'<sn arg="arg0" tem="agt"><r wd="solo"/>{noun}</sn>',
        }.items()
    ]
    assert counts(agree(paths))["role"] == (0, 2)
    assert counts(agree(paths, heads=True))["role"] == (1, 1)


@pytest.mark.parametrize("folder", ["corpus-conll", "corpus-de", "corpus-en", "corpus-es"])
def test_a_corpus_agrees_with_itself(folder):
    answer = agree([SAMPLE / folder, f"{SAMPLE / folder}/*"])
    assert {m["observed"] for m in answer["measures"].values()} == {100}
    assert (answer["disagreements"], answer["unaligned"]) == ([], [])


def test_what_cannot_be_compared_is_refused_with_its_cause(write):
    a, other = write("a.txt", mandarin("1 捐赠/VN")), write("b.txt", mandarin("2 销售/VN"))
    with pytest.raises(SemrolesError, match="needs two annotators"):
        agree([a])
    with pytest.raises(SemrolesError, match="given twice"):
        agree([a, a])
    with pytest.raises(SemrolesError, match="sentence in common"):
        agree([a, other])
    with pytest.raises(SemrolesError, match="has the sentence library-1 twice"):
        agree([SAMPLE / "corpus-zh", a])
    other.write_bytes(mandarin("1 捐赠/VN").encode("gbk"))
    with pytest.raises(InputError, match=r"b\.txt:2: this is not UTF-8"):
        agree([a, other])


def test_the_command_gives_the_same_as_text_and_json(cli):
    answer = json.loads(cli("agree", SAMPLE / "corpus-zh", "--format", "json").stdout)
    assert answer == agree(SAMPLE / "corpus-zh")
    text = cli("agree", SAMPLE / "corpus-zh").stdout
    assert f"{answer['measures']['reading']['kappa']:.3f}" in text
    assert "reading of 销售" in text


def test_with_a_hub_a_core_role_that_nobody_linked_is_an_agreement(ancora, sample):
    noun = 'lexicalid="noun.pago.1.default" iarg0="agt:entity{}"'
    paths = [ancora(f"{n}.xml", noun.format(n)) for n in (1, 2)]
    assert counts(agree(paths))["antecedent"] == (0, 1)
    assert counts(agree(paths, hub=sample))["antecedent"] == (2, 3)
