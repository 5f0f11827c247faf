"""WebAnno and INCEpTION TSV 3: the layers SemPred and SemArg, and coreference chains."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePosixPath

from ...model.corpus import Argument, Document, Extent, Instance, Mark, Mention
from ...model.records import Details, Problem
from .. import NothingToReadError, labelled, tagsets
from ..file import File
from ..noting import UnreadNames
from . import schemes, tsv
from .entities import Entities

_TSV_3 = re.compile(r'(?:.*\n)??(?:[ \t]*\n|#.*\n)*?[ \t"]*#(FORMAT=WebAnno TSV 3|T_(SP|CH|RL)=)')
_TSV_2 = re.compile(r"(?:[ \t]*\n| ?#.*\n)*?#id=.*\n#text=.*\n[0-9]+(-[0-9]+)?\t")
_SENSE_FEATURES = ("category", "senseId")
_BEST_FEATURE = "bestSense"
_ARGUMENT_FEATURES = ("pattern", "hardCase")
_CHAIN_FEATURES = ("referenceRelation", "referenceType")
_PARTICLE_LABELS = ("particle", "c-v")
_TOKEN_LAYERS = {
    "Lemma": ("lemma", ("value",)),
    "POS": ("pos", ("PosValue", "coarseValue")),
    "Dependency": ("relation", ("DependencyType",)),
}

_INITIAL = "INITIAL_CAS"
_ANNOTATED = "folders with an annotator's file"
_SOURCE_SUFFIXES = (".txt", ".tsv", ".conll", ".conllu", ".xml", ".xmi", ".tcf", ".html", ".pdf")


def recognise(file: File) -> bool:
    return bool(_TSV_3.match(file.tabbed_head) or _TSV_2.match(file.tabbed_head))


def read(file: File) -> Iterator[Document | Problem]:
    if not _TSV_3.match(file.tabbed_head):
        raise NothingToReadError("WebAnno TSV 2, which is not read; export it as TSV 3")
    if _is_starting_point(file):
        raise NothingToReadError("it is what a project's annotators started from")
    problems: list[Problem] = []
    table = tsv.parse(file, problems)
    if any(layer.type == "webanno.custom.Detail" for layer in table.layers):
        from . import exported

        _describe_tokens(table)
        yield exported.read(file, table)
        _report_unread(table, exported.FEATURES)
    else:
        yield _document(file, table, problems)
    yield from problems


def _document(file: File, table: tsv.Export, problems: list[Problem]) -> Document:
    predicates = [layer for layer in table.layers if layer.name == "SemPred"]
    chains = [layer for layer in table.layers if _is_coreference(layer)]
    if not predicates and not chains:
        raise NothingToReadError("WebAnno TSV 3 with no semantic layer (SemPred or coreference)")
    _describe_tokens(table)
    entities = Entities()
    for layer in chains:
        _add_chains(table, layer, entities)
    instances: list[Instance] = []
    read: dict[str, Collection[str] | None] = {layer.name: _CHAIN_FEATURES for layer in chains}
    for layer in predicates:
        frames = _FrameAnnotations(table, layer, entities)
        instances += frames.read()
        read |= dict.fromkeys([layer.name, *frames.filler_layers])
    if not (instances or entities.all()):
        if problems:
            raise file.error(problems[0].line, f"no annotation can be read: {problems[0].message}")
        raise NothingToReadError("WebAnno TSV 3 whose semantic layers are empty")
    _report_unread(table, read)
    scheme = schemes.scheme(file, instances, problems)
    language = schemes.language(file, scheme, problems)
    schemes.identify(file, instances, entities, scheme, language, problems)
    _apply_scheme(table, instances, scheme)
    name, annotator = _name_and_annotator(file)
    if annotator:
        for number, sentence in enumerate(table.sentences, 1):
            sentence.name = f"{name}/{number}"
    return Document(
        name, language, scheme, 1, table.sentences, instances, entities.all(), annotator
    )


def _is_coreference(layer: tsv.AnnotationLayer) -> bool:
    return layer.kind == "CH" and "coref" in layer.type.lower()


def _report_unread(table: tsv.Export, read: Mapping[str, Collection[str] | None]) -> None:
    """Report the layers and features that have a value and are not `read`, nor those of tokens.

    `None` stands for a layer whose features are checked where it is read.
    """
    features_read = {name: features for name, (_, features) in _TOKEN_LAYERS.items()} | {**read}
    layers = UnreadNames("the layer", (), table.problems)
    features = UnreadNames("the feature", (), table.problems)
    for layer in table.layers:
        known = features_read.get(layer.name, ())
        for column, feature in enumerate(layer.features, layer.column):
            # The other columns of a slot or a relation are named after a layer.
            if known is None or feature in known or (known and "." in feature):
                continue
            for row in table.rows.values():
                cell = "".join(row.cells[column : column + 1])
                if not known and cell not in ("", "_"):
                    layers.add([layer.name], row.line)
                elif any(map(tsv.value, tsv.split(cell, "|"))):
                    features.add([f"{layer.name}.{feature}"], row.line)


def _is_starting_point(file: File) -> bool:
    """Whether a file is what the annotators of a project started from.

    An export has that as INITIAL_CAS or under source/, beside an annotator's copy of it.
    """
    path = PurePosixPath(file.name)
    if path.stem == _INITIAL:
        copies = path.parent
    elif path.parent.name == "source":
        copies = path.parent.parent / "annotation" / path.name
    else:
        return False
    if _ANNOTATED not in file.folder.memo:
        paths = map(PurePosixPath, file.folder.names)
        file.folder.memo[_ANNOTATED] = {each.parent for each in paths if each.stem != _INITIAL}
    return copies in file.folder.memo[_ANNOTATED]


def _name_and_annotator(file: File) -> tuple[str, str]:
    """Return the document's name and its annotator's, from the file's path.

    A project export has annotation/DOCUMENT/USER.tsv, where DOCUMENT is the source's name.
    """
    path = PurePosixPath(file.name)
    if path.parent.suffix.lower() in _SOURCE_SUFFIXES:
        return path.parent.stem, path.stem
    if path.parent.parent.name in ("annotation", "curation"):
        return path.parent.name, path.stem
    return path.stem, ""


def _describe_tokens(table: tsv.Export) -> None:
    """Give tokens their lemmas, tags and governors."""
    for layer in table.layers:
        if layer.name not in _TOKEN_LAYERS:
            continue
        for each in table.annotations(layer):
            row = each.rows[0]
            tokens = table.sentences[row.sentence].tokens
            if row.token is None or not isinstance(tokens, list):
                continue
            field, features = _TOKEN_LAYERS[layer.name]
            token = tokens[row.token]._replace(**{field: each.value(*features)})
            address = each.value(layer.features[-1]).partition("[")[0]
            governor = table.rows.get(address)
            if layer.kind == "RL" and not governor:
                message = f"the governor {address!r} is not a row of this file"
                table.report("dangling-reference", message, row.line)
            if layer.kind == "RL" and governor and governor.sentence == row.sentence:
                # The root depends on itself.
                head = None if governor.token is None else governor.token + 1
                token = token._replace(head=0 if governor is row else head)
            tokens[row.token] = token


def _add_chains(table: tsv.Export, layer: tsv.AnnotationLayer, entities: Entities) -> None:
    chains: dict[str, list[Mention]] = {}
    for link in table.annotations(layer):
        line = link.rows[0].line
        if not re.fullmatch("[0-9]+-[0-9]+", link.number):
            table.report("odd-value", "the coreference link does not end like ->1-2", line)
        elif extent := table.extent(link):
            mention = Mention(extent, line, link.value("referenceType"))
            chains.setdefault(link.number.partition("-")[0], []).append(mention)
    for mentions in chains.values():
        entities.add(mentions)


def _apply_scheme(table: tsv.Export, instances: list[Instance], scheme: str) -> None:
    for instance in instances:
        if instance.details.pop("best", None):
            message = f"{_BEST_FEATURE} is read only with GermaNet senses"
            table.report("unknown-element", message, instance.line)
        if scheme != "ri":
            continue
        for argument in instance.arguments:
            extent = argument.extent
            if extent:  # RI-II marks an argument on its head
                tokens = table.sentences[extent.sentence].tokens
                if any((token.start, token.end) == extent.spans[0] for token in tokens):
                    argument.extent = extent._replace(head=extent.spans[0])


class _FrameAnnotations:
    """The annotations of a SemPred layer, with the spans that their slots point to."""

    def __init__(self, table: tsv.Export, layer: tsv.AnnotationLayer, entities: Entities) -> None:
        self.table, self.layer, self.entities = table, layer, entities
        pairs = zip(layer.features, layer.features[1:], strict=False)
        self.slots = [(roles, type) for roles, type in pairs if roles.startswith("ROLE_")]
        self.known = {*_SENSE_FEATURES, _BEST_FEATURE, *_ARGUMENT_FEATURES, ""}
        self.known.update(feature for slot in self.slots for feature in slot)
        self.fillers: dict[tuple[str, str], tsv.Annotation] = {}
        self.filler_layers: list[str] = []
        self.unused: dict[int, tsv.Annotation] = {}
        """The arguments that no slot has pointed to so far, by their identity."""
        types = {type for _, type in self.slots}
        for other in table.layers:
            # A slot that takes any annotation does not say in which layer its target is.
            any_span = other.kind == "SP" and other is not layer and other.name not in _TOKEN_LAYERS
            if other.type in types or (any_span and "uima.tcas.Annotation" in types):
                self.filler_layers.append(other.name)
                for filler in table.annotations(other):
                    if other.type in types:
                        self.unused[id(filler)] = filler
                    self.fillers.setdefault((filler.rows[0].address, filler.number), filler)

    def read(self) -> Iterator[Instance]:
        for predicate in self.table.annotations(self.layer):
            extent = self.table.extent(predicate)
            if extent:
                yield self._instance(predicate, extent)
        for filler in self.unused.values():
            message = "no predicate's slot points to this argument, so it is not kept"
            self.table.report("odd-value", message, filler.rows[0].line)

    def _instance(self, predicate: tsv.Annotation, extent: Extent) -> Instance:
        row = predicate.rows[0]
        instance = Instance(extent, row.line)
        if row.token is not None and len(predicate.rows) == 1:
            token = self.table.sentences[row.sentence].tokens[row.token]
            instance.lemma, instance.pos = token.lemma, tagsets.part_of_speech(token.pos)
        written = {
            "written": predicate.value(*_SENSE_FEATURES),
            "best": predicate.value(_BEST_FEATURE),
        }
        instance.details = {key: value for key, value in written.items() if value}
        for feature in _SENSE_FEATURES:
            if predicate.value(feature) and not instance.marks:
                instance.marks = self._marks(predicate, feature, 0)
        self._report_unknown(predicate)
        for roles, type in self.slots:
            labels = tsv.split(predicate.values.get(roles, "_"), ";")
            addresses = tsv.split(predicate.values.get(type, "_"), ";")
            if len(labels) != len(addresses):
                message = f"the predicate has {len(labels)} roles for {len(addresses)} targets"
                self.table.report("odd-value", message, row.line)
                continue
            for slot, (label, address) in enumerate(zip(labels, addresses, strict=True)):
                known = len(instance.arguments)
                self._fill(instance, predicate, tsv.value(label), address.strip())
                for argument in instance.arguments[known:]:
                    argument.marks = self._marks(predicate, roles, slot)
        return instance

    def _marks(self, predicate: tsv.Annotation, feature: str, slot: int) -> list[Mark]:
        """Return where each row of a predicate has its sense, or the label of one of its slots."""
        column, marks = self.layer.column + self.layer.features.index(feature), []
        for row, depth in zip(predicate.rows, predicate.depths, strict=True):
            stack = tsv.split(row.cells[column], "|")
            slots = tsv.split(stack[depth], ";") if depth < len(stack) else []
            if slot < len(slots):
                start = sum(len(before) + 1 for before in (*stack[:depth], *slots[:slot]))
                written, _ = tsv.numbered(slots[slot])
                cell = tsv.FIRST_LAYER + column
                marks.append(labelled.label_mark(row.line, cell, start, written, "webanno"))
        return marks

    def _fill(self, instance: Instance, predicate: tsv.Annotation, label: str, target: str) -> None:
        address, number = tsv.numbered(target)
        if not (label and tsv.value(address)):
            if label or tsv.value(address):
                lacks = f"{label} has no target" if label else f"to {address} has no role"
                self.table.report("missing-value", f"the slot {lacks}", instance.line)
            return
        filler = self.fillers.get((address, number))
        self.unused.pop(id(filler), None)
        if filler is None:
            message = f"the slot {label} points to {target}, where no argument starts"
            self.table.report("odd-value", message, instance.line)
        elif extent := self.table.extent(filler):
            self._report_unknown(filler)
            evoking = instance.extent
            if label.lower() in _PARTICLE_LABELS and extent.sentence == evoking.sentence:
                spans = tuple(sorted({*evoking.spans, *extent.spans}))
                instance.extent = Extent(evoking.sentence, spans, evoking.head or evoking.spans[0])
                return
            argument = Argument(label, instance.line, details=self._details(filler, predicate))
            if extent.sentence == evoking.sentence:
                argument.extent = extent
            else:
                mention = Mention(extent, filler.rows[0].line)
                argument.antecedents = [self.entities.antecedent(mention)]
                argument.details["resolvable"] = True
            instance.arguments.append(argument)

    def _details(self, filler: tsv.Annotation, predicate: tsv.Annotation) -> Details:
        details: Details = {}
        pattern, hard = (filler.value(name) or predicate.value(name) for name in _ARGUMENT_FEATURES)
        if pattern:
            details["pattern"] = pattern
        if hard.lower() == "true":
            details["hardCase"] = True
        elif hard.lower() not in ("", "false"):
            message = f"hardCase is {hard!r}, not true or false"
            self.table.report("odd-value", message, filler.rows[0].line)
        return details

    def _report_unknown(self, each: tsv.Annotation) -> None:
        for feature in each.values:
            if feature not in self.known and each.value(feature):
                self.known.add(feature)
                message = f"the feature {feature} is not read"
                self.table.report("unknown-element", message, each.rows[0].line)
