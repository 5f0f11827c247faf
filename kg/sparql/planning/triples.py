"""The two elements of a query that hold nothing but terms, each as its text."""

from typing import NamedTuple


def is_variable(term: str) -> bool:
    return term.startswith("?")


class Triple(NamedTuple):
    """A triple pattern. A sequence of properties is several, with variables between them."""

    subject: str
    verb: str
    object: str
    is_path: bool = False
    """Whether the verb has alternatives or repeats."""

    @property
    def terms(self) -> tuple[str, str, str]:
        return self.subject, self.verb, self.object

    @property
    def variables(self) -> frozenset[str]:
        return frozenset(filter(is_variable, self.terms))

    def __str__(self) -> str:
        return " ".join(self.terms)


class Values(NamedTuple):
    variables: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    @property
    def undefined(self) -> set[str]:
        """The variables that some row leaves unbound."""
        undefined = set()
        for row in self.rows:
            for variable, term in zip(self.variables, row, strict=True):
                if term == "UNDEF":
                    undefined.add(variable)
        return undefined

    def __str__(self) -> str:
        rows = " ".join(f"({' '.join(row)})" for row in self.rows)
        return f"VALUES ({' '.join(self.variables)}) {{ {rows} }}"
