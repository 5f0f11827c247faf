import re
import socket
import tarfile
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from socketserver import BaseRequestHandler, TCPServer

import pytest

from semroles import Hub, SemrolesError
from semroles.kg.sources import catalogue, download, files
from support import SAMPLE, real


@pytest.fixture
def publisher(tmp_path, monkeypatch):
    """A server on loopback with one archive, and a catalogue entry that points to it."""
    monkeypatch.setenv("SEMROLES_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setattr(download, "PAUSES", (0, 0, 0))
    archive = tmp_path / "small.tar.gz"
    with tarfile.open(archive, "w:gz") as out:
        out.add(SAMPLE / "propbank", "top")
    with files.opened(archive, ["*.xml", "*/*.xml"]) as (folder, _):
        digest = files.digest(folder)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(self.path)
            if server.faults:
                self.wfile.write(server.faults.pop(0))
                return
            self.send_response(200 if self.path.endswith("small.tar.gz") else 404)
            self.send_header("Content-Length", str(len(server.body)))
            self.end_headers()
            self.wfile.write(server.body[: server.cut])

        def log_message(self, *arguments):
            pass

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.body, server.cut = [], archive.read_bytes(), None
    server.faults = []  # what is sent, as it is, for the first requests
    server.url = f"http://127.0.0.1:{server.server_port}"
    server.source = catalogue.Source(
        "small",
        "Small",
        url=f"{server.url}/upstream/small.tar.gz",
        archive="small.tar.gz",
        files=["*.xml", "*/*.xml"],
        digest=digest,
    )
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_an_archive_is_downloaded_once(publisher):
    assert download.fetch(publisher.source).read_bytes() == publisher.body
    assert download.fetch(publisher.source).read_bytes() == publisher.body
    assert publisher.requests == ["/upstream/small.tar.gz"]


def test_a_mirror_replaces_the_publisher(publisher, tmp_path):
    assert download.fetch(publisher.source, str(tmp_path)) == tmp_path / "small.tar.gz"
    download.fetch(publisher.source, f"{publisher.url}/mirror/")
    assert publisher.requests == ["/mirror/small.tar.gz"]
    with pytest.raises(SemrolesError, match=r"lacks small\.tar\.gz"):
        download.fetch(publisher.source, str(tmp_path / "cache"))


def test_a_damaged_cache_is_downloaded_again(publisher, caplog):
    download.fetch(publisher.source).write_bytes(b"rubbish")
    assert download.fetch(publisher.source).read_bytes() == publisher.body
    assert "damaged" in caplog.text


def test_a_download_cut_short_leaves_nothing_in_the_cache(publisher, tmp_path):
    publisher.cut = 200
    with pytest.raises(SemrolesError, match=r"cannot download small\.tar\.gz"):
        download.fetch(publisher.source)
    assert list((tmp_path / "cache" / "downloads").iterdir()) == []


@pytest.mark.parametrize(
    "fault",
    [
        b"HTTP/1.0 503 Busy\r\n\r\n",
        b"",
        b"HTTP/1.0 200 OK\r\nContent-Length: 9999\r\n\r\n\x1f\x8b",
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n\x1f\x8b\r\n",
        b"HTTP/1.0 200 OK\r\n\r\n\x1f\x8b",
    ],
)
def test_a_download_that_fails_on_the_way_is_made_again(publisher, fault):
    publisher.faults = [fault, fault]
    assert download.fetch(publisher.source).read_bytes() == publisher.body
    assert len(publisher.requests) == 3


def test_a_missing_file_is_asked_for_once(publisher):
    with pytest.raises(SemrolesError, match="HTTP 404"):
        download.fetch(replace(publisher.source, url=f"{publisher.url}/gone"))
    assert publisher.requests == ["/gone"]


@pytest.fixture
def socks(publisher, monkeypatch):
    """A SOCKS 5 proxy on loopback, which leads only to the publisher. No other proxy is set."""
    for name in ("no_proxy", "http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)

    class Handler(BaseRequestHandler):
        def handle(self):
            self.request.recv(99)
            self.request.sendall(b"\x05\x00")
            proxy.ports.append(int.from_bytes(self.request.recv(99)[-2:]))
            self.request.sendall(b"\x05\x00\x00\x01" + bytes(6))
            publisher.finish_request(self.request, self.client_address)

    with TCPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.ports, proxy.address = [], f"127.0.0.1:{proxy.server_address[1]}"
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.mark.parametrize(
    ("scheme", "no_proxy", "is_used"),
    [
        ("socks5", "", True),
        ("socks5h", "::1/128,localhost,10.0.0.0/8,[::1],fe80::/10", True),
        ("socks", "127.0.0.1:1,27.0.0.1", True),
        ("socks5", "::1/128, 127.0.0.0/8", False),
        ("socks4", "127.0.0.1", False),
        ("socks5", "*", False),
    ],
)
def test_a_download_follows_the_proxy_variables(
    publisher, socks, monkeypatch, scheme, no_proxy, is_used
):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://{socks.address}")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    assert download.fetch(publisher.source).read_bytes() == publisher.body
    assert socks.ports == [publisher.server_port] * is_used


@pytest.mark.parametrize(
    "proxy", ["socks4://ana:secret@{}", "http://ana:secret@{}x", "socks5://{}"]
)
def test_a_proxy_that_cannot_be_used_is_named(publisher, socks, monkeypatch, proxy):
    socks.RequestHandlerClass = BaseRequestHandler  # it hangs up
    monkeypatch.setenv("http_proxy", proxy.format(socks.address))
    for request in lambda: download.fetch(publisher.source), Hub(endpoint=publisher.url).sources:
        with pytest.raises(SemrolesError, match="http_proxy") as error:
            request()
        assert "secret" not in str(error.value)


def test_other_files_than_the_pinned_ones_are_refused(publisher):
    with pytest.raises(SemrolesError, match="give it as a path"):
        download.fetch(replace(publisher.source, digest="0" * 64))


def test_without_a_network_the_message_says_what_to_get(publisher):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/small.tar.gz"
        with pytest.raises(SemrolesError, match=rf"(?s)Get {url} .*--mirror"):
            download.fetch(replace(publisher.source, url=url))


def test_the_catalogue_pins_the_real_files():
    source = catalogue.catalogue()["verbnet"]
    with files.opened(real(source.archive), source.files) as (folder, _):
        assert (len(folder.names), files.digest(folder)) == (329, source.digest)


@pytest.mark.parametrize("name", ["nombank", "verbenet", "finnish-propbank"])
def test_further_lexicons_are_pinned_and_outside_the_default_group(name):
    (source,) = catalogue.select([name])
    assert source not in catalogue.select([catalogue.DEFAULT])
    with files.opened(real(source.archive), source.files) as (contents, _):
        assert files.digest(contents) == source.digest


def test_every_address_names_a_commit():
    for source in catalogue.catalogue().values():
        assert re.search(r"/[0-9a-f]{40}[/.]", source.url), source.name


def test_names_groups_and_paths_select_sources(tmp_path):
    for name in ("a/My Frames", "b/My Frames", "propbank"):
        (tmp_path / name).mkdir(parents=True)
    paths = [tmp_path / "a/My Frames", tmp_path / "b/My Frames", tmp_path / "propbank"]
    chosen = catalogue.select(["corpora", "ancora-corpus", *paths], {str(paths[1]): "de"})
    assert [(s.name, s.language) for s in chosen] == [
        ("ancora-corpus", "es"),
        ("framenet-fulltext", "en"),
        ("my-frames", ""),
        ("my-frames-2", "de"),
        ("local-propbank", ""),
    ]
    with pytest.raises(SemrolesError, match="did you mean verbnet"):
        catalogue.select(["verbnte"])
    with pytest.raises(SemrolesError, match="not a language tag"):
        catalogue.select(paths, {"": 'es" .'})


def test_a_folder_that_has_a_catalogue_name_is_pointed_out(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "verbnet").mkdir()
    assert [s.name for s in catalogue.select(["verbnet", "./verbnet"])] == [
        "verbnet",
        "local-verbnet",
    ]
    assert caplog.messages == ["verbnet is taken from the catalogue; for your own, write ./verbnet"]
