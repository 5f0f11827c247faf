"""Wordnets of any language in WN-LMF 1.0 to 1.4, with their extensions."""

from collections.abc import Iterator
from contextlib import suppress

from ....errors import InputError
from ....model import ids
from ....model.records import Addition, Details, Problem, Thing
from ... import Record, xml
from ...file import File, clean
from ...schema import repeated_children, repeated_ids
from ...xml_values import child_texts, value
from .elements import SCHEMA
from .entries import read_entry
from .lexicon import ENTRIES, ILI, Index, Wordnet, dublin_core, unlexicalised

_SYNSETS = ("Synset", "ExternalSynset")
_REFERENCES = {
    "SenseRelation": "target",
    "SynsetRelation": "target",
    "SyntacticBehaviour": "senses",
    "Synset": "members",
}
"""The attributes that name senses or synsets. A sense's own synset is checked where it is read."""


def read(file: File) -> Iterator[Record]:
    problems = SCHEMA.check(file.root)
    index = Index()
    if file.root.find("LexiconExtension") is not None:
        for root in _neighbours(file):
            index.add(root)
    index.add(file.root)
    for lexicon in file.root:
        yield from _records(Wordnet(lexicon, file.folder.language, index, problems))
    yield from problems
    yield from repeated_ids(file.root.iter("LexicalEntry", "Form", "SyntacticBehaviour"), "id")
    yield from repeated_children(file.root.iter("Lemma"))
    yield from _dangling(file.root)


def _dangling(root: xml.Element) -> Iterator[Problem]:
    """Report each id that is named and not defined, unless a lexicon says that it needs another."""
    if root.find("LexiconExtension") is not None or root.find("*/Requires") is not None:
        return
    defined = {value(element, "id") for element in root.iter("LexicalEntry", "Sense", "Synset")}
    for element in root.iter(*_REFERENCES):
        attribute = _REFERENCES[str(element.tag)]
        for name in element.get(attribute, "").split():
            if clean(name) not in defined:
                message = f"{name}, in the {attribute} of <{element.tag!s}>, is not in this file"
                yield Problem(
                    "dangling-reference", message, xml.line(element), ids.make("wn", name)
                )


def _neighbours(file: File) -> Iterator[xml.Element]:
    """Yield the source's other wordnets: an extension's base is usually a file of its own."""
    for other in file.others(name for name in file.folder.names if name != file.name):
        if "<LexicalResource" in other.head:
            with suppress(InputError):  # reported when that file's turn comes
                yield other.root


def _records(lexicon: Wordnet) -> Iterator[Record]:
    yield _metadata(lexicon)
    for child in lexicon.element:
        if child.tag in ENTRIES:
            yield from read_entry(lexicon, child)
        elif child.tag in _SYNSETS:
            yield from _synset(lexicon, child)


def _metadata(lexicon: Wordnet) -> Thing:
    element = lexicon.element
    details: Details = {
        "label": value(element, "label"),
        "wordnetLanguage": lexicon.language,
        "wordnetVersion": value(element, "version"),
        "wordnetLicence": value(element, "license"),
        "wordnetCitation": value(element, "citation"),
        "wordnetAddress": value(element, "url"),
        "extendsWordnet": _dependencies(element, "Extends"),
        "requiresWordnet": _dependencies(element, "Requires"),
        "confidence": lexicon.confidence(element, lexicon.id),
    }
    return Thing(lexicon.id, "Wordnet", xml.line(element), details)


def _synset(lexicon: Wordnet, synset: xml.Element) -> Iterator[Record]:
    name = value(synset, "id")
    id, line, ili = ids.make("wn", name), xml.line(synset), value(synset, "ili")
    details: Details = {
        "definition": child_texts(synset, "Definition") or child_texts(synset, "ILIDefinition"),
        "usageExample": child_texts(synset, "Example"),
    }
    if synset.tag == "Synset":
        # "in" proposes a new concept.
        if ili not in ("", "in") and not ILI.fullmatch(ili):
            lexicon.report("odd-value", f"ili={ili!r} is not an id such as i32996", synset, id)
        details |= {
            "label": ", ".join(lexicon.index.words.get(name, ())) or name,
            "inWordnet": lexicon.id,
            "iliConcept": ids.make("ili", ili) if ILI.fullmatch(ili) else None,
            "semanticField": value(synset, "lexfile") or dublin_core(synset, "subject"),
            "artificial": unlexicalised(synset),
            "confidence": lexicon.confidence(synset, id),
        }
        yield Thing(id, "Synset", line, details)
    elif any(details.values()):
        yield Addition(id, line, details)
    yield from lexicon.relations(id, synset.findall("SynsetRelation"))


def _dependencies(lexicon: xml.Element, tag: str) -> list[str]:
    # Version 1.4 renames id to ref.
    return [
        f"{value(e, 'ref') or value(e, 'id')}:{value(e, 'version')}"
        for e in lexicon.iterchildren(tag)
    ]
