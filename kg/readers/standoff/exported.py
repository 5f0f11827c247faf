"""WebAnno TSV 3 as `annotate export` writes it: it says itself what options would otherwise say.

The usual layers hold what they can. The rest is JSON, in the feature `details` of SemPred and
SemArg, and in a layer of keys and values. docs/reference/formats/webanno.md has the layout.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

from pydantic import TypeAdapter

from ...model import ids, packing
from ...model.corpus import (
    Argument,
    Document,
    Entity,
    Extent,
    Instance,
    Mention,
    Phrase,
    Sentence,
    Token,
)
from ...model.families import ANCORA, PROPBANK
from ...model.languages import LANGUAGE
from ...model.lexicons import BUILT_IN
from ...model.records import Details, Span
from .. import tagsets
from ..ancora.common import argument_details, role_name
from ..file import File
from ..noting import UnreadNames
from . import tsv

CREDITS = ("title", "version", "licence", "citation")
PARTICLE = "Particle"
CONTINUATION = "C-"
FEATURES = {
    "SemArg": ("details",),
    "SemPred": ("category", "details"),
    "Detail": ("key", "value"),
    "CoreferenceLink": ("referenceRelation", "referenceType"),
}
"""The layers that are read, with their features other than slots."""
_KEYS = ("name", "language", "scheme", "annotator", "automatic", "document", "sentence", "entity")
_SYNTAX = TypeAdapter(tuple[list[Token], list[Phrase]])
_SPANS = TypeAdapter(tuple[Span, ...])
_NAMES = TypeAdapter(list[str])
_TEXT = TypeAdapter(str)


def argument(label: str, sense: str, scheme: str) -> Argument:
    """Return the argument that a label stands for. In AnCora, it is a pair such as arg0-agt."""
    family, role = BUILT_IN.family(scheme), label
    details: Details = {}
    if family is ANCORA and "-" in label:
        label, _, thematic = label.partition("-")
        role, details = role_name(label, thematic), argument_details(label, thematic)
    elif family is PROPBANK:
        role = tagsets.label(label, scheme).role
    return Argument(label, 0, ids.child(sense, role) if sense and role else "", details=details)


def read(file: File, table: tsv.Export) -> Document:
    """Return the file's document. Its layers refer to each other, so no row may be damaged."""
    if table.problems:
        raise file.error(table.problems[0].line, table.problems[0].message)
    return _ExportReader(file, table).document()


def _check_spans(spans: Iterable[Span], sentence: Sentence) -> None:
    for start, end in spans:
        if not 0 <= start <= end <= len(sentence.text):
            raise ValueError(f"the span {start}-{end} lies outside its sentence")


class _ExportReader:
    def __init__(self, file: File, table: tsv.Export) -> None:
        self._file, self._table = file, table
        self._layers: dict[str, list[tsv.Annotation]] = defaultdict(list)
        for layer in table.layers:
            if layer.name not in ("POS", "Lemma"):
                self._layers[layer.name] = table.annotations(layer)
        self._stated: dict[str, list[tsv.Annotation]] = defaultdict(list)
        unread = UnreadNames("in Detail, the key", (*_KEYS, *CREDITS), table.problems)
        for each in self._layers["Detail"]:
            key = each.value("key")
            self._stated[key].append(each)
            if not key.startswith("mention "):
                unread.add([key], each.rows[0].line)
        self._fillers = {(a.rows[0].address, a.number): a for a in self._layers["SemArg"]}
        self._scheme = self._first_stated("scheme")

    def document(self) -> Document:
        name, language = self._first_stated("name"), self._first_stated("language")
        if not name or not LANGUAGE.fullmatch(language):
            raise self._file.error(1, "the layer Detail lacks the document's name or language tag")
        document = Document(name, language, self._scheme, 1, self._table.sentences)
        document.annotator = self._first_stated("annotator")
        document.automatic = self._first_stated("automatic") == "true"
        document.credits = {
            key: self._first_stated(key) for key in CREDITS if self._first_stated(key)
        }
        for each in self._stated["document"]:
            with self._json(each, "value") as details:
                document.details = self._details(details)
        for each in self._stated["sentence"]:
            self._describe_sentence(each)
        document.entities = self._entities()
        document.instances = [self._instance(each) for each in self._layers["SemPred"]]
        return document

    def _first_stated(self, key: str) -> str:
        return self._stated[key][0].value("value") if self._stated[key] else ""

    @contextmanager
    def _json(self, each: tsv.Annotation, feature: str) -> Iterator[dict[str, Any]]:
        """Open a feature's JSON. Whatever is wrong with it becomes an error at its line."""
        try:
            yield dict(json.loads(each.value(feature) or "{}"))
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            cause = f"the feature {feature} cannot be read: {str(error).splitlines()[0]}"
            raise self._file.error(each.rows[0].line, cause) from None

    def _details(self, packed: dict[str, Any]) -> Details:
        return packing.unpack_details(packed, self._id)

    def _id(self, written: str) -> ids.Ref:
        prefix, *names = written.split(":")
        if not names or prefix not in self._file.folder.lexicons.namespaces:
            raise ValueError(f"{written!r} is not an id of a lexicon that the hub knows")
        id = ids.make(prefix, unquote(names[0]))
        for name in names[1:]:
            id = ids.child(id, unquote(name))
        return id

    def _describe_sentence(self, each: tsv.Annotation) -> None:
        sentence = self._table.sentences[each.rows[0].sentence]
        with self._json(each, "value") as stated:
            sentence.name = _TEXT.validate_python(stated.get("name", ""))
            if "tokens" not in stated:
                return
            tokens, phrases = _SYNTAX.validate_python((stated["tokens"], stated["phrases"]))
            for number, phrase in enumerate(phrases):
                has_parent = phrase.parent is None or 0 <= phrase.parent < len(phrases)
                if not (has_parent and phrase.first >= 0 and phrase.last < len(tokens)):
                    raise ValueError(f"phrase {number + 1} lies outside its sentence")
            _check_spans([(token.start, token.end) for token in tokens], sentence)
            if not all(0 <= (token.head or 0) <= len(tokens) for token in tokens):
                raise ValueError("a token's head lies outside its sentence")
            sentence.tokens, sentence.phrases = tokens, phrases

    def _extent(self, each: tsv.Annotation, stated: dict[str, Any]) -> Extent:
        """Return an annotation's words, and take what `stated` adds to them out of it."""
        extent = self._table.extent(each)
        if not extent:
            raise ValueError("its span runs into another sentence")
        if "spans" in stated:
            extent = extent._replace(spans=_SPANS.validate_python(stated.pop("spans")))
        if "head" in stated:
            extent = extent._replace(head=_SPANS.validate_python([stated.pop("head")])[0])
        if not extent.spans:
            raise ValueError("it has no span")
        sentence = self._table.sentences[extent.sentence]
        _check_spans([*extent.spans, extent.head or (0, 0)], sentence)
        return extent._replace(
            empty_nodes=tuple(_NAMES.validate_python(stated.pop("emptyNodes", []))),
            concept=_TEXT.validate_python(stated.pop("concept", "")),
        )

    def _entities(self) -> list[Entity]:
        entities: dict[str, Entity] = {}
        for each in self._stated["entity"]:
            with self._json(each, "value") as stated:
                name = _TEXT.validate_python(stated.pop("name"))
                entities[name] = Entity(name, [], self._details(stated))
        described = {each.value("key"): each for each in self._layers["Detail"]}
        for link in sorted(self._layers["CoreferenceLink"], key=lambda a: ids.natural(a.number)):
            label, _, number = link.values.get("referenceRelation", "").rpartition("->")
            name = tsv.value(label) or f"chain{number.partition('-')[0]}"
            with self._json(described.get(f"mention {number}", link), "value") as stated:
                mention = Mention(self._extent(link, stated), link.rows[0].line)
                mention.category = link.value("referenceType")
                if "minimal" in stated:
                    (mention.minimal,) = _SPANS.validate_python([stated.pop("minimal")])
                    _check_spans([mention.minimal], self._table.sentences[mention.extent.sentence])
                mention.details = self._details(stated)
            entities.setdefault(name, Entity(name, [])).mentions.append(mention)
        return list(entities.values())

    def _instance(self, predicate: tsv.Annotation) -> Instance:
        with self._json(predicate, "details") as stated:
            instance = Instance(self._extent(predicate, stated), predicate.rows[0].line)
            instance.lemma = _TEXT.validate_python(stated.pop("lemma", ""))
            instance.pos = stated.pop("pos", "")
            if not re.fullmatch("[A-Za-z]*", instance.pos):
                raise ValueError(f"{instance.pos!r} is not a part of speech")
            fitting = _NAMES.validate_python(stated.pop("fitting", []))
            instance.details = self._details(stated)
            sense = predicate.value("category")
            if ":" in sense and ids.prefix(sense) in self._file.folder.lexicons:
                instance.sense, instance.fitting = self._id(sense), list(map(self._id, fitting))
            elif sense:
                instance.details["written"] = sense
            slot_cells = list(predicate.values.values())[:2]  # the slots come first in SemPred
            labels, targets = (tsv.split(cell, ";") for cell in slot_cells)
            for label, target in zip(labels, targets, strict=True):
                if tsv.value(label):
                    self._fill(instance, tsv.value(label), target)
        return instance

    def _fill(self, instance: Instance, label: str, target: str) -> None:
        filler = self._fillers.get(tsv.numbered(target))
        if not filler:
            raise ValueError(f"the slot {label} points to {target}, where no argument starts")
        with self._json(filler, "details") as stated:
            extent = self._extent(filler, stated)
            if stated.pop("continues", False):
                continued: Instance | Argument = instance
                if label != PARTICLE and instance.arguments:
                    continued = instance.arguments[-1]
                if continued.extent:
                    spans = tuple(sorted({*continued.extent.spans, *extent.spans}))
                    continued.extent = continued.extent._replace(spans=spans)
                return
            is_implicit = "antecedents" in stated
            if is_implicit and BUILT_IN.family(self._scheme) is ANCORA:
                label = label.removeprefix("i")
            added = argument(label, instance.sense, self._scheme)
            added.line = instance.line
            added.extent = None if is_implicit else extent
            added.antecedents = _NAMES.validate_python(stated.pop("antecedents", []))
            role = stated.pop("role", added.role)
            added.role = self._id(_TEXT.validate_python(role)) if role and instance.sense else ""
            added.details |= self._details(stated)
            instance.arguments.append(added)
