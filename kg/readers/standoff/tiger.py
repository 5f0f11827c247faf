"""TIGER XML's syntax graphs: the words and phrases that SALSA's semantic layer points to."""

from collections.abc import Iterator
from typing import NamedTuple

from ...model.corpus import Phrase, Sentence, Token
from ...model.records import Problem, Span
from .. import xml
from ..file import clean


class TigerNode(NamedTuple):
    """A terminal, a nonterminal or a part of a word."""

    sentence: int
    spans: list[Span]
    category: str = ""
    function: str = ""
    lemma: str = ""


class Treebank:
    def __init__(self, elements: list[xml.Element], problems: list[Problem]) -> None:
        self.sentences: list[Sentence] = []
        self._problems = problems
        self._by_sentence: list[dict[str, TigerNode]] = []
        self._unique_in_file: dict[str, TigerNode | None] = {}
        for element in elements:
            nodes = self._sentence(element)
            self._by_sentence.append(nodes)
            for id, node in nodes.items():
                self._unique_in_file[id] = None if id in self._unique_in_file else node

    def node(self, id: str, sentence: int) -> TigerNode | None:
        """Return the node of that id in this sentence, else the only one in the file."""
        return self._by_sentence[sentence].get(id) or self._unique_in_file.get(id)

    def _sentence(self, element: xml.Element) -> dict[str, TigerNode]:
        index = len(self.sentences)
        terminals = list(element.iter("t"))
        sentence = _spaced(terminals, xml.line(element))
        self.sentences.append(sentence)
        nonterminals = list(element.iter("nt"))
        # A node's number is its place among the terminals and then the nonterminals.
        numbers: dict[str, int] = {}
        for number, node in enumerate(terminals + nonterminals):
            id = node.get("id", "")
            if numbers.setdefault(id, number) != number:
                self._report("odd-value", f"a second node has the id {id!r}", node)
        for graph in element.iterchildren("graph"):
            root = graph.get("root", "")
            if root and root not in numbers:
                self._report("dangling-reference", f"the root {root!r} is not in its graph", graph)
        parents, functions = self._edges(nonterminals, numbers, len(terminals))
        words: dict[int, list[int]] = {}
        for word in range(len(terminals)):
            above: int | None = word
            while above is not None:
                words.setdefault(above, []).append(word)
                above = parents.get(above)
        categories = [token.pos for token in sentence.tokens]
        categories += [_value(node, "cat") for node in nonterminals]
        phrases = {n: place for place, n in enumerate(sorted(words)[len(terminals) :])}
        sentence.phrases = [
            Phrase(
                words[n][0],
                words[n][-1],
                categories[n],
                functions.get(n, ""),
                phrases[parents[n]] if n in parents else None,
            )
            for n in phrases
        ]
        token_spans = [(token.start, token.end) for token in sentence.tokens]
        lemmas = [token.lemma for token in sentence.tokens] + [""] * len(nonterminals)
        nodes = {}
        for id, n in numbers.items():
            if id and n in words:
                spans = [token_spans[word] for word in words[n]]
                nodes[id] = TigerNode(index, spans, categories[n], functions.get(n, ""), lemmas[n])
        for split in element.iter("splitword"):
            nodes.update(list(self._parts(split, nodes, sentence.text)))
        return nodes

    def _edges(
        self, nonterminals: list[xml.Element], numbers: dict[str, int], first: int
    ) -> tuple[dict[int, int], dict[int, str]]:
        parents: dict[int, int] = {}
        functions = {}
        for parent, node in enumerate(nonterminals, first):
            for edge in node.iterchildren("edge"):
                id = edge.get("idref", "")
                child = numbers.get(id)
                above: int | None = parent
                while above is not None and above != child:
                    above = parents.get(above)
                if child is None:
                    self._report("odd-value", f"the sentence has no node {id!r}", edge)
                elif above == child or child in parents:
                    self._report("odd-value", f"with this edge to {id!r} it is not a tree", edge)
                else:
                    parents[child], functions[child] = parent, _value(edge, "label")
        return parents, functions

    def _parts(
        self, split: xml.Element, nodes: dict[str, TigerNode], text: str
    ) -> Iterator[tuple[str, TigerNode]]:
        id = split.get("idref", "")
        word = nodes.get(id)
        if word is None:
            self._report("odd-value", f"the sentence has no word {id!r} to split", split)
            return
        start, end = word.spans[0]
        for part in split:
            form = clean(part.get("word"))
            # A part may be capitalised anew, and a linking "s" may belong to no part.
            places = (
                place
                for place in range(start, end - len(form) + 1)
                if text[place : place + len(form)].lower() == form.lower()
            )
            place = next(places, None)
            if form and place is not None:
                start = place + len(form)
                yield part.get("id", ""), TigerNode(word.sentence, [(place, start)])
            else:
                self._report("odd-value", f"{form!r} is not a part of the word {id!r}", part)

    def _report(self, code: str, message: str, element: xml.Element) -> None:
        self._problems.append(Problem(code, message, xml.line(element)))


def _spaced(terminals: list[xml.Element], line: int) -> Sentence:
    forms, tokens, start = [], [], 0
    for terminal in terminals:
        form = clean(terminal.get("word"))
        forms.append(form)
        lemma, tag = _value(terminal, "lemma"), _value(terminal, "pos")
        tokens.append(Token(start, start + len(form), lemma, tag))
        start += len(form) + 1
    return Sentence(" ".join(forms), line, tokens)


def _value(element: xml.Element, attribute: str) -> str:
    value = clean(element.get(attribute))
    return "" if value in ("-", "--") else value
