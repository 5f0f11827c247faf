"""No reader of XML leaves out an element, an attribute or a text without saying so."""

import unicodedata

import pytest
from lxml import etree

from semroles.kg import readers
from semroles.kg.model.records import Problem
from semroles.kg.readers import xml
from semroles.kg.readers.schema import TEXT, Schema, Tag
from semroles.kg.readers.xml_values import value
from support import SAMPLE, only
from support.clean_files import FORMATS, TEXTS, XML, file

TAGS = {
    "list": Tag("item note"),
    "item": Tag(required="name size", optional="colour", ignored="key"),
    "note": TEXT,
}
MORE_SAMPLES = [
    "nombank/payment.xml",
    "framenet/frRelation.xml",
    "framenet/semTypes.xml",
    "germanet/gn_relations.xml",
    "germanet/interLingualIndex_DE-EN.xml",
    "germanet/wiktionaryParaphrases-verben.xml",
    "corpus-en/bicycle.xml",
]
EXEMPLARS = """<lexUnit frame="Giving" name="give.v"><subCorpus name="a"><sentence ID="1">
<text>Give</text><annotationSet><layer name="Target"><label start="0" end="3"/></layer>
</annotationSet></sentence></subCorpus></lexUnit>"""
FILES = {
    **{module: TEXTS[module] for module in XML},
    **{name: (SAMPLE / name).read_text("utf-8") for name in MORE_SAMPLES},
    "exemplars": EXEMPLARS,
}
LEFT_OUT_WHOLE = ("inflection", "wordnet", "grouping", "Count", "Pronunciation", "Tag")


def check(content, brief=False):
    root = xml.parse("a.xml", f"<list>{content}</list>".encode())
    problems = Schema(TAGS, brief).check(root)
    return root, [(problem.line, problem.message) for problem in problems]


@pytest.mark.parametrize("word", ["daño", "주다"])
def test_a_value_is_composed_even_if_its_parts_are_all_letters(word):
    element = xml.parse("a.xml", f'<a b="{unicodedata.normalize("NFD", word)}"/>'.encode())
    assert value(element, "b") == word


def test_an_unknown_attribute_is_reported_once_and_only_if_it_has_a_value():
    item = '<item name="a" size="1" key="7" spare="" shape="round"/>\n'
    root, problems = check(item * 2)
    assert problems == [(1, "the attribute shape of <item> is not known, so it is left out")]
    assert len(root) == 2


def test_stray_text_is_reported_but_not_the_text_that_is_read():
    root, problems = check("one<note>a <b>bold</b> word</note>two")
    assert [message for _, message in problems] == [
        "the text 'one' has no place inside <list>, so it is left out",
        "<b> is not known inside <note>, so it is left out with its content",
        "the text 'two' has no place inside <list>, so it is left out",
    ]
    assert root[0].text.split() == ["a", "word"]


def test_messages_keep_the_wording_that_baselines_know():
    assert [message for _, message in check("<item/><other/>")[1]] == [
        "<item> has no name, so it is left out with its content",
        "<other> is not known inside <list>, so it is left out with its content",
    ]
    assert [message for _, message in check("<item/><other/>", brief=True)[1]] == [
        "<item> has no name, so it is not kept",
        "<item> has no size, so it is not kept",
        "<other> is not known inside <list>",
    ]


def parsed(name):
    return xml.parse(name, FILES[name].encode())


def one_element_of_each_tag(root):
    return {xml.tag(each): each for each in root.iter() if xml.tag(each) not in LEFT_OUT_WHOLE}


def read(root):
    changed = file(etree.tostring(root, encoding="unicode"))
    return list(readers.read(changed, readers.recognise(changed)))


def test_every_root_of_every_format_has_a_file():
    roots = {root for format in FORMATS.values() for root in format.roots}
    assert {xml.tag(parsed(name)) for name in FILES} == roots


@pytest.mark.parametrize("name", FILES)
def test_a_new_attribute_is_reported_on_every_element(name):
    root = parsed(name)
    elements = one_element_of_each_tag(root)
    for element in elements.values():
        element.set("novelty", "x")
    messages = {problem.message for problem in only(Problem, read(root))}
    for tag in elements:
        assert f"the attribute novelty of <{tag}> is not known, so it is left out" in messages


@pytest.mark.parametrize("name", FILES)
def test_new_text_in_any_element_is_kept_or_reported(name):
    root = parsed(name)
    elements = one_element_of_each_tag(root)
    elements.pop("relatedFrame", None)  # its text is a name
    for tag, element in elements.items():
        element.text = f"novel{tag}text {element.text or ''}"
    records = repr(read(root))
    assert [tag for tag in elements if f"novel{tag}text" not in records] == []


@pytest.mark.parametrize("name", FILES)
def test_a_new_element_anywhere_is_reported_or_its_text_is_kept(name):
    root = parsed(name)
    elements = one_element_of_each_tag(root)
    for tag, element in elements.items():
        etree.SubElement(element, f"novel{tag}child").text = f"novel{tag}child"
    records = repr(read(root))
    assert [tag for tag in elements if f"novel{tag}child" not in records] == []
