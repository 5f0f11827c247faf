"""The little that linking needs to know of a source, in a form that JSON can hold."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..model import ids
from ..model.corpus import Document, Extent
from ..model.records import Link, Predicate, Span, SynsetLink
from ..model.statuses import Status


class RoleOutline(NamedTuple):
    name: str
    description: str
    thematic_role: str
    """The id of its VerbNet or AnCora thematic role, which a crosswalk may name."""


class PredicateOutline(NamedTuple):
    id: str
    kind: str
    parent: str
    verbs: Sequence[str]
    """Its verbs, folded. Its other words, if it has no verb."""
    roles: Sequence[RoleOutline]


class Statement(NamedTuple):
    """A `Link`, with where it stands. `owner` is the predicate in whose definition that is."""

    source: str
    file: str
    owner: str
    line: int
    subject: str
    subject_role: str
    target: str
    target_role: str
    says: str
    release: str = ""
    verb: str = ""
    status: Status = "stated"
    details: dict[str, Any] | None = None


class Anchor(NamedTuple):
    """A predicate or an argument in a sentence: its sense or role, and its words."""

    id: str
    spans: Sequence[Span]
    head: Span | None


class SentenceOutline(NamedTuple):
    number: int
    name: str
    line: int
    text: str
    instances: Sequence[Sequence[Anchor]]
    """Each one is its predicate, then its explicit arguments."""


class DocumentOutline(NamedTuple):
    id: str
    source: str
    file: str
    language: str
    scheme: str
    annotator: str
    automatic: bool
    sentences: Sequence[SentenceOutline]


def predicate(record: Predicate) -> PredicateOutline:
    words = [lemma for lemma in record.lemmas if lemma.pos == "verb"] or record.lemmas
    roles = []
    for role in record.roles:
        code = role.details.get("thematicRole")
        thematic = ids.make("ancora", f"role.{code}") if code else role.details.get("verbnetRole")
        roles.append(RoleOutline(role.name, role.description[:120], str(thematic or "")))
    names = [lemma.text for lemma in words]
    if record.kind == "NounRoleset":  # its links to VerbNet are those of its verb
        origins = (x.target for x in record.links if isinstance(x, Link) and x.says == "origin")
        names = [*(ids.name(origin).rpartition(".")[0] for origin in origins), *names]
    verbs = list(dict.fromkeys(map(ids.fold, names)))
    return PredicateOutline(record.id, record.kind, record.parent, verbs, roles)


def statement(link: Link | SynsetLink, source: str, file: str, owner: str = "") -> Statement:
    """A `SynsetLink` says its relation, and its target is the key."""
    place = source, file, owner, link.line, link.subject
    details = {name: value for name, value in link.details.items() if value not in (None, "")}
    if isinstance(link, SynsetLink):
        details["relation"] = link.relation
        return Statement(*place, "", link.key, "", "synset", "", link.verb, "stated", details)
    ends = link.subject_role, link.target, link.target_role
    return Statement(
        *place, *ends, link.says, link.release, link.verb, link.status, details or None
    )


def document(id: str, record: Document, source: str, file: str) -> DocumentOutline:
    def anchor(id: str, extent: Extent) -> Anchor:
        return Anchor(id, extent.spans, extent.head)

    instances: dict[int, list[list[Anchor]]] = {}
    for instance in record.instances:
        if instance.sense and not instance.details.get("doubtful"):
            here = instance.extent.sentence
            instances.setdefault(here, []).append(
                [anchor(instance.sense, instance.extent)]
                + [
                    anchor(argument.role, argument.extent)
                    for argument in instance.arguments
                    if argument.role and argument.extent and argument.extent.sentence == here
                ]
            )
    sentences = [
        SentenceOutline(number, s.name, s.line, s.text, instances.get(number, ()))
        for number, s in enumerate(record.sentences)
        if s.name or number in instances
    ]
    return DocumentOutline(
        id,
        source,
        file,
        record.language,
        record.scheme,
        record.annotator,
        record.automatic,
        sentences,
    )
