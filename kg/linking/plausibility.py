"""Links that resolve, but look swapped."""

from .lexicon import Lexicon
from .mappings import Mappings


def flag_swaps(lexicon: Lexicon, mappings: Mappings) -> None:
    pass
