"""A lexical entry: each of its senses is a predicate."""

from collections.abc import Iterator

from ....model import ids
from ....model.records import Addition, Details, Example, Lemma, Predicate, SynsetLink
from ... import Record, xml
from ...elements import children, required, value
from ...file import clean
from .lexicon import ILI, Lexicon, texts, unlexicalised

_POS = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "s": "adjective",
    "r": "adverb",
    "c": "conjunction",
    "p": "adposition",
    **dict.fromkeys("txu", ""),  # phrase, other, unknown
}
_SENSES = ("Sense", "ExternalSense")
_IN_ENTRY = ("Lemma", "ExternalLemma", "Form", "ExternalForm", *_SENSES, "SyntacticBehaviour")
_IN_SENSE = ("SenseRelation", "Example", "Count")


def read_entry(lexicon: Lexicon, entry: xml.Element) -> Iterator[Record]:
    senses = [e for e in children(entry, _IN_ENTRY, lexicon.problems) if e.tag in _SENSES]
    external = entry.tag == "ExternalLexicalEntry"
    base = lexicon.index.entries.get(value(entry, "id")) if external else entry
    own = [sense for sense in senses if sense.tag == "Sense"]
    if not external and not own:
        lexicon.report("missing-value", "<LexicalEntry> has no sense, so it is not kept", entry)
    if base is None and (own or _forms(entry) or _entry_frames(entry)):
        lexicon.report("missing-value", _not_in_source(value(entry, "id"), "words"), entry)
    if external and base is not None:
        for sense in base.iterchildren("Sense"):
            added: Details = {
                "addedForm": _forms(entry),
                "subcategorisationFrame": _entry_frames(entry),
            }
            if any(added.values()):
                yield Addition(ids.make("wn", value(sense, "id")), xml.line(entry), added)
    entries = [base, entry] if external and base is not None else [entry]
    lemma = _lemma(lexicon, entries) if own and base is not None else None
    frames = [frame for element in entries for frame in _entry_frames(element)]
    for sense in senses:
        if not (name := required(sense, "id", lexicon.problems)):
            continue
        id = ids.make("wn", name)
        content = list(children(sense, _IN_SENSE, lexicon.problems))
        if sense.tag == "Sense":
            yield _sense(lexicon, sense, id, lemma, frames)
        else:
            added = {
                "usageExample": texts(sense, "Example"),
                "subcategorisationFrame": lexicon.frames.get(name),
            }
            if any(added.values()):
                yield Addition(id, xml.line(sense), added)
        yield from lexicon.relations(id, [e for e in content if e.tag == "SenseRelation"])


def _lemma(lexicon: Lexicon, entries: list[xml.Element]) -> Lemma | None:
    """`entries` are the entry that has the lemma, then any that extends it."""
    lemma = entries[0].find("Lemma")
    if lemma is None or not (text := value(lemma, "writtenForm")):
        lexicon.report("missing-value", "the entry has no lemma", entries[-1])
        return None
    code = value(lemma, "partOfSpeech")
    if code not in _POS:
        message = f"partOfSpeech={code!r} is none of {' '.join(_POS)}"
        lexicon.report("odd-value" if code else "missing-value", message, entries[-1])
    forms = dict.fromkeys(form for entry in entries for form in _forms(entry) if form != text)
    return Lemma(text, _POS.get(code, ""), xml.line(entries[-1]), variants=list(forms))


def _sense(
    lexicon: Lexicon, sense: xml.Element, id: ids.Ref, lemma: Lemma | None, frames: list[str]
) -> Predicate:
    name, line, synset_name = value(sense, "id"), xml.line(sense), value(sense, "synset")
    synset = lexicon.index.synsets.get(synset_name) if synset_name else None
    if not synset_name:
        lexicon.report("missing-value", "<Sense> has no synset", sense, id)
    elif synset is None:
        lexicon.report("missing-value", _not_in_source(synset_name, "ili"), sense, id)
    frames = frames + lexicon.frames.get(name, [])
    for reference in value(sense, "subcat").split():
        if frame := lexicon.index.frames.get(reference):
            frames.append(frame)
        else:
            lexicon.report("odd-value", f"subcat={reference!r} names no frame", sense, id)
    examples, translations = [], []
    for example in sense.iterchildren("Example"):
        if (text := clean(example.text)) and _in_own_language(lexicon, example):
            examples.append(Example(text, xml.line(example)))
        elif text:
            translations.append(text)
    ili = "" if synset is None else value(synset, "ili")
    return Predicate(
        id,
        "WordnetSense",
        lemma.text if lemma else name,
        lexicon.language,
        line,
        "" if synset is None else _definition(lexicon, synset),
        lemmas=[lemma] if lemma else (),
        examples=examples,
        links=[SynsetLink(id, f"ili:{ili}", line)] if ILI.fullmatch(ili) else (),
        details={
            "synset": ids.make("wn", synset_name) if synset_name else None,
            "subcategorisationFrame": list(dict.fromkeys(frames)),
            "usageExample": translations,
            "artificial": unlexicalised(sense),
            "confidence": lexicon.confidence(sense, id),
        },
    )


def _definition(lexicon: Lexicon, synset: xml.Element) -> str:
    """The first in the lexicon's language, else the first, else the one proposed for CILI."""
    written = [e for e in synset.iterchildren("Definition") if clean(e.text)]
    own = [e for e in written if _in_own_language(lexicon, e)]
    found = own or written or synset.findall("ILIDefinition")
    return clean(found[0].text) if found else ""


def _in_own_language(lexicon: Lexicon, element: xml.Element) -> bool:
    return value(element, "language").lower() in ("", lexicon.language.lower())


def _not_in_source(name: str, what: str) -> str:
    return (
        f"{name} is not defined in this source, so its {what} cannot be used;"
        " an extension needs its base wordnet in the same folder or archive"
    )


def _entry_frames(entry: xml.Element) -> list[str]:
    """Those that name no senses, and so hold for all of the entry's."""
    behaviours = entry.iterchildren("SyntacticBehaviour")
    return [value(e, "subcategorizationFrame") for e in behaviours if not value(e, "senses")]


def _forms(entry: xml.Element) -> list[str]:
    return [text for form in entry.iterchildren("Form") if (text := value(form, "writtenForm"))]
