"""Sentences: a corpus's instances of a role or predicate, a lexicon's examples, whole documents."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from ..errors import UnknownIdError
from ..model import ids
from ..model.ids import Ref
from .answers import Antecedent, Argument, DocumentAnswer, Example, ExamplesAnswer, Sentence
from .graph import Graph, Nodes
from .parts import details, spans, with_parts
from .proposals import add_proposals
from .resolve import resolve
from .uses import contradicts, unsure, uses

_OF_ARGUMENT = (
    "rdfs:label",
    "sr:role",
    "nif:anchorOf",
    "sr:antecedent",
    "sr:nearestMention",
    "sr:nearestWords",
)
_OF_EXAMPLE = (
    "nif:isString",
    "nif:anchorOf",
    "sr:targetSpans",
    "sr:filler",
    "sr:argument",
    "sr:sense",
)
"""Both are the properties that have fields of their own, and so are no details."""


class Selection(NamedTuple):
    """Which of the occurrences to give."""

    limit: int
    offset: int = 0
    language: str = ""
    implicit_only: bool = False


class _Kind(NamedTuple):
    """The occurrences of different kinds take turns, so that a short list shows them all."""

    language: str
    implicit: bool


def occurrences(
    graph: Graph, own: Sequence[str], followed: Sequence[str], selection: Selection
) -> ExamplesAnswer:
    """The corpus sentences of some ids, and of the counterparts that were followed from them.

    Those whose sense is a guess come last. No link is followed to a sense that the use's own
    semantic class contradicts.
    """
    wanted, asked_for = [*own, *followed], set(own)
    guesses = unsure(graph, wanted)
    sure: dict[_Kind, dict[str, str]] = defaultdict(dict)
    guessed: dict[_Kind, dict[str, str]] = defaultdict(dict)
    for about, instance, implicit in sorted(uses(graph, wanted)):
        kind = _Kind(graph.languages[ids.owner(instance)], implicit)
        misleading = guesses.get(instance) and about not in asked_for
        if _is_selected(kind, selection) and not misleading:
            groups = guessed if instance in guesses else sure
            groups[kind].setdefault(instance, about)
    abouts = _in_turns(sure) | _in_turns(guessed)
    page = list(abouts)[selection.offset : selection.offset + selection.limit]
    examples = corpus_examples(graph, page)
    for example in examples:
        example["about"] = abouts[example["id"]]
    every_group = [*sure.items(), *guessed.items()]
    return ExamplesAnswer(
        examples=examples,
        total=len(abouts),
        guessed=len(guesses.keys() & abouts.keys()),
        implicit=sum(len(group) for kind, group in every_group if kind.implicit),
        sample=graph.sample,
    )


def _is_selected(kind: _Kind, selection: Selection) -> bool:
    in_language = selection.language in ("", kind.language.lower())
    return in_language and (kind.implicit or not selection.implicit_only)


def _in_turns(groups: dict[_Kind, dict[str, str]]) -> dict[str, str]:
    """The first instance of each kind, then the second of each, and so on."""
    turns = zip_longest(*(sorted(groups[kind].items()) for kind in sorted(groups)))
    return dict(filter(None, chain.from_iterable(turns)))


def document(
    graph: Graph, text: str, limit: int, offset: int, everything: bool = False
) -> DocumentAnswer:
    """A page of a document's sentences. With `everything`, a model's proposals are added."""
    id = Ref(ids.owner(resolve(graph, text)[0]))
    if id not in graph.languages:
        raise UnknownIdError(text, [])
    members: dict[tuple[int, str], list[str]] = defaultdict(list)
    for sentence, index, instance in graph.run("document", id=id):
        members[index, sentence] += [instance] if instance else []
    page = sorted(members)[offset : offset + limit]
    instances = corpus_examples(graph, [i for key in page for i in members[key]])
    if everything:
        add_proposals(graph, id, instances)
    by_id = {instance["id"]: instance for instance in instances}
    nodes = graph.describe([id, *(sentence for _, sentence in page)])
    sentences = [
        Sentence(
            id=sentence,
            text=nodes[sentence].one("nif:isString"),
            instances=[by_id[i] for i in sorted(members[index, sentence], key=ids.natural)],
        )
        for index, sentence in page
    ]
    return DocumentAnswer(
        id=id,
        name=nodes[id].one("rdfs:label"),
        language=graph.languages[id],
        sentences=sentences,
        total=len(members),
        sample=graph.sample,
    )


def lexicon_example(nodes: Nodes, id: str, language: str, about: str) -> Example:
    """An example that `with_parts` has fetched."""
    node = nodes[id]
    return Example(
        id=id,
        text=node.one("nif:isString"),
        language=language,
        sentence="",
        document="",
        sense=ids.owner(id),
        target=spans(node, "sr:targetSpans"),
        arguments=[_argument(nodes, filler, "") for filler in node.all("sr:filler")],
        about=about,
        guessed=False,
        details=details(nodes, id, _OF_EXAMPLE),
    )


def corpus_examples(graph: Graph, instances: Sequence[str]) -> list[Example]:
    """These instances, each with its sentence and its arguments."""
    nodes = with_parts(graph, instances)

    def linked(property: str) -> list[str]:
        return [id for node in nodes.values() for id in node.get(property, ())]

    graph.describe(linked("sr:nearestWords"), nodes)
    graph.describe([*linked("nif:referenceContext"), *map(ids.owner, instances)], nodes)
    classed = [nodes[id].one("sr:sense") for id in instances if "sr:semanticClass" in nodes[id]]
    classes: dict[str, str] = dict(graph.run_for("codes", filter(None, classed)))
    examples = []
    for id in instances:
        node = nodes[id]
        sentence, sense = node.one("nif:referenceContext"), node.one("sr:sense")
        contradicted = contradicts(node.one("sr:semanticClass"), classes.get(sense))
        examples.append(
            Example(
                id=id,
                text=nodes[sentence].one("nif:isString"),
                language=graph.languages[ids.owner(id)],
                sentence=sentence,
                document=nodes[ids.owner(id)].one("rdfs:label"),
                sense=sense,
                target=spans(node),
                arguments=[_argument(nodes, one, sentence) for one in node.all("sr:argument")],
                about=sense,
                guessed=bool(node.one("sr:doubtful")) or contradicted,
                details=details(nodes, id, _OF_EXAMPLE),
            )
        )
    return examples


def _argument(nodes: Nodes, id: str, sentence: str) -> Argument:
    node = nodes[id]
    return Argument(
        label=node.one("rdfs:label"),
        role=node.one("sr:role"),
        text=node.one("nif:anchorOf"),
        spans=spans(node) if node.one("nif:referenceContext") == sentence else [],
        implicit="sr:ImplicitArgument" in node.get("rdf:type", ()),
        antecedents=[_antecedent(nodes, mention) for mention in node.all("sr:nearestWords")],
        details=details(nodes, id, _OF_ARGUMENT),
    )


def _antecedent(nodes: Nodes, mention: str) -> Antecedent:
    sentence = nodes[mention].one("nif:referenceContext")
    return Antecedent(
        entity=mention.rpartition(":")[0],
        text=nodes[mention].one("nif:anchorOf"),
        sentence=sentence,
        sentence_text=nodes[sentence].one("nif:isString"),
        spans=spans(nodes[mention]),
    )
