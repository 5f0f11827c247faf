"""Which entries are to be read, commonest first."""

from .evidence import Entry, Evidence
from .sheets import word_candidates

_NOUN_SENSES = 500
_FEWEST_USES = 3


def rolesets(evidence: Evidence) -> list[str]:
    """Those that are linked, cited by AnCoraNet or in use; then those whose word FrameNet lists."""
    cited = {id for frame in evidence.of("ancora:") for id in frame.published}
    first, second = [], []
    for entry in evidence.of("pb:"):
        if "--" in entry.id:  # the second definition of one id
            continue
        if entry.published or entry.older or entry.id in cited or entry.uses >= _FEWEST_USES:
            first.append(entry)
        elif word_candidates(evidence, entry, "fn:"):
            second.append(entry)
    return _commonest_first(first) + _commonest_first(second)


def verb_senses(evidence: Evidence) -> list[str]:
    return _commonest_first([entry for entry in evidence.of("ancora:verb.") if entry.children])


def noun_senses(evidence: Evidence) -> list[str]:
    senses = [entry for entry in evidence.of("ancora:noun.") if entry.children]
    return _commonest_first(senses)[:_NOUN_SENSES]


def classes(evidence: Evidence) -> list[str]:
    """Those with a published link from a role to a frame element."""
    return [entry.id for entry in evidence.of("vn:") if any(entry.published.values())]


def _commonest_first(entries: list[Entry]) -> list[str]:
    return [entry.id for entry in sorted(entries, key=lambda entry: -entry.uses)]
