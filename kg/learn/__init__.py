"""Models trained on corpora. Their libraries are optional extras, imported only when one runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType

from ..errors import SemrolesError


def require(module: str, extra: str) -> ModuleType:
    """Import an optional library, or say which extra brings it."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise SemrolesError(
            f"this needs {error.name}, which comes with the extra {extra!r}: "
            f'in your clone of semroles, run  pip install ".[{extra}]"'
        ) from error


@contextmanager
def one_thread() -> Iterator[None]:
    """Limit the numerical libraries that are loaded by now to one thread.

    Our matrices are too small to gain from more, and with one, sums are taken in the same order
    on any number of cores.
    """
    with require("threadpoolctl", "learn").threadpool_limits(1):
        yield
