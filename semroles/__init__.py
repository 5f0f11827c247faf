"""A multilingual SemLink: semantic-role lexicons, mappings and corpora as one RDF graph."""

from typing import TYPE_CHECKING, Any

from .kg.errors import HubError, InputError, QueryError, SemrolesError, UnknownIdError
from .kg.hub import Hub

if TYPE_CHECKING:
    from .kg.analysis import agree, score

__all__ = [
    "Hub",
    "HubError",
    "InputError",
    "QueryError",
    "SemrolesError",
    "UnknownIdError",
    "agree",
    "score",
]


def __getattr__(name: str) -> Any:
    """`agree` and `score` bring in all the readers, which a look-up should not wait for."""
    if name not in __all__:
        raise AttributeError(f"module 'semroles' has no attribute {name!r}")
    from .kg import analysis

    return getattr(analysis, name)
