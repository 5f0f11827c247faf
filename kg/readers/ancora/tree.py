"""One sentence of the AnCora treebank: its words, phrases and heads, and who takes each argument.

A constituent says that it is an argument, but not of what: that follows from where it stands.
"""

from functools import partial

from ...model.corpus import Extent, Phrase, Sentence, Token
from ...model.records import Problem, Span
from .. import xml
from ..file import clean
from ..schema import unknown_attribute
from ..xml import Element
from ..xml_values import value
from .elements import ATTRIBUTES, ELEMENTS, PLAIN_ATTRIBUTES, PREDICATE_MARKS

_VERB_GROUPS = frozenset(("grup.verb", "infinitiu", "gerundi", "participi"))
_CLAUSES = _VERB_GROUPS | {"S", "sentence"}
# The phrases that a phrase may consist of, when it is a coordination or only wraps its head.
_CORE = {"sentence": ("S",), "S": ("S",), "sn": ("grup.nom", "sn"), "grup.nom": ("grup.nom",)}
_NOT_HEADS = frozenset(("f", "prep", "s", "conj", "c", "spec", "neg", "inc"))
_NOMINAL_HEADS = frozenset(("grup.nom", "n", "p", "w", "z"))
_PENDING = Phrase(0, 0, "", "", None)

# The corpus has over a million nodes, and a named tuple's own constructor takes twice as long.
_token = partial(tuple.__new__, Token)
_phrase = partial(tuple.__new__, Phrase)


def _is_marked(word: Element) -> bool:
    """Whether the word has a sense, a class, a verbal origin or an implicit argument."""
    return not PREDICATE_MARKS.isdisjoint(word.keys())


class Tree:
    def __init__(self, root: Element, index: int) -> None:
        self.index = index
        self.predicates: list[Element] = []
        self.arguments: list[Element] = []
        self.mentions: list[Element] = []
        self.blanks: list[Element] = []
        """Empty elements that do not say that they are elliptic."""
        self.problems: list[Problem] = []
        self._words: list[str] = []
        self._tokens: list[Token] = []
        self._phrases: list[Phrase] = []
        self._offset = 0
        self._range: dict[Element, tuple[int, int]] = {}
        self._discontinuous: list[Element] = []
        self._governors: dict[Element, list[Element]] = {}
        self._nucleus: dict[Element, Element] = {}
        self._displaced: dict[Element, list[Element]] = {}
        self._visit([root], None)
        self._join_discontinuous()
        text = " ".join(self._words)
        for number in reversed(range(len(self._tokens))):  # ellipses after the last word
            if self._tokens[number].end <= len(text):
                break
            self._tokens[number] = Token(len(text), len(text))
        self.sentence = Sentence(text, xml.line(root), self._tokens, self._phrases)

    def _visit(self, nodes: list[Element], parent: int | None) -> None:
        tokens, phrases = self._tokens, self._phrases
        for node in nodes:
            first = len(tokens)
            attributes = node.keys()
            word = clean(node.get("wd")) if "wd" in attributes and not len(node) else ""
            if not PLAIN_ATTRIBUTES.issuperset(attributes):
                self._classify(node, attributes, bool(word))
            if word:
                start = self._offset
                end = start + len(word)
                lemma, tag = clean(node.get("lem")), clean(node.get("pos"))
                tokens.append(_token((start, end, lemma, tag, None, "")))
                self._words.append(word)
                self._offset = end + 1
                self._range[node] = (first, first)
                continue
            place = len(phrases)
            phrases.append(_PENDING)
            children, category = node[:], node.tag
            if category not in ELEMENTS:
                self._report("odd-value", f"<{category!s}> is not one of AnCora's phrases", node)
            if children:
                self._visit(children, place)
                if "wd" in attributes:
                    message = f"<{category!s}> is a phrase, so its word is left out"
                    self._report("unknown-element", message, node)
            else:
                tokens.append(Token(self._offset, self._offset))
                if "elliptic" not in attributes and "missing" not in attributes:
                    self.blanks.append(node)
            last = len(tokens) - 1
            function = clean(node.get("func")) if "func" in attributes else ""
            phrases[place] = _phrase((first, last, category, function, parent))
            self._range[node] = (first, last)

    def _classify(self, node: Element, attributes: list[str], is_word: bool) -> None:
        """Add a node to the arguments, mentions or predicates, and report its odd attributes."""
        if "arg" in attributes:
            self.arguments.append(node)
        elif "tem" in attributes and value(node, "tem"):
            message = f"the role {value(node, 'tem')} has no arg beside it, so it is left out"
            self._report("missing-value", message, node)
        if "entity" in attributes:
            self.mentions.append(node)
        if "discid" in attributes:
            self._discontinuous.append(node)
        is_marked = not PREDICATE_MARKS.isdisjoint(attributes)
        if is_marked and is_word:
            self.predicates.append(node)
        elif is_marked:
            marks = ", ".join(sorted(PREDICATE_MARKS.intersection(attributes)))
            message = f"<{node.tag!s}> is not a word, so its {marks} is left out"
            self._report("unknown-element", message, node)
        if not ATTRIBUTES.issuperset(attributes):
            for name in attributes:
                # A predicate keeps any iarg, whose position a rule then checks.
                is_read = name in ATTRIBUTES or (is_marked and is_word and name.startswith("iarg"))
                if not is_read and value(node, name):
                    self.problems.append(unknown_attribute(node, name))

    def _report(self, code: str, message: str, node: Element) -> None:
        self.problems.append(Problem(code, message, xml.line(node)))

    def _join_discontinuous(self) -> None:
        """Attach each constituent with a discid such as 1c to the one with 1n, its nucleus."""
        codes = [
            (code.strip(), node)
            for node in self._discontinuous
            for code in value(node, "discid").split(",")
        ]
        for code, part in codes:
            nuclei = [node for other, node in codes if other == code[:-1] + "n"]
            if code.endswith("c") and len(nuclei) != 1:
                message = f"the part {code} needs one nucleus {code[:-1]}n, but has {len(nuclei)}"
                self._report("dangling-reference", message, part)
            elif code.endswith("c"):
                self._nucleus[part] = nuclei[0]
                around = {part, *part.iterancestors()}
                for whole in (nuclei[0], *nuclei[0].iterancestors()):
                    if whole in around:
                        break
                    self._displaced.setdefault(whole, []).append(part)

    def token(self, word: Element) -> Token:
        return self._tokens[self._range[word][0]]

    def extent(self, node: Element, joined: bool = False) -> Extent:
        """Return a constituent's words; if `joined`, with its parts that stand elsewhere."""
        spans = self._joined(node) if joined and node in self._displaced else (self._span(node),)
        head = self.token(self._head(node))
        if head.start == head.end:  # elliptic
            return Extent(self.index, spans)
        return Extent(self.index, spans, (head.start, head.end))

    def _joined(self, node: Element) -> tuple[Span, ...]:
        parts = sorted(map(self._span, [node, *self._displaced[node]]))
        spans = parts[:1]
        for start, end in parts[1:]:
            last_start, last_end = spans[-1]
            if start > last_end + 1 or start == end or last_start == last_end:
                spans.append((start, end))
            else:
                spans[-1] = (last_start, max(end, last_end))
        return tuple(spans)

    def _span(self, node: Element) -> Span:
        tokens = self._tokens
        first, last = self._range[node]
        while last > first and tokens[last].start == tokens[last].end:
            last -= 1
        return tokens[first].start, tokens[last].end

    def _head(self, node: Element) -> Element:
        """Return a phrase's content word.

        That is a preposition's noun, a clause's main verb, or the first conjunct's content word.
        """
        while children := node[:]:
            if len(children) == 1:
                node = children[0]
            elif (tag := node.tag) in _CLAUSES and (verbs := self._predicates_of(node)):
                return verbs[0]
            else:
                node = _head_child(children, nominal=tag in ("sn", "grup.nom"))
        return node

    def governors(self, argument: Element) -> list[Element]:
        """Return the words that take an argument: several if coordinated, none if unclear."""
        if argument.tag == "n":
            return [argument]
        phrase = self._nucleus.get(argument)
        if phrase is None:
            phrase = argument.getparent()
        while phrase is not None and phrase in self._range:
            words = self._predicates_of(phrase)
            if words:
                return words
            # Now and then the label is one level too low: on a preposition's noun phrase, say.
            if phrase.tag not in ("sp", "spec", "s.a") or phrase.get("arg"):
                break
            phrase = phrase.getparent()
        return []

    def _predicates_of(self, phrase: Element) -> list[Element]:
        if phrase not in self._governors:
            nominal = phrase.tag in ("sn", "grup.nom")
            words = [child for child in phrase if child.tag == "n"] if nominal else _verbs(phrase)
            if len(words) > 1:
                words = _main_word(words)
            elif not words and phrase.tag in _CORE:
                for child in phrase.iterchildren(*_CORE[str(phrase.tag)]):
                    if not (child.get("arg") or child.get("func") or child in self._nucleus):
                        words += self._predicates_of(child)
                if len(words) > 1:
                    words = [word for word in words if _is_marked(word)] or words
            self._governors[phrase] = words
        return self._governors[phrase]


def _head_child(children: list[Element], nominal: bool) -> Element:
    """Return a noun phrase's first nominal child, else the first child that can be a head."""
    if nominal:
        for child in children:
            if child.tag in _NOMINAL_HEADS:
                return child
    for child in children:
        if child.tag not in _NOT_HEADS:
            return child
    return children[0]


def _verbs(phrase: Element) -> list[Element]:
    """Return the verbs of a clause's own verb group. Participles are tagged as adjectives."""
    words = []
    for child in phrase:
        tag = child.tag
        if tag in _VERB_GROUPS:
            words += _verbs(child)
        elif tag == "v" or (tag == "a" and phrase.tag in _CLAUSES):
            words.append(child)
    return words


def _main_word(words: list[Element]) -> list[Element]:
    """Return the one word of a group that takes its arguments; none if two have an equal claim."""
    marked = [word for word in words if _is_marked(word)]
    if len(marked) > 1:
        marked = [word for word in marked if "auxiliary" not in word.get("postype", "")]
        return marked if len(marked) == 1 else []
    if marked:
        return marked
    return words[:1] if words[0].tag == "n" else words[-1:]  # the first noun, or the last verb
