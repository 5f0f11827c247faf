"""A hub's documents: their list, and a page of one."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from typing_extensions import TypedDict

from ..errors import UnknownIdError
from ..model import ids
from ..model.ids import Ref
from .answers import DocumentAnswer, Mention, NumberedMention, Sentence
from .examples import corpus_examples
from .graph import Graph
from .mentions import mention
from .parts import spans
from .proposals import Proposal, add_as_arguments, proposals_in
from .resolve import resolve


class DocumentInfo(TypedDict):
    id: str
    name: str
    source: str
    language: str
    scheme: str


class DocumentsAnswer(TypedDict):
    documents: list[DocumentInfo]
    total: int


class _AntecedentPlace(NamedTuple):
    """Where an antecedent stands, and whether it is a model's."""

    sentence: str
    spans: tuple[tuple[int, ...], ...]
    suggested: bool

    @classmethod
    def of(
        cls, sentence: str, spans: list[list[int]], suggested: bool = False
    ) -> "_AntecedentPlace":
        return cls(sentence, tuple(map(tuple, spans)), suggested)

    @classmethod
    def proposed(cls, proposal: Proposal) -> "_AntecedentPlace":
        return cls.of(proposal.antecedent["sentence"], proposal.antecedent["spans"], True)

    def order(self) -> tuple[object, ...]:
        """A model's come after the annotated ones, which so keep their numbers."""
        return self.suggested, ids.natural(self.sentence), self.spans


def documents(graph: Graph, source: str, text: str, limit: int, offset: int) -> DocumentsAnswer:
    """A page of the documents of one source, or of all, whose names hold the text."""
    key = ids.fold(text)
    matching = [
        DocumentInfo(id=id, name=name, source=ids.name(of), language=language, scheme=scheme or "")
        for id, name, of, language, scheme in graph.run("web/documents")
        if source in ("", ids.name(of)) and key in ids.fold(name)
    ]
    matching.sort(key=lambda item: (item["source"], ids.natural(item["name"])))
    return DocumentsAnswer(documents=matching[offset : offset + limit], total=len(matching))


def words_of(graph: Graph, wanted: Iterable[str]) -> dict[str, Mention]:
    """Where instances, arguments and mentions stand. An implicit argument is at its predicate."""
    wholes = {id: id.rpartition(":")[0] for id in wanted if ids.prefix(id) == "doc"}
    nodes = graph.describe([*wholes, *wholes.values()])
    placed = {}
    for id, whole in wholes.items():
        for one in whole, id:
            if "nif:referenceContext" in nodes[one]:
                placed[id] = one
    graph.describe([nodes[one].one("nif:referenceContext") for one in placed.values()], nodes)
    return {id: mention(nodes, one) for id, one in placed.items()}


def document(
    graph: Graph, text: str, limit: int, offset: int, suggested: bool = False
) -> DocumentAnswer:
    """A page of a document's sentences. If `suggested`, a model's proposals are added."""
    id = Ref(ids.owner(resolve(graph, text)[0]))
    if id not in graph.languages:
        raise UnknownIdError(text, [])
    members = _instances_by_sentence(graph, id)
    page = list(members)[offset : offset + limit]
    proposals = proposals_in(graph, id) if suggested else []
    # A proposal's antecedent may be on the page although its predicate is not.
    elsewhere = [one.sentence for one in proposals if one.antecedent["sentence"] in page]
    wanted: list[str] = []
    for sentence in {*page, *elsewhere}:
        wanted += members.get(sentence, ())
    instances = {instance["id"]: instance for instance in corpus_examples(graph, wanted)}
    added = add_as_arguments(proposals, list(instances.values()))
    nodes = graph.describe([id, *page])
    sentences = [
        Sentence(
            id=sentence,
            text=nodes[sentence].one("nif:isString"),
            instances=[instances[one] for one in sorted(members[sentence], key=ids.natural)],
        )
        for sentence in page
    ]
    return DocumentAnswer(
        id=id,
        name=nodes[id].one("rdfs:label"),
        language=graph.languages[id],
        sentences=sentences,
        total=len(members),
        antecedents=_with_end_on(page, _antecedents(graph, id, proposals, added)),
        has_suggestions=bool(graph.run("proposals", id=id)),
        sample=graph.sample,
    )


def _instances_by_sentence(graph: Graph, document: Ref) -> dict[str, list[str]]:
    """Every sentence of a document, in order, with its instances."""
    members: dict[str, list[str]] = {}
    for sentence, _, instance in sorted(graph.run("document", id=document), key=lambda row: row[1]):
        members.setdefault(sentence, [])
        if instance:
            members[sentence].append(instance)
    return members


def _antecedents(
    graph: Graph, document: Ref, proposals: Iterable[Proposal], shown: Iterable[Proposal]
) -> list[NumberedMention]:
    """All antecedents in a document, numbered in the order of the text."""
    rows = graph.run("antecedents-in", id=document)
    nodes = graph.describe(id for id, _ in rows)
    supplied: dict[_AntecedentPlace, set[str]] = defaultdict(set)
    for id, argument in rows:
        node = nodes[id]
        sentence = argument.rsplit(":", 2)[0]
        supplied[_AntecedentPlace.of(node.one("nif:referenceContext"), spans(node))].add(sentence)
    for proposal in proposals:
        supplied.setdefault(_AntecedentPlace.proposed(proposal), set())
    for proposal in shown:
        supplied[_AntecedentPlace.proposed(proposal)].add(proposal.sentence)
    return [
        NumberedMention(
            number=number,
            sentence=place.sentence,
            spans=[list(span) for span in place.spans],
            suggested=place.suggested,
            supplies=sorted(supplied[place], key=ids.natural),
        )
        for number, place in enumerate(sorted(supplied, key=_AntecedentPlace.order), 1)
    ]


def _with_end_on(
    page: Collection[str], antecedents: list[NumberedMention]
) -> list[NumberedMention]:
    """Those that supply some argument, and that have an end on the page."""
    on_page = set(page)
    return [
        one
        for one in antecedents
        if one["supplies"] and on_page.intersection([one["sentence"], *one["supplies"]])
    ]
