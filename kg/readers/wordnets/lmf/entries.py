"""A lexical entry: each of its senses is a predicate."""

from collections.abc import Iterator

from ....model import ids
from ....model.records import Addition, Details, Example, Lemma, Predicate, SynsetLink
from ... import Record, xml
from ...file import clean
from ...xml_values import child_texts, value
from .elements import SCHEMA
from .lexicon import ILI, Wordnet, unlexicalised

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


def read_entry(lexicon: Wordnet, entry: xml.Element) -> Iterator[Record]:
    """Yield an entry's senses with their relations, and what it adds to another lexicon's."""
    has_senses = entry.find("Sense") is not None
    if entry.tag == "LexicalEntry":
        base: xml.Element | None = entry
        if not has_senses:
            lexicon.report("missing-value", "<LexicalEntry> has no sense, so it is not kept", entry)
    else:
        base = lexicon.index.entries.get(value(entry, "id"))
    entries = [entry]
    if base is None:
        if has_senses or _forms(entry) or _entry_frames(entry):
            lexicon.report("missing-value", _not_in_source(value(entry, "id"), "words"), entry)
    elif base is not entry:
        entries = [base, entry]
        yield from _additions(base, entry)
    lemma = None
    if has_senses and base is not None:
        lemma = _lemma(lexicon, entries)
    frames = []
    for element in entries:
        frames += _entry_frames(element)
    for sense in entry.iterchildren(*_SENSES):
        yield from _read_sense(lexicon, sense, lemma, frames)


def _additions(base: xml.Element, extension: xml.Element) -> Iterator[Addition]:
    """Yield the forms and frames that an extension adds to each sense of an entry."""
    added: Details = {
        "addedForm": _forms(extension),
        "subcategorisationFrame": _entry_frames(extension),
    }
    if any(added.values()):
        for sense in base.iterchildren("Sense"):
            yield Addition(ids.make("wn", value(sense, "id")), xml.line(extension), added)


def _read_sense(
    lexicon: Wordnet, sense: xml.Element, lemma: Lemma | None, frames: list[str]
) -> Iterator[Record]:
    name = value(sense, "id")
    if not name:
        yield SCHEMA.missing(sense, "id")
        return
    id = ids.make("wn", name)
    if sense.tag == "Sense":
        yield _sense(lexicon, sense, id, lemma, frames)
    else:
        added: Details = {
            "usageExample": child_texts(sense, "Example"),
            "subcategorisationFrame": lexicon.frames.get(name),
        }
        if any(added.values()):
            yield Addition(id, xml.line(sense), added)
    yield from lexicon.relations(id, sense.findall("SenseRelation"))


def _lemma(lexicon: Wordnet, entries: list[xml.Element]) -> Lemma | None:
    """Return an entry's lemma with its other forms.

    `entries` are the entry that has the lemma, then any that extends it.
    """
    lemma = entries[0].find("Lemma")
    if lemma is None or not (text := value(lemma, "writtenForm")):
        lexicon.report("missing-value", "the entry has no lemma", entries[-1])
        return None
    code = value(lemma, "partOfSpeech")
    if code not in _POS:
        message = f"partOfSpeech={code!r} is none of {' '.join(_POS)}"
        lexicon.report("odd-value" if code else "missing-value", message, entries[-1])
    forms: dict[str, None] = {}
    for entry in entries:
        forms |= dict.fromkeys(_forms(entry))
    forms.pop(text, None)
    return Lemma(text, _POS.get(code, ""), xml.line(entries[-1]), variants=list(forms))


def _sense(
    lexicon: Wordnet, sense: xml.Element, id: ids.Ref, lemma: Lemma | None, frames: list[str]
) -> Predicate:
    name, line, synset_name = value(sense, "id"), xml.line(sense), value(sense, "synset")
    synset = lexicon.index.synsets.get(synset_name) if synset_name else None
    if not synset_name:
        lexicon.report("missing-value", "<Sense> has no synset", sense, id)
    elif synset is None:
        lexicon.report("missing-value", _not_in_source(synset_name, "ili"), sense, id)
    frames = frames + lexicon.frames.get(name, [])
    for reference in value(sense, "subcat").split():
        frame = lexicon.index.frames.get(reference)
        if frame:
            frames.append(frame)
        else:
            lexicon.report("odd-value", f"subcat={reference!r} names no frame", sense, id)
    examples, translations = [], []
    for example in sense.iterchildren("Example"):
        text = clean(example.text)
        if text and _in_lexicon_language(lexicon, example):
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


def _definition(lexicon: Wordnet, synset: xml.Element) -> str:
    """Return the first definition in the lexicon's language, else the first, else CILI's."""
    written = [e for e in synset.iterchildren("Definition") if clean(e.text)]
    in_language = [e for e in written if _in_lexicon_language(lexicon, e)]
    definitions = in_language or written or synset.findall("ILIDefinition")
    return clean(definitions[0].text) if definitions else ""


def _in_lexicon_language(lexicon: Wordnet, element: xml.Element) -> bool:
    return value(element, "language").lower() in ("", lexicon.language.lower())


def _not_in_source(name: str, what: str) -> str:
    return (
        f"{name} is not defined in this source, so its {what} cannot be used;"
        " an extension needs its base wordnet in the same folder or archive"
    )


def _entry_frames(entry: xml.Element) -> list[str]:
    """Return the frames that name no senses, and so hold for all of the entry's."""
    behaviours = entry.iterchildren("SyntacticBehaviour")
    return [value(e, "subcategorizationFrame") for e in behaviours if not value(e, "senses")]


def _forms(entry: xml.Element) -> list[str]:
    forms = [value(form, "writtenForm") for form in entry.iterchildren("Form")]
    return list(filter(None, forms))
