"""A hub's data on its way elsewhere: to a file, to a remote store, or beside another hub's."""

CHUNK = 50_000
"""Triples in one request of a push, by default."""
