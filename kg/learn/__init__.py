"""Models trained on corpora. Their libraries are optional extras, imported only when one runs."""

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
