"""Corpora with one token a line."""
