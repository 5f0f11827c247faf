"""Roles on heads: the Finnish PropBank's 3:PBArg_1 and PBSENSE, and UD AnCora's ArgTem."""

import re
from collections.abc import Iterator

from ...model.corpus import Instance, Mark
from ...model.records import Problem
from .. import labelled, tagsets
from ..file import File
from ..tabular.misc import MISC
from ..tagsets import Senses
from .nodes import DEPS, ConlluNode, SentenceNodes

_FINNISH = re.compile(r"(?<![0-9.])([0-9.]++):PBArg([^\s|]+)")
_ARGTEM = re.compile(r"ArgTem=([^\s|]+)")
_FUNCTION_WORDS = ("case", "mark", "det", "fixed", "flat")


def labels(file: File) -> Iterator[str]:
    """Yield the file's role labels, as the other formats spell them."""
    for chunk in file.chunks():
        for match in _FINNISH.finditer(chunk):
            yield _finnish_label(match[2])
        for match in _ARGTEM.finditer(chunk):
            yield match[1].replace(":", "-")


def _finnish_label(written: str) -> str:
    """Return the label that follows PBArg: ARG1 for _1, ARGM-TMP for M_tmp, Theme for _Theme."""
    if written.startswith("M_"):
        return f"ARGM-{written[2:].upper()}"
    name = written.removeprefix("_")
    return f"ARG{name}" if len(name) == 1 else name


def instances(nodes: SentenceNodes, senses: Senses, problems: list[Problem]) -> list[Instance]:
    """Return a sentence's predicates: the nodes that have a sense or an argument."""
    by_id: dict[str, Instance] = {}

    def instance_of(node: ConlluNode) -> Instance:
        if node.id not in by_id:
            start, written = node.attribute("PBSENSE")
            instance = labelled.instance(nodes.sentence, node.token, written, node.line, senses)
            instance.extent = nodes.extent([node], node)
            instance.tokens = () if node.word is None else (node.word,)
            instance.marks = (Mark(node.line, MISC, start, written),) if written else ()
            by_id[node.id] = instance
        return by_id[node.id]

    for node in nodes.all:
        if "PBSENSE=" in node.row[MISC]:
            instance_of(node)
        for predicate, written, mark in _roles(node, nodes):
            if not predicate:
                message = f"the role {written} has no predicate in this sentence, and is not read"
                problems.append(Problem("odd-value", message, node.line))
                continue
            instance, label = instance_of(predicate), tagsets.label(written, senses.scheme)
            argument = labelled.argument(instance, label, node.line, nodes.extent([node], node))
            argument.tokens = () if node.word is None else (node.word,)
            argument.marks = (mark,)
            instance.arguments.append(argument)
    return [by_id[node.id] for node in nodes.all if node.id in by_id]


def _roles(node: ConlluNode, nodes: SentenceNodes) -> Iterator[tuple[ConlluNode | None, str, Mark]]:
    """Yield each role that a node has, with its predicate."""
    if "PBArg" in node.row[DEPS]:
        for start, item in node.items(DEPS):
            match = _FINNISH.fullmatch(item)
            if match:
                mark = Mark(node.line, DEPS, start + match.start(2), match[2], "finnish")
                yield nodes.by_id.get(match[1]), _finnish_label(match[2]), mark
            elif "PBArg" in item:
                yield None, item, Mark(node.line, DEPS, start, item)
    start, value = node.attribute("ArgTem")
    if value:
        for written in value.split(","):
            mark = Mark(node.line, MISC, start, written, "argtem")
            yield _predicate(node, written, nodes), written.replace(":", "-"), mark
            start += len(written) + 1


def _predicate(node: ConlluNode, written: str, nodes: SentenceNodes) -> ConlluNode | None:
    """Return the predicate of an ArgTem, which the file leaves to the tree.

    AnCora's predicate is the copula, whereas UD makes the attribute the head of the clause.
    """
    governor = nodes.by_id.get(node.governor)
    own_copula = nodes.copulas.get(node.id)
    if own_copula and (not governor or written in ("arg2:atr", "arg2:loc")):
        return own_copula
    if governor and node.token.relation in _FUNCTION_WORDS:  # the label of "de pie" is on "de"
        node, governor = governor, nodes.by_id.get(governor.governor)
    if not governor:
        return None
    relation = node.token.relation
    is_verbal = governor.token.pos == "VERB" or relation == "obl:agent"
    if is_verbal and not relation.endswith(":outer"):
        return governor
    return nodes.copulas.get(governor.id, governor)
