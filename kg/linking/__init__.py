"""From the statements of all sources to mappings. Plain functions over outlines; no RDF."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..model import ids
from . import classes, corrections, crosswalks, frames, gaps, layers, positions, synsets
from .drift import Resolver
from .gaps import Gap
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .outline import DocumentOutline, RoleOutline, Statement
from .plausibility import flag_swaps


@dataclass
class Linked:
    claims: list[Claim]
    mappings: Mappings
    gaps: list[tuple[str, Gap]] = field(default_factory=list)
    german_roles: list[str] = field(default_factory=list)
    copies: list[tuple[str, int, str, int]] = field(default_factory=list)


def link(
    lexicon: PredicateIndex,
    statements: Iterable[Statement],
    release: str,
    tables: Sequence[synsets.KeyTable] = (),
    documents: Sequence[DocumentOutline] = (),
    chains: bool = True,
) -> Linked:
    """`release` is that of the hub's VerbNet. Validation needs no `chains` beyond PropBank."""
    german_roles = layers.german_roles(documents, lexicon)
    for role, claim in german_roles.items():  # first, so that a correction can name them
        lexicon.roles(claim.subject)[role] = RoleOutline(ids.name(role), "", "")
    resolver, mappings = Resolver(lexicon, release), Mappings(lexicon)
    claims, synset_links, crosswalk = [], [], []
    for statement in statements:
        if statement.says == "synset":
            synset_links.append(statement)
        elif crosswalks.is_crosswalk(statement):
            crosswalk.append(statement)
        else:
            stated = statement.status == "stated"
            claims.append(resolver.claim(statement if stated else corrections.oriented(statement)))
    members = _link_directly(claims, resolver, mappings)
    meanings = synsets.resolve(synset_links, tables, lexicon)
    rows = crosswalks.resolve(crosswalk, lexicon)
    linked = Linked([*claims, *meanings, *rows], mappings)
    if not chains:
        return linked

    held = [claim for claim in claims if claim.predicates_hold and claim.target.startswith("pb:")]
    held = [claim for claim in held if claim.statement.status != "rejected"]
    positions.link_senses_frames(held, lexicon, mappings)
    displaced = positions.link_equal_numbers(held, lexicon, mappings)
    positions.link_nouns(lexicon, mappings)
    positions.chain_onward(lexicon, mappings)
    synsets.bridge(meanings, members, resolver, mappings)
    refused = crosswalks.link(rows, lexicon, mappings)

    for role, claim in german_roles.items():
        mappings.add(role, claim.target, "derived", [claim], "role-name")
        linked.claims.append(claim)
        linked.german_roles.append(role)
    linked.claims += layers.attest(documents, lexicon, mappings)
    linked.copies += layers.copies(documents)
    linked.gaps += gaps.find([*claims, *meanings], displaced, refused, lexicon, mappings)
    return linked


def _link_directly(
    claims: list[Claim], resolver: Resolver, mappings: Mappings
) -> frames.MemberFrames:
    corrections.apply((claim for claim in claims if claim.statement.status != "stated"), mappings)
    kinds = defaultdict(list)
    for claim in claims:
        if claim.predicates_hold and claim.statement.status != "rejected":
            kinds[_kind(claim)].append(claim)
    for claim in sorted(kinds["plain"], key=lambda claim: bool(claim.subject_role)):
        mappings.state(claim)
    classes.link_classes(kinds["class"], resolver, mappings)
    members = frames.MemberFrames(kinds["member"], resolver, mappings)
    frames.chain_rolesets(members, resolver, mappings)
    frames.link_role_table(kinds["role table"], resolver, mappings)
    frames.chain_arguments(resolver, mappings)
    flag_swaps(resolver.lexicon, mappings)
    return members


def _kind(claim: Claim) -> str:
    statement = claim.statement
    if statement.status == "stated" and claim.subject.startswith("vn:"):
        return "member" if statement.verb else "role table"
    if statement.status == "curated" and claim.subject_role.startswith("vn:"):
        return "role table" if claim.target.startswith("fn:") else "plain"
    from_roleset = claim.subject.startswith(("pb:", "nb:")) and statement.status != "suggested"
    return "class" if from_roleset and claim.target.startswith("vn:") else "plain"
