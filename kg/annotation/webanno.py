"""A document as WebAnno TSV 3.3, which `readers.standoff.exported` reads back."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..model.corpus import Argument, Document, Entity, Extent, Instance
from ..model.families import ANCORA
from ..model.lexicons import BUILT_IN
from ..model.packing import pack_details
from ..model.records import Span
from ..model.spans import outer
from ..readers.standoff import exported
from .words import words

_API = "de.tudarmstadt.ukp.dkpro.core.api"
_PREDICATE, _ARGUMENT = f"{_API}.semantics.type.SemPred", f"{_API}.semantics.type.SemArg"
_HEADER = f"""#FORMAT=WebAnno TSV 3.3
#T_SP={_API}.lexmorph.type.pos.POS|PosValue
#T_SP={_API}.segmentation.type.Lemma|value
#T_SP={_ARGUMENT}|details
#T_SP={_PREDICATE}|ROLE_{_PREDICATE}:arguments_{_ARGUMENT}Link|{_ARGUMENT}|category|details
#T_SP=webanno.custom.Detail|key|value
#T_CH={_API}.coref.type.CoreferenceLink|referenceRelation|referenceType

"""
_WIDTHS = {"POS": 1, "Lemma": 1, "SemArg": 1, "SemPred": 4, "Detail": 2, "CoreferenceLink": 2}
_RESERVED = re.compile(r"[\\\[\]|_;*]|->")
_CONTROLS = str.maketrans({"\t": r"\t", "\n": r"\n", "\r": r"\r"})


class _TokenLine(NamedTuple):
    address: str
    span: Span
    stacks: dict[str, list[Sequence[str]]]
    """For each layer its annotations here, each with a value for each column."""


@dataclass
class _SlotLink:
    label: str
    target: str


def text(document: Document) -> str:
    """Return the file. Offsets count UTF-16 units, with a line break after each sentence."""
    return "".join(_TsvWriter(document).lines())


def _escaped(value: str) -> str:
    return _RESERVED.sub(r"\\\g<0>", value).translate(_CONTROLS) or "*"


def _json(details: dict[str, Any]) -> str:
    return json.dumps(details, ensure_ascii=False, separators=(",", ":")) if details else ""


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def _about(extent: Extent) -> dict[str, Any]:
    """Return what the rows of an extent do not show."""
    about = {"head": extent.head, "emptyNodes": extent.empty_nodes, "concept": extent.concept}
    return {name: value for name, value in about.items() if value}


def _extents(document: Document) -> Iterator[Extent]:
    for instance in document.instances:
        yield instance.extent
        yield from (argument.extent for argument in instance.arguments if argument.extent)
    for entity in document.entities:
        yield from (mention.extent for mention in entity.mentions)


def _rows(number: int, tokens: list[Span], marked: set[Span]) -> list[_TokenLine]:
    """Return a row for each token. A span of no length is a part of the token that it follows."""
    empty = sorted(span for span in marked if span[0] == span[1])
    tokens = tokens or [(0, 0)]
    rows = []
    for index, token in enumerate(tokens, 1):
        rows.append(_TokenLine(f"{number}-{index}", token, defaultdict(list)))
        part = 0
        while empty and (index == len(tokens) or empty[0][0] < tokens[index][0]):
            part += 1
            rows.append(_TokenLine(f"{number}-{index}.{part}", empty.pop(0), defaultdict(list)))
    return rows


class _TsvWriter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._entities = {entity.name: entity for entity in document.entities}
        self._count = 0
        marked: dict[int, set[Span]] = defaultdict(set)
        for extent in _extents(document):
            marked[extent.sentence].update(extent.spans)
        self._rows = [
            _rows(index + 1, words(sentence, marked[index]), marked[index])
            for index, sentence in enumerate(document.sentences)
        ]
        self._add_document()
        for index in range(len(document.sentences)):
            self._add_sentence(index)
        for number, entity in enumerate(document.entities, 1):
            self._add_entity(number, entity)
        for instance in document.instances:
            self._add_instance(instance)

    def lines(self) -> Iterator[str]:
        yield _HEADER
        origin = 0
        for sentence, rows in zip(self._document.sentences, self._rows, strict=True):
            yield "\n"
            for line in sentence.text.replace("\\", "\\\\").split("\n"):
                yield f"#Text={line.translate(_CONTROLS)}\n"
            for row in rows:
                start, end = (origin + _units(sentence.text[:cut]) for cut in row.span)
                form = sentence.text[slice(*row.span)]
                cells = [row.address, f"{start}-{end}", form and _escaped(form)]
                for layer, width in _WIDTHS.items():
                    columns = zip(*row.stacks[layer], strict=True)
                    cells += ["|".join(column) for column in columns] or ["_"] * width
                yield "\t".join(cells) + "\t\n"
            origin += _units(sentence.text) + 1

    def _covered(self, sentence: int, span: Span) -> list[_TokenLine]:
        """Return the rows of a span. One that holds no word stands on the sentence's first."""
        start, end = span
        rows = self._rows[sentence]
        if start == end:
            return [row for row in rows if row.span == span][-1:]
        inside = [row for row in rows if start <= row.span[0] < row.span[1] <= end]
        return inside or rows[:1]

    def _place(
        self, sentence: int, spans: Sequence[Span]
    ) -> tuple[list[_TokenLine], dict[str, Any]]:
        """Return the rows of some spans, and the spans too unless the rows show them exactly."""
        rows = self._covered(sentence, outer(spans))
        is_exact = [outer(row.span for row in rows)] == list(spans)
        return rows, {} if is_exact else {"spans": spans}

    def _add(
        self,
        layer: str,
        rows: list[_TokenLine],
        values: Sequence[str],
        slots: Sequence[_SlotLink] = (),
    ) -> str:
        """Add an annotation, and return how a slot points to it."""
        self._count += 1
        number = f"[{self._count}]"
        cells = [_escaped(value) + number for value in values]
        if layer == "SemPred":
            labels = ";".join(_escaped(slot.label) + number for slot in slots)
            cells = [labels or "*", ";".join(slot.target for slot in slots) or "*", *cells]
        for row in rows:
            row.stacks[layer].append(cells)
        return rows[0].address + number

    def _state(self, sentence: int, key: str, value: str) -> None:
        if value:
            self._add("Detail", self._rows[sentence][:1], [key, value])

    def _add_document(self) -> None:
        document = self._document
        stated = {
            "name": document.name,
            "language": document.language,
            "scheme": document.scheme,
            "annotator": document.annotator,
            "automatic": "true" if document.automatic else "",
            **document.credits,
            "document": _json(pack_details(document.details)),
        }
        for key, value in stated.items():
            self._state(0, key, value)

    def _add_sentence(self, index: int) -> None:
        sentence, rows = self._document.sentences[index], self._rows[index]
        tokens = {(token.start, token.end): token for token in reversed(sentence.tokens)}
        for row in rows:
            token = tokens.get(row.span)
            if token and token.pos:
                row.stacks["POS"].append([_escaped(token.pos)])
            if token and token.lemma:
                row.stacks["Lemma"].append([_escaped(token.lemma)])
        stated: dict[str, Any] = {"name": sentence.name} if sentence.name else {}
        if sentence.phrases or any(token.head is not None for token in sentence.tokens):
            stated |= {"tokens": list(sentence.tokens), "phrases": list(sentence.phrases)}
        self._state(index, "sentence", _json(stated))

    def _add_entity(self, chain: int, entity: Entity) -> None:
        if entity.details or not entity.mentions:
            self._state(0, "entity", _json({"name": entity.name, **pack_details(entity.details)}))
        for link, mention in enumerate(entity.mentions, 1):
            extent = mention.extent
            rows, stated = self._place(extent.sentence, extent.spans)
            relation = f"{_escaped(entity.name)}->{chain}-{link}"
            category = f"{_escaped(mention.category)}[{chain}]"
            for row in rows:
                row.stacks["CoreferenceLink"].append([relation, category])
            stated |= _about(extent) | pack_details(mention.details)
            if mention.minimal:
                stated["minimal"] = mention.minimal
            if stated:
                self._add("Detail", rows[:1], [f"mention {chain}-{link}", _json(stated)])

    def _add_instance(self, instance: Instance) -> None:
        extent = instance.extent
        slots = self._further_spans(extent, exported.PARTICLE)
        for argument in instance.arguments:
            slots += self._slots(instance, argument)
        rows, stated = self._place(extent.sentence, extent.spans[:1])
        own = {"lemma": instance.lemma, "pos": instance.pos, "fitting": list(instance.fitting)}
        stated |= {name: value for name, value in own.items() if value}
        stated |= _about(extent) | pack_details(instance.details)
        self._add("SemPred", rows, [instance.sense, _json(stated)], slots)

    def _further_spans(self, extent: Extent, label: str) -> list[_SlotLink]:
        slots = []
        for span in extent.spans[1:]:
            rows, stated = self._place(extent.sentence, [span])
            details = _json({**stated, "continues": True})
            slots.append(_SlotLink(label, self._add("SemArg", rows, [details])))
        return slots

    def _slots(self, instance: Instance, argument: Argument) -> list[_SlotLink]:
        """An implicit argument points to its antecedent's nearest mention, or to the predicate."""
        label, scheme = argument.full_label, self._document.scheme
        implied = exported.argument(label, instance.sense, scheme)
        extent = argument.extent or self._nearest_mention(instance, argument)
        rows, stated = self._place(extent.sentence, extent.spans[:1])
        for name, value in pack_details(argument.details).items():
            if implied.details.get(name) != value:
                stated[name] = value
        if argument.role != implied.role:
            stated["role"] = argument.role
        if argument.extent:
            stated |= _about(extent)
        else:
            stated["antecedents"] = list(argument.antecedents)
            if BUILT_IN.family(scheme) is ANCORA:
                label = f"i{label}"
        slots = [_SlotLink(label, self._add("SemArg", rows, [_json(stated)]))]
        if argument.extent:
            slots += self._further_spans(extent, exported.CONTINUATION + label)
        return slots

    def _nearest_mention(self, instance: Instance, argument: Argument) -> Extent:
        extents = []
        for name in argument.antecedents:
            if name in self._entities:
                extents += [mention.extent for mention in self._entities[name].mentions]
        here = instance.extent
        return min(extents, key=lambda extent: abs(extent.sentence - here.sentence), default=here)
