import pytest

from semroles import Hub
from support import SAMPLE


@pytest.fixture(scope="session")
def open_sources():
    names = "propbank", "verbnet", "framenet", "ancora", "wordnet-keys", "wordnet-it", "corpus-de"
    return [SAMPLE / name for name in names]


@pytest.fixture(scope="session")
def unrestricted(open_sources, tmp_path_factory):
    return Hub.build(
        open_sources, tmp_path_factory.mktemp("open"), languages={str(SAMPLE / "corpus-de"): "de"}
    )


@pytest.fixture(scope="session")
def restricted(open_sources, tmp_path_factory):
    """The same hub with GermaNet, which is restricted when it is given as a path."""
    sources = [*open_sources, SAMPLE / "germanet"]
    return Hub.build(
        sources, tmp_path_factory.mktemp("restricted"), languages={str(SAMPLE / "corpus-de"): "de"}
    )
