import unicodedata
from collections import Counter

import pytest

from semroles.kg.model.corpus import Document
from semroles.kg.model.records import Problem
from semroles.kg.readers import NothingToReadError
from support import SAMPLE, only, read_path, read_text, real
from support.annotated import arguments, document_and_problems, extents, fillers, spans_off_tokens

TEXT = "Zoë gave the key back today"
TARGET = '<layer name="Target"><label start="4" end="7" cBy="B"/></layer>'
TOKENS = """<annotationSet status="UNANN"><layer name="PENN">
<label start="0" end="2" name="NP"/><label start="22" end="26" name="rb"/>\
</layer></annotationSet>"""


def sentence(layers, attributes='ID="7" frameName="Giving" luName="give back.v"', text=TEXT):
    return f"""<sentence ID="1"><text>{text}</text>{TOKENS}
<annotationSet {attributes}>{layers}</annotationSet></sentence>"""


def full_text(body):
    header = '<header><corpus name="ANC"><document description="letter"/></corpus></header>'
    return f"<fullTextAnnotation>{header}{body}</fullTextAnnotation>"


def unit(body):
    return f'<lexUnit frame="Giving" name="give.v"><subCorpus>{body}</subCorpus></lexUnit>'


def read(*parts, **options):
    return document_and_problems(read_text(full_text(sentence(*parts, **options))))


def elements(labels, rank=1):
    return f'<layer name="FE" rank="{rank}">{labels}</layer>'


@pytest.fixture(scope="module")
def records():
    return read_path(real("framenet-1.7.zip"), ["fulltext/*.xml"])


def test_a_target_may_have_several_spans():
    document, problems = read(TARGET.replace("</", '<label start="17" end="20" cBy="A"/></'))
    (instance,) = document.instances
    assert (document.name, document.language, document.scheme) == ("ANC/letter", "en", "fn")
    assert document.words(instance.extent) == "gave back"
    assert (instance.sense, instance.lemma, instance.pos) == ("fn:Giving", "give back", "verb")
    assert instance.details == {"annotatedBy": ["A", "B"]}
    assert not problems


def test_labels_of_one_name_and_rank_are_one_argument():
    first = '<label name="Theme" start="22" end="26"/><label name="Theme" start="9" end="15"/>'
    second = '<label name="Theme" start="0" end="2"/><label name="Donor" itype="CNI"/>'
    syntax = '<layer name="GF"><label name="Obj" start="9" end="15"/></layer>'
    document, _ = read(TARGET + elements(first) + elements(second, 2) + syntax)
    (instance,) = document.instances
    assert fillers(document, instance) == [
        ("Theme", "the key today"),
        ("Donor", []),
        ("Theme", "Zoë"),
    ]
    assert instance.arguments[0].role == "fn:Giving:Theme"
    assert [argument.details for argument in instance.arguments] == [
        {"function": "Obj"},
        {"nullInstantiation": "CNI", "licensing": "constructional", "layerRank": 2},
        {"layerRank": 2},
    ]


def test_an_incorporated_element_is_expressed_by_the_target():
    document, _ = read(TARGET + elements('<label name="Theme" itype="INC"/>'))
    assert fillers(document, document.instances[0]) == [("Theme", "gave")]
    assert document.instances[0].arguments[0].details["incorporated"]


@pytest.mark.parametrize(
    ("offsets", "code"),
    [
        ('start="22" end="27"', "span-outside-sentence"),
        ('start="-1" end="2"', "span-outside-sentence"),
        ('start="x" end="2"', "odd-value"),
        ("", "missing-value"),
    ],
)
def test_bad_offsets_lose_only_their_label(offsets, code):
    labels = f'<label name="Time" {offsets}/><label name="Donor" start="0" end="2"/>'
    document, problems = read(TARGET + elements(labels))
    assert fillers(document, document.instances[0]) == [("Donor", "Zoë")]
    assert problems == [(code, 3)]


def test_decomposed_accents_shift_nothing():
    assert read(TARGET, text=unicodedata.normalize("NFD", TEXT)) == read(TARGET)


def test_exemplars_take_their_frame_from_the_unit():
    document, _ = document_and_problems(read_text(unit(sentence(TARGET, 'status="AUTO_APP"'))))
    (instance,) = document.instances
    assert (document.name, instance.sense) == ("lu/Giving/give.v", "fn:Giving")
    assert instance.details["annotationSetStatus"] == "AUTO_APP"


def test_a_unit_without_exemplars_says_so():
    with pytest.raises(NothingToReadError, match="no exemplars"):
        read_text(unit(""))


@pytest.mark.parametrize(("encoding", "quote"), [("utf-8", '"'), ("utf-8", "'"), ("utf-16", '"')])
def test_full_text_that_a_unit_repeats_is_counted_once(tmp_path, encoding, quote):
    for name, content in {
        "fulltext/a.xml": full_text(sentence(TARGET)),
        "lu/lu1.xml": unit(sentence(TARGET) + sentence(TARGET, 'ID="8"')),
    }.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(content.replace('"', quote), encoding)
    assert [len(d.instances) for d in only(Document, read_path(tmp_path))] == [1, 1]
    assert [len(d.instances) for d in only(Document, read_path(tmp_path / "lu"))] == [2]


def test_the_sample_is_clean():
    document, problems = document_and_problems(read_path(SAMPLE / "corpus-en" / "maps.xml"))
    assert (len(document.instances), problems, spans_off_tokens(document)) == (6, [], [])


def test_release_1_7_has_its_known_counts(records):
    documents = only(Document, records)
    instances = [instance for document in documents for instance in document.instances]
    kinds = Counter(a.details.get("nullInstantiation") for a in arguments(documents))
    assert len({document.name for document in documents}) == 107
    assert sum(len(document.sentences) for document in documents) == 10147
    assert len(instances) == 28941
    assert sum(i.details.get("annotationSetStatus") == "UNANN" for i in instances) == 770
    assert sum(len(instance.extent.spans) > 1 for instance in instances) == 929
    assert [kinds[kind] for kind in ("DNI", "INI", "CNI", "INC")] == [3463, 3233, 1574, 18]
    assert not only(Problem, records)


def test_real_offsets_count_code_points(records):
    documents = only(Document, records)
    sentences = [s for document in documents for s in document.sentences if not s.text.isascii()]
    assert len(sentences) == 34
    for each in sentences:
        assert [each.text[token.start : token.end] for token in each.tokens] == each.text.split()


def test_real_spans_cut_a_word_only_where_the_text_lacks_a_space(records):
    cut = set()
    for document in only(Document, records):
        for extent in extents(document):
            text = f" {document.sentences[extent.sentence].text} "
            for start, end in extent.spans:
                assert 0 <= start < end <= len(text) - 2
                if text[start : start + 2].isalpha() or text[end : end + 2].isalpha():
                    cut.add(text[start + 1 : end + 1])
    assert cut == {"chapel", "Natural History", "carried"}
