"""A tagger for Mandarin event nominals: verb or fact (VV), event (VN), or entity (NN).

The flow: examples, text > lexicon > models > tagger > commands, evaluation.
"""

from .. import require

require("sklearn", "learn")

from .commands import apply, train  # noqa: E402
from .evaluation import evaluate  # noqa: E402

__all__ = ["apply", "evaluate", "train"]
