"""`learn mappings`: suggested frames, frame elements and VerbNet roles for PropBank.

    inventory, valence > traits > frames, roles > evidence > table

`run` goes through these steps. The models read English definitions, so they work on the
reference lexicon of each family.

A sentence encoder (all-MiniLM-L6-v2) is not used. In cross-validation it moved the accuracy for
elements from 90.6% to 90.7%, and the average precision for frames from 0.877 to 0.879. Boosted
trees gave 89.1% and 0.884.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from ...errors import SemrolesError
from ...lookup.graph import Graph
from .. import require

if TYPE_CHECKING:
    from .run import Summary

THRESHOLD = 0.75


def suggest(
    graph: Graph, output: str | Path, *, threshold: float = THRESHOLD, seed: int = 0
) -> "Summary":
    """Write the missing mappings whose score reaches `threshold` as an SSSOM file."""
    if not 0 < threshold < 1:
        raise SemrolesError(f"the threshold is {threshold}; it must be above 0 and below 1")
    if seed < 0:
        raise SemrolesError("the seed cannot be negative")
    require("sklearn", "learn")
    from .run import run

    return run(graph, Path(output), threshold, seed)
