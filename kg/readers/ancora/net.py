"""AnCoraNet: links from AnCora verb frames to rolesets, with SemLink 1.1's links nested inside."""

from collections.abc import Iterator

from ...model import ids
from ...model.records import Link, Problem
from .. import xml
from ..file import File, clean
from ..schema import UNCHECKED, Schema, Tag
from ..xml_values import value
from .common import language_of, predicate_id, role_name

_VERBNET_RELEASE = "3.2"
_PLACEHOLDERS = ("NA", "DS")
_SCHEMA = Schema(
    {
        "ancoranet": Tag("link", optional="lng"),
        "link": Tag("arglink verbnet", required="ancoralexid propbankid"),
        "arglink": Tag(optional="ancoralexarg propbankarg"),
        # The file's name, the senses and the groupings are copied from VerbNet's own member.
        "verbnet": Tag(
            "framenet wordnet grouping", required="class", optional="member", ignored="file"
        ),
        "wordnet": UNCHECKED,
        "grouping": UNCHECKED,
        # The member's verb and the frame tell the lexical unit.
        "framenet": Tag(ignored="fnlexent", text=True),
    },
    brief=True,
)


def read(file: File) -> Iterator[Link | Problem]:
    problems: list[Problem] = []
    language = language_of(file, problems)
    problems += _SCHEMA.check(file.root)
    for link in file.root:
        key = value(link, "ancoralexid")
        frame, roleset = predicate_id(key, language), ids.make("pb", value(link, "propbankid"))
        if "\ufffd" in key:  # as first published, the file has this for "ñ"
            message = f"{key} has U+FFFD in place of a letter; restore the letter"
            problems.append(Problem("odd-value", message, xml.line(link)))
        yield Link(frame, roleset, xml.line(link))
        for child in link:
            if child.tag == "arglink":
                yield from _role_link(child, frame, roleset, problems)
            else:
                yield from _nested_links(child, roleset, problems)
    yield from problems


def _role_link(
    element: xml.Element, frame: str, roleset: str, problems: list[Problem]
) -> Iterator[Link]:
    position, _, thematic_role = value(element, "ancoralexarg").partition("/")
    if not position:
        problems.append(_SCHEMA.missing(element, "ancoralexarg"))
    # An empty propbankarg says that there is no counterpart; an absent one says nothing.
    if "propbankarg" not in element.attrib:
        problems.append(_SCHEMA.missing(element, "propbankarg"))
    elif position:
        written = value(element, "propbankarg")
        link = Link(frame, roleset, xml.line(element), role_name(position, thematic_role))
        if written:
            link.target_role = "ARG" + written.upper().removeprefix("ARG").replace("/", "-")
        else:
            link.says = "no-counterpart"
        if written != link.target_role:
            link.details["written"] = written
        yield link


def _nested_links(element: xml.Element, roleset: str, problems: list[Problem]) -> Iterator[Link]:
    """Yield the link from the roleset to a class, and those from that class to frames."""
    verb = value(element, "member")

    def link(subject: str, prefix: str, name: str, at: xml.Element) -> Link:
        return Link(
            subject,
            ids.make(prefix, name),
            xml.line(at),
            says="placeholder" if name in _PLACEHOLDERS else "corresponds",
            release=_VERBNET_RELEASE,
            verb=verb,
        )

    to_class = link(roleset, "vn", value(element, "class"), element)
    yield to_class
    for child in element.iterchildren("framenet"):
        name = clean(child.text)
        if name:
            yield link(to_class.target, "fn", name, child)
        else:
            problems.append(Problem("missing-value", "<framenet> names no frame", xml.line(child)))
