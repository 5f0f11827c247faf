"""The shape of a table, and the words in which every form of it shows its cells."""

from typing_extensions import TypedDict

from ..lookup.answers import Example, Frequency, Mapping, SourceInfo
from ..model import brackets, ids
from ..model.families import RI
from ..model.statuses import condition_in_words

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
"""The files that a table can be written as."""
MODEL_LABELLED = "* rests on a model-labelled link: a language model's decision, not reviewed."
COUNTS = {"sure": "Sure", "guessed": "Guessed", "implicit": "Implicit", "estimate": "Estimate"}
"""The title of each key of a frequency."""


class TableLine(TypedDict):
    """A sense, or one of its arguments."""

    id: str
    gloss: str
    counterparts: dict[str, Mapping]
    """By the prefix of each lexicon in which it has one. `via` is not filled in."""
    frequency: Frequency


class TableSense(TableLine):
    """A roleset, one diathesis of an AnCora sense, a frame or a class."""

    term: str
    """The word or id that it was listed for."""
    lemma: str
    noun_of: str
    """For a noun that is listed with its verb, the verb's sense."""
    example: Example | None
    arguments: list[TableLine]


class TableAnswer(TypedDict):
    lexicons: dict[str, str]
    """The columns: the title of each lexicon, by its prefix."""
    senses: list[TableSense]
    sources: list[SourceInfo]
    """Those whose licences apply."""
    sample: bool


def counterpart_name(sense: TableSense, mapping: Mapping) -> str:
    """A counterpart without its prefix, and with a star if it rests on a model-labelled link.

    A role names its predicate, unless that stands in the sense's own line.
    """
    target = mapping["target"]
    above = sense["counterparts"].get(ids.prefix(target))
    owner = ids.owner(target)
    name = ids.name(target)
    if ids.is_role(target) and not (above and above["target"] == owner):
        name = f"{ids.name(owner)}:{name}"
    return f"{name}*" if mapping["model_labelled"] else name


def could_have(line: TableLine, prefix: str) -> bool:
    """Whether an empty cell is a gap. In its own lexicon it is not, and RI-II has no senses."""
    if prefix == RI.reference:
        return ids.is_role(line["id"])
    return prefix != ids.prefix(line["id"])


def caveats(mapping: Mapping) -> list[str]:
    """What a reader must know of a counterpart besides its status."""
    notes = []
    if not mapping["best"]:
        notes.append("not its best")
    if mapping["conflict"]:
        notes.append("disputed")
    if mapping["suspect"]:
        notes.append("suspect")
    return notes + condition_in_words(mapping.get("when", ""))


def example_marks(example: Example) -> list[brackets.LabelledSpan]:
    arguments = [(argument["label"], argument["spans"]) for argument in example["arguments"]]
    return brackets.marks(example["target"], arguments)


def bracketed_example(sense: TableSense) -> str:
    example = sense["example"]
    return brackets.bracketed(example["text"], example_marks(example)) if example else ""


def sense_name(sense: TableSense) -> str:
    return f"{ids.prefix(sense['id'])}:{ids.name(sense['id'])}"


def sense_gloss(sense: TableSense) -> str:
    origin = f"noun of {ids.name(sense['noun_of'])}" if sense["noun_of"] else ""
    return "; ".join(filter(None, [sense["gloss"], origin]))


def status(mapping: Mapping) -> str:
    return ", ".join([mapping["status"], *caveats(mapping)])


def count_columns(table: TableAnswer) -> list[str]:
    """The keys of `COUNTS` for which some sense has a number."""
    return [key for key in COUNTS if any(counts(sense, [key])[0] for sense in table["senses"])]


def counts(line: TableLine, keys: list[str]) -> list[int | None]:
    """A line's numbers under these columns; `None` for 0."""
    frequency = line["frequency"]
    numbers = {
        "sure": frequency["sure"],
        "guessed": frequency["guessed"],
        "implicit": frequency["implicit"],
        "estimate": frequency["estimate"],
    }
    return [numbers[key] or None for key in keys]
