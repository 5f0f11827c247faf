"""AMR and UMR in PENMAN notation: each predicate of a graph, with its numbered arguments."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from ...model.corpus import Document, Extent, Instance, Sentence, Token
from ...model.records import Problem
from .. import labelled, tagsets
from ..file import File, clean
from ..noting import UnreadNames
from ..tabular import columns, dividing, languages

if TYPE_CHECKING:
    from .graphs import AmrGraph, AmrSentence

_GRAPH = re.compile(r"^[ \t]*\(\s*[^\s()/:]+\s*/\s*[^\s()/:]+\s*[:)]", re.M)
_NUMBERED = re.compile(r"(.+)-([0-9]{2,3})")
_LABEL = re.compile(r":(ARG[0-9]|arg[0-9]-[a-z]{3}|[A-Z]\w*)")
_ROLE = re.compile(r"(?P<name>\??(?:[A-Z]|arg[0-9]).*?)(?P<inverse>-of)?")
"""AMR's own relations, such as :time and :op1, are in small letters."""
_VARIABLE = re.compile(r"[a-z](?:[a-z]*+[0-9]\w*+)?")
"""A variable such as p, p2 or s1p. A constant such as imperative does not match."""
_NAMED_SENSE = re.compile(r"\?.*|[A-Z].*|.+-[0-9]+\.[0-9.-]+|(?:verb|noun)\..+")
"""A frame or class, or a concept that `relabel` found no counterpart for."""


def recognise(file: File) -> bool:
    return file.head.lstrip().startswith(("#", "(")) and bool(_GRAPH.search(file.head))


def read(file: File) -> Iterator[Document | Problem]:
    from . import graphs  # penman is imported only when a file needs it

    problems: list[Problem] = []
    lines = (line for line in file.lines() if not line.startswith("#"))
    labels = (label for line in lines for label in _LABEL.findall(line))
    scheme = labelled.scheme(file, labels, problems, unlabelled="pb")
    language = languages.of_file(file, problems)
    unread = UnreadNames("the relation", (), problems)
    add = partial(_add_sentence, labelled.senses(file, scheme, language), unread, problems)
    template = Document("", language, scheme, 0)
    yield from dividing.records(file, template, graphs.entries(file, problems), problems, add)


def _add_sentence(
    senses: tagsets.Senses,
    unread: UnreadNames,
    problems: list[Problem],
    document: Document,
    entry: "AmrSentence",
) -> None:
    from .graphs import parse

    graph = parse(entry, problems)
    for node in graph.repeated:
        message = f"the variable of {node.concept} already names another node"
        problems.append(Problem("odd-value", message, node.mark.line))
    if graph.nodes:
        problems += _faults(graph, entry, unread)
    forms = clean(" ".join(entry.words) or entry.text).split()
    text, starts, ends = columns.join(forms)
    tokens = columns.bare_tokens(starts, ends)
    extents = _extents(graph, entry, len(document.sentences), tokens, problems)
    document.instances += _instances(graph, extents, senses)
    document.sentences.append(Sentence(text, entry.line, tokens, forms=forms))


def _faults(graph: "AmrGraph", entry: "AmrSentence", unread: UnreadNames) -> Iterator[Problem]:
    """Report what is missing, variables that name no node, and relations that are not kept."""
    from .graphs import is_amr_relation

    for source, mark, target in graph.edges:
        role = _ROLE.fullmatch(mark.written)
        if not role and not is_amr_relation(mark.written):
            unread.add([mark.written], mark.line)
        if not target:
            yield Problem("missing-value", f"nothing follows :{mark.written}", mark.line)
        elif target not in graph.nodes and _VARIABLE.fullmatch(target):
            message = f"{target}, after :{mark.written}, is not a node with a concept in this graph"
            yield Problem("dangling-reference", message, mark.line)
        elif role and (target if role["inverse"] else source) not in graph.nodes:
            message = f"the role {mark.written} belongs to no concept, and is not read"
            yield Problem("missing-value", message, mark.line)
    for variable, node in graph.nodes.items():
        if not node.concept:
            yield Problem("missing-value", f"{variable} has no concept after its /", node.mark.line)
    for variable, alignment in entry.aligned.items():
        if variable not in graph.nodes:
            message = f"{variable} is aligned, but is not a node of this graph"
            yield Problem("dangling-reference", message, alignment.line)


def _extents(
    graph: "AmrGraph",
    entry: "AmrSentence",
    sentence: int,
    tokens: list[Token],
    problems: list[Problem],
) -> dict[str, Extent]:
    """Return the extent of each node: its words if it is aligned, and always its name."""
    extents, seen = {}, Counter[str]()
    for variable, node in graph.nodes.items():
        numbered = _NUMBERED.fullmatch(node.concept)
        word = numbered[1] if numbered else node.concept
        seen[word] += 1
        name = word if seen[word] == 1 else f"{word} ({seen[word]})"
        words = entry.aligned[variable].words if variable in entry.aligned else []
        if words and max(each.stop for each in words) > len(tokens):
            message = f"{node.concept} is aligned to a word beyond the sentence's {len(tokens)}"
            problems.append(Problem("span-outside-sentence", message, node.mark.line))
            words = []
        spans = labelled.spans(tokens, chain(*words)) if words else ((0, 0),)
        extents[variable] = Extent(sentence, spans, concept=name)
    return extents


def _instances(
    graph: "AmrGraph", extents: dict[str, Extent], senses: tagsets.Senses
) -> list[Instance]:
    """Return the nodes that have a sense or a role. An inverse role belongs to its target."""
    instances: dict[str, Instance] = {}

    def instance_of(variable: str) -> Instance:
        if variable not in instances:
            concept, mark = graph.nodes[variable]
            lemma, written = _lemma_and_sense(concept, senses.scheme)
            sense, details = senses.read(written)
            instance = Instance(extents[variable], mark.line, lemma, sense=sense, details=details)
            instance.marks = (mark,) if written and mark.written else ()
            instances[variable] = instance
        return instances[variable]

    for variable, node in graph.nodes.items():
        _, written_sense = _lemma_and_sense(node.concept, senses.scheme)
        if written_sense:
            instance_of(variable)
    for source, mark, target in graph.edges:
        role = _ROLE.fullmatch(mark.written)
        if not role:
            continue
        predicate, filler = (target, source) if role["inverse"] else (source, target)
        if predicate not in graph.nodes:
            continue
        instance = instance_of(predicate)
        extent = extents.get(filler) or _constant(filler, instance.extent.sentence)
        label = tagsets.label(role["name"], senses.scheme)
        argument = labelled.argument(instance, label, mark.line, extent)
        argument.marks = (mark._replace(written=role["name"]) if role["inverse"] else mark,)
        instance.arguments.append(argument)
    return [instances[variable] for variable in graph.nodes if variable in instances]


def _constant(written: str, sentence: int) -> Extent:
    """Return the extent of a filler that is not a node, such as a number or a string."""
    name = "(string)" if written.startswith('"') else written
    return Extent(sentence, ((0, 0),), concept=name or "(nothing)")


def _lemma_and_sense(concept: str, scheme: str) -> tuple[str, str]:
    """Return a concept's word and its sense as others write it: give_up.07 for give-up-07."""
    if scheme not in ("pb", "nb") and _NAMED_SENSE.fullmatch(concept):
        return "", concept
    numbered = _NUMBERED.fullmatch(concept)
    if not numbered:
        return concept, ""
    lemma = numbered[1].replace("-", "_")
    return lemma, f"{lemma}.{numbered[2]}"
