"""One example for each sense: a short sentence that shows many of its arguments."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from ..lookup.answers import Example
from ..lookup.examples import corpus_examples, lexicon_example
from ..lookup.graph import Graph
from ..lookup.parts import with_parts
from ..lookup.uses import CorpusUse
from ..model import ids
from ..model.families import is_core
from ..model.spans import outer

_MEASURED = 12
"""How many of a sense's corpus sentences, those with the most arguments, have their length read."""
_LETTERS_FOR_AN_ARGUMENT = 120
"""How much longer a sentence may be for showing one argument more."""
_CONTEXT = 40
"""About how many characters stay on each side of the marked words."""
_NO_VERB = re.compile(r"\S+-[njl]\b")
"""How PropBank's title starts for an example of a noun, an adjective or a light verb."""


class _PossibleExample(NamedTuple):
    id: str
    arguments: int
    length: int
    in_corpus: bool
    atypical: bool
    """Whether it is in another language than its sense, or shows a verb's noun or adjective."""

    def cost(self) -> tuple[bool, bool, int, str]:
        """A sort key: one with brackets comes first, then a typical one, then a short one."""
        is_marked = self.in_corpus or self.arguments > 0
        length = self.length - self.arguments * _LETTERS_FOR_AN_ARGUMENT
        return not is_marked, self.atypical, length, self.id


def examples(
    graph: Graph, languages: dict[str, str], roles: Container[str], sure: Iterable[CorpusUse]
) -> dict[str, Example]:
    """An example for each sense that has one, from its lexicon or from its `sure` uses.

    `languages` holds the senses, each with its language. Only `roles` count as arguments.
    """
    candidates = _in_lexicons(graph, list(languages), roles)
    for sense, own in _in_corpora(graph, languages, sure).items():
        candidates[sense] += own
    chosen = {sense: min(own, key=_PossibleExample.cost) for sense, own in candidates.items()}
    from_corpora = corpus_examples(graph, [one.id for one in chosen.values() if one.in_corpus])
    by_id = {example["id"]: example for example in from_corpora}
    nodes = with_parts(graph, [one.id for one in chosen.values() if not one.in_corpus])
    result = {}
    for sense, one in chosen.items():
        example = by_id.get(one.id) or lexicon_example(nodes, one.id, languages[sense], sense)
        if not example["text"]:  # a syntactic frame of VerbNet
            example.update({"text": min(nodes[one.id]["sr:exampleText"]), "details": {}})
        example["arguments"] = [
            argument
            for argument in example["arguments"]
            if argument["role"] in roles or is_core(argument["label"])
        ]
        result[sense] = _shortened(example)
    return result


def _in_lexicons(
    graph: Graph, senses: Sequence[str], roles: Container[str]
) -> dict[str, list[_PossibleExample]]:
    filled: dict[tuple[str, str, int, bool], set[str]] = {}
    for sense, example, length, title, role in graph.run_for("table/examples", senses):
        atypical = bool(_NO_VERB.match(title or ""))
        own = filled.setdefault((sense, example, length, atypical), set())
        if role in roles:
            own.add(role)
    candidates = defaultdict(list)
    for (sense, example, length, atypical), own in filled.items():
        candidates[sense].append(
            _PossibleExample(example, len(own), length, in_corpus=False, atypical=atypical)
        )
    return candidates


def _in_corpora(
    graph: Graph, languages: dict[str, str], uses: Iterable[CorpusUse]
) -> dict[str, list[_PossibleExample]]:
    expressed: dict[str, dict[str, set[str]]] = defaultdict(dict)
    for use in uses:
        own = expressed[ids.owner(use.about)].setdefault(use.instance, set())
        if ids.is_role(use.about) and not use.implicit:
            own.add(use.about)
    fullest = {
        sense: sorted(own, key=lambda instance: (-len(own[instance]), instance))[:_MEASURED]
        for sense, own in expressed.items()
    }
    lengths: dict[str, int] = dict(
        graph.run_for("table/lengths", (id for own in fullest.values() for id in own))
    )
    candidates = defaultdict(list)
    for sense, instances in fullest.items():
        for id in instances:
            foreign = graph.languages[ids.owner(id)] != languages[sense]
            arguments = len(expressed[sense][id])
            example = _PossibleExample(id, arguments, lengths[id], in_corpus=True, atypical=foreign)
            candidates[sense].append(example)
    return candidates


def _shortened(example: Example) -> Example:
    """The example without the words that are far from any mark, with … in their place."""
    spans = [*example["target"], *(span for one in example["arguments"] for span in one["spans"])]
    if not spans:
        return example
    text = example["text"]
    first, last = outer((start, end) for start, end in spans)
    start = text.rfind(" ", 0, max(first - _CONTEXT, 0)) + 1
    end = text.find(" ", last + _CONTEXT)
    before = "… " if start else ""
    example["text"] = before + (text[start:] if end < 0 else f"{text[start:end]} …")
    for span in spans:
        span[:] = [place - start + len(before) for place in span]
    return example
