"""The files that `learn` writes. A slip in --output must not cost a corpus or a model."""

from collections.abc import Callable
from pathlib import Path

from ..errors import SemrolesError
from ..system.writing import replacing


def check(path: Path, objection: Callable[[Path], str]) -> None:
    """Raise, before the work starts, if the output cannot or must not be written.

    `objection` says why a file with content must stay, or gives an empty string.
    """
    if not path.parent.is_dir():
        raise SemrolesError(f"cannot write {path}: there is no folder {path.parent}")
    if path.is_dir():
        raise SemrolesError(f"cannot write {path}: it is a folder")
    if not path.is_file() or not path.stat().st_size:
        return
    cause = objection(path)
    if cause:
        raise SemrolesError(f"will not replace {path}: {cause}; give another --output")


def check_text(path: Path, what: str, opening: str) -> None:
    """Like `check`, for a text: an earlier output is known by its `opening`."""

    def objection(path: Path) -> str:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return "" if file.read(len(opening)) == opening else f"it is not {what}"

    check(path, objection)


def write(path: Path, content: bytes) -> None:
    with replacing(path) as out:
        out.write(content)
