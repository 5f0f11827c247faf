import base64
import itertools
import json
import os
import shutil

import pyoxigraph as ox
import pytest
import zstandard

from semroles import Hub
from semroles.kg.errors import HubError, SemrolesError, StoreError
from semroles.kg.exchange.chunks import Chunks
from semroles.kg.lookup.restrictions import RestrictedError
from semroles.kg.model import ids
from semroles.kg.store import compressed, connection, pushed
from semroles.kg.store.remote import Remote
from support import mock_store

GERMANET, MAPPINGS = pushed.iri("germanet"), pushed.iri("mappings")


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setattr(connection, "PAUSES", (0, 0, 0))
    monkeypatch.delenv(connection.USER, raising=False)
    with mock_store.serving() as store:
        yield store


def push(hub, store, **options):
    return hub.push(f"{store.url}/store", **options)


def holds_exactly(store, hub):
    """Each of the hub's triples is in the store once."""
    held = [quad.triple for quad in store.data if quad.graph_name.value != pushed.GRAPH]
    own = {quad.triple for quad in hub.graph.store.graph}
    return len(held) == len(own) and set(held) == own


def test_a_push_sends_each_triple_once_in_chunks(unrestricted, store):
    done = push(unrestricted, store, chunk_size=1000)
    assert holds_exactly(store, unrestricted)
    assert (done["triples"], done["endpoint"]) == (
        unrestricted.manifest["triples"],
        f"{store.url}/query",
    )
    [count] = [graph["triples"] for graph in done["graphs"] if graph["graph"] == MAPPINGS]
    chunks = [r for r in store.requests if (r.method, r.graph) == ("POST", MAPPINGS)]
    assert len(chunks) == -(-count // 1000) > 1


def test_a_second_push_writes_only_what_the_store_lacks(unrestricted, store):
    push(unrestricted, store)
    store.requests.clear()
    push(unrestricted, store)
    assert not any(request.graph for request in store.requests)
    store.data.remove(next(store.data.quads_for_pattern(None, None, None, ox.NamedNode(MAPPINGS))))
    assert [g["graph"] for g in push(unrestricted, store)["graphs"] if g["sent"]] == [MAPPINGS]
    assert holds_exactly(store, unrestricted)


def test_a_push_with_nothing_to_send_parses_no_triple(unrestricted, store, monkeypatch, tmp_path):
    first = push(unrestricted, store)
    monkeypatch.delattr(Chunks, "add")
    again = push(Hub(shutil.copytree(unrestricted.path, tmp_path / "copy")), store)
    assert again == first | {"graphs": [graph | {"sent": False} for graph in first["graphs"]]}


def test_a_change_that_keeps_every_size_and_date_is_sent(unrestricted, store, tmp_path):
    ignore = shutil.ignore_patterns(".*")  # such a copy has no checksums
    hub = Hub(shutil.copytree(unrestricted.path, tmp_path / "copy", ignore=ignore))
    packed = hub.graph.local().graph_files("local-propbank")[0]
    path = packed.with_suffix("")  # plain, since a change would alter the compressed size
    path.write_bytes(compressed.read(packed))
    packed.unlink()
    push(hub, store)
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b'rdfs:label "p', b'rdfs:label "q', 1))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    sent = [graph["graph"] for graph in push(hub, store)["graphs"] if graph["sent"]]
    assert sent == [pushed.iri("local-propbank")]


def test_a_push_of_an_earlier_release_is_compared_once(unrestricted, store, monkeypatch):
    push(unrestricted, store)
    stamp = Remote(f"{store.url}/query").stamp()
    for property in map(ids.expand, ("dct:source", "dct:extent")):
        store.data.update(f"DELETE WHERE {{ GRAPH <{pushed.GRAPH}> {{ ?s <{property}> ?o }} }}")
    assert not any(graph["sent"] for graph in push(unrestricted, store)["graphs"])
    monkeypatch.delattr(Chunks, "add")
    push(unrestricted, store)
    assert Remote(f"{store.url}/query").stamp() == stamp


def test_germanet_is_refused_before_any_request_or_else_left_out(restricted, unrestricted, store):
    with pytest.raises(RestrictedError, match=r"--include-restricted.*--without-restricted"):
        push(restricted, store)
    assert not store.requests
    push(restricted, store, without_restricted=True)
    assert holds_exactly(store, unrestricted)


def test_a_push_removes_our_stale_graphs_and_no_others(restricted, unrestricted, store):
    thing = ox.NamedNode("urn:example:thing")
    graphs = thing, ox.NamedNode(pushed.iri("loaded-by-hand")), ox.DefaultGraph()
    store.data.extend(others := [ox.Quad(thing, thing, thing, graph) for graph in graphs])
    push(restricted, store, include_restricted=True)
    remote = Hub(endpoint=f"{store.url}/query")
    assert remote.graph.run("describe", ids=[ids.Ref("gn:l5")])
    assert push(unrestricted, store)["removed"] == [GERMANET, pushed.iri("restricted-mappings")]
    assert not remote.graph.run("describe", ids=[ids.Ref("gn:l5")])
    for quad in others:
        assert quad in store.data
        store.data.remove(quad)
    assert holds_exactly(store, unrestricted)


@pytest.mark.parametrize("writes", [1, 4, 48])
def test_an_interrupted_push_is_no_hub_until_it_is_run_again(
    restricted, unrestricted, store, writes
):
    counter = itertools.count()
    store.fault = lambda r: (503, {}, b"") if r.graph and next(counter) >= writes else None
    with pytest.raises(StoreError, match=r"503.*Push again"):
        push(restricted, store, chunk_size=1000, include_restricted=True)
    with pytest.raises(HubError, match="interrupted"):
        Hub(endpoint=f"{store.url}/query").map("pb:pay.01")
    store.fault = lambda request: None
    done = push(unrestricted, store, chunk_size=1000)
    assert holds_exactly(store, unrestricted)
    assert done["graphs"][0]["sent"] == (writes < 48)


def test_a_failed_request_is_made_again(unrestricted, store):
    statuses = itertools.cycle([500, 502, 429, None])
    store.fault = lambda r: (status, {}, b"") if r.graph and (status := next(statuses)) else None
    push(unrestricted, store)
    assert holds_exactly(store, unrestricted)


@pytest.mark.parametrize(
    ("status", "advice"), [(403, "may write"), (409, "Graph Store Protocol"), (413, "--chunk-size")]
)
def test_a_refusal_that_would_come_again_says_what_to_change(unrestricted, store, status, advice):
    store.fault = lambda request: (status, {}, b"") if request.graph else None
    with pytest.raises(StoreError, match=advice):
        push(unrestricted, store)


def test_a_store_that_loses_a_chunk_is_found_out(unrestricted, store):
    store.fault = lambda r: (200, {}, b"") if r.graph == MAPPINGS else None
    with pytest.raises(StoreError, match=f"holds 0 triples of {MAPPINGS}"):
        push(unrestricted, store)


def test_an_endpoint_of_another_store_is_found_out_before_any_data_is_sent(unrestricted, store):
    with mock_store.serving() as other, pytest.raises(StoreError, match="of one dataset"):
        push(unrestricted, store, query_url=f"{other.url}/query")
    assert store.graphs() == {pushed.GRAPH}


def test_a_hub_whose_files_lost_triples_is_not_pushed(unrestricted, store, tmp_path):
    hub = Hub(shutil.copytree(unrestricted.path, tmp_path / "hub"))
    path = hub.graph.local().graph_files("mappings")[0]
    lines = compressed.read(path).splitlines(keepends=True)
    path.write_bytes(zstandard.compress(b"".join(lines[:-5])))
    with pytest.raises(HubError, match="damaged"):
        push(hub, store)
    assert not store.graphs()


def test_credentials_come_from_the_environment_and_are_never_shown(
    cli, unrestricted, store, monkeypatch
):
    expected = "Basic " + base64.b64encode("ana:contraseña".encode()).decode()
    challenge = 401, {"WWW-Authenticate": 'Basic realm="store"'}, b""
    store.fault = lambda r: challenge if r.headers.get("Authorization") != expected else None
    with pytest.raises(StoreError, match="wants credentials: set SEMROLES_STORE_USER"):
        push(unrestricted, store)
    monkeypatch.setenv(connection.USER, "ana")
    monkeypatch.setenv(connection.PASSWORD, "wrong")
    with pytest.raises(StoreError, match="refused the credentials"):
        push(unrestricted, store)
    monkeypatch.setenv(connection.PASSWORD, "contraseña")
    done = cli("push", f"{store.url}/store", "--hub", unrestricted.path, "--format", "json")
    assert json.loads(done.stdout)["triples"] == unrestricted.manifest["triples"]

    store.fault = lambda request: (403, {}, "ana:contraseña may not write".encode())
    with pytest.raises(StoreError, match=r"ana:\*\*\* may not write"):
        push(unrestricted, store)


@pytest.mark.parametrize("url", ["http://ana:secret@127.0.0.1/", "ana:secret@127.0.0.1", ""])
def test_a_wrong_url_is_not_repeated(unrestricted, url):
    with pytest.raises(SemrolesError, match="URL") as caught:
        unrestricted.push(url)
    assert "secret" not in str(caught.value)


def test_a_redirect_is_not_followed(unrestricted, store):
    with mock_store.serving() as other:
        store.fault = lambda request: (307, {"Location": f"{other.url}/query"}, b"")
        with pytest.raises(StoreError, match=f"redirects to {other.url}/query"):
            push(unrestricted, store)
    assert not other.requests
