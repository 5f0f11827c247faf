"""Which elements an XML format has, so that its reader neither trips on nor hides the rest."""

from collections.abc import Mapping

from lxml import etree

from ..model.records import Problem
from . import xml

_LEFT_OUT = "left-out"


class Outline:
    """For each element, the elements it may hold and the attributes it needs.

    ``Outline({"roles": "role note", "role": "@n"})``. The children of an element that has no entry
    are all unknown.
    """

    def __init__(self, elements: Mapping[str, str]) -> None:
        words = {tag: entry.split() for tag, entry in elements.items()}
        required = {tag: [w[1:] for w in words[tag] if w[0] == "@"] for tag in words}
        self._children = {
            tag: {child: required.get(child, []) for child in words[tag] if child[0] != "@"}
            for tag in words
        }

    def prune(self, root: xml.Element) -> list[Problem]:
        """Drop namespaces, and take out and report every element that does not fit.

        The root stays, so the reader sees to its attributes.
        """
        problems: list[Problem] = []
        root.tag = xml.tag(root)
        self._visit(root, root.tag, problems)
        if problems:
            etree.strip_elements(root, _LEFT_OUT, with_tail=False)
        return problems

    def _visit(self, parent: xml.Element, parent_tag: str, problems: list[Problem]) -> None:
        known = self._children.get(parent_tag, {})
        for element in parent[:]:
            tag = str(element.tag)
            if tag[0] == "{":
                tag = element.tag = tag.rpartition("}")[2]
            if (required := known.get(tag)) is None:
                cause = f"<{tag}> is not known inside <{parent_tag}>"
                problems.append(_leave_out(element, "unknown-element", cause))
                continue
            for name in required:
                if not element.get(name, "").strip():
                    problems.append(_leave_out(element, "missing-value", f"<{tag}> has no {name}"))
                    break
            else:
                if len(element):
                    self._visit(element, tag, problems)


def _leave_out(element: xml.Element, code: str, cause: str) -> Problem:
    element.tag = _LEFT_OUT
    return Problem(code, f"{cause}, so it is left out with its content", xml.line(element))
