"""Whose labels a file uses, for formats that can hold any scheme, and the ids that they stand for.

A reader leaves each sense as the detail `written` and each label as the file has it. `scheme` then
judges the file as a whole, and `identify` gives the ids.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from ...model import ids
from ...model.corpus import Argument, Instance
from ...model.records import Problem
from .. import tagsets
from ..ancora.common import predicate_id
from ..file import File
from .entities import Entities, separate_implicit

_LANGUAGES = {"ri": "de", "event-nominals": "zh"}
"""The schemes that are made for one language."""

_NO_SENSE = "XXX"
_SEPARATOR = re.compile(r"[\s,;|]+")
_UNIT = re.compile(r"(?:gn:)?(l[0-9]+)")
_PROTO_FRAME = re.compile(r".+-salsa")
_SENSES = {
    "ri": re.compile(rf"{_NO_SENSE}|{_UNIT.pattern}({_SEPARATOR.pattern}.*)?"),
    "event-nominals": re.compile(r"VV|VN|NN"),
    "pb": re.compile(r"[\w'-]+\.([0-9]{2,3}|LV)"),
    "vn": re.compile(r"[a-z_]+-[0-9]+(\.[0-9]+)+(-[0-9]+)*"),
    "fn": re.compile(rf"[A-Z][a-z]+([_-][A-Za-z0-9]+)*|{_PROTO_FRAME.pattern}"),
}
_SPELLING = {"pb": "pb", "nb": "pb", "event-nominals": "pb", "ancora": "ancora"}
"""The schemes whose labels have several spellings, and whose rules those follow."""


def scheme(file: File, instances: Sequence[Instance], problems: list[Problem]) -> str:
    """Return the scheme that the senses show, else the one that the user gave."""
    if not instances:
        return "coreference"
    chosen = tagsets.chosen_scheme(file, _inferred(instances))
    if not chosen:
        message = "the labels do not show which scheme they belong to, so they link to no lexicon"
        problems.append(Problem("unknown-scheme", message, instances[0].line))
    return chosen


def identify(
    file: File,
    instances: Sequence[Instance],
    entities: Entities,
    scheme: str,
    language: str,
    problems: list[Problem],
) -> None:
    """Give the instances their senses, and the arguments their roles."""
    prefix = tagsets.sense_prefix(file, scheme, language)
    for instance in instances:
        problems += _identify_sense(instance, scheme, prefix, language)
        arguments, instance.arguments = instance.arguments, []
        for argument in arguments:
            add_argument(instance, argument, scheme)
    if scheme == "ancora":
        separate_implicit(instances, entities)


def language(file: File, scheme: str, problems: list[Problem], implied: str = "") -> str:
    """Return the language of a file that states none. `implied` is what its tags make certain."""
    known = tagsets.given_language(file) or implied or _LANGUAGES.get(scheme)
    if known:
        return known
    message = "the file does not state its language, and its labels do not show it"
    problems.append(Problem("unknown-language", message, 1))
    return "und"


def add_argument(instance: Instance, argument: Argument, scheme: str) -> None:
    """Spell the label as its scheme does, and name the role that it claims to fill."""
    role = argument.label
    if scheme in _SPELLING and "|" not in role:
        label = tagsets.label(role, _SPELLING[scheme])
        argument.label, role = label.name, label.role
        argument.details |= label.details
        if label.continues and _continue_earlier(instance, argument):
            return
    if instance.sense and role:
        argument.role = ids.child(instance.sense, role)
    instance.arguments.append(argument)


def _continue_earlier(instance: Instance, part: Argument) -> bool:
    """Add a part's words to the last argument with its label. Return whether there is one."""
    for earlier in reversed(instance.arguments):
        if earlier.label == part.label and earlier.extent and part.extent:
            spans = tuple(sorted({*earlier.extent.spans, *part.extent.spans}))
            earlier.extent = earlier.extent._replace(spans=spans)
            earlier.marks = (*earlier.marks, *part.marks)
            return True
    return False


def _shape(sense: str) -> str:
    """Return the scheme whose senses are written like this one, or ""."""
    for name, pattern in _SENSES.items():
        if pattern.fullmatch(sense):
            return name
    return ""


def _inferred(instances: Sequence[Instance]) -> str:
    """Return the scheme that most senses have the shape of. One mistyped sense does not hide it."""
    shapes: Counter[str] = Counter()
    labels = []
    for instance in instances:
        sense = instance.details.get("written")
        if sense and sense != _NO_SENSE:
            shapes[_shape(str(sense))] += 1
        labels += [argument.label for argument in instance.arguments]
    if not shapes:
        return ""
    ((commonest, count),) = shapes.most_common(1)
    if 2 * count <= shapes.total() or (commonest == "fn" and tagsets.scheme_of(labels)):
        return ""
    return commonest


def _identify_sense(
    instance: Instance, scheme: str, prefix: str, language: str
) -> Iterator[Problem]:
    written = str(instance.details.get("written") or "")
    if scheme == "ri":
        yield from _identify_units(instance, written)
    elif not written or written.startswith("?"):  # as `relabel` marks a sense that it left
        return
    elif scheme == "event-nominals" and _shape(written) == scheme:
        instance.details["reading"] = instance.details.pop("written")
    elif scheme == "fn" and _PROTO_FRAME.fullmatch(written):
        instance.details["protoFrame"] = True
    elif scheme == "ancora" and written.startswith(("verb.", "noun.")):
        instance.sense = predicate_id(written, language)
        instance.details |= tagsets.noun_details(written)
        del instance.details["written"]
    elif prefix and _shape(written) in ("", "pb" if scheme == "nb" else scheme):
        instance.sense = ids.make(prefix, written)
        del instance.details["written"]
    elif scheme:
        yield Problem("odd-value", f"{written!r} is not a sense of scheme {scheme}", instance.line)


def _identify_units(instance: Instance, written: str) -> Iterator[Problem]:
    """Give an instance the GermaNet units that its sense lists.

    The best sense is the detail `best` if the reader found one, else the first listed.
    """
    listed = [name for name in _SEPARATOR.split(written) if name]
    best = str(instance.details.pop("best", "") or next(iter(listed), ""))
    units = {}
    for name in dict.fromkeys([*listed, best]):
        unit = _UNIT.fullmatch(name)
        if unit:
            units[name] = ids.make("gn", unit[1])
        elif name and name != _NO_SENSE:
            message = f"{name!r} is neither a GermaNet lexical unit, such as l74230, nor XXX"
            yield Problem("odd-value", message, instance.line)
    instance.sense = units.get(best, "")
    fitting = listed or [best]
    instance.fitting = list(dict.fromkeys(units[name] for name in fitting if name in units))
    if all(name in units for name in [*listed, best]):
        instance.details.pop("written", None)
    else:
        instance.details["written"] = written if best in listed else f"{best} {written}".strip()
