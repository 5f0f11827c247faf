"""A tagger for Mandarin event nominals: verb or fact (VV), event (VN), or entity (NN)."""

from .. import require

require("sklearn", "learn")

from .evaluation import evaluate  # noqa: E402
from .use import apply, train  # noqa: E402

__all__ = ["apply", "evaluate", "train"]
