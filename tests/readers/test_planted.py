"""Faults and unknown content, planted in a clean file of each format, are found on their lines.

`test_schema.py` adds what is unknown to every element of the XML formats. What only the graph
shows has a fixture in tests/validation.
"""

from typing import NamedTuple

import pytest

from semroles.kg import readers
from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Problem
from support import only, system_output
from support.clean_files import FORMATS, NOT_XML, TEXTS, file


class Case(NamedTuple):
    """The first `old` becomes `new`. The finding stands `below` lines under the first change."""

    old: str
    new: str
    code: str
    says: str
    below: int = 0


REPEATED, DANGLING, UNREAD = "repeated-id", "dangling-reference", "unread-layer"
ODD, MISSING, UNKNOWN, COLUMNS = "odd-value", "missing-value", "unknown-element", "column-count"

CLEAN = TEXTS | {
    "amr": system_output.AMR + system_output.UMR.replace(":aspect", ":manner"),
    "tabular.event_nominals": "# a-1.json\n学校\tNULL\n捐赠\tVV\n\n# a-2.json\n建设\tVN\n",
    "tabular.conll_coreference": "#begin document (d)\n1\ta\t(1\n2\tb\t1)\n3\tc\t-\n4\td\t-\n",
    "sssom": "subject_id\tobject_id\trecord_id\npb:a.01\tfn:A\tx:1\npb:b.01\tfn:B\tx:2\n",
    "semlink.links": '{"pay.01": {\n"68": {\n"ARG0": "agent",\n"ARG1": "asset"}},\n"9-pay": ["A"]}',
    "framenet.frames": """<frame name="A">
        <FE name="One" ID="1"/>
        <FE name="Two" ID="2"/>
        <lexUnit name="a.v" POS="V" ID="3" incorporatedFE="One"/>
        <lexUnit name="b.v" POS="V" ID="4"/></frame>""",
}

FAULTS = {
    "propbank.frames": [
        Case("</aliases>", '<argalias arg="5">fan</argalias></aliases>', DANGLING, "ARG5"),
        Case(' n="0"', "", MISSING, "<role> has no n"),
    ],
    "propbank.finnish": [
        Case("model:pay.01", "model:", ODD, "no roleset after"),
        Case("\t1\t", "\tone\t", MISSING, "not a base with a number"),
    ],
    "verbnet.classes": [Case("<MEMBER name=", "<MEMBER wn2=", MISSING, "has no name")],
    "framenet.frames": [
        Case('ID="2"', 'ID="1"', REPEATED, "the ID '1'"),
        Case('ID="4"', 'ID="3"', REPEATED, "the ID '3'"),
        Case("b.v", "a.v", REPEATED, "the name 'a.v'"),
        Case('FE="One"', 'FE="Three"', DANGLING, "a.v incorporates Three"),
    ],
    "semlink.roles": [Case("vnrole=", "vnrol=", MISSING, "has no vnrole")],
    "semlink.links": [
        Case("ARG1", "ARG0", REPEATED, "the key 'ARG0' of pay.01"),
        Case('"9-pay": ["A"]', '"pay.01": {"9": {}}', REPEATED, "the key 'pay.01'"),
    ],
    "proposals": [
        Case('"rank": 1', '"rank": 2, "rank": 1', REPEATED, "the key 'rank'"),
        Case('"Ann"}}\n', '"Ann"}}\n{"proposalsFor": "d"}\n', REPEATED, "the document 'd'"),
        Case(
            '{"sentence": 1, "start": 0', '{"sentence": 2, "start": 0', "span-outside-sentence", "2"
        ),
    ],
    "tagger": [
        Case('"frame"', '"frame": "buy.01", "frame"', REPEATED, "the key 'frame'"),
        Case("I-ARG0", "ARG0", ODD, "not a BIO tag"),
    ],
    "ancora.lexicon": [Case(' id="1"', "", MISSING, "has no id")],
    "ancora.net": [Case("propbankid=", "propbank=", MISSING, "has no propbankid")],
    "sssom": [Case("x:2", "x:1", REPEATED, "the record_id 'x:1'")],
    "wordnets.germanet": [Case('category="verben"', 'category="verb"', ODD, "the category")],
    "wordnets.lmf": [
        Case('id="it-pagare-v"', 'id="it-dare-v"', REPEATED, "the id 'it-dare-v'"),
        Case('target="it-2-v"', 'target="it-9-v"', DANGLING, "it-9-v"),
        Case('id="it-uno"', 'id="it-uno" senses="it-x"', DANGLING, "it-x"),
        Case('ili="i32755"', 'ili="i32755" members="it-x"', DANGLING, "it-x"),
        Case("<Sense ", '<Lemma writtenForm="dar"/><Sense ', UNKNOWN, "a second <Lemma>"),
    ],
    "wordnets.keys": [Case("%2:", "%2:x", ODD, "a sense key")],
    "ancora.corpus": [
        Case('entity="singleton1"', 'entity="entity1+entity77"', DANGLING, "entity77"),
        Case("<spec>", '<spec discid="1c">', DANGLING, "nucleus 1n"),
        Case(' arg="arg0"', "", MISSING, "cau has no arg"),
        Case("<grup.verb>", '<grup.verb lexicalid="verb.dar.1.default">', UNKNOWN, "lexicalid"),
        Case("<spec>", '<spec wd="el">', UNKNOWN, "its word"),
        Case('lem="granizo"', 'lem="granizo" iarg5="agt:entity1"', UNKNOWN, "iarg5"),
    ],
    "framenet.corpus": [
        Case('ID="11"', 'ID="10"', REPEATED, "the ID '10'"),
        Case('ID="2"', 'ID="1"', REPEATED, "the ID '1'"),
        Case("</text>", "</text><text>More</text>", UNKNOWN, "a second <text>"),
        Case('name="GF"', 'name="Gf"', UNREAD, "the layer 'Gf'"),
    ],
    "standoff.salsa": [
        Case('<s id="s2"', '<s id="s1"', REPEATED, "the id 's1'"),
        Case("s1_f1_e2", "s1_f1_e1", REPEATED, "the id 's1_f1_e1'"),
        Case('root="s1_502"', 'root="s1_599"', DANGLING, "s1_599"),
        Case('<fenode idref="s1_500"', '<fenode idref="s1_599"', ODD, "s1_599"),
        Case("</target>", '</target><target lemma="x"/>', UNKNOWN, "a second <target>"),
    ],
    "standoff.webanno": [
        Case("ein\t_", "ein\t*", ODD, "no predicate's slot"),
        Case("#Text=Die", "#Sentence.id=a\n#Sentence.id=a\n#Text=Die", REPEATED, "'a'", 1),
        Case("1-2\t4-10", "1-1\t4-10", ODD, "a second row"),
    ],
    "amr": [
        Case(":ARG3 d", ":ARG3 d2", DANGLING, "d2"),
        Case(":ARG3 d", ":ARG3", MISSING, "nothing follows :ARG3"),
        Case("s1f / fig", "s1f /", MISSING, "s1f has no concept"),
        Case("s1f: 3-4", "s1x: 3-4", DANGLING, "s1x"),
        Case("s1f: 3-4", "s1b: 3-4", REPEATED, "the alignment of s1b"),
        Case("s1f: 3-4", "s1f: 4-3", ODD, "ends before it starts"),
        Case("# meta-info", "# ::id pond.1", REPEATED, "the id 'pond.1'"),
        Case(":ARG3 d", ':ARG3-of "d"', MISSING, "belongs to no concept"),
        Case("# ::snt The", "# ::snt Lost\n# ::snt The", MISSING, "has no graph"),
        Case(":frequency 2)", ":frequency 2) twice", ODD, "outside any graph"),
    ],
    "tabular.conllu_plus": [
        Case("2\t_", "1.1\t_\t_\t_\n1.1\t_\t_\t_\n2\t_", REPEATED, "1.1", 1),
        Case("A0:2|", "A0:4|", ODD, "outside its span"),
        Case("A1:4-4", "A1:4-5", ODD, "words of this sentence"),
    ],
    "tabular.span_columns": [
        Case("0 3 us", "0 2 us", REPEATED, "the token number 2"),
        Case("* *)          1)", "* *ARG1)      1)", "unbalanced-bracket", "closed as 'ARG1)'"),
        Case(
            "(V*)        -\ntoy/pond 0 3 us      PRP (NP*)      -    -  - - * (ARG2*)",
            "*           -\ntoy/pond 0 3 us      PRP (NP*)      -    -  - - * (V*)",
            ODD,
            "this V",
            1,
        ),
    ],
    "conllu": [
        Case("ArgTem=arg1:pat", "ArgTem=arg1:pat|ArgTem=arg2:ben", REPEATED, "'ArgTem'"),
        Case("ArgTem=arg1:pat", "ArgTem=", MISSING, "ArgTem has no value"),
        Case("0.1\t", "7.1\t", ODD, "the empty node 7.1"),
        Case("det\t_", "det\tx:PBArg_1", ODD, "x:PBArg_1"),
        Case("2\tsus", "2-3\tsp" + "\t_" * 7 + "\tEntity=(e3)\n2\tsus", UNKNOWN, "row 2-3"),
        Case("# language", "# sent_id = a\n# sent_id = a\n# language", REPEATED, "'a'", 1),
    ],
    "tabular.universal_propositions": [
        Case("6-7\tal", "6-12\tal", DANGLING, "needs word 12"),
        Case("6-7\tal", "7-8\tal", ODD, "words of its own"),
        Case("4\tun", "3\tun", REPEATED, "the token number 3"),
        Case("3\taux", "33\taux", ODD, "the head '33'"),
    ],
    "tabular.conll2009": [
        Case("3\tthe", "2\tthe", REPEATED, "the token number 2"),
        Case("NMOD\tNMOD\t_", "NMOD\tNMOD\ty", ODD, "not Y"),
    ],
    "standoff.semeval_implicit": [Case('end="0"', 'end="7"', "span-outside-sentence", "0 to 7")],
    "tabular.event_nominals": [Case("捐赠\tVV", "\tVV", MISSING, "no word")],
    "tabular.evalita": [
        Case("B-M_3=", "B-M_2=", REPEATED, "the mention id 'M_2'"),
        Case("3\tscultori", "2\tscultori", REPEATED, "the token number 2"),
    ],
    "tabular.conll_coreference": [
        Case("3\tc\t-\n", "", ODD, "word 4 follows word 2"),
        Case("c\t-", "c\t2)", "unbalanced-bracket", "was not opened"),
    ],
}

UNKNOWN_CONTENT = {
    "propbank.finnish": [
        Case("\tnote", "\tremark", UNKNOWN, "the column remark"),
        Case("\tnote\nmaksaa\t1\tPay\t", "\t\tnote\nmaksaa\t1\tPay\tnew\t", UNKNOWN, "'new'", 1),
    ],
    "proposals": [
        Case('"language"', '"new": 1, "language"', UNREAD, "the key 'new'"),
        Case('"text": "Ann paid"', '"new": 1, "text": "Ann paid"', UNREAD, "the key 'new'"),
        Case('"rank"', '"new": 1, "rank"', UNREAD, "the key 'new'"),
        Case('"start"', '"new": 1, "start"', UNREAD, "the key 'new'"),
    ],
    "tagger": [
        Case('"words"', '"new": 1, "words"', UNREAD, "the key 'new'"),
        Case('"tags"', '"new": 1, "tags"', UNREAD, "the key 'new'"),
        Case('"tags"', '"sense": "buy.01", "tags"', UNREAD, "the key 'sense'"),
        Case('"sell.01"', "1", UNREAD, "the key 'frame'"),
    ],
    "semlink.links": [Case('"asset"', '{"new": 1}', ODD, "'ARG1' is left out")],
    "sssom": [Case("record_id", "subject_remark", "unused-row", "'subject_remark'")],
    "wordnets.keys": [Case("\n", "\nsome remark\n", ODD, "some remark")],
    "standoff.webanno": [
        Case(".Lemma|", ".Gloss|", UNREAD, "the layer 'Gloss'", 6),
        Case("PosValue", "stem", UNREAD, "the feature 'POS.stem'", 7),
        Case("Die\tART", "Die\tnew\tART", COLUMNS, "10 columns"),
    ],
    "amr": [
        Case("pond.1", "pond.1 ::alignments 1-1", UNREAD, "the key 'alignments'"),
        Case(":ARG3", ":agr3", UNREAD, "the relation 'agr3'"),
        Case("# ::snt", "some remark\n# ::snt", ODD, "outside any graph"),
    ],
    "tabular.conllu_plus": [
        Case("= ID", "= NUMBER", UNREAD, "the column 'NUMBER'"),
        Case("4\t_\t_\t_", "4\t_\t_\t_\tnew", COLUMNS, "5 columns"),
    ],
    "tabular.span_columns": [Case("(ARG2*) ", "(ARG2*) new", COLUMNS, "14 columns")],
    "conllu": [
        Case("ArgTem=arg1", "Argtem=arg1", UNREAD, "the attribute 'Argtem'"),
        Case("animal-2", "animal-2-new", UNREAD, "the field 'other'"),
        Case("animal-2", "animal-2--new", UNREAD, "the field 'after other'"),
        Case("root\t_\t_", "root\t_\t_\tnew", COLUMNS, "11 columns"),
    ],
    "tabular.universal_propositions": [Case("_\tA0\n", "_\tA0\tnew\n", COLUMNS, "12 columns")],
    "tabular.conll2009": [Case("2\tgave", "some remark\n2\tgave", ODD, "'some'")],
    "tabular.event_nominals": [Case("VV", "VV\tnew", COLUMNS, "3 columns")],
    "tabular.evalita": [Case("\t(1)", "\t(1)\tO\tnew", COLUMNS, "21 columns")],
    "tabular.conll_coreference": [Case("c\t-", "c\tnew\t-", COLUMNS, "4 columns")],
}


def read(text, module):
    return list(readers.read(file(text), FORMATS[module]))


def problems(text, module):
    return [p for p in only(Problem, read(text, module)) if p.code != "unknown-language"]


def test_every_format_has_its_cases():
    assert FAULTS.keys() == FORMATS.keys()
    assert UNKNOWN_CONTENT.keys() == set(NOT_XML)


@pytest.mark.parametrize("module", FORMATS)
def test_the_clean_file_has_no_problem(module):
    assert problems(CLEAN[module], module) == []


@pytest.mark.parametrize(
    ("module", "case"),
    [
        pytest.param(module, case, id=f"{module}: {case.says}")
        for table in (FAULTS, UNKNOWN_CONTENT)
        for module, cases in table.items()
        for case in cases
    ],
)
def test_what_is_planted_is_reported_with_its_line_and_cause(module, case):
    planted = CLEAN[module].replace(case.old, case.new, 1)
    pairs = enumerate(zip(CLEAN[module].split("\n"), planted.split("\n"), strict=False), 1)
    line = next(number for number, (old, new) in pairs if old != new) + case.below
    found = problems(planted, module)
    assert (case.code, line) in [(p.code, p.line) for p in found if case.says in p.message], found


def test_a_contraction_whose_words_were_cropped_lends_its_text_to_no_other_word():
    rows = ["1 Va ir VERB 0 root Y go.01", "2-3 al _ _ _ _ _ _", "2 . . PUNCT 1 punct _ _"]
    text = system_output.conllu(*rows).replace("\n", "\t_\n")
    (document,) = only(Document, read(text, "tabular.universal_propositions"))
    assert document.sentences[0].text == "Va ."


def test_webanno_annotations_that_share_a_number_are_not_joined():
    text = (
        "#FORMAT=WebAnno TSV 3.3\n#T_CH=x.CoreferenceLink|referenceRelation\n\n#Text=a b c\n"
        "1-1\t0-1\ta\t*->1-1\n1-2\t2-3\tb\t_\n1-3\t4-5\tc\t*->1-1\n"
    )
    (document,) = only(Document, read(text, "standoff.webanno"))
    assert [document.words(m.extent) for m in document.entities[0].mentions] == ["a", "c"]
    assert [(p.code, p.line) for p in problems(text, "standoff.webanno")] == [(REPEATED, 7)]
