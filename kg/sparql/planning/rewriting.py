"""The ways to evaluate each part of a query, what they cost, and the text of the cheapest."""

from functools import partial
from typing import NamedTuple

from . import costs, joining, scoping
from .bundling import Bundle
from .joining import Plan, cheaper, hashing
from .names import Names
from .sampling import START, Sample, Sampler, Solution
from .search import Move, Progress, Search
from .steps import Method, Step, apart, written
from .tree import (
    NONE,
    Bind,
    Expression,
    Filter,
    Group,
    Join,
    Minus,
    NotUnderstoodError,
    Optional,
    Query,
    SortKey,
    Union,
    Variables,
    scope_of,
)
from .triples import Triple, Values, is_variable

_NEGLIGIBLE = 3000
"""Microseconds. For look-ups that cost less, no other way is considered."""
_MANY_SORTED = 300


class Context(NamedTuple):
    """Where a part is evaluated."""

    sample: Sample = START
    outer: Variables = NONE
    """The variables that may be handed to it."""
    is_repeated: bool = False
    """Whether it is evaluated for each solution of something else. Then nothing in it is hashed."""
    streams: bool = False
    """Whether only the first solutions are wanted, so that look-ups are better than a table."""

    def inside(self, progress: Progress) -> "Context":
        """The context of a part which is handed each solution so far."""
        return Context(progress.sample, self.outer | progress.scope.possible, is_repeated=True)


class _ForEach(NamedTuple):
    """The plan for handing a group each solution so far."""

    plan: Plan
    shares: list[float]
    """How likely each row of the sample is to find a match."""


class Rewriter:
    """Plans one query. A method gives `None` for a part that cannot be handed variables."""

    def __init__(self, sampler: Sampler, names: Names) -> None:
        self._sampler, self._names = sampler, names
        self._plans: dict[object, Plan] = {}

    def alone(self, part: Join | Group) -> Plan:
        """The plan for evaluating a part once, by itself."""
        if part not in self._plans:
            plan = self._plan(part, Context())
            if not plan:
                raise NotUnderstoodError("no order was found")
            self._plans[part] = plan
        return self._plans[part]

    def _plan(self, part: Join | Group, context: Context) -> Plan | None:
        match part:
            case Triple():
                return Plan(str(part), *self._sampler.join(context.sample, part))
            case Values():
                sample = self._sampler.paired(context.sample, self._sampler.table(part))
                return Plan(str(part), sample, context.sample.size * len(part.rows) * costs.ROW)
            case Union():
                return self._union(part, context)
            case Query():
                return self._query(part, context)
        move = partial(self._move, context)
        bundle = None if context.is_repeated else partial(self._bundle, context)
        search = Search(
            scoping.tasks(part, context.outer), context.outer, self._sampler, move, bundle
        )
        best = search.best(context.sample)
        return best and Plan(written(best.steps, self._names), best.sample, best.cost)

    def _union(self, union: Union, context: Context) -> Plan | None:
        plans = [plan for branch in union.branches if (plan := self._plan(branch, context))]
        if len(plans) < len(union.branches):
            return None
        sample = Sample([row for plan in plans for row in plan.sample.rows])
        return Plan(
            text=" UNION ".join(f"{{ {plan.text} }}" for plan in plans),
            sample=sample.thinned(2 * self._sampler.width),
            cost=sum(plan.cost for plan in plans),
        )

    def _query(self, query: Query, context: Context) -> Plan | None:
        """A query in braces. Its sample has the variables that it selects, and the outer ones."""
        projected, aside = scope_of(query).possible, self._names.new()

        def entering(row: Solution) -> Solution:
            return {aside: row} | {name: row[name] for name in projected if name in row}

        def leaving(row: Solution) -> Solution:
            return {name: row[name] for name in query.selected if name in row} | dict(row[aside])

        inner = context._replace(
            sample=context.sample.changed(entering), outer=context.outer & projected
        )
        where = self._where(query, inner)
        if not where:
            return None
        sample, cost = where.sample, where.cost
        visible = inner.outer | query.where.scope.possible | query.computed
        visible |= query.grouping.mentioned
        text = partial(self._text, context=Context(sample, visible, is_repeated=True))
        parts = [text(query.head), f"WHERE {{ {where.text} }}", text(query.grouping)]
        if query.keys is not None or query.distinct:
            cost += sample.size * costs.ROW
            groups = sample.distinct(query.selected if query.keys is None else query.keys)
            sample = sample.scaled(max(groups, min(sample.size, context.sample.size)))
        if query.order:
            parts += ["ORDER BY", *(text(_sort_key(key, sample)) for key in query.order)]
        if query.limit is not None:
            parts.append(f"LIMIT {query.limit}")
            sample = sample.scaled(min(sample.size, query.limit + 1))
        if query.offset:
            parts.append(f"OFFSET {query.offset}")
        return Plan(f"{{ {' '.join(filter(None, parts))} }}", sample.changed(leaving), cost)

    def _where(self, query: Query, context: Context) -> Plan | None:
        """The plan for all of a query's solutions or, if it stops early, for its first ones."""
        whole = self._plan(query.where, context)
        limit = 1 if query.head.words == ("ASK",) else query.limit
        if not whole or limit is None or query.order or query.keys is not None:
            return whole
        first = self._plan(query.where, context._replace(streams=True)) or whole
        wanted = first.sample.distinct(query.selected) if query.distinct else first.sample.size
        cost = first.cost * min((limit + query.offset) / wanted, 1)
        return first._replace(cost=cost) if cost < whole.cost else whole

    def _move(self, context: Context, progress: Progress, task: scoping.Task) -> Move | None:
        match task.part:
            case Optional(group=group):
                return self._optional(group, context, progress)
            case Minus(group=group):
                return self._minus(group, context, progress)
            case Filter(exists=Group() as group, negated=negated):
                return self._exists(group, negated, context, progress)
            case Filter(expression=expression):
                return self._filter(expression, context.inside(progress))
            case Bind() as bind:
                return self._bind(bind, context.inside(progress))
            case part:
                return self._join(part, context, progress)

    def _join(self, part: Join, context: Context, progress: Progress) -> Move | None:
        if not progress.steps and not context.is_repeated:
            first = (context.streams and self._plan(part, context)) or self.alone(part)
            outer_row, _ = context.sample.rows[0]
            sample = first.sample.changed(lambda row: outer_row | row)
            text = apart(first.text) if isinstance(part, Union) else first.text
            return Move(Step(Method.LOOK_UP, text), sample, first.cost)
        inside, looked_up = context.inside(progress), None
        if scoping.takes_bindings(part, inside.outer) and (plan := self._plan(part, inside)):
            looked_up = Move(Step(Method.LOOK_UP, plan.text), plan.sample, plan.cost)
        elif isinstance(part, Values) and context.outer.isdisjoint(part.variables):
            return joining.with_values(part, progress, self._sampler, not context.is_repeated)
        if not self._may_hash(context, looked_up):
            return looked_up
        if isinstance(part, Triple) and not part.is_path:  # its sample is not needed
            size = self._sampler.total(part)
            whole = Plan(str(part), START.scaled(size or 1), size * costs.ROW)
        else:
            whole = self.alone(part)
        if looked_up:
            after = looked_up.sample
        else:
            after = self._sampler.paired(progress.sample, whole.sample)
        hashed = joining.by_hash(whole, scope_of(part).certain, progress, after)
        return cheaper(looked_up, hashed)

    def _bundle(self, context: Context, progress: Progress, bundle: Bundle) -> Move | None:
        if not bundle.equal or scope_of(bundle.part).certain & progress.scope.certain:
            return self._join(bundle.part, context, progress)
        whole, sides = self.alone(bundle.part), [self._text(e, context) for e in bundle.equal]
        after = self._sampler.paired(progress.sample, whole.sample)
        after = after.scaled(max(progress.sample.size, whole.sample.size))
        return joining.by_value(whole, sides, self._names.new(), progress, after)

    def _may_hash(self, context: Context, looked_up: Move | None) -> bool:
        if context.is_repeated:
            return False
        return not looked_up or (looked_up.cost > _NEGLIGIBLE and not context.streams)

    def _for_each(self, group: Group, context: Context) -> _ForEach | None:
        if not scoping.elements_take_bindings(group, context.outer):
            return None
        origin, rows = self._names.new(), context.sample.rows
        numbered = Sample([(row | {origin: n}, weight) for n, (row, weight) in enumerate(rows)])
        if not (plan := self._plan(group, context._replace(sample=numbered))):
            return None
        shares = [0.0] * len(rows)
        for row, weight in plan.sample.rows:
            _, weight_before = rows[row[origin]]
            shares[row[origin]] += weight / weight_before
        return _ForEach(plan, [1 if share > 0.99 else share for share in shares])

    def _optional(self, group: Group, context: Context, progress: Progress) -> Move | None:
        inside, looked_up, sample = context.inside(progress), None, progress.sample
        if each := self._for_each(group, inside):
            plan, shares = each
            unmatched = []
            if min(shares) < 1:
                unmatched = sample.kept(1 - share for share in shares).rows
            sample = Sample(plan.sample.rows + unmatched).thinned(2 * self._sampler.width)
            step = Step(Method.CLAUSE, f"LATERAL {{ OPTIONAL {{ {plan.text} }} }}")
            looked_up = Move(step, sample, plan.cost)
        if not self._may_hash(context, looked_up):
            return looked_up
        outside = scoping.reading_outside(group, inside.outer)
        inner_filters = tuple(test for test in group.filters if test not in outside)
        whole = self.alone(Group(group.elements, inner_filters) if outside else group)
        both = inside._replace(sample=sample, outer=inside.outer | group.scope.possible)
        conditions = "".join(f" FILTER ({self._text(test.expression, both)})" for test in outside)
        step = Step(Method.CLAUSE, f"OPTIONAL {{ {apart(whole.text)}{conditions} }}")
        cost = hashing(whole, group.scope.certain, progress) + sample.size * costs.ROW
        return cheaper(looked_up, Move(step, sample, cost))

    def _minus(self, group: Group, context: Context, progress: Progress) -> Move | None:
        if scoping.minus_is_not_exists(progress.scope, group, context.outer):
            return self._exists(group, negated=True, context=context, progress=progress)
        return None if context.is_repeated else self._subtracted(group, progress, progress.sample)

    def _subtracted(self, group: Group, progress: Progress, sample: Sample) -> Move:
        whole = self.alone(group)
        step = Step(Method.CLAUSE, f"MINUS {{ {whole.text} }}")
        return Move(step, sample, hashing(whole, group.scope.certain, progress))

    def _exists(
        self, group: Group, negated: bool, context: Context, progress: Progress
    ) -> Move | None:
        looked_up, sample = None, progress.sample
        if each := self._for_each(group, context.inside(progress)):
            plan, shares = each
            matched = sample.kept(shares).size  # for these, the first match is enough
            spared = matched / sample.size * max(1 - 2 * matched / plan.sample.size, 0)
            cost = max(plan.cost * (1 - spared), sample.size * costs.SEEK)
            sample = sample.kept(1 - share if negated else share for share in shares)
            keyword = "NOT EXISTS" if negated else "EXISTS"
            text = f"FILTER {keyword} {{ {plan.text} }}"
            looked_up = Move(Step(Method.LOOK_UP, text), sample, cost)
        is_minus = negated and scoping.minus_is_not_exists(progress.scope, group, context.outer)
        if is_minus and self._may_hash(context, looked_up):
            return cheaper(looked_up, self._subtracted(group, progress, sample))
        return looked_up

    def _filter(self, expression: Expression, context: Context) -> Move:
        text, sample = self._text(expression, context), context.sample
        cost = _evaluating(expression, sample)
        if expression.patterns:
            sample = sample.scaled(sample.size / 2)
        else:
            values = self._sampler.evaluate(sample, f"IF({text}, 1, ?_)", expression.mentioned)
            sample = sample.kept(value is not None for value in values)
        return Move(Step(Method.LOOK_UP, f"FILTER ({text})"), sample, cost)

    def _bind(self, bind: Bind, context: Context) -> Move:
        text, sample = self._text(bind.expression, context), context.sample
        if not bind.expression.patterns:
            values = iter(self._sampler.evaluate(sample, text, bind.expression.mentioned))
            sample = sample.changed(lambda row: row | {bind.variable: next(values)})
        step = Step(Method.CLAUSE, f"BIND ({text} AS {bind.variable})")
        return Move(step, sample, _evaluating(bind.expression, sample))

    def _text(self, expression: Expression, context: Context) -> str:
        """An expression's text, with a plan for each EXISTS in it."""
        text = ""
        for word in expression.words:
            if isinstance(word, Group):
                if not (each := self._for_each(word, context)):
                    raise NotUnderstoodError("this EXISTS has no agreed meaning")
                word = f"{{ {each.plan.text} }}"
            text += word if text.endswith("(") or word in (")", ",") else f" {word}"
        return text.strip()


def _evaluating(expression: Expression, sample: Sample) -> float:
    fetching = len(expression.mentioned) * costs.DECODE
    return sample.size * (costs.ROW + fetching + len(expression.patterns) * costs.SEEK)


def _sort_key(key: SortKey, sample: Sample) -> Expression:
    """A key of ORDER BY. For many IRIs it is two keys with the same order, which are quicker.

    The engine fetches a stored text for each comparison, but keeps one that it has made itself.
    """
    variable, *more = key.expression.words
    if not more and isinstance(variable, str) and is_variable(variable):
        is_iri = (str(row.get(variable)).startswith("<") for row, _ in sample.rows)
        if sample.size > _MANY_SORTED and any(is_iri):
            text = f'IF(isIRI({variable}), CONCAT(" ", STR({variable})), {variable})'
            return Expression((f"{key.direction}(isLiteral({variable})) {key.direction}({text})",))
    return Expression((f"{key.direction}(", *key.expression.words, ")"))
