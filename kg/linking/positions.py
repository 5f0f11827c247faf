"""Links that follow argument numbers: AnCora to PropBank, and a noun to its verb."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ..model import ids
from ..model.statuses import Status
from .index import PredicateIndex
from .mappings import Claim, Mapping, Mappings

_NUMBERED = re.compile(r"arg\d")


def _position(role: str) -> str:
    """arg1, for both ...:ARG1 and its repeat ...:arg1--2."""
    return role.rpartition(":")[2].partition("--")[0].lower()


def _derived(mapping: Mapping) -> Status:
    return "derived" if mapping.default else "suggested"


def link_equal_numbers(
    claims: Iterable[Claim], lexicon: PredicateIndex, mappings: Mappings
) -> dict[str, Claim]:
    """AnCoraNet lists only exceptions. Any other argument keeps its number, if that is free.

    Returns the arguments whose number is not, each with the exception that took it.
    """
    displaced = {}
    exceptions: dict[tuple[str, str], list[Claim]] = defaultdict(list)
    for claim in claims:
        binding = claim.outcome != "rejected" and claim.statement.status != "suggested"
        if claim.subject_role and binding:
            exceptions[claim.subject, claim.target].append(claim)
    for predicate in lexicon.of("ancora", "nb"):
        for roleset, link in mappings.of(predicate.id, "pb:").items():
            listed = exceptions.get((predicate.id, roleset), ())
            taken = {claim.target_role: claim for claim in listed}
            for role in lexicon.roles(predicate.id):
                position = _position(role)
                own = [claim for claim in listed if _position(claim.subject_role) == position]
                same = f"{roleset}:{position.upper()}"
                for claim in own:
                    if not claim.outcome and claim.statement.status == "stated":
                        mappings.add(role, claim.target_role, "stated", [claim])
                if not own and same in taken:
                    displaced[role] = taken[same]
                free = not own and same not in taken and same in lexicon.roles(roleset)
                if free and _NUMBERED.fullmatch(position):
                    mappings.add(role, same, _derived(link), link.evidence[:1], "equal-number")
            if predicate.parent:
                mappings.add(
                    predicate.parent, roleset, _derived(link), link.evidence, "frame-of-sense"
                )
    return displaced


def link_nouns(lexicon: PredicateIndex, mappings: Mappings) -> None:
    """A noun's frame goes with its verb's frame of the same diathesis, else with the default."""
    for sense in lexicon.of("ancora"):
        if sense.kind != "AnCoraNounSense":
            continue
        for verb, link in mappings.of(sense.id, "ancora:").items():
            frames = {id.rpartition(".")[2]: id for id in lexicon.children.get(verb, ())}
            for frame in lexicon.children.get(sense.id, ()):
                names = dict.fromkeys((frame.rpartition(".")[2], "default"))
                if matches := [frames[name] for name in names if name in frames]:
                    _link_noun_frame(frame, matches, link, lexicon, mappings)


def _link_noun_frame(
    frame: str, matches: list[str], link: Mapping, lexicon: PredicateIndex, mappings: Mappings
) -> None:
    status = _derived(link)
    mappings.add(frame, matches[0], status, link.evidence, "origin-frame")
    for role, outline in lexicon.roles(frame).items():
        position = _position(role)
        if position == "argl" or mappings.defaults(role, "ancora:"):
            continue
        for match in matches:
            same = {id: r for id, r in lexicon.roles(match).items() if _position(id) == position}
            alike = [id for id, r in same.items() if r.thematic_role == outline.thematic_role]
            for id in alike or same:
                mappings.imply(frame, match, status, link.evidence, "origin-frame")
                mappings.add(role, id, status, link.evidence, "same-position")
            if same:
                break


def chain_onward(lexicon: PredicateIndex, mappings: Mappings) -> None:
    """From PropBank on to the others. Verbs' frames go first: senses and nouns follow them."""
    nouns = [p for p in lexicon.of("ancora") if p.id.startswith(ids.ANCORA_NOUNS)]
    verbs = [p for p in lexicon.of("ancora") if not p.id.startswith(ids.ANCORA_NOUNS)]
    for predicate in (*lexicon.of("nb"), *sorted(verbs, key=lambda verb: not verb.parent)):
        onward = ("vn:", "fn:") if predicate.id.startswith("nb:") else ("vn:", "fn:", "nb:")
        frames = lexicon.children.get(predicate.id, ())
        for id in (predicate.id, *lexicon.roles(predicate.id)):
            for roleset in mappings.of(id, "pb:"):
                behind = [frame for frame in frames if mappings.usable(frame, roleset)]
                for end in mappings.of(roleset, *onward):
                    if not behind or not all(mappings.denial(frame, end) for frame in behind):
                        mappings.chain(id, roleset, end)
    for predicate in nouns:
        for id in (predicate.id, *lexicon.roles(predicate.id)):
            for verb in mappings.of(id, *ids.ANCORA_VERBS):
                reached = mappings.of(verb, "pb:", "vn:", "fn:", "nb:")
                for end, mapping in sorted(reached.items(), key=lambda item: bool(item[1].via)):
                    # The chain is cut at the roleset, so that an answer can keep rolesets apart.
                    for via in mapping.via or (verb,):
                        if mappings.usable(id, via):
                            mappings.chain(id, via, end)


def link_senses_frames(
    claims: Iterable[Claim], lexicon: PredicateIndex, mappings: Mappings
) -> None:
    """A correction that gives an AnCora verb sense a roleset gives it to the sense's frames."""
    for claim in claims:
        if claim.subject.startswith(ids.ANCORA_VERBS) and not claim.outcome:
            status: Status = "suggested" if claim.statement.status == "suggested" else "derived"
            for frame in lexicon.children.get(claim.subject, ()):
                mappings.imply(frame, claim.target, status, [claim], "frame-of-sense")
