"""The default folders, and the variables that move them."""

import functools
import os
from pathlib import Path

PACKAGE = Path(__file__).parent.parent.parent
ONTOLOGY = PACKAGE / "ontology"
READINGS = ONTOLOGY / "readings"
SHAPES = PACKAGE / "shapes"
SAMPLE = PACKAGE / "kg" / "sample"


def named_hub() -> str:
    """The folder that SEMROLES_HUB names, or ""."""
    return os.environ.get("SEMROLES_HUB", "")


def hub() -> Path:
    """The folder of the user's hub."""
    if named_hub():
        return Path(named_hub())
    import platformdirs

    return platformdirs.user_data_path("semroles") / "hub"


def cache() -> Path:
    """The folder for downloads, and for whatever else can be made again."""
    if os.environ.get("SEMROLES_CACHE"):
        return Path(os.environ["SEMROLES_CACHE"])
    import platformdirs

    return platformdirs.user_cache_path("semroles")


def sample_hub() -> Path:
    return cache() / "sample"


@functools.cache
def fingerprint() -> str:
    """A hash that changes with the installed code and data, so that nothing stale is reused."""
    from hashlib import sha256

    state = sha256()
    for top in (PACKAGE / "kg", ONTOLOGY, SHAPES):
        for folder, folders, files in os.walk(top):
            folders[:] = sorted(set(folders) - {"__pycache__"})
            for name in sorted(files):
                stat = Path(folder, name).stat()
                state.update(f"{name} {stat.st_size} {stat.st_mtime_ns}\n".encode())
    return state.hexdigest()[:16]


def ontology_files() -> list[Path]:
    """The OWL modules of the ontology."""
    return sorted(ONTOLOGY.glob("*.ttl"))
