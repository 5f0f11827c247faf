"""Looking for a cheap order of a group's tasks, for no longer than that can pay off."""

import heapq
from collections.abc import Callable, Iterator
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from . import costs
from .bundling import Bundle, Bundler
from .sampling import Sample, Sampler
from .scoping import Task
from .steps import Method, Step
from .tree import Bind, Join, NotUnderstoodError, Optional, Scope, Variables, joined, scope_of
from .triples import Triple, Values

_WORTHWHILE = 0.08
"""The share of the best plan's cost that is spent on looking for a better one."""
_ENOUGH, _TOO_MUCH = 300_000, 2_000_000
"""Microseconds of sampling after which any plan will do, and after which planning is given up."""
_FEW = 10
"""Solutions with which a part is worth joining although it shares no variable yet."""
_MANY = 1000
"""Solutions from which it pays to look further ahead than one pattern."""
_UNKNOWN = 1000
"""The solutions of a union or subquery, before it is planned."""


class Move(NamedTuple):
    """The best way to do one task next."""

    step: Step
    sample: Sample
    cost: float


class Progress(NamedTuple):
    """A plan so far."""

    sample: Sample
    done: frozenset[int] = frozenset()
    scope: Scope = Scope()
    steps: tuple[Step, ...] = ()
    cost: float = 0

    def after(self, task: Task, move: Move) -> "Progress":
        return Progress(
            sample=move.sample,
            done=self.done | {task.number, *task.also},
            scope=joined([self.scope, task.scope]),
            steps=(*self.steps, move.step),
            cost=self.cost + move.cost,
        )


class _Branch(NamedTuple):
    """A way that has not been followed. Earlier turnings come first, and then smaller ones."""

    depth: int
    size: float
    number: int
    progress: Progress
    task: Task
    move: Move | None


class Search:
    """Goes greedily to the end, then from each other start, and then from later turnings.

    `move` gives `None` for a task that cannot be done. `bundle` does several tasks at once; it is
    `None` in a group that is evaluated for each solution of another.
    """

    def __init__(
        self,
        tasks: list[Task],
        outer: Variables,
        sampler: Sampler,
        move: Callable[[Progress, Task], Move | None],
        bundle: Callable[[Progress, Bundle], Move | None] | None,
    ) -> None:
        self._tasks, self._outer, self._sampler, self._move = tasks, outer, sampler, move
        self._bundle, self._bundler = bundle, Bundler()
        self._all = frozenset(task.number for task in tasks)
        self._branches: list[_Branch] = []
        self._numbers = count()
        self._cheapest: dict[frozenset[int], float] = {}
        self._bound = float("inf")

    def best(self, sample: Sample) -> Progress | None:
        start, effort_before = Progress(sample), self._sampler.effort
        has_joins = any(isinstance(task.part, Join) for task in self._ready(start))
        best = None
        if has_joins and not self._connected(start):
            for task in self._ready(start):
                if isinstance(task.part, Join):
                    self._postpone(start, task, sample.size * self._size(task))
        else:
            best = self._finish(start)
        while self._branches:
            effort = self._sampler.effort - effort_before
            if best and (effort > _WORTHWHILE * best.cost or self._sampler.effort > _ENOUGH):
                break
            _, size, _, progress, task, move = heapq.heappop(self._branches)
            if progress.cost + size * (costs.ROW + costs.PROBE) < self._bound:
                move = move or self._move(progress, task)
                best = (move and self._finish(progress.after(task, move))) or best
        return best

    def _finish(self, progress: Progress) -> Progress | None:
        """The greedy way to the end, unless a cheaper one is known."""
        while progress.cost < min(self._bound, self._cheapest.get(progress.done, self._bound)):
            if self._sampler.effort > _TOO_MUCH:
                raise NotUnderstoodError("the query has too many parts")
            self._cheapest[progress.done] = progress.cost
            if progress.done == self._all:
                self._bound = progress.cost
                return progress
            moves = self._moves(progress)
            if not moves:
                break
            for task, move in moves[1:]:
                self._postpone(progress, task, move.sample.size, move)
            progress = progress.after(*moves[0])
        return None

    def _moves(self, progress: Progress) -> list[tuple[Task, Move]]:
        """What can come next. First is what removes most, or adds least, for its cost."""

        def tried(tasks: list[Task]) -> list[tuple[Task, Move]]:
            return [(task, move) for task in tasks if (move := self._move(progress, task))]

        ready, connected = list(self._ready(progress)), self._connected(progress)
        joins = [task for task in ready if isinstance(task.part, Join)]
        if connected:
            joins = [task for task in joins if task in connected or self._size(task) <= _FEW]
        # These remove nothing, so they wait until something needs them, or the solutions multiply.
        extensions = [task for task in ready if isinstance(task.part, Optional | Bind)]
        needed = [e for e in extensions if any(e.number in task.after for task in self._tasks)]
        tests = [task for task in ready if not isinstance(task.part, Join | Optional | Bind)]
        moves = tried([*tests, *joins, *needed])
        if all(move.sample.size > 1.5 * progress.sample.size for _, move in moves):
            moves += tried([task for task in extensions if task not in needed][:1])
        growth = {task.number: _growth(progress, move) for task, move in moves}
        on_values, alternatives = [], []
        for bundle, task, move in self._bundled(progress, ready):
            if move.step.method is Method.LOOK_UP:
                for number in task.also & growth.keys():  # a pattern is as good as where it leads
                    growth[number] = min(growth[number], _growth(progress, move))
            elif bundle.equal:
                on_values.append((_growth(progress, move), task, move))
            else:
                alternatives.append((task, move))
        ranked = [(growth[task.number], task, move) for task, move in moves] + on_values
        ranked.sort(key=itemgetter(0))
        return [(task, move) for _, task, move in ranked] + alternatives

    def _bundled(
        self, progress: Progress, ready: list[Task]
    ) -> Iterator[tuple[Bundle, Task, Move]]:
        """The bundles that are worth a try, each as one task with the way to do it."""
        if not self._bundle or not progress.steps:
            return
        waiting = [task for task in self._tasks if task.number not in progress.done]
        for bundle in self._bundler.bundles(ready, waiting, progress.scope):
            scope = scope_of(bundle.part)
            is_promising = progress.sample.size > _MANY and scope.possible & progress.scope.possible
            if (is_promising or bundle.equal) and (move := self._bundle(progress, bundle)):
                task = Task(min(bundle.numbers), bundle.part, scope, also=bundle.numbers)
                yield bundle, task, move

    def _ready(self, progress: Progress) -> Iterator[Task]:
        for task in self._tasks:
            is_free = task.after <= progress.done and task.needs <= progress.scope.certain
            if is_free and task.number not in progress.done:
                yield task

    def _connected(self, progress: Progress) -> list[Task]:
        """The joins that share a variable with what is bound."""
        bound = self._outer | progress.scope.possible
        joins = (task for task in self._ready(progress) if isinstance(task.part, Join))
        return [task for task in joins if task.scope.possible & bound]

    def _size(self, task: Task) -> float:
        if isinstance(task.part, Triple):
            return self._sampler.total(task.part)
        return len(task.part.rows) if isinstance(task.part, Values) else _UNKNOWN

    def _postpone(
        self, progress: Progress, task: Task, size: float, move: Move | None = None
    ) -> None:
        branch = _Branch(len(progress.steps), size, next(self._numbers), progress, task, move)
        heapq.heappush(self._branches, branch)


def _growth(progress: Progress, move: Move) -> float:
    return (move.sample.size - progress.sample.size) / (move.cost or costs.ROW)
