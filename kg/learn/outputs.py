"""The files that `learn` writes. A slip in --output must not cost a corpus or a model."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from ..errors import SemrolesError


def check(path: Path, objection: Callable[[Path], str]) -> None:
    """Before the work starts. `objection` says why a file with content must stay, or gives ""."""
    if not path.parent.is_dir():
        raise SemrolesError(f"cannot write {path}: there is no folder {path.parent}")
    if path.is_dir():
        raise SemrolesError(f"cannot write {path}: it is a folder")
    if path.is_file() and path.stat().st_size and (cause := objection(path)):
        raise SemrolesError(f"will not replace {path}: {cause}; give another --output")


def check_text(path: Path, what: str, opening: str) -> None:
    """An earlier output is known by how it begins."""

    def objection(path: Path) -> str:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return "" if file.read(len(opening)) == opening else f"it is not {what}"

    check(path, objection)


def write(path: Path, content: bytes) -> None:
    """An earlier file stays until the new one is whole."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device stays one
            path.write_bytes(content)
            return
        with tempfile.TemporaryDirectory(dir=path.resolve().parent) as folder:
            (whole := Path(folder, "whole")).write_bytes(content)
            if path.exists():
                whole.chmod(path.stat().st_mode)
            whole.replace(path.resolve())
    except OSError as error:
        raise SemrolesError(f"cannot write {path}: {error.strerror or error}") from None
