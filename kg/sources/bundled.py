"""The sources that ship with the package: crosswalks, corrections and the sample."""

from ..system import places
from .catalogue import Source

_OURS = "Apache-2.0"

CROSSWALKS = [
    Source(
        f"crosswalk-{name.lower()}",
        f"{name}'s roles in RI-II terms (partly model-labelled)",
        licence=_OURS,
        path=str(places.ONTOLOGY / f"crosswalk-{name.lower()}.sssom.tsv"),
        group="bundled",
    )
    for name in ("VerbNet", "AnCora")
]
CORRECTIONS = Source(
    "bundled-corrections",
    "Readings of the lexicons, and corrections to upstream links (model-labelled)",
    licence=_OURS,
    path=str(places.ONTOLOGY / "corrections.sssom.tsv"),
    group="bundled",
)
DECISIONS = Source("own-decisions", "The decisions of this hub's users", group="decisions")


def sample() -> list[Source]:
    """Return a source for each folder. One named corpus-de is in German, and so on."""
    folders = sorted(path for path in places.SAMPLE.iterdir() if path.name[0].isalpha())
    return [
        Source(
            f"sample-{path.name}",
            f"Sample: {path.name} (a model-labelled illustration)",
            version="sample",
            licence=_OURS,
            path=str(path),
            language=path.name.removeprefix("corpus-") if path.match("corpus-??") else "",
            group="sample",
        )
        for path in folders
        if path.is_dir()
    ]
