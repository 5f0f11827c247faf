"""Sentences: a corpus's instances of a role or predicate, and a lexicon's examples."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from ..model import ids
from ..model.families import RI
from . import mentions
from .answers import Antecedent, Argument, Example, ExamplesAnswer
from .graph import Graph, Nodes
from .parts import details, spans, with_parts
from .uses import contradicts, implicit_roles, unsure, uses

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
    expressed_only: bool = False
    varied: bool = False
    """Whether implicit uses take turns with the others, so that a short list shows both."""


def occurrences(
    graph: Graph, own: Sequence[str], followed: Sequence[str], selection: Selection
) -> ExamplesAnswer:
    """The corpus sentences of some ids, and of the counterparts that were followed from them.

    The languages take turns, each in the order of its texts. Those whose sense is a guess come
    last. No link is followed to a sense that the use's own semantic class contradicts.
    """
    wanted, asked_for = [*own, *followed], set(own)
    guesses = unsure(graph, wanted)
    abouts: dict[str, str] = {}
    languages, implicit, expressed = set(), set(), set()
    for about, instance, is_implicit in sorted(uses(graph, wanted)):
        if guesses.get(instance) and about not in asked_for:
            continue
        language = graph.languages[ids.owner(instance)].lower()
        languages.add(language)
        if selection.language not in ("", language):
            continue
        abouts.setdefault(instance, about)
        if is_implicit:
            implicit.add(instance)
        elif _is_a_role(about):
            expressed.add(instance)
    expressed |= abouts.keys() - implicit

    selected = set(abouts)
    if selection.implicit_only:
        selected &= implicit
    if selection.expressed_only:
        selected &= expressed
    apart = implicit if selection.varied else ()
    guessed = selected & guesses.keys()
    in_order = _in_turns(graph, selected - guessed, apart) + _in_turns(graph, guessed, apart)
    examples = corpus_examples(graph, in_order[selection.offset :][: selection.limit])
    for example in examples:
        example["about"] = abouts[example["id"]]
    of_predicates = [id for id in implicit if not _is_a_role(abouts[id])]
    return ExamplesAnswer(
        examples=examples,
        total=len(selected),
        guessed=len(guessed),
        implicit=len(implicit),
        implicit_by_role=implicit_roles(graph, of_predicates),
        expressed=len(expressed),
        languages=sorted(languages),
        sample=graph.sample,
    )


def _is_a_role(id: str) -> bool:
    return ids.is_role(id) or ids.prefix(id) == RI.reference


def _in_turns(graph: Graph, instances: Iterable[str], apart: Container[str]) -> list[str]:
    """The first instance of each language, then the second of each, and so on.

    Those that are `apart` take turns of their own.
    """
    groups = defaultdict(list)
    for id in sorted(instances, key=_place_in_text):
        groups[graph.languages[ids.owner(id)], id in apart].append(id)
    turns = zip_longest(*(groups[key] for key in sorted(groups)))
    return list(filter(None, chain.from_iterable(turns)))


def _place_in_text(instance: str) -> tuple[str, int, int]:
    """For doc:granizo:s12:p3, the document, 12 and 3. It is quicker than `ids.natural`."""
    document, sentence, predicate = instance.rsplit(":", 2)
    return document, int(sentence[1:]), int(predicate[1:])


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
        arguments=[_argument(nodes, filler, "", []) for filler in node.all("sr:filler")],
        about=about,
        guessed=False,
        details=details(nodes, id, _OF_EXAMPLE),
    )


def corpus_examples(graph: Graph, instances: Sequence[str]) -> list[Example]:
    """These instances, each with its sentence and its arguments."""
    nodes = with_parts(graph, instances)

    def linked(property: str) -> list[str]:
        return [id for node in nodes.values() for id in node.get(property, ())]

    mentions.fetch_antecedents(graph, nodes, linked("sr:nearestWords"))
    graph.describe([*linked("nif:referenceContext"), *map(ids.owner, instances)], nodes)
    classed = [nodes[id].one("sr:sense") for id in instances if "sr:semanticClass" in nodes[id]]
    classes: dict[str, str] = dict(graph.run_for("codes", filter(None, classed)))
    examples = []
    for id in instances:
        node = nodes[id]
        sentence, sense = node.one("nif:referenceContext"), node.one("sr:sense")
        contradicted = contradicts(node.one("sr:semanticClass"), classes.get(sense))
        arguments = []
        for one in node.all("sr:argument"):
            nearest = nodes[one].all("sr:nearestWords")
            antecedents = [mentions.antecedent(graph, nodes, mention) for mention in nearest]
            arguments.append(_argument(nodes, one, sentence, antecedents))
        examples.append(
            Example(
                id=id,
                text=nodes[sentence].one("nif:isString"),
                language=graph.languages[ids.owner(id)],
                sentence=sentence,
                document=nodes[ids.owner(id)].one("rdfs:label"),
                sense=sense,
                target=spans(node),
                arguments=arguments,
                about=sense,
                guessed=bool(node.one("sr:doubtful")) or contradicted,
                details=details(nodes, id, _OF_EXAMPLE),
            )
        )
    return examples


def _argument(nodes: Nodes, id: str, sentence: str, antecedents: list[Antecedent]) -> Argument:
    node = nodes[id]
    return Argument(
        label=node.one("rdfs:label"),
        role=node.one("sr:role"),
        text=node.one("nif:anchorOf"),
        spans=spans(node) if node.one("nif:referenceContext") == sentence else [],
        implicit="sr:ImplicitArgument" in node.get("rdf:type", ()),
        antecedents=antecedents,
        details=details(nodes, id, _OF_ARGUMENT),
    )
