import pytest

from semroles import InputError
from semroles.kg.readers import xml


def test_a_dtd_is_never_loaded(tmp_path):
    dtd = tmp_path / "a.dtd"
    dtd.write_text('<!ATTLIST a b CDATA "from the DTD"> this is no DTD')
    root = xml.parse("a.xml", f'<!DOCTYPE a SYSTEM "{dtd.as_uri()}"><a/>'.encode())
    assert root.get("b") is None


def test_an_external_entity_is_refused_not_read(tmp_path):
    secret = tmp_path / "note.txt"
    secret.write_text("private")
    with pytest.raises(InputError, match=r"a\.xml:2: .*'e' not defined"):
        xml.parse(
            "a.xml", f'<!DOCTYPE a [<!ENTITY e SYSTEM "{secret.as_uri()}">]>\n<a>&e;</a>'.encode()
        )


def test_entity_expansion_is_refused():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    with pytest.raises(InputError, match="amplification"):
        xml.parse("a.xml", f'<!DOCTYPE a [<!ENTITY e0 "ha">{entities}]><a>&e10;</a>'.encode())


def test_extreme_nesting_is_refused():
    with pytest.raises(InputError, match="depth"):
        xml.parse("a.xml", b"<a>" * 100_000 + b"</a>" * 100_000)


def test_dashes_in_a_comment_are_the_one_repair_and_move_no_line():
    root = xml.parse("a.xml", b"<!-- ---\n--- -->\n<a><![CDATA[<!-- a--b -->]]></a>")
    assert (xml.line(root), root.text) == (3, "<!-- a--b -->")
    with pytest.raises(InputError, match=r"a\.xml:3: "):
        xml.parse("a.xml", b"<!-- --- -->\n<a>\n</b>")


@pytest.mark.parametrize("encoding", ["ISO-8859-1", "UTF-16", "UTF-8"])
def test_a_declared_encoding_is_followed(encoding):
    data = f'<?xml version="1.0" encoding="{encoding}"?><a>daño</a>'.encode(encoding)
    assert xml.parse("a.xml", data).text == "daño"


def test_lines_are_true_past_65535():
    root = xml.parse("a.xml", b"<a>\n" + b"<b/>\n<c>\n<d/></c>\n" * 30_000 + b"</a>")
    assert [xml.line(e) for e in (root[-2], root[-1], root[-1][0])] == [89_999, 90_000, 90_001]
