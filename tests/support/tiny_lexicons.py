"""Lexicons, links and readings of a few lines, for the tests of linking."""

from semroles.kg import linking
from semroles.kg.linking.index import PredicateIndex
from semroles.kg.linking.outline import PredicateOutline, RoleOutline, Statement
from semroles.kg.model import ids
from semroles.kg.model.lexicons import BUILT_IN
from semroles.kg.model.readings import PlacedReading, Reading, entry_mark


def predicate(id, verbs="", roles="", parent="", kind=""):
    """Roles are `name`, or `name=description` with underscores for spaces."""
    outlines = []
    for name, _, description in (role.partition("=") for role in roles.split()):
        thematic = f"vn:role.{name}" if id.startswith("vn") else ""
        outlines.append(RoleOutline(name, description.replace("_", " "), thematic))
    return PredicateOutline(id, kind, parent, verbs.split(), outlines)


def says(subject, target, release="", verb="", source="propbank", says="corresponds", **more):
    return Statement(
        source=source,
        file="file",
        owner=ids.owner(subject) if source == "propbank" else "",
        line=1,
        subject=ids.owner(subject),
        subject_role=ids.name(subject) if ids.is_role(subject) else "",
        target=ids.owner(target),
        target_role=ids.name(target) if ids.is_role(target) else "",
        says=says,
        release=release,
        verb=verb,
        **more,
    )


class Result:
    """What linking makes of predicates, of statements, and of any `Reading` among those."""

    def __init__(self, predicates, *given, tables=(), lexicons=BUILT_IN):
        index = PredicateIndex(predicates, lexicons)
        statements = [one for one in given if not isinstance(one, Reading)]
        readings = [_placed(one, index) for one in given if isinstance(one, Reading)]
        self.linked = linking.link(index, statements, "3.4", tables, reading_rows=readings)
        self.outcomes = [claim.outcome for claim in self.linked.claims]
        self.rules = [set(claim.rules) for claim in self.linked.claims]

    def of(self, id, prefix=""):
        """An id's default counterparts whose ids start thus, each with its status."""
        defaults = self.linked.mappings.defaults(id).items()
        return {other: one.status for other, one in defaults if other.startswith(prefix)}

    def order(self, id, prefix):
        ranks = self.linked.mappings.ranks
        return sorted(self.of(id, prefix), key=lambda other: ranks.get((id, other), 1))

    def best(self, id, prefix):
        return [b for a, b in self.linked.mappings.best if a == id and b.startswith(prefix)]

    def mapping(self, a, b):
        return self.linked.mappings.between(a, b)

    def gap(self, id, framework):
        return next(g for about, g in self.linked.gaps if (about, g.framework) == (id, framework))


def _placed(reading, index):
    roles = index.predicates[reading.subject].roles
    entry = reading.entry or entry_mark((role.name, role.description) for role in roles)
    return PlacedReading("bundled", "readings.tsv", 2, reading._replace(entry=entry))
