"""SALSA/TIGER XML: frames over a treebank, with SemEval-2010's null instantiations."""

import re
from collections.abc import Iterable, Iterator

from ...model.corpus import Argument, Document, Extent, Instance, Mention
from ...model.languages import LANGUAGE
from ...model.records import Details, Problem, Span
from .. import NothingToReadError, tagsets, xml
from ..file import File, clean
from . import salsa_elements, schemes
from .entities import Entities
from .tiger import TigerNode, Treebank

# Keys are flag names in lower case, with letters only.
_FRAME_FLAGS: dict[str, Details] = {"ngfns": {"notFrameSense": True}}
_ELEMENT_FLAGS: dict[str, Details] = {
    "definiteinterpretation": {"nullInstantiation": "DNI"},
    "indefiniteinterpretation": {"nullInstantiation": "INI"},
    "dni": {"nullInstantiation": "DNI"},
    "ini": {"nullInstantiation": "INI"},
    "cni": {"nullInstantiation": "CNI"},
    "incorporatedbylu": {"nullInstantiation": "INC", "incorporated": True},
    "lexicallicensor": {"licensing": "lexical"},
    "constructionallicensor": {"licensing": "constructional"},
    "resolvable": {"resolvable": True},
    "nonresolvable": {"resolvable": False},
    "misfit": {"misfit": True},
}
_SAYS_UNEXPRESSED = {"nullInstantiation", "licensing", "resolvable"}
_GERMAN_TAG = re.compile(r"V[VAM]FIN")
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def read(file: File) -> Iterator[Document | Problem]:
    if file.root.find(".//{*}s//{*}frame") is None:
        is_tiger = file.root.find(".//{*}terminals") is not None
        raise NothingToReadError(
            "TIGER XML with no semantic layer" if is_tiger else "a <corpus> that is not TIGER XML"
        )
    problems = salsa_elements.check(file.root)
    elements = list(file.root.iter("s"))
    frames = [(n, frame) for n, s in enumerate(elements) for frame in s.iter("frame")]
    treebank = Treebank(elements, problems)
    layer = _FrameLayer(treebank, problems)
    for sentence, frame in frames:
        if frame.get("name") == "Coreference":
            layer.coreference(frame, sentence)
    for sentence, frame in frames:
        if frame.get("name") != "Coreference":
            layer.instance(frame, sentence)
    layer.mark_unresolvable()
    scheme = schemes.scheme(file, layer.instances, problems)
    language = _language(file, treebank, scheme, problems)
    schemes.identify(file, layer.instances, layer.entities, scheme, language, problems)
    for sentence, element in enumerate(elements):
        for block in element.iter("uspblock"):
            layer.underspecify(block, sentence)
    yield Document(
        file.stem,
        language,
        scheme,
        xml.line(file.root),
        treebank.sentences,
        layer.instances,
        layer.entities.all(),
    )
    yield from problems


def _language(file: File, treebank: Treebank, scheme: str, problems: list[Problem]) -> str:
    stated = clean(file.root.get(_XML_LANG))
    if stated:
        if LANGUAGE.fullmatch(stated):
            return stated
        problems.append(Problem("odd-value", f"{stated!r} is not a language tag", 1))
    tags = {token.pos for sentence in treebank.sentences for token in sentence.tokens}
    implied = "de" if any(map(_GERMAN_TAG.fullmatch, tags)) else ""
    return schemes.language(file, scheme, problems, implied)


class _FrameLayer:
    def __init__(self, treebank: Treebank, problems: list[Problem]) -> None:
        self.treebank, self.problems = treebank, problems
        self.instances: list[Instance] = []
        self.entities = Entities()
        self._by_id: dict[tuple[int, str], Instance | Argument] = {}

    def coreference(self, frame: xml.Element, sentence: int) -> None:
        """Join a frame's mention Current, by default its target, to its earlier Coreferent."""
        elements = frame.findall("fe")
        if not any(element.get("name") == "Current" for element in elements):
            elements += frame.findall("target")
        mentions = []
        for element in elements:
            parts = self._mentions(self._nodes(element, sentence), element)
            if len(parts) > 1:
                self._report("span-outside-sentence", "the mention spans sentences", element)
            else:
                mentions += parts
        if mentions:
            self.entities.add(mentions)

    def instance(self, frame: xml.Element, sentence: int) -> None:
        target = frame.find("target")
        nodes = [] if target is None else self._nodes(target, sentence)
        if target is None or not nodes:
            self._report("missing-value", "the frame has no target in the text", frame)
            return
        nodes = self._within(nodes, nodes[0].sentence, target)
        name = clean(frame.get("name"))
        if not name:
            self._report("missing-value", "the frame has no name", frame)
        lemma = clean(target.get("lemma"))
        if not lemma and len(nodes) == 1:
            lemma = nodes[0].lemma
        parts_of_speech = (tagsets.part_of_speech(node.category) for node in nodes)
        instance = Instance(
            self._extent(nodes),
            xml.line(frame),
            lemma,
            next(filter(None, parts_of_speech), ""),
            details={"written": name, **_flags(frame, _FRAME_FLAGS)},
        )
        for element in frame.iterchildren("fe"):
            argument = self._argument(element, sentence, instance.extent)
            if argument:
                instance.arguments.append(argument)
                self._by_id[sentence, element.get("id", "")] = argument
        self.instances.append(instance)
        self._by_id[sentence, frame.get("id", "")] = instance

    def mark_unresolvable(self) -> None:
        """Mark the null instantiations without an antecedent, if the file links any at all."""
        implicit: list[Argument] = []
        for instance in self.instances:
            implicit += [argument for argument in instance.arguments if argument.extent is None]
        if any(argument.antecedents for argument in implicit):
            for argument in implicit:
                if _SAYS_UNEXPRESSED & argument.details.keys():
                    argument.details.setdefault("resolvable", False)

    def underspecify(self, block: xml.Element, sentence: int) -> None:
        """Mark the frames, or elements, between which a block says that nobody decided."""
        members = []
        for item in block:
            id = item.get("idref")
            member = self._by_id.get((sentence, id)) if id else None
            if member:
                member.details["underspecified"] = True
                members.append(member)
            else:
                self._report("odd-value", f"the sentence has no frame or element {id!r}", item)
        frames = [member for member in members if isinstance(member, Instance)]
        for frame in frames:
            frame.fitting = [other.sense for other in frames if other.sense]

    def _argument(self, element: xml.Element, sentence: int, target: Extent) -> Argument | None:
        name, details = clean(element.get("name")), _flags(element, _ELEMENT_FLAGS)
        points = element.find("fenode") is not None
        if not name or not (points or details):
            lacks = "neither words nor a flag" if name else "no name"
            self._report("missing-value", f"the frame element has {lacks}", element)
            return None
        argument = Argument(name, xml.line(element), details=details)
        nodes = self._nodes(element, sentence)
        unexpressed = _SAYS_UNEXPRESSED & details.keys()
        if details.get("incorporated"):
            argument.extent = target
        elif not unexpressed and any(node.sentence == target.sentence for node in nodes):
            nodes = self._within(nodes, target.sentence, element)
            argument.extent = self._extent(nodes)
            if len(nodes) == 1:
                stated = {"phraseType": nodes[0].category, "function": nodes[0].function}
                details.update({key: value for key, value in stated.items() if value})
        elif points:
            if not (nodes or unexpressed):
                return None
            names = map(self.entities.antecedent, self._mentions(nodes, element))
            argument.antecedents = list(dict.fromkeys(names))
            details.setdefault("resolvable", True)
        return argument

    def _nodes(self, element: xml.Element, sentence: int) -> list[TigerNode]:
        nodes = []
        for pointer in element.iterchildren("fenode"):
            id = pointer.get("idref", "")
            node = self.treebank.node(id, sentence)
            if node:
                nodes.append(node)
            else:
                self._report("odd-value", f"{id!r} does not name one node with words", pointer)
        return nodes

    def _within(
        self, nodes: list[TigerNode], sentence: int, element: xml.Element
    ) -> list[TigerNode]:
        inside = [node for node in nodes if node.sentence == sentence]
        if len(inside) < len(nodes):
            message = "some of the words are in another sentence, and are left out"
            self._report("span-outside-sentence", message, element)
        return inside

    def _mentions(self, nodes: list[TigerNode], element: xml.Element) -> list[Mention]:
        """Return one mention for each sentence that the nodes are in."""
        groups: dict[int, list[TigerNode]] = {}
        for node in nodes:
            groups.setdefault(node.sentence, []).append(node)
        mentions = []
        for group in groups.values():
            category = group[0].category if len(group) == 1 else ""
            mentions.append(Mention(self._extent(group), xml.line(element), category))
        return mentions

    def _extent(self, nodes: list[TigerNode]) -> Extent:
        # TIGER hangs punctuation from the root: a comma does not make a phrase discontinuous.
        sentence = nodes[0].sentence
        spans = (span for node in nodes for span in node.spans)
        return Extent(sentence, _joined(spans, self.treebank.sentences[sentence].text))

    def _report(self, code: str, message: str, element: xml.Element) -> None:
        self.problems.append(Problem(code, message, xml.line(element)))


def _joined(spans: Iterable[Span], text: str) -> tuple[Span, ...]:
    """Return the spans in order, those with no letter or digit between them as one."""
    result: list[Span] = []
    for start, end in sorted(spans):
        if result:
            last_start, last_end = result[-1]
            if not any(map(str.isalnum, text[last_end:start])):
                result[-1] = (last_start, max(end, last_end))
                continue
        result.append((start, end))
    return tuple(result)


def _flags(element: xml.Element, known: dict[str, Details]) -> Details:
    details: Details = {}
    others = []
    for flag in element.iterchildren("flag"):
        name = clean(flag.get("name"))
        key = re.sub("[^a-z]", "", name.lower())
        is_known = key in known and not known[key].keys() & details.keys()
        if is_known:
            details |= known[key]
        text = clean(flag.text)
        if text:
            others.append(f"{name}: {text}")
        elif name and not is_known:
            others.append(name)
        if key.startswith(("uncertain", "unsicher")):
            details["doubtful"] = True
    if others:
        details["flag"] = others
    if element.get("usp") == "yes":
        details["underspecified"] = True
    return details
