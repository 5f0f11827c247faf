"""AnCoraNet: links from AnCora verb frames to rolesets, with SemLink 1.1's links nested inside."""

from collections.abc import Iterator

from ...model import ids
from ...model.records import Link, Problem
from .. import xml
from ..elements import children, required, value
from ..file import File, clean
from .common import language_of, predicate_id, role_name

_VERBNET_RELEASE = "3.2"
_PLACEHOLDERS = ("NA", "DS")


def read(file: File) -> Iterator[Link | Problem]:
    problems: list[Problem] = []
    language = language_of(file, problems)
    for link in children(file.root, ("link",), problems):
        key, name = required(link, "ancoralexid", problems), required(link, "propbankid", problems)
        if not (key and name):
            continue
        frame, roleset = predicate_id(key, language), ids.make("pb", name)
        if "\ufffd" in key:  # as first published, the file has this for "ñ"
            message = f"{key} has U+FFFD in place of a letter; restore the letter"
            problems.append(Problem("odd-value", message, xml.line(link)))
        yield Link(frame, roleset, xml.line(link))
        for child in children(link, ("arglink", "verbnet"), problems):
            if child.tag == "arglink":
                yield from _role_link(child, frame, roleset, problems)
            else:
                yield from _nested_links(child, roleset, problems)
    yield from problems


def _role_link(
    element: xml.Element, frame: str, roleset: str, problems: list[Problem]
) -> Iterator[Link]:
    position, _, thematic_role = required(element, "ancoralexarg", problems).partition("/")
    # An empty propbankarg says that there is no counterpart; an absent one says nothing.
    if "propbankarg" not in element.attrib:
        required(element, "propbankarg", problems)
    elif position:
        written = value(element, "propbankarg")
        argument = written and "ARG" + written.upper().removeprefix("ARG").replace("/", "-")
        yield Link(
            frame,
            roleset,
            xml.line(element),
            role_name(position, thematic_role),
            argument,
            "corresponds" if argument else "no-counterpart",
            details={"written": written} if written != argument else {},
        )


def _nested_links(element: xml.Element, roleset: str, problems: list[Problem]) -> Iterator[Link]:
    if not (number := required(element, "class", problems)):
        return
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

    yield (to_class := link(roleset, "vn", number, element))
    for child in children(element, ("framenet", "wordnet", "grouping"), problems):
        if child.tag != "framenet":
            continue
        if name := clean(child.text):
            yield link(to_class.target, "fn", name, child)
        else:
            problems.append(Problem("missing-value", "<framenet> names no frame", xml.line(child)))
