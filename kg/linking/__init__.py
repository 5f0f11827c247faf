"""From the statements of all sources to ranked mappings. Plain functions over outlines; no RDF.

`link` runs the steps in order. Each step is a module, and adds to one `Mappings`.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..model import ids
from ..model.families import FRAMENET, PROPBANK, VERBNET
from ..model.lexicons import Lexicons
from ..model.readings import PlacedReading
from ..model.statuses import ADDED
from . import chains, classes, corrections, crosswalks, frames, gaps, layers, positions, synsets
from .drift import Resolver
from .gaps import GapReason
from .index import PredicateIndex
from .mappings import Claim, Mappings
from .outline import DocumentOutline, RoleOutline, Statement
from .plausibility import flag_swaps
from .ranking import rank
from .readings import Readings


@dataclass
class Linked:
    """All that linking found out."""

    claims: list[Claim]
    mappings: Mappings
    gaps: list[tuple[str, GapReason]] = field(default_factory=list)
    german_roles: list[str] = field(default_factory=list)
    """The RI-II roles that a corpus gives to GermaNet's units, which declare none."""
    copies: list[tuple[str, int, str, int]] = field(default_factory=list)
    """The document and index of each later copy of a sentence, then an earlier copy's."""
    outdated_readings: list[str] = field(default_factory=list)
    """The entries whose roles are not those that were read, and whose readings are left out."""
    commonness: dict[str, int] = field(default_factory=dict)
    """How common each entry that was read is, on a scale where 2 more is twice as common."""

    @property
    def readings(self) -> int:
        """How many of the claims are readings."""
        return sum(claim.statement.says == "reading" for claim in self.claims)


def link(
    index: PredicateIndex,
    statements: Iterable[Statement],
    release: str,
    tables: Sequence[synsets.KeyTable] = (),
    documents: Sequence[DocumentOutline] = (),
    across_languages: bool = True,
    reading_rows: Iterable[PlacedReading] = (),
) -> Linked:
    """All that follows from the statements and the bundled readings.

    `release` is that of the hub's VerbNet. Validation needs no links `across_languages`.
    """
    german_roles = layers.german_roles(documents, index)
    for role, claim in german_roles.items():  # first, so that a correction can name them
        index.roles(claim.subject)[role] = RoleOutline(ids.name(role), "", "")

    by_kind = defaultdict(list)
    for statement in statements:
        by_kind[_statement_kind(statement)].append(statement)
    resolver = Resolver(index, release)
    mappings = Mappings(index)
    readings = Readings(reading_rows, index)
    claims = resolver.claims(corrections.oriented(one, index.lexicons) for one in by_kind["link"])
    members = _link_directly(claims, readings, resolver, mappings)
    meanings = synsets.resolve(by_kind["synset"], tables, index)
    crosswalk_rows = crosswalks.resolve(by_kind["crosswalk"], index)
    linked = Linked([*claims, *readings.claims, *meanings, *crosswalk_rows], mappings)
    linked.outdated_readings = readings.outdated
    linked.commonness = readings.commonness
    if not across_languages:
        return linked

    linked.claims += positions.link_namesakes(index, mappings)
    displaced = _link_across_languages(claims, meanings, members, readings, resolver, mappings)
    refused = crosswalks.link(crosswalk_rows, index, mappings)
    for role, claim in german_roles.items():
        mappings.add(role, claim.target, "derived", [claim], "role-name")
        linked.claims.append(claim)
        linked.german_roles.append(role)
    linked.claims += layers.attest(documents, index, mappings)
    linked.copies += layers.copies(documents)
    rank(index, readings, mappings)
    linked.gaps += gaps.find([*claims, *meanings], displaced, refused, readings, index, mappings)
    return linked


def _statement_kind(statement: Statement) -> str:
    if statement.says == "synset":
        return "synset"
    return "crosswalk" if crosswalks.is_crosswalk(statement) else "link"


def _link_directly(
    claims: list[Claim], readings: Readings, resolver: Resolver, mappings: Mappings
) -> frames.MemberFrames:
    """What sources, corrections and readings say, and the chains from rolesets to frames."""
    corrected = [claim for claim in claims if claim.statement.status != "stated"]
    corrections.apply(corrected, resolver.index.lexicons, mappings)
    readings.deny(corrected, mappings)

    by_kind = defaultdict(list)
    for claim in claims:
        if claim.holds:
            by_kind[_claim_kind(claim, resolver.index.lexicons)].append(claim)
    for claim in sorted(by_kind["plain"], key=lambda claim: bool(claim.subject_role)):
        mappings.state(claim)
    classes.link_classes(by_kind["class"], readings, resolver, mappings)
    members = frames.MemberFrames(by_kind["member"], resolver, mappings)
    readings.add_fits(mappings)
    frames.chain_rolesets(members, readings, resolver.index, mappings)
    frames.link_role_table(by_kind["role table"], readings, resolver, mappings)
    frames.chain_arguments(readings, resolver.index, mappings)
    flag_swaps(resolver.index, mappings)
    return members


def _claim_kind(claim: Claim, lexicons: Lexicons) -> str:
    """Which step takes a claim: those about VerbNet have rules of their own."""
    status = claim.statement.status
    subject, target = lexicons.family(claim.subject), lexicons.family(claim.target)
    if subject is VERBNET and target is FRAMENET:
        if status == "stated":
            return "member" if claim.statement.verb else "role table"
        if status in ADDED and claim.subject_role:
            return "role table"
    if subject is PROPBANK and target is VERBNET and status != "suggested":
        return "class"
    return "plain"


def _link_across_languages(
    claims: list[Claim],
    meanings: list[Claim],
    members: frames.MemberFrames,
    readings: Readings,
    resolver: Resolver,
    mappings: Mappings,
) -> dict[str, Claim]:
    """Join every other lexicon to the references.

    Returns the roles whose number an exception has taken, each with that exception.
    """
    index = resolver.index
    holding = [claim for claim in claims if claim.holds]
    positions.link_frames_of_senses(holding, index, mappings)
    displaced = positions.link_parallel_roles(holding, readings, index, mappings)
    positions.link_nouns(index, mappings)
    chains.chain_ancora(readings, index, mappings)
    synsets.bridge(meanings, members, index, mappings)
    chains.chain_members(index, mappings)
    return displaced
