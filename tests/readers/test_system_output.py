"""What taggers and parsers write: span columns, CoNLL-U's layers, PENMAN and JSON."""

import json
from collections import Counter

import pytest

from semroles.kg.errors import InputError
from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Problem
from support import only, read_path, read_text, real
from support import system_output as texts
from support.annotated import document_and_problems, fillers


def read(text, language="en", **hints):
    return document_and_problems(read_text(text, "x", language=language, **hints))


def propositions(document):
    return [(i.sense or i.lemma, fillers(document, i)) for i in document.instances]


def chains(document):
    return {e.name: [document.words(m.extent) for m in e.mentions] for e in document.entities}


def test_conll_2012_gives_its_roles_and_its_chains():
    document, problems = read(texts.CONLL_2012)
    roles = [("ARG0", "The farmer"), ("ARG2", "us"), ("ARG1", "her ducks"), ("ARGM-TMP", "today")]
    assert (propositions(document), problems) == ([("pb:give.01", roles)], [])
    assert chains(document) == {"1": ["The farmer", "her"]}


@pytest.mark.parametrize(
    ("text", "sense", "roles"),
    [
        (texts.SKELETON, "pb:buy.01", [("ARG1", "_ _")]),
        (texts.PROPS, "pay", [("ARG0", "_ _"), ("ARG2", "_"), ("ARG1", "_ _")]),
        ("-\t(A0*\n-\t*A0)\npay.01\t(V*V)\n", "pb:pay.01", [("ARG0", "_ _")]),
        (texts.CONLL_2005, "pb:buy.01", [("ARG0", "Cooks"), ("ARG1", "figs")]),
        (texts.UP_2, "pb:buy.01", [("ARG0", "_ _"), ("ARG1", "_")]),
        (texts.TAGGER, "pb:sell.01", [("ARG0", "The café"), ("ARG1", "figs")]),
        (
            texts.UMR.replace(":aspect", ":manner"),
            "pb:buy.01",
            [("ARG0", ""), ("ARG1", "green figs")],
        ),
    ],
)
def test_spans_are_read(text, sense, roles):
    document, problems = read(text)
    assert (propositions(document), problems) == ([(sense, roles)], [])


def test_a_span_that_is_never_closed_is_reported_and_the_others_are_kept():
    document, problems = read(texts.PROPS.removesuffix("*)\n") + "*\n")
    assert [a.label for a in document.instances[0].arguments] == ["ARG0", "ARG2"]
    assert problems == [("unbalanced-bracket", 5)]


def test_a_column_finds_its_predicate_by_its_v_when_another_is_missing():
    document, problems = read("try\t*\n-\t(A0*)\npay\t(V*)\n")
    assert propositions(document) == [("try", []), ("pay", [("ARG0", "_")])]
    assert problems == [("column-count", 1)]


@pytest.mark.parametrize("space", [" ", "\xa0"])
def test_inverse_roles_and_reentrancies_belong_to_their_predicates(space):
    document, problems = read(texts.AMR.replace("ARG3 d", f"ARG3{space}d{space}"))
    roles = [[(a.role, a.extent.concept, a.line) for a in i.arguments] for i in document.instances]
    assert roles == [
        [("pb:pay.01:ARG0", "farmer", 4), ("pb:pay.01:ARG3", "duck", 7)],
        [("pb:sell.01:ARG0", "farmer", 5), ("pb:sell.01:ARG1", "duck", 6)],
    ]
    assert (document.words(document.instances[1].extent), problems) == ("sold", [])


@pytest.mark.parametrize(
    ("damaged", "code"),
    [
        ("(b / buy-01 :ARG0 (c / cook)", "unbalanced-bracket"),
        ("(b / buy-01) :ARG0 (c / cook)", "odd-value"),
        ("(b / buy-01 c :ARG0 c)", "odd-value"),
        ("(a / b :mod " * 2000 + "1" + ")" * 2000, "odd-value"),
    ],
    ids=["open", "closed", "stray", "deep"],
)
def test_a_damaged_graph_costs_only_itself(damaged, code):
    document, problems = read(f"(g / give-up-07)\n{damaged}\n\n(p / pay-01)\n")
    assert [i.sense for i in document.instances] == ["pb:give_up.07", "pb:pay.01"]
    assert problems == [(code, 2)]


@pytest.mark.parametrize("indent", [None, 1])
def test_json_may_be_lines_or_an_array(indent):
    sentence = json.loads(texts.TAGGER)
    in_lines, _ = read(texts.TAGGER * 2)
    in_array, _ = read(json.dumps([sentence, sentence], indent=indent))
    assert len(in_lines.instances) == 2
    assert propositions(in_array) == propositions(in_lines)


def test_bad_json_is_named_by_its_line():
    with pytest.raises(InputError, match="x:2: not valid JSON"):
        read(texts.TAGGER + texts.TAGGER[:-9])
    _, problems = read(texts.TAGGER + texts.TAGGER.replace(', "figs"', ""))
    assert problems == [("column-count", 2)]


def test_ud_ancora_has_roles_and_mentions_on_empty_nodes_too():
    document, problems = read(texts.UD_ANCORA)
    assert (propositions(document), problems) == (
        [("vender", [("arg0", ""), ("arg1", "patos")])],
        [],
    )
    assert chains(document) == {"e1": ["", "sus"], "e2": ["sus patos"]}
    assert document.entities[1].mentions[0].extent.head == (11, 16)


def test_the_copula_is_the_predicate_of_its_subject_and_attribute():
    document, _ = read(
        texts.conllu(
            "1 Eso eso PRON 3 nsubj _ ArgTem=arg1:tem",
            "2 es ser AUX 3 cop _ _",
            "3 raro raro ADJ 0 root _ ArgTem=arg2:atr",
        )
    )
    assert propositions(document) == [("ser", [("arg1", "Eso"), ("arg2", "raro")])]


def test_a_mention_may_have_several_parts():
    cells = ["Entity=(e1[1/2]-x-2)", "_", "Entity=(e1[2/2]-x-2)", "Entity=(e2-x-1"]
    rows = [f"{n} w{n} _ X 0 dep _ {cell}" for n, cell in enumerate(cells, 1)]
    document, problems = read(texts.conllu(*rows))
    assert (chains(document), problems) == ({"e1": ["w1 w3"]}, [("unbalanced-bracket", 4)])


def test_finnish_roles_name_their_predicates():
    document, problems = read(texts.FINNISH, language="")
    assert propositions(document) == [("myödä", [("ARG0", "Kokki"), ("ARGM-TMP", "nyt")])]
    assert (document.language, problems) == ("fi", [])


@pytest.mark.parametrize(
    "rows",
    [
        ["Ducks\t(0)", "dive\t", "as\t", "they\t(0)", "like\t"],
        ["Ducks\t(bird-0-Anas)", "dive\t_", "they\t(bird-0)", "like\t_"],
    ],
)
def test_brackets_may_have_empty_cells_between_them_or_name_a_type(rows):
    body = "".join(f"{n}\t{row}\n" for n, row in enumerate(rows))
    document, problems = read(f"#begin document (d)\n{body}")
    assert ([*chains(document).values()], problems) == ([["Ducks", "they"]], [])


def test_iarg_marks_an_implicit_argument_in_its_own_sentence():
    rows = [
        "1 Eva _ _ _ _ _ _ 0 _ _ _ _ _ iarg0-agt",
        "2 pago _ _ n _ _ _ 0 _ _ _ Y noun.pago.1.default _",
    ]
    document, problems = read("\n".join(rows), language="es")
    assert propositions(document) == [("ancora:noun.pago.1.default", [("arg0", [["Eva"]])])]
    assert (document.instances[0].details, problems) == ({"deverbal": True}, [])


def test_the_real_files_have_the_counts_that_patterns_find_in_them():
    records = read_path(real("corpus-formats.tar.gz"))
    counts = Counter()
    for document in only(Document, records):
        kind = document.name.partition("/")[0].rpartition(".")[2].replace("response", "key")
        counts[kind, "arguments"] += sum(len(i.arguments) for i in document.instances)
        counts[kind, "mentions"] += sum(len(e.mentions) for e in document.entities)
    assert +counts == {
        ("txt", "arguments"): 6553,
        ("umr", "arguments"): 328,
        ("gold_skel", "arguments"): 1022,
        ("gold_conll", "arguments"): 66,
        ("gold_conll", "mentions"): 19,
        ("conllup", "arguments"): 1016,
        ("conllu", "arguments"): 4136,
        ("conllu", "mentions"): 262,
        ("conll", "mentions"): 262 + 226,
        ("key", "mentions"): 799,
    }
    # Six Finnish sentences have a text that is not quite their words, four Japanese heads lie
    # outside their spans, and AllenNLP's example has lost rows in two places.
    codes = Counter(p.code for p in only(Problem, records) if p.code != "unknown-language")
    assert codes == {"odd-value": 6 + 4 + 2, "unread-layer": 42}


def test_penman_logs_nothing_of_its_own(caplog):
    read_text("(b / buy-01 :ARG0 :ARG1 (f /))", "x", language="en")
    assert caplog.records == []


def test_a_column_that_is_named_twice_is_refused():
    text = "# a title\n# global.columns = ID ID UP:PRED UP:ARGHEADS UP:ARGSPANS\n1\t1\t_\t_\t_\n"
    with pytest.raises(InputError, match=r"x:2: global\.columns names the column ID twice"):
        read_text(text, "x")
