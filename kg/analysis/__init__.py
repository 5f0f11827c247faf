"""Comparing annotations of the same text: agreement between people, and a system's scores.

    layers > aligning > agreement (judgements > measures)
                      > scoring (mentions, translation > propositions > metrics)

`antecedents` and `core_roles` say which implicit arguments and empty slots there are to compare.
"""

from .agreement import agree
from .scoring import score

__all__ = ["agree", "score"]
