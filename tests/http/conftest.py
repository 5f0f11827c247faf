"""Servers that the tests share."""

import pytest

from support.servers import serving


@pytest.fixture(scope="session")
def serve():
    return serving


@pytest.fixture(scope="session")
def server(sample):
    limits = ["--timeout", 3, "--result-size", 2, "--memory", 300, "--query-workers", 1]
    with serving("--hub", sample.path, *limits, "--batch-size", 50) as client:
        yield client
