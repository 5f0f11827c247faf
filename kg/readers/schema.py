"""What an XML format may hold, so that its reader neither trips on nor hides anything else.

A reader declares each element that it knows as a `Tag`. `Schema.check` then reports all that the
reader would leave out, and takes out the elements that it could not read.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from lxml import etree

from ..model.records import Problem
from . import xml
from .file import clean
from .noting import SeenIds
from .xml_values import value

_LEFT_OUT = "left-out"
_XML_ATTRIBUTES = (
    "{http://www.w3.org/2001/XMLSchema-instance}",
    "{http://www.w3.org/XML/1998/namespace}space",
)
"""They speak to a parser, not of the data."""
_LONGEST_QUOTATION = 60


@dataclass(frozen=True)
class Tag:
    """What one element may have. Names are set off by spaces.

    An attribute in a namespace, whichever that is, is written like ``*:subject``.
    """

    children: str = ""
    required: str = ""
    """The attributes without which it cannot be read."""
    optional: str = ""
    """The other attributes that are read."""
    ignored: str = ""
    """The attributes that are left out on purpose. A comment beside them says why."""
    text: bool = False
    """Whether its text is read."""
    running_text: bool = False
    """Whether it is a text marked up with elements of any name, which share its attributes."""
    unchecked: bool = False
    """Whether the reader takes, or leaves out on purpose, whatever it holds."""


TEXT = Tag(text=True)
UNCHECKED = Tag(unchecked=True)


@dataclass(slots=True)
class _CompiledTag:
    """A `Tag`, in the form that is fastest to check."""

    tag: Tag
    required: list[str]
    attributes: frozenset[str]
    children: dict[object, "_CompiledTag"] = field(default_factory=dict)


class Schema:
    """A format's elements by name. Every child that a `Tag` names needs an entry.

    An entry such as "PREP/SELRESTRS" holds for a SELRESTRS directly inside a PREP.

    A baseline knows a finding by its message, so a format must keep the wording that it has:
    `brief` chooses the shorter one, which names every missing attribute.
    With `keeps_namespaces`, no element is renamed, which saves time in a large corpus.
    """

    def __init__(
        self, tags: Mapping[str, Tag], brief: bool = False, keeps_namespaces: bool = False
    ) -> None:
        self._brief = brief
        self.keeps_namespaces = keeps_namespaces
        self._rules: dict[str, _CompiledTag] = {}
        for path, tag in tags.items():
            attributes = frozenset(f"{tag.required} {tag.optional} {tag.ignored}".split())
            self._rules[path] = _CompiledTag(tag, tag.required.split(), attributes)
        for path, rule in self._rules.items():
            for child in rule.tag.children.split():
                rule.children[child] = self._rules.get(f"{path}/{child}") or self._rules[child]

    def check(self, root: xml.Element) -> list[Problem]:
        """Report what does not fit, take out the elements that do not, and drop namespaces.

        The root always stays, so the reader sees to the attributes that it requires.
        """
        if not self.keeps_namespaces:
            root.tag = xml.tag(root)
        check = _SchemaCheck(self)
        check.visit(root, self._rules[xml.tag(root)])
        if check.problems:
            etree.strip_elements(root, _LEFT_OUT, with_tail=False)
        return check.problems

    def missing(self, element: xml.Element, attribute: str) -> Problem:
        """Return the problem of an element that is left out for want of an attribute."""
        result = "it is not kept" if self._brief else "it is left out with its content"
        message = f"<{xml.tag(element)}> has no {attribute}, so {result}"
        return Problem("missing-value", message, xml.line(element))

    def all_missing(self, element: xml.Element, required: list[str]) -> list[Problem]:
        """Return the problems of an element that lacks some of these attributes."""
        absent = [name for name in required if not element.get(name, "").strip()]
        if not self._brief:
            absent = absent[:1]
        return [self.missing(element, name) for name in absent]

    def unknown(self, element: xml.Element, parent: xml.Element) -> Problem:
        """Return the problem of an element that its parent may not hold."""
        message = f"<{xml.tag(element)}> is not known inside <{xml.tag(parent)}>"
        if not self._brief:
            message += ", so it is left out with its content"
        return Problem("unknown-element", message, xml.line(element))


class _SchemaCheck:
    """The check of one file."""

    def __init__(self, schema: Schema) -> None:
        self.problems: list[Problem] = []
        self._schema = schema
        self._reported_attributes: set[tuple[str, str]] = set()

    def visit(self, element: xml.Element, rule: _CompiledTag) -> None:
        tag = rule.tag
        if tag.unchecked:
            return
        if tag.running_text:
            for part in element.iter():
                if not rule.attributes.issuperset(part.keys()):
                    self._report_attributes(part, rule)
            return
        if not rule.attributes.issuperset(element.keys()):
            self._report_attributes(element, rule)
        if not tag.text:
            text = element.text
            if text and not text.isspace():
                self._report_text(text, element, element)
        if len(element):
            self._visit_children(element, rule)

    def _visit_children(self, parent: xml.Element, parent_rule: _CompiledTag) -> None:
        rules = parent_rule.children
        for child in parent:
            rule = rules.get(child.tag) or self._rule_without_namespace(child, rules)
            if rule is None:
                self._leave_out(child, [self._schema.unknown(child, parent)])
            elif rule.required and not _has_all(child, rule.required):
                self._leave_out(child, self._schema.all_missing(child, rule.required))
            elif len(child) or child.text or not rule.attributes.issuperset(child.keys()):
                self.visit(child, rule)
            tail = child.tail
            if tail and not tail.isspace():
                # The text after an element that is taken out joins the text before it.
                is_read = parent_rule.tag.text and child.tag == _LEFT_OUT
                if not is_read:
                    self._report_text(tail, parent, child)

    def _rule_without_namespace(
        self, element: xml.Element, rules: dict[object, _CompiledTag]
    ) -> _CompiledTag | None:
        name = xml.tag(element)
        if not self._schema.keeps_namespaces:
            element.tag = name
        elif name in rules:
            rules[element.tag] = rules[name]
        return rules.get(name)

    def _leave_out(self, element: xml.Element, problems: list[Problem]) -> None:
        self.problems += problems
        element.tag = _LEFT_OUT

    def _report_attributes(self, element: xml.Element, rule: _CompiledTag) -> None:
        """Report each unknown attribute that has a value, once for the file."""
        tag = xml.tag(element)
        for qualified_name, content in element.items():
            name = str(qualified_name)
            if name in rule.attributes or name.startswith(_XML_ATTRIBUTES) or not content.strip():
                continue
            name = name.rpartition("}")[2]
            if f"*:{name}" in rule.attributes and name != qualified_name:
                continue
            if (tag, name) not in self._reported_attributes:
                self._reported_attributes.add((tag, name))
                self.problems.append(unknown_attribute(element, name))

    def _report_text(self, text: str, parent: xml.Element, near: xml.Element) -> None:
        self.problems.append(stray_text(text, parent, near))


def _has_all(element: xml.Element, attributes: list[str]) -> bool:
    for name in attributes:  # noqa: SIM110 (a generator takes twice as long)
        if not element.get(name, "").strip():
            return False
    return True


def unknown_attribute(element: xml.Element, name: str) -> Problem:
    message = f"the attribute {name} of <{xml.tag(element)}> is not known, so it is left out"
    return Problem("unknown-element", message, xml.line(element))


def stray_text(text: str, parent: xml.Element, near: xml.Element) -> Problem:
    words = clean(text)[:_LONGEST_QUOTATION]
    message = f"the text {words!r} has no place inside <{xml.tag(parent)}>, so it is left out"
    return Problem("unknown-element", message, xml.line(near))


def repeated_ids(elements: Iterable[xml.Element], attribute: str) -> list[Problem]:
    """Return a problem for each element that has the same value there as an earlier one."""
    problems: list[Problem] = []
    seen = SeenIds(f"the {attribute}", problems)
    for element in elements:
        seen.add(value(element, attribute), xml.line(element))
    return problems


def repeated_children(elements: Iterable[xml.Element]) -> list[Problem]:
    """Return a problem for each of these elements that is not the first of them in its parent."""
    problems, previous = [], None
    for element in elements:
        parent = element.getparent()
        if parent is not None and parent is previous:
            message = f"<{xml.tag(parent)}> has a second <{xml.tag(element)}>, which is left out"
            problems.append(Problem("unknown-element", message, xml.line(element)))
        previous = parent
    return problems
