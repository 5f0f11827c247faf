"""A model as one .npz file: arrays of numbers, and JSON for the rest. Loading it runs no code."""

import io
import json
import zipfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from ..errors import SemrolesError
from . import outputs
from .arrays import Array, np

T = TypeVar("T")
ModelFacts: TypeAlias = dict[str, Any]

MAX_BYTES = 2 << 30
"""Unpacked."""


class ModelFormat(NamedTuple):
    """How one kind of model is written to a file, and read again."""

    name: str
    version: int
    """Of the format. Raise it if a feature or an array changes, and go on reading the old one."""
    entry: str
    """The array that holds the JSON."""
    command: str

    @property
    def format(self) -> str:
        return f"semroles {self.name} {self.version}"

    @property
    def description(self) -> str:
        return f"a model from `learn {self.command} train`"

    def check_output(self, path: Path) -> None:
        outputs.check(path, self._objection)

    def save(self, path: Path, facts: ModelFacts, arrays: Mapping[str, Array]) -> None:
        text = json.dumps({"format": self.format, **facts}, ensure_ascii=False)
        contents = {self.entry: np.frombuffer(text.encode(), np.uint8), **arrays}
        whole = io.BytesIO()
        np.savez_compressed(whole, allow_pickle=False, **contents)
        outputs.write(path, whole.getvalue())

    def load(self, path: Path, restore: Callable[[ModelFacts, dict[str, Array]], T]) -> T:
        """Read a model.

        `restore` should try it out, so that parts which do not fit fail here.
        """
        with path.open("rb") as stream:
            try:
                file = np.lib.npyio.NpzFile(stream, allow_pickle=False)
                assert file.zip
                if sum(entry.file_size for entry in file.zip.infolist()) > MAX_BYTES:
                    raise SemrolesError(f"{path} unpacks to more than {MAX_BYTES >> 30} GB")
                facts = json.loads(file[self.entry].tobytes())
                self._check_format(path, facts["format"])
                return restore(facts, {name: file[name] for name in file if name != self.entry})
            except SemrolesError:
                raise
            except Exception as error:  # zipfile, NumPy, LightGBM and torch each raise their own
                raise SemrolesError(f"{path} is damaged, or is not {self.description}") from error

    def _check_format(self, path: Path, written: str | list[str]) -> None:
        """Raise unless this release reads the format. A linker lists its features after it."""
        name, _, version = (written if isinstance(written, str) else written[0]).rpartition(" ")
        if name != f"semroles {self.name}":
            raise ValueError(name)
        if int(version) > self.version:
            raise SemrolesError(
                f"{path} is a model of format {version}, and this release reads up to "
                f"{self.version}: upgrade semroles, or train the model again"
            )

    def _objection(self, path: Path) -> str:
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as file:
            if f"{self.entry}.npy" in file.namelist():
                return ""
        return f"it is not {self.description}"
