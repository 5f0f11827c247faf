"""Sentences: a corpus's instances of a role or predicate, a lexicon's examples, whole documents."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from ..errors import UnknownIdError
from ..model import ids
from ..model.ids import Ref
from .answers import Antecedent, Argument, DocumentAnswer, Example, ExamplesAnswer, Sentence
from .graph import Graph, Nodes
from .parts import details, spans, with_parts
from .proposals import add_proposals
from .resolve import resolve
from .uses import uses

_OF_ARGUMENT = (
    *("rdfs:label", "sr:role", "nif:anchorOf"),
    *("sr:antecedent", "sr:nearestMention", "sr:nearestWords"),
)
_OF_EXAMPLE = (
    *("nif:isString", "nif:anchorOf", "sr:targetSpans"),
    *("sr:filler", "sr:argument", "sr:sense"),
)


def occurrences(
    graph: Graph,
    wanted: Sequence[str],
    limit: int,
    offset: int = 0,
    language: str = "",
    implicit_only: bool = False,
) -> ExamplesAnswer:
    """Languages take turns, and so do explicit and implicit uses, so a short list shows all."""
    groups: dict[tuple[str, bool], dict[str, str]] = defaultdict(dict)
    for about, instance, implicit in sorted(uses(graph, wanted)):
        tag = graph.languages[ids.owner(instance)]
        if language in ("", tag.lower()) and (implicit or not implicit_only):
            groups[tag, implicit].setdefault(instance, about)
    turns = zip_longest(*(sorted(groups[key].items()) for key in sorted(groups)))
    found = dict(filter(None, chain.from_iterable(turns)))
    page = [Ref(id) for id in list(found)[offset : offset + limit]]
    examples = _instances(graph, page)
    for example in examples:
        example["about"] = found[example["id"]]
    implicit_count = sum(len(group) for (_, implicit), group in groups.items() if implicit)
    return ExamplesAnswer(
        examples=examples, total=len(found), implicit=implicit_count, sample=graph.sample
    )


def document(
    graph: Graph, text: str, limit: int, offset: int, everything: bool = False
) -> DocumentAnswer:
    """With `everything`, the arguments include those that a model suggests."""
    id = Ref(ids.owner(resolve(graph, text)[0]))
    if id not in graph.languages:
        raise UnknownIdError(text, [])
    members: dict[tuple[int, str], list[str]] = defaultdict(list)
    for sentence, index, instance in graph.run("document", id=id):
        members[index, sentence] += [instance] if instance else []
    page = sorted(members)[offset : offset + limit]
    instances = _instances(graph, [i for key in page for i in members[key]])
    if everything:
        add_proposals(graph, id, instances)
    found = {instance["id"]: instance for instance in instances}
    nodes = graph.describe([id, *(sentence for _, sentence in page)])
    sentences = [
        Sentence(
            id=sentence,
            text=nodes[sentence].one("nif:isString"),
            instances=[found[i] for i in sorted(members[index, sentence], key=ids.natural)],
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
        details=details(nodes, id, _OF_EXAMPLE),
    )


def _instances(graph: Graph, instances: Sequence[str]) -> list[Example]:
    nodes = with_parts(graph, instances)

    def linked(property: str) -> Iterable[str]:
        return [id for node in nodes.values() for id in node.get(property, ())]

    graph.describe(linked("sr:nearestWords"), nodes)
    graph.describe([*linked("nif:referenceContext"), *map(ids.owner, instances)], nodes)
    found = []
    for id in instances:
        node, sentence = nodes[id], nodes[id].one("nif:referenceContext")
        arguments = [_argument(nodes, argument, sentence) for argument in node.all("sr:argument")]
        found.append(
            Example(
                id=id,
                text=nodes[sentence].one("nif:isString"),
                language=graph.languages[ids.owner(id)],
                sentence=sentence,
                document=nodes[ids.owner(id)].one("rdfs:label"),
                sense=node.one("sr:sense"),
                target=spans(node),
                arguments=arguments,
                about=node.one("sr:sense"),
                details=details(nodes, id, _OF_EXAMPLE),
            )
        )
    return found


def _argument(nodes: Nodes, id: str, sentence: str) -> Argument:
    node = nodes[id]
    antecedents = [
        Antecedent(
            entity=mention.rpartition(":")[0],
            text=nodes[mention].one("nif:anchorOf"),
            sentence=(context := nodes[mention].one("nif:referenceContext")),
            sentence_text=nodes[context].one("nif:isString"),
            spans=spans(nodes[mention]),
        )
        for mention in node.all("sr:nearestWords")
    ]
    return Argument(
        label=node.one("rdfs:label"),
        role=node.one("sr:role"),
        text=node.one("nif:anchorOf"),
        spans=spans(node) if node.one("nif:referenceContext") == sentence else [],
        implicit="sr:ImplicitArgument" in node.get("rdf:type", ()),
        antecedents=antecedents,
        details=details(nodes, id, _OF_ARGUMENT),
    )
