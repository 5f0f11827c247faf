"""Reading triple patterns and VALUES from a query's words, without the cost of a real parser."""

from collections.abc import Iterator
from itertools import count

from ..text import significant
from .triples import Triple, Values, is_variable

CLAUSES = {"OPTIONAL", "MINUS", "FILTER", "BIND", "VALUES", "UNION", "SELECT", "{", "}"}
"""The words that end a run of triple patterns."""


def words_of(query: str) -> list[str]:
    """The tokens of a query, with a literal's language or type joined to it."""
    words: list[str] = []
    for token in significant(query):
        text = token[0]
        previous = words[-1] if words else ""
        follows_string = previous.rstrip("^").endswith(("'", '"'))
        if (follows_string and text.startswith(("@", "^"))) or previous.endswith("^^"):
            words[-1] += text
        else:
            words.append(text)
    return words


class Scanner:
    """Takes words from the front of a list. Reading past its end raises IndexError."""

    def __init__(self, words: list[str]) -> None:
        self._reversed = words[::-1]
        self._unnamed = (f"? {number}" for number in count())

    def peek(self) -> str:
        """The next word in capitals, which is not taken."""
        return self._reversed[-1].upper()

    def is_at_exists(self) -> bool:
        """Whether EXISTS is one of the next two words, as it is in NOT EXISTS."""
        return any(word.upper() == "EXISTS" for word in self._reversed[-2:])

    def take(self) -> str:
        return self._reversed.pop()

    def take_if(self, word: str) -> bool:
        """Take the next word if it is this one, and say whether it was."""
        if self._reversed[-1] != word:
            return False
        self.take()
        return True

    def put_back(self, word: str) -> None:
        self._reversed.append(word)

    def until(self, end: str) -> list[str]:
        """The words before the next `end`, which is dropped."""
        words = []
        while not self.take_if(end):
            words.append(self.take())
        return words

    def parenthesised(self) -> list[str]:
        """The words from the next ( to the ) that closes it. ValueError if they hold a pattern."""
        self.until("(")
        words, depth = ["("], 1
        while depth:
            word = self.take()
            words.append(word)
            if word == "(":
                depth += 1
            elif word == ")":
                depth -= 1
        if "{" in words:
            raise ValueError("a pattern inside an expression")
        return words

    def values(self) -> Values:
        """The table that follows the word VALUES."""
        variables = tuple(filter(is_variable, self.until("{")))
        terms = [word for word in self.until("}") if word not in ("(", ")")]
        width = len(variables)
        columns = [terms[column::width] for column in range(width)]
        return Values(variables, tuple(zip(*columns, strict=True)))

    def statement(self) -> list[Triple]:
        """The patterns of one subject."""
        if self.take_if("."):
            return []
        triples: list[Triple] = []
        self._properties(self._node(triples), triples)
        return triples

    def _node(self, triples: list[Triple]) -> str:
        """A subject or object. The patterns inside [ ] are added to `triples`."""
        word = self.take()
        if word == "[":
            variable = next(self._unnamed)
            self._properties(variable, triples)
            self.until("]")
            return variable
        if word.startswith("_:"):
            return f"?{word}"
        if word.startswith("$"):
            return f"?{word[1:]}"
        return word

    def _properties(self, subject: str, triples: list[Triple]) -> None:
        while self.peek() not in (*CLAUSES, ".", "]"):
            steps = [self._step()]
            while self.take_if("/"):
                steps.append(self._step())
            triples += self._sequence(subject, steps, self._node(triples))
            while self.take_if(","):
                triples += self._sequence(subject, steps, self._node(triples))
            if not self.take_if(";"):
                return

    def _step(self) -> list[str]:
        """The words of a path up to the next slash."""
        words = []
        if self.take_if("^"):
            words.append("^")
        if self.peek() == "(":
            words += self.parenthesised()
        else:
            words.append(self.take())
        if self.peek() in ("*", "+", "?"):
            words.append(self.take())
        if self.take_if("|"):
            words += ["|", *self._step()]
        return words

    def _sequence(self, subject: str, steps: list[list[str]], object: str) -> Iterator[Triple]:
        """A pattern for each step of a path, with new variables between them."""
        between = [next(self._unnamed) for _ in steps[1:]]
        starts, ends = [subject, *between], [*between, object]
        for start, words, end in zip(starts, steps, ends, strict=True):
            match words:
                case ["^", property]:
                    yield Triple(end, property, start)
                case _:
                    yield Triple(start, " ".join(words), end, is_path=len(words) > 1)
