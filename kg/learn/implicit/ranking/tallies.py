"""Selectional fit and other habits of words, counted in the training documents.

A training row never sees the counts of its own part of those documents. So its label is not among
its features, and it meets the counts as a new document will.
"""

from collections.abc import Sequence

from ...arrays import Array, combined, find, np
from ..features.columns import code
from ..features.columns import names as column_names
from ..features.table import ExplicitWords, Rows

PARTS = 10
# Do such candidates win more often than the first stage expects?
_OF_PAIRS = (
    "name, name position, name thematic, name family, name family position, tag position, "
    "proper position, suffix position, suffix thematic, suffix sense, shape sense, word sense, "
    "entity_word sense, path, path position, path sense, path attachment position, top, "
    "top position, head_governor position, head_governor family position, head_governor sense, "
    "head_marker sense, head_marker thematic, head_marker position, fills_own sense, "
    "above1 governor position, distance sense, role sense, role_thematic sense, contains sense"
)
# How often has such a slot an antecedent?
_OF_SLOTS = (
    "sense, lemma, family position, sense filled, sense form, sense attachment, sense governor, "
    "governor position"
)
# How often is the candidate's noun such an explicit argument?
_OF_EXPLICIT = "name, position name, family name, family position name"


class Tallies:
    def __init__(self, arrays: dict[str, Array]) -> None:
        self.arrays = arrays
        """For each tally, its sorted keys and two sums for each."""
        self._by_part: dict[str, Array] = {}

    def learn(
        self, rows: Rows, chances: Array, right: Array, linked: Array, explicit: Sequence[Array]
    ) -> Array:
        """Count, and return the training rows' features. `explicit` is by document."""
        parts = rows.passage % PARTS
        telling = right | (linked & (chances > 0.01))
        some, expected = rows[telling], chances[telling]
        for names in _OF_PAIRS.split(", "):
            self._count(names, some.key(names), parts[telling], right[telling], expected)
        first = rows.slots.starts
        some = rows[first]
        for names in _OF_SLOTS.split(", "):
            self._count(f"slot {names}", some.key(names), parts[first], linked[first], 1)
        # A long document's explicit arguments all go with its first passage.
        part_of = np.zeros(len(explicit), np.int64)
        documents, starts = np.unique(rows.document, return_index=True)
        part_of[documents] = parts[starts]
        their_parts = np.repeat(part_of, [len(arguments) for arguments in explicit])
        words = dict(zip(column_names(ExplicitWords), np.vstack(explicit).T, strict=True))
        is_first = words["position"] == code("0")
        for names in _OF_EXPLICIT.split(", "):
            keys = combined(*(words[name] for name in names.split()))
            self._count(f"explicit {names}", keys, their_parts, is_first, 1)
        agency = self._agency(rows, parts)
        self._count("agency", rows.key("sense")[right], parts[right], agency[right], 1)
        features = self.features(rows, parts)
        self._by_part.clear()
        return features

    def features(self, rows: Rows, parts: Array | None = None) -> Array:
        """Return the tallies of each row; with `parts`, without the counts of its own part."""
        columns = []
        for names in _OF_PAIRS.split(", "):
            won, expected = self._sums(names, rows.key(names), parts)
            columns.append(np.log((won + 1.5) / (expected + 1.5)))
        for names in _OF_SLOTS.split(", "):
            linked, slots = self._sums(f"slot {names}", rows.key(names), parts)
            columns.append((linked + 1) / (slots + 2))
        anywhere, in_position, *with_family = (
            self._sums(f"explicit {names}", rows.key(names), parts)[1]
            for names in _OF_EXPLICIT.split(", ")
        )
        agency = self._agency(rows, parts)
        total, count = self._sums("agency", rows.key("sense"), parts)
        usual = (total + 0.25) / (count + 1)
        columns += [(in_position + 0.3) / (anywhere + 1.5), *with_family]
        return np.array([*columns, agency, usual, agency - usual], np.float32).T

    def _agency(self, rows: Rows, parts: Array | None) -> Array:
        """How often the candidate's noun is an explicit first argument: a stand-in for animacy."""
        first, count = self._sums("explicit name", rows.key("name"), parts)
        agency: Array = (first + 0.3) / (count + 1.5)
        return agency

    def _count(self, name: str, keys: Array, parts: Array, *values: Array | int) -> None:
        """Sum each of `values` by key, over all rows and within each part."""
        for into, of in ((self.arrays, keys), (self._by_part, combined(keys, parts))):
            known, inverse = np.unique(of, return_inverse=True)
            weights = (np.broadcast_to(value, len(keys)) for value in values)
            sums = [np.bincount(inverse, weight, len(known) + 1) for weight in weights]
            into[f"{name}:keys"], into[f"{name}:sums"] = known, np.array(sums, np.float32)

    def _sums(self, name: str, keys: Array, parts: Array | None) -> Array:
        def look(arrays: dict[str, Array], keys: Array) -> Array:
            return arrays[f"{name}:sums"][:, find(arrays[f"{name}:keys"], keys)]

        sums = look(self.arrays, keys)
        return sums if parts is None else sums - look(self._by_part, combined(keys, parts))
