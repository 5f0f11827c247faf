"""FrameNet's annotation: full-text documents, and the exemplar sentences of a lexical unit."""

import re
import unicodedata
from collections.abc import Iterator

from ...model import ids
from ...model.corpus import LICENSING, Argument, Document, Extent, Instance, Sentence
from ...model.records import Details, Problem, Span
from .. import NothingToReadError, tagsets, xml
from ..file import File, clean
from ..noting import UnreadNames
from ..tabular.columns import as_token
from . import elements
from .frames import NOT_LEMMA, PARTS_OF_SPEECH

_Layers = dict[str, list[xml.Element]]
_SET_ID = re.compile(rb"""<annotationSet\b[^>]*\sID\s*=\s*["']([0-9]+)""")


def read(file: File) -> Iterator[Document | Problem]:
    root = file.root
    exemplars = xml.tag(root) == "lexUnit"
    problems = elements.check(root)
    unread = UnreadNames("the layer", elements.KNOWN_LAYERS, problems)
    name = _exemplars_name(file) if exemplars else _text_name(file)
    document = Document(name, tagsets.given_language(file) or "en", "fn", xml.line(root))
    prefix = tagsets.sense_prefix(file, "fn", document.language)
    elsewhere = _full_text_sets(file) if exemplars else frozenset()
    for element in root.iter("{*}sentence"):
        sets = list(element.iterchildren("{*}annotationSet"))
        new_sets = sets
        if elsewhere:
            new_sets = [each for each in sets if each.get("ID") not in elsewhere]
        if new_sets or not sets:
            sentence = _AnnotatedSentence(document, prefix, element, problems)
            sentence.read(new_sets, root if exemplars else None, unread)
    if not document.sentences and not problems:
        raise NothingToReadError(
            "a FrameNet lexical unit with no exemplars of its own"
            if exemplars
            else "a FrameNet document with no sentences"
        )
    if document.sentences:
        yield document
    yield from problems


def _text_name(file: File) -> str:
    for corpus in file.root.iterfind("{*}header/{*}corpus"):
        for text in corpus:
            # Release 1.5 gives a document only a description.
            parts = clean(corpus.get("name")), clean(text.get("name") or text.get("description"))
            if all(parts):
                return "/".join(parts)
    return file.stem


def _exemplars_name(file: File) -> str:
    frame, unit = clean(file.root.get("frame")), clean(file.root.get("name"))
    return f"lu/{frame}/{unit}" if frame and unit else file.stem


def _full_text_sets(file: File) -> frozenset[str]:
    """Return the annotation sets in this source's fulltext/, which the files in lu/ repeat."""
    folder = file.folder
    if "full-text sets" not in folder.memo:
        names = (name for name in folder.names if re.search(r"(^|/)fulltext/[^/]+\.xml$", name))
        set_ids: set[str] = set()
        for text in file.others(names):
            set_ids.update(id.decode() for id in _SET_ID.findall(text.markup))
        folder.memo["full-text sets"] = frozenset(set_ids)
    sets: frozenset[str] = folder.memo["full-text sets"]
    return sets


class _AnnotatedSentence:
    def __init__(
        self, document: Document, prefix: str, element: xml.Element, problems: list[Problem]
    ) -> None:
        self.document, self.element, self.problems = document, element, problems
        self.prefix = prefix
        self.index = len(document.sentences)
        self.sentence = Sentence((element.findtext("{*}text") or "").rstrip(), xml.line(element))
        document.sentences.append(self.sentence)

    def read(self, sets: list[xml.Element], unit: xml.Element | None, unread: UnreadNames) -> None:
        """Add the sentence's tokens and instances to the document.

        `unit` is the root of an exemplar file, which names the frame for all its sets.
        """
        if unit is None:  # one exemplar can serve several units, and is no annotator's copy
            self.sentence.name = self.element.get("ID", "")
        layered = [(element, _layers(element, unread)) for element in sets]
        for _, layers in layered:
            tags = layers.get("PENN") or layers.get("BNC")
            if tags and not self.sentence.tokens:
                self._tokenise(tags[0])
        self._compose()
        for element, layers in layered:
            if unit is not None and ("Target" in layers or "FE" in layers):
                self._instance(element, layers, unit.get("frame"), unit.get("name"))
            elif "Target" in layers or "FE" in layers or element.get("frameName"):
                self._instance(element, layers, element.get("frameName"), element.get("luName"))

    def _tokenise(self, layer: xml.Element) -> None:
        # Some quotation marks of the BNC have a tag but no length.
        tokens = []
        for label in layer:
            span = self._span(label, 0)
            if span:
                tokens.append(as_token((*span, "", label.get("name", ""), None, "")))
        self.sentence.tokens = sorted(tokens)

    def _compose(self) -> None:
        """Compose the text's accents, where its offsets allow that.

        An editor that decomposes accents leaves offsets that count the composed text.
        """
        sentence = self.sentence
        if unicodedata.is_normalized("NFC", sentence.text):
            return
        composed = unicodedata.normalize("NFC", sentence.text)
        end = sentence.tokens[-1].end if sentence.tokens else 0
        if len(composed) in (end, len(sentence.text)):
            sentence.text = composed
        elif end != len(sentence.text):
            cause = "the text has decomposed accents, which its offsets may or may not count"
            self._report("odd-value", cause, self.element)

    def _instance(
        self, element: xml.Element, layers: _Layers, frame: str | None, unit: str | None
    ) -> None:
        targets = _labels(layers, "Target")
        spans = list(filter(None, map(self._span, targets)))
        if not spans:
            self._report("missing-value", "the annotation set has no target in its text", element)
            return
        frame = clean(frame)
        if not frame:
            self._report("missing-value", "the annotation set names no frame", element)
        unit = clean(unit)
        details: Details = {}
        people = {label.get("cBy", "") for label in targets + _labels(layers, "FE")} - {""}
        if people:
            details["annotatedBy"] = sorted(people)
        status = element.get("status", "MANUAL")
        if status != "MANUAL":
            details["annotationSetStatus"] = status
        if any(label.get("name") == "Metaphor" for label in _labels(layers, "Sent")):
            details["metaphor"] = True
        instance = Instance(
            Extent(self.index, tuple(sorted(set(spans)))),
            xml.line(element),
            clean(NOT_LEMMA.sub("", unit)),
            PARTS_OF_SPEECH.get(unit.partition(".")[2].rpartition(".")[2].upper(), ""),
            ids.make(self.prefix, frame) if frame else "",
            details=details,
        )
        syntax = {"function": _by_offsets(layers, "GF"), "phraseType": _by_offsets(layers, "PT")}
        for layer in layers.get("FE", ()):
            self._elements(instance, layer, syntax)
        self.document.instances.append(instance)

    def _elements(
        self, instance: Instance, layer: xml.Element, syntax: dict[str, dict[object, str]]
    ) -> None:
        """Give an instance the arguments of one FE layer.

        Within one rank, labels of the same name are the parts of one argument.
        """
        parts: dict[str, list[tuple[Span, xml.Element]]] = {}
        first = len(instance.arguments)
        for label in layer:
            name, kind = clean(label.get("name")), label.get("itype")
            if not name:
                self._report("missing-value", "the frame element has no name", label)
            elif kind:
                self._unexpressed(
                    _add_argument(instance, name, label), kind, instance.extent, label
                )
            elif span := self._span(label):
                parts.setdefault(name, []).append((span, label))
        for name, pieces in parts.items():
            labels = [label for _, label in pieces]
            argument = _add_argument(instance, name, labels[0])
            argument.extent = Extent(self.index, tuple(sorted({span for span, _ in pieces})))
            argument.details |= _syntax_details(labels, syntax)
        self._note_rank(layer, instance.arguments[first:])

    def _note_rank(self, layer: xml.Element, arguments: list[Argument]) -> None:
        """Give the arguments of a layer its rank, unless that is the first."""
        rank = layer.get("rank", "1")
        if not re.fullmatch("[0-9]{1,3}", rank):
            self._report("odd-value", f"the rank {rank!r} is not a number", layer)
        elif rank != "1":
            for argument in arguments:
                argument.details["layerRank"] = int(rank)

    def _unexpressed(
        self, argument: Argument, kind: str, target: Extent, label: xml.Element
    ) -> None:
        if kind == "INC":
            argument.extent = target
            argument.details = {"nullInstantiation": kind, "incorporated": True}
        elif kind in LICENSING:
            argument.details = {"nullInstantiation": kind, "licensing": LICENSING[kind]}
        else:
            argument.details = {"written": kind}
            self._report("odd-value", f"itype {kind!r} is not DNI, INI, CNI or INC", label)

    def _span(self, label: xml.Element, shortest: int = 1) -> Span | None:
        first, last = label.get("start", ""), label.get("end", "")
        try:
            start, end = int(first), int(last) + 1
        except ValueError:
            code = "odd-value" if first and last else "missing-value"
            cause = "are not two numbers"
        else:
            if 0 <= start <= end - shortest and end <= len(self.sentence.text):
                return start, end
            code = "span-outside-sentence"
            cause = f"are not within the sentence's {len(self.sentence.text)} characters"
        name = label.get("name", "a label")
        self._report(code, f"the offsets of {name}, {first!r} to {last!r}, {cause}", label)
        return None

    def _report(self, code: str, message: str, element: xml.Element) -> None:
        self.problems.append(Problem(code, message, xml.line(element)))


def _layers(annotation_set: xml.Element, unread: UnreadNames) -> _Layers:
    """Return the layers that are read and have labels, by name.

    A name has one layer for each rank.
    """
    layers: _Layers = {}
    for layer in annotation_set:
        if not len(layer):
            continue
        name = layer.get("name", "")
        if name in elements.READ_LAYERS:
            layers.setdefault(name, []).append(layer)
        elif name not in elements.KNOWN_LAYERS:
            unread.add([name], xml.line(layer))
    return layers


def _labels(layers: _Layers, name: str) -> list[xml.Element]:
    """Return the labels of a layer, in all its ranks."""
    labels: list[xml.Element] = []
    for layer in layers.get(name, ()):
        labels += layer
    return labels


def _offsets(label: xml.Element) -> tuple[str | None, str | None]:
    return label.get("start"), label.get("end")


def _by_offsets(layers: _Layers, name: str) -> dict[object, str]:
    return {_offsets(label): label.get("name", "") for label in _labels(layers, name)}


def _syntax_details(labels: list[xml.Element], syntax: dict[str, dict[object, str]]) -> Details:
    """Return the functions and phrase types that stand on the same words as these labels."""
    details: Details = {}
    places = [_offsets(label) for label in labels]
    for detail, names in syntax.items():
        values = list(dict.fromkeys([names[place] for place in places if place in names]))
        if len(values) == 1:
            details[detail] = values[0]
        elif values:
            details[detail] = values
    return details


def _add_argument(instance: Instance, name: str, label: xml.Element) -> Argument:
    role = ids.child(instance.sense, name) if instance.sense else ""
    instance.arguments.append(Argument(name, xml.line(label), role))
    return instance.arguments[-1]
