"""Tim O'Gorman's PropBank conversion of SemEval-2010 Task 10: implicit roles beside a text.

NAME.xml points to tokens of NAME.txt, which has one sentence a line. NAME.metadata.json names the
sentences.

Equal lists of candidates are one entity. Lists that only overlap stay separate entities, because
joining them would add antecedents that the file does not give.
"""

import json
import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from ...model import ids
from ...model.corpus import Argument, Document, Entity, Extent, Instance, Mention, Sentence, Token
from ...model.records import Problem
from .. import tagsets, xml
from ..file import File, clean
from ..json_text import decoding
from ..noting import SeenIds, UnreadNames
from ..schema import Schema, Tag
from . import schemes

_RECOVERABLE = {"true": True, "false": False}
_METADATA_KEYS = ("sentence_id", "sentence", "speaker")
_SCHEMA = Schema(
    {
        "ISRLSPANS": Tag("implicit", ignored="sourcefile"),  # the text's own name
        "implicit": Tag("candidate", optional="role sentence predstart predend pos recoverable"),
        "candidate": Tag(optional="sentence start end"),
    }
)


def read(file: File) -> Iterator[Document | Problem]:
    problems = _check(file.root)
    sentences = _sentences(file, problems)
    prefix = tagsets.sense_prefix(file, "pb")
    instances: dict[tuple[Extent, str], Instance] = {}
    entities: dict[frozenset[Extent], Entity] = {}
    for element in file.root:
        line = xml.line(element)
        label, _, roleset = (part.strip() for part in clean(element.get("role")).partition("|"))
        if not (label and roleset):
            message = f"the role {element.get('role', '')!r} is not written like arg1|give.01"
            problems.append(Problem("odd-value", message, line))
        elif target := _extent(element, "predstart", "predend", sentences, problems):
            pos = tagsets.part_of_speech(element.get("pos", ""))
            lemma = roleset.rpartition(".")[0]
            instance = Instance(target, line, lemma, pos, ids.make(prefix, roleset))
            argument = _argument(element, label, problems)
            mentions = _mentions(element, sentences, problems)
            if mentions:
                # Lists that only overlap stay apart: joining them would add antecedents.
                entity = Entity(f"entity{len(entities) + 1}", list(mentions.values()))
                argument.antecedents = [entities.setdefault(frozenset(mentions), entity).name]
            schemes.add_argument(instances.setdefault((target, roleset), instance), argument, "pb")
    in_order = [instances[key] for key in sorted(instances)]
    language, line = tagsets.given_language(file) or "en", xml.line(file.root)
    yield Document(file.stem, language, "pb", line, sentences, in_order, list(entities.values()))
    yield from problems


def _check(root: xml.Element) -> list[Problem]:
    """Report and take out what is not known. Baselines know the root's children by other words."""
    problems = []
    for element in list(root):
        if xml.tag(element) != "implicit":
            message = f"<{xml.tag(element)}> is not read"
            problems.append(Problem("unknown-element", message, xml.line(element)))
            root.remove(element)
    return problems + _SCHEMA.check(root)


def annotation_of(file: File) -> str:
    """Return the name of the annotation whose text or metadata this file is, if there is one."""
    stem, has_suffix = re.subn(r"\.(txt|metadata\.json)$", "", file.name)
    if has_suffix and f"{stem}.xml" in file.folder.names:
        for other in file.others([f"{stem}.xml"]):
            if "<ISRLSPANS" in other.head:
                return other.name
    return ""


def _sentences(file: File, problems: list[Problem]) -> list[Sentence]:
    line = xml.line(file.root)
    text, metadata = (
        str(PurePosixPath(file.name).with_suffix(suffix)) for suffix in (".txt", ".metadata.json")
    )
    if text not in file.folder.names:
        raise file.error(line, f"its text, {text}, is missing; give the folder that holds both")
    sentences = []
    for row in file.folder.file(text).text.split("\n"):
        words = clean(row)
        if words:
            tokens = [Token(word.start(), word.end()) for word in re.finditer(r"\S+", words)]
            sentences.append(Sentence(words, line, tokens))
    if metadata in file.folder.names:
        entries = _metadata(file.folder.file(metadata))
        names = [str(entry["sentence_id"]) for entry in entries]
        if len(names) != len(sentences):
            cause = f"{text} has {len(sentences)} sentences, but {metadata} lists {len(names)}"
            raise file.error(line, cause)
        seen = SeenIds(f"in {metadata}, the sentence_id", problems)
        unread = UnreadNames(f"in {metadata}, the key", _METADATA_KEYS, problems)
        for sentence, name, entry in zip(sentences, names, entries, strict=True):
            sentence.name = name
            seen.add(name, line)
            unread.add(entry, line)
    return sentences


def _metadata(file: File) -> list[dict[str, object]]:
    with decoding(file):
        entries = json.loads(file.text)
    try:
        return [{**entry, "sentence_id": entry["sentence_id"]} for entry in entries]
    except (KeyError, TypeError):
        raise file.error(1, "this is not a list of sentences, each with a sentence_id") from None


def _argument(element: xml.Element, label: str, problems: list[Problem]) -> Argument:
    argument = Argument(label, xml.line(element))
    written = clean(element.get("recoverable"))
    if written.lower() in _RECOVERABLE:
        argument.details["resolvable"] = _RECOVERABLE[written.lower()]
    elif written:
        message = f"recoverable is {written!r}, not True or False"
        problems.append(Problem("odd-value", message, argument.line))
    return argument


def _mentions(
    element: xml.Element, sentences: list[Sentence], problems: list[Problem]
) -> dict[Extent, Mention]:
    """Return the mentions of an implicit role's antecedent, in order.

    The candidates are all mentions of the antecedent, in no order and with repeats.
    """
    mentions: dict[Extent, Mention] = {}
    for candidate in element:
        extent = _extent(candidate, "start", "end", sentences, problems)
        if extent:
            mentions.setdefault(extent, Mention(extent, xml.line(candidate)))
    return {extent: mentions[extent] for extent in sorted(mentions)}


def _extent(
    element: xml.Element, start: str, end: str, sentences: list[Sentence], problems: list[Problem]
) -> Extent | None:
    """Return the words that an element points to, or report why there are none.

    Sentences and tokens count from 0, and the last token is included.
    """
    values = [element.get(name, "") for name in ("sentence", start, end)]
    try:
        sentence, first, last = map(int, values)
    except ValueError:
        code = "odd-value" if all(values) else "missing-value"
        message = f"sentence, {start} and {end} must be numbers, not {values}"
    else:
        tokens = sentences[sentence].tokens if 0 <= sentence < len(sentences) else ()
        if 0 <= first <= last < len(tokens):
            return Extent(sentence, ((tokens[first].start, tokens[last].end),))
        code = "span-outside-sentence"
        message = f"the text has no tokens {first} to {last} in sentence {sentence}"
    problems.append(Problem(code, message, xml.line(element)))
    return None
