"""Overlaps, second roles and relations to nothing are findings, but what only looks so is not."""

import pytest

from support import SAMPLE
from support.system_output import conllu

ROLE_TABLE = """<verbnetRoles-framenetFEs_RoleMappingData><vncls class="13.1" fnframe="Giving">
<roles><role vnrole="Theme" fnrole="Theme"/>
<role vnrole="{}" fnrole="Theme"/></roles></vncls></verbnetRoles-framenetFEs_RoleMappingData>"""
FULL_TEXT = """<fullTextAnnotation><sentence><text>his old hat fell</text>
<annotationSet frameName="Giving"><layer name="Target"><label start="12" end="15"/></layer>
<layer name="FE"><label name="Donor" start="0" end="6"/></layer>
<layer name="FE" rank="{}"><label name="Theme" start="{}" end="{}"/></layer>
</annotationSet></sentence></fullTextAnnotation>"""
UP_2 = (
    "# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS\n"
    "1\t_\t_\t_\n2\t_\t_\t_\n3\tbuy.01\t_\tA0:1-2|A1:2-2\n"
)
RULES = ["overlapping-arguments", "crossing-mentions", "two-verbnet-roles", "dangling-relation"]


def mentions(*cells, words="a b c d", first=""):
    rows = [
        f"{n} {word} _ X 0 dep _ {(cell and f'Entity={cell}') or '_'}"
        for n, (word, cell) in enumerate(zip(words.split(), cells, strict=True), 1)
    ]
    return conllu(*rows[:1], *filter(None, [first]), *rows[1:])


CASES = {
    "spans": (UP_2, [(4, "“_” is both ARG0 and ARG1 of “_”")]),
    "elements": (FULL_TEXT.format(1, 4, 10), [(4, "“old” is both Donor and Theme of “fell”")]),
    "second layer": (FULL_TEXT.format(2, 4, 10), []),
    "nested elements": (FULL_TEXT.format(1, 0, 2), []),
    "reentrancy": ("# ::tok a b\n(p / pay-01 :ARG0 (a / a~e.0) :ARG2 a)", []),
    "crossing": (
        mentions("(e1", "(e2", "e1)", "e2)"),
        [(2, "the mentions “a b c” and “b c d” cross")],
    ),
    "nested": (mentions("(e1", "(e2", "e2)", "e1)"), []),
    "interleaved": (mentions("(e1[1/2])", "(e2[1/2])", "(e1[2/2])", "(e2[2/2])"), []),
    "contraction": (
        mentions("(e1", "e1)", "(e2", "e2)", words="ir a el mar", first="2-3 al _ _ _ _ _ _"),
        [],
    ),
    "role table": (
        ROLE_TABLE.format("Agent"),
        [(3, "fn:Giving:Theme is linked to both Theme and Agent of vn:13.1")],
    ),
    "co-role": (ROLE_TABLE.format("Co-Theme"), []),
    "semantic type": (
        '<frame name="New">\n<FE name="A"><semType name="Sentinet"/></FE>\n'
        '<FE name="B"><semType name="Sentient"/></FE></frame>',
        [(2, "semtype:Sentinet is not in the lexicon")],
    ),
    "germanet": (
        '<relations>\n<con_rel name="causes" from="s1" to="s999" dir="one"/>\n'
        '<lex_rel name="novel" from="l999" to="l1" dir="one"/></relations>',
        [(2, "gn:s999 is not in the lexicon"), (3, "gn:l999 is not in the lexicon")],
    ),
}


@pytest.fixture(scope="module")
def findings(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("conflicts")
    for name, (text, _) in CASES.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
    report = sample.validate([folder], rules=RULES)
    assert report["files"] == len(CASES)
    return report["findings"]


@pytest.mark.parametrize("name", CASES)
def test_only_a_real_conflict_is_a_finding(findings, name):
    own = [(f["line"], f["message"]) for f in findings if f["file"].endswith(f"{name}.txt")]
    assert own == CASES[name][1]


def test_an_element_that_a_changed_frame_has_lost_is_missed_by_its_relations(sample, tmp_path):
    frame = (SAMPLE / "framenet/frame/Giving.xml").read_text("utf-8")
    (tmp_path / "Giving.xml").write_text(frame.replace('name="Donor"', 'name="Giver"'), "utf-8")
    paths = [tmp_path / "Giving.xml", SAMPLE / "framenet/frRelation.xml"]
    (finding,) = sample.validate(paths, rules=RULES)["findings"]
    assert (finding["line"], finding["message"]) == (8, "fn:Giving:Donor is not in the lexicon")


def test_one_id_for_entities_of_two_types_is_a_finding(sample, tmp_path):
    text = mentions("(e1-person-1)", "", "(e1-place-1)", "")
    (tmp_path / "a.conllu").write_text(text, "utf-8")
    (finding,) = sample.validate([tmp_path], rules=["odd-value"])["findings"]
    assert finding["line"] == 3
    assert finding["message"] == "e1 is of the type place here, and person before"


def test_a_document_with_roles_may_not_be_begun_twice_either(sample, tmp_path):
    text = "# newdoc id = a\n" + conllu("1 Go go VERB 0 root Y go.01").replace("\n", "\t_\n\n")
    (tmp_path / "a.conllu").write_text(text * 2, "utf-8")
    (finding,) = sample.validate([tmp_path], rules=["repeated-document"])["findings"]
    assert finding["line"] == 4
