"""However the Turtle is cut into pieces, the store gets all of it."""

import pyoxigraph as ox
import pytest

from semroles import HubError
from semroles.kg.building import loader
from semroles.kg.store import compressed


def turtle(namespace, count):
    lines = [f'x:s{n} x:says "line\\n{n}" . x:s{n} x:number {n} .\n' for n in range(count)]
    return f"@prefix x: <urn:{namespace}:> .\n{''.join(lines)}".encode()


@pytest.mark.parametrize(("block", "piece"), [(7, 900), (500, 1), (10**6, 10**6)])
def test_each_file_keeps_its_own_prefixes_wherever_it_is_cut(tmp_path, monkeypatch, block, piece):
    monkeypatch.setattr(loader, "_BLOCK_BYTES", block)
    monkeypatch.setattr(loader, "_PIECE_BYTES", piece)
    texts = [turtle("a", 60), turtle("b", 0), b"", turtle("c", 9) + b"# no line end"]
    files = [tmp_path / f"{number}.ttl" for number in range(len(texts))]
    for path, text in zip(files, texts, strict=True):
        path.write_bytes(text)
    compressed.compress(files[0])
    store = ox.Store()
    with loader.loading(store, files) as load:
        load(turtle("d", 30))
    expected = ox.parse(b"\n".join([*texts, turtle("d", 30)]), ox.RdfFormat.TURTLE)
    assert set(store) == set(expected)
    assert len(store) == 2 * (60 + 9 + 30)


def test_an_error_while_linking_ends_the_loading():
    with pytest.raises(ZeroDivisionError), loader.loading(ox.Store(), []):
        raise ZeroDivisionError


def test_a_file_that_cannot_be_unpacked_fails_the_load(tmp_path):
    (tmp_path / "a.ttl.zst").write_bytes(b"something else")
    damaged = pytest.raises(HubError, match=r"damaged.*a\.ttl\.zst")
    with damaged, loader.loading(ox.Store(), [tmp_path / "a.ttl"]):
        pass
