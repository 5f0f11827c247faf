import pytest

from semroles.kg.errors import SemrolesError
from semroles.kg.model.families import PROPBANK
from semroles.kg.readers.options import declared_lexicons
from semroles.kg.sources.catalogue import Source
from support import roleset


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
