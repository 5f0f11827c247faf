"""Comparing annotations of the same text: agreement between people, and a system's scores."""

from .agreement import agree
from .scoring import score

__all__ = ["agree", "score"]
