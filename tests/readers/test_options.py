import pytest

from semroles.kg.errors import SemrolesError
from semroles.kg.model.families import PROPBANK
from semroles.kg.readers.documents import documents
from semroles.kg.readers.options import declared_lexicons, select
from semroles.kg.sources.catalogue import Source
from support import SAMPLE, roleset


@pytest.fixture
def frames(tmp_path):
    return str(roleset(tmp_path / "frames" / "piar.xml", "piar.01", "cantar", "ave").parent)


@pytest.fixture
def both(tmp_path):
    roleset(tmp_path / "both" / "piar.xml", "piar.01", "cantar", "ave")
    (tmp_path / "both" / "piar-1.xml").write_text('<VNCLASS ID="piar-1"/>')
    return str(tmp_path / "both")


def test_files_in_another_language_declare_a_lexicon(frames):
    sources = [
        Source("english", path=frames),
        Source("british", path=frames, language="en-GB"),
        Source("ours", path=frames, language="pt", licence="CC0"),
    ]
    declared = declared_lexicons(sources)
    assert list(declared) == ["ours"]
    (lexicon,) = declared["ours"]
    assert (lexicon.prefix, lexicon.family, lexicon.licence) == ("pb-pt", PROPBANK, "CC0")


def test_a_source_declares_a_lexicon_for_each_family(both):
    declared = declared_lexicons([Source("ours", path=both, language="pt")])
    assert {lexicon.prefix for lexicon in declared["ours"]} == {"pb-pt", "vn-pt"}


def test_one_prefix_is_for_one_family(both):
    with pytest.raises(SemrolesError, match=r"both VerbNet files \(en\) .* PropBank files"):
        declared_lexicons([Source("ours", path=both, prefix="my")])


def test_one_prefix_is_for_one_language(frames):
    sources = [Source(tag, path=frames, language=tag, prefix="my") for tag in ("pt", "gl")]
    with pytest.raises(SemrolesError, match=r"files \(pt\) .* files \(gl\)"):
        declared_lexicons(sources)


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "links.tsv"
    path.write_text("subject_id\tobject_id\npb:pay.01\tfn:Commerce_pay\n")
    return str(path)


@pytest.mark.parametrize(
    ("option", "value"), [("languages", "pt"), ("schemes", "nb"), ("prefixes", "my")]
)
def test_an_option_must_apply_to_a_source(frames, table, option, value):
    assert len(select([frames, table], **{option: {"": value}})) == 2
    for names, path in (([table], ""), ([frames, table], table)):
        with pytest.raises(SemrolesError, match="does nothing for SSSOM mappings"):
            select(names, **{option: {path: value}})
    with pytest.raises(SemrolesError, match=f"{value} does nothing here"):
        select(["lexicons"], **{option: {"": value}})


@pytest.mark.parametrize("scheme", ["ptb", "fn", "pb-pt"])
def test_frame_files_take_no_scheme_but_pb_and_nb(frames, scheme):
    with pytest.raises(SemrolesError, match=f"--scheme {scheme} does nothing for PropBank"):
        select([frames], schemes={"": scheme})


def test_a_scheme_that_the_hub_lacks_is_refused():
    (source,) = select([SAMPLE / "corpus-conll"], schemes={"": "ptb"})
    with pytest.raises(SemrolesError, match="--scheme ptb is not known; it can be pb, nb"):
        list(documents(source, print))


def test_a_prefix_for_a_path_that_is_no_source_is_refused(frames):
    with pytest.raises(SemrolesError, match="a prefix is given for other, which is not a source"):
        select([frames], prefixes={"other": "my"})
