"""`semroles query`."""

import json
import signal
import subprocess
import sys
import unicodedata

import pytest

from semroles.kg.queries import example_queries
from support import heed_ctrl_c, hostile

CELLS = 'SELECT (pb:give.01 AS ?id) ("=1+1" AS ?text) (-1 AS ?n) {}'


@pytest.fixture
def query(cli, sample):
    return lambda *arguments, **options: cli("query", "--hub", sample.path, *arguments, **options)


def test_a_table_has_curies_and_csv_has_no_formulas(query):
    assert query(CELLS).stdout.split() == ["id", "text", "n", "pb:give.01", "=1+1", "-1"]
    assert query(CELLS, "-f", "csv").stdout.splitlines()[1] == "pb:give.01,'=1+1,-1"
    (row,) = json.loads(query(CELLS, "-f", "json").stdout)["results"]["bindings"]
    assert row["text"]["value"] == "=1+1"


def test_a_graph_is_turtle_or_rows_and_solutions_are_no_graph(query):
    construct = 'CONSTRUCT { pb:a rdfs:label "b" } {}'
    assert 'pb:a rdfs:label "b" .' in query(construct, "-f", "turtle").stdout
    assert query(construct, "-f", "tsv").stdout.endswith('#label>\t"b"\n')
    assert "cannot be written as turtle" in query(CELLS, "-f", "turtle", status=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it(query, tmp_path, encoding):
    path = tmp_path / "la crítica.rq"
    text = 'ASK {\r\n ?form ontolex:writtenRep "crítica"@es }\r\n\r\n'
    path.write_bytes(unicodedata.normalize("NFD", text).encode(encoding))
    assert query(path).stdout.split() == ["answer", "true"]


def test_files_that_cannot_be_read_are_named(query, tmp_path):
    assert "gone.rq: No such file" in query(tmp_path / "gone.rq", status=2).stderr
    (tmp_path / "old.rq").write_bytes('ASK {\n ?a ?b "ñ" }'.encode("latin-1"))
    assert "old.rq:2: this is not UTF-8" in query(tmp_path / "old.rq", status=1).stderr


def test_an_error_points_to_its_place(query):
    assert query("-", input="ASK {\n  vn:a.b.c ?b }", status=2).stderr.splitlines() == [
        "semroles: standard input, line 2, column 15: unexpected '}'",
        "    vn:a.b.c ?b }",
        "                ^",
    ]


def test_examples_are_listed_and_run(query):
    names = [line.split()[0] for line in query("--list-examples").stdout.splitlines()]
    assert names == list(example_queries.all())
    assert query("--example", names[0]).stdout
    assert "--list-examples" in query("--example", "none", status=2).stderr


def test_a_result_has_no_limit_and_ctrl_c_stops_it(sample):
    command = ["-m", "semroles", "query", "--hub", sample.path, "-f", "json", hostile.CROSS_PRODUCT]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, *command], preexec_fn=heed_ctrl_c, **pipes) as process:
        assert len(process.stdout.read(60_000_000)) == 60_000_000
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=30)
    assert (process.returncode, errors.strip()) == (130, b"")
