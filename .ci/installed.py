"""The main jobs, run on an installed package, outside the checkout."""

import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

import semroles

CHECKOUT = Path(__file__).resolve().parent.parent
PACKAGE = Path(semroles.__file__).resolve().parent
PROGRAM = Path(sys.executable).with_name("semroles")


def run(*arguments):
    return subprocess.check_output([PROGRAM, *arguments, "--sample"], encoding="utf-8")


def fetch_pages():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    server = subprocess.Popen([PROGRAM, "serve", "--sample", "--port", str(port)])
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=30) as web:
            for _ in range(300):
                try:
                    web.get("/api/health").raise_for_status()
                    break
                except httpx.ConnectError:
                    time.sleep(0.1)
            assert "semroles" in web.get("/").text
            assert "Commerce_pay" in web.get("/api/map", params={"id": "pay.01"}).text
            assert web.get("/sparql", params={"query": "ASK { ?s ?p ?o }"}).json()["boolean"]
            assert "What is left unsaid?" in web.get("/query").text
            assert web.get("/api/openapi.json").json()["paths"]
    finally:
        server.terminate()
        server.wait()


assert CHECKOUT not in PACKAGE.parents, PACKAGE
tracked = ["git", "-C", CHECKOUT, "ls-files", "-z", "api", "kg", "ontology", "shapes"]
names = subprocess.check_output(tracked, encoding="utf-8").strip("\0").split("\0")
assert not (missing := [name for name in names if not (PACKAGE / name).exists()]), missing

assert "fn:Giving:Recipient" in run("map", "give.01:ARG2")
assert "pb:abandon.01" in run("search", "abandn")
assert "pay.01" in run("query", "SELECT ?x { ancora:verb.pagar.1 sr:mapsTo ?x }")
assert "arg0" in run("stats", "realisation")
entry = PACKAGE / "kg" / "sample" / "ancora" / "verbs" / "pagar.lex.xml"
run("validate")
run("validate", entry, "--engine", "pyshacl", "--reason")
with tempfile.TemporaryDirectory() as folder:
    run("export", Path(folder, "mappings.sssom.tsv"))
fetch_pages()
print(f"installed: {PACKAGE} works")
