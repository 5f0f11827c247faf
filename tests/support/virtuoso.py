"""A real Virtuoso on loopback, with its files in a folder of the test's."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

ROW_LIMIT = 200
"""Low enough that the sample's longer answers need pages."""

_SETTINGS = """\
[Database]
DatabaseFile = virtuoso.db
TransactionFile = virtuoso.trx
ErrorLogFile = virtuoso.log
xa_persistent_file = virtuoso.pxa
[TempDatabase]
DatabaseFile = temp.db
TransactionFile = temp.trx
[Parameters]
ServerPort = 127.0.0.1:{sql}
DisableUnixSocket = 1
NumberOfBuffers = {buffers}
MaxDirtyBuffers = 30000
CaseMode = 2
[HTTPServer]
ServerPort = 127.0.0.1:{http}
ServerThreads = 10
MaxKeepAlives = 10
KeepAliveTimeout = 10
[SPARQL]
ResultSetMaxRows = {rows}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(folder, rows=ROW_LIMIT, buffers=40_000):
    """Yields the server's address. A new database has the account dba, password dba."""
    if not shutil.which("virtuoso-t"):
        pytest.skip("needs virtuoso-t on PATH, as from conda-forge's virtuoso-opensource")
    port = free_port()
    settings = _SETTINGS.format(sql=free_port(), http=port, rows=rows, buffers=buffers)
    (folder / "virtuoso.ini").write_text(settings)
    with (folder / "output.txt").open("w") as output:
        server = subprocess.Popen(
            ["virtuoso-t", "+foreground"], cwd=folder, stdout=output, stderr=output
        )
    try:
        while "Server online" not in (folder / "output.txt").read_text():
            assert server.poll() is None, (folder / "output.txt").read_text()
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.kill()
        server.wait()
