"""A multilingual SemLink: semantic-role lexicons, mappings and corpora as one RDF graph."""

from .kg.errors import HubError, InputError, QueryError, SemrolesError, UnknownIdError
from .kg.hub import Hub

__all__ = ["Hub", "HubError", "InputError", "QueryError", "SemrolesError", "UnknownIdError"]
