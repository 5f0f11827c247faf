"""The little that linking needs to know of a source, in a form that JSON can hold."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..model import ids
from ..model.corpus import Document, Instance
from ..model.families import ANCORA
from ..model.readings import DESCRIPTION_LENGTH
from ..model.records import Link, Predicate, Role, Span, SynsetLink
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
    source: str = ""
    file: str = ""
    line: int = 0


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


def predicate(record: Predicate, source: str, file: str) -> PredicateOutline:
    words = [lemma.text for lemma in record.lemmas if lemma.pos == "verb"]
    words = words or [lemma.text for lemma in record.lemmas]
    if record.kind == "NounRoleset":  # its links to VerbNet are those of its verb
        words = [*_origin_verbs(record), *words]
    return PredicateOutline(
        id=record.id,
        kind=record.kind,
        parent=record.parent,
        verbs=list(dict.fromkeys(map(ids.fold, words))),
        roles=[_role(role) for role in record.roles],
        source=source,
        file=file,
        line=record.line,
    )


def _origin_verbs(record: Predicate) -> list[str]:
    """pay, for a noun that derives from pb:pay.01."""
    origins = [link for link in record.links if isinstance(link, Link) and link.says == "origin"]
    return [ids.name(link.target).rpartition(".")[0] for link in origins]


def _role(role: Role) -> RoleOutline:
    thematic_role = str(role.details.get("verbnetRole") or "")
    if code := role.details.get("thematicRole"):
        thematic_role = ids.make(ANCORA.reference, f"role.{code}")
    return RoleOutline(role.name, role.description[:DESCRIPTION_LENGTH], thematic_role)


def statement(link: Link | SynsetLink, source: str, file: str, owner: str = "") -> Statement:
    """A link with where it stands. A `SynsetLink` says "synset", and its target is the key."""
    details = {name: value for name, value in link.details.items() if value not in (None, "")}
    if isinstance(link, SynsetLink):
        return Statement(
            source=source,
            file=file,
            owner=owner,
            line=link.line,
            subject=link.subject,
            subject_role="",
            target=link.key,
            target_role="",
            says="synset",
            verb=link.verb,
            details={**details, "relation": link.relation},
        )
    return Statement(
        source=source,
        file=file,
        owner=owner,
        line=link.line,
        subject=link.subject,
        subject_role=link.subject_role,
        target=link.target,
        target_role=link.target_role,
        says=link.says,
        release=link.release,
        verb=link.verb,
        status=link.status,
        details=details or None,
    )


def document(id: str, record: Document, source: str, file: str) -> DocumentOutline:
    """A document's sentences that have a name, or an instance whose sense is sure."""
    instances: dict[int, list[list[Anchor]]] = {}
    for instance in record.instances:
        if instance.sense and not instance.details.get("doubtful"):
            instances.setdefault(instance.extent.sentence, []).append(_anchors(instance))
    sentences = [
        SentenceOutline(number, one.name, one.line, one.text, instances.get(number, ()))
        for number, one in enumerate(record.sentences)
        if one.name or number in instances
    ]
    return DocumentOutline(
        id=id,
        source=source,
        file=file,
        language=record.language,
        scheme=record.scheme,
        annotator=record.annotator,
        automatic=record.automatic,
        sentences=sentences,
    )


def _anchors(instance: Instance) -> list[Anchor]:
    """The predicate, then each argument that has a role and stands in the same sentence."""
    anchors = [Anchor(instance.sense, instance.extent.spans, instance.extent.head)]
    for argument in instance.arguments:
        extent = argument.extent
        if argument.role and extent and extent.sentence == instance.extent.sentence:
            anchors.append(Anchor(argument.role, extent.spans, extent.head))
    return anchors
