"""What `agree` and `score` need. They compare files, so they are functions and not `Hub`'s."""

from ..analysis import agree, score

__all__ = ["agree", "score"]
