"""Links that follow argument numbers: AnCora to PropBank, and a noun to its verb."""

import re
from collections import defaultdict
from collections.abc import Iterable

from .. import ids
from ..statuses import Status
from .lexicon import Lexicon
from .mappings import Claim, Mapping, Mappings

_NUMBERED = re.compile(r"arg\d")


def _position(role: str) -> str:
    """arg1, for both ...:ARG1 and its repeat ...:arg1--2."""
    return role.rpartition(":")[2].partition("--")[0].lower()


def _derived(mapping: Mapping) -> Status:
    return "derived" if mapping.default else "suggested"


def link_equal_numbers(claims: Iterable[Claim], lexicon: Lexicon, mappings: Mappings) -> None:
    """AnCoraNet lists only exceptions. Any other argument keeps its number, if that is free."""
    exceptions: dict[tuple[str, str], list[Claim]] = defaultdict(list)
    for claim in claims:
        binding = claim.outcome != "rejected" and claim.statement.status != "suggested"
        if claim.subject_role and binding:
            exceptions[claim.subject, claim.target].append(claim)
    for predicate in lexicon.of("ancora", "nb"):
        for roleset, link in mappings.of(predicate.id, "pb:").items():
            listed = exceptions.get((predicate.id, roleset), ())
            taken = {claim.target_role for claim in listed}
            for role in lexicon.roles(predicate.id):
                position = _position(role)
                own = [claim for claim in listed if _position(claim.subject_role) == position]
                same = f"{roleset}:{position.upper()}"
                for claim in own:
                    if not claim.outcome and claim.statement.status == "stated":
                        mappings.add(role, claim.target_role, "stated", [claim])
                free = not own and same not in taken and same in lexicon.roles(roleset)
                if free and _NUMBERED.fullmatch(position):
                    mappings.add(role, same, _derived(link), link.evidence[:1], "equal-number")
            if predicate.parent:
                mappings.add(
                    predicate.parent, roleset, _derived(link), link.evidence, "frame-of-sense"
                )


def link_nouns(lexicon: Lexicon, mappings: Mappings) -> None:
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
    frame: str, matches: list[str], link: Mapping, lexicon: Lexicon, mappings: Mappings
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


def with_roles(lexicon: Lexicon, predicate: str) -> list[str]:
    return [predicate, *lexicon.roles(predicate)]


def chain_onward(lexicon: Lexicon, mappings: Mappings) -> None:
    """Nouns through their verbs to PropBank, then everything there on to VerbNet and FrameNet."""
    for predicate in lexicon.of("ancora"):
        if ids.name(predicate.id).startswith(("noun.", "ca.noun.")):
            for id in with_roles(lexicon, predicate.id):
                for verb in mappings.of(id, "ancora:verb.", "ancora:ca.verb."):
                    for roleset in mappings.of(verb, "pb:"):
                        mappings.chain(id, verb, roleset)
    for predicate in lexicon.of("nb"):
        for id in with_roles(lexicon, predicate.id):
            mappings.extend(id, "pb:", "vn:", "fn:")
    for predicate in lexicon.of("ancora"):
        for id in with_roles(lexicon, predicate.id):
            mappings.extend(id, "pb:", "vn:", "fn:", "nb:")
