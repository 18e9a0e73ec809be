"""The state of one reduction: a predicate that says which candidates are interesting, and the simplest one so far."""

import contextlib
import math
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from conformance.ir.program import ProgramError
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.eager import Runnable, Sandbox, Trace, Validated


class OutOfTime(Exception):
    """The budget is spent."""


class Edit(NamedTuple):
    """One idea for a simpler program. Its candidates are built only when the search reaches them."""

    key: Hashable  # an edit with a given key is tried once in a round
    candidates: Callable[[], Iterable[Candidate]]
    description: str = ""  # such as "with static shapes", for the bug report to quote if the edited program passes


def edit(key: Hashable, build: Callable[..., Candidate], *arguments: object, description: str = "") -> Edit:
    return Edit(key, lambda: [build(*arguments)], description)


def chunks(count: int, whole: bool = False) -> Iterator[range]:
    """`range(count)` itself if `whole`, then its halves, its quarters and so on, each size from last to first."""
    if whole and count:
        yield range(count)
    size = count
    while size > 1:
        size = (size + 1) // 2
        yield from (range(start, min(start + size, count)) for start in reversed(range(0, count, size)))


class WrongElement(NamedTuple):
    """Where a wrong result is wrong, as far as that is known. The passes first try the edits that keep this element."""

    output: int | None = None
    element: tuple[int, ...] | None = None


class Answer(NamedTuple):
    interesting: bool
    passes: bool = False  # the candidate does not fail in any way
    wrong: WrongElement = WrongElement()


# A predicate gets several candidates, so that it can run them in parallel, and the `keeps_values` of `improve`.
# It answers in order, and is not asked for more answers after its first interesting one.
Predicate = Callable[[Sequence[Runnable], bool], Iterator[Answer]]

_Item = tuple[Edit, Runnable | None]  # None marks the end of that edit's candidates


class Problem:
    def __init__(
        self,
        first: Runnable,
        predicate: Predicate,
        cost: Callable[[Candidate], tuple[int, ...]],
        sandbox: Sandbox,
        jobs: int = 1,
        deadline: float = math.inf,
        on_step: Callable[["Problem"], None] = lambda _: None,
    ) -> None:
        self.history, self.wrong = [first], WrongElement()
        self.suspects: Sequence[int] = ()  # the ids of the values that are likeliest to be wrong
        self.passing: list[str] = []  # describes each edit of the best candidate that made it pass
        self._predicate, self._cost, self.sandbox = predicate, cost, sandbox
        self._jobs, self._deadline, self._on_step = jobs, deadline, on_step
        self._asked: set[bytes] = set()
        self._trace: Trace | None = None

    @property
    def best(self) -> Runnable:
        return self.history[-1]

    @property
    def candidate(self) -> Candidate:
        return self.best.candidate

    @property
    def tried(self) -> int:
        return len(self._asked)

    @property
    def trace(self) -> Trace:
        if self._trace is None:
            self._trace = self.sandbox.call(eager.trace, self.candidate)
        return self._trace

    def go_back(self, step: int, wrong: WrongElement) -> None:
        """Makes `history[step]` the best candidate again."""
        del self.history[step + 1 :]
        self.wrong, self.passing, self._trace = wrong, [], None

    def is_valid(self, candidate: Candidate) -> bool:
        return self._validate(candidate, keeps_values=False) is not None

    def improve(self, edits: Iterable[Edit], spent: set[Hashable], keeps_values: bool) -> bool:
        """Accepts the first edit that is simpler and interesting, and adds the keys of earlier edits to `spent`.

        Several candidates run at once, but the first in order wins, so the number of jobs does not change the outcome.
        `keeps_values` says that the edits only cut the graph, so any NaN or empty tensor was there before.
        """
        pending = self._simpler((edit for edit in edits if edit.key not in spent), keeps_values)
        while window := [*_take(pending, self._jobs)]:
            runnables = [runnable for _, runnable in window if runnable]
            self._asked.update(runnable.validated.digest for runnable in runnables)
            answers = self._predicate(runnables, keeps_values)
            self._on_step(self)
            for edit, runnable in window:
                if runnable is None:
                    spent.add(edit.key)
                elif (answer := next(answers)).interesting:
                    self.history.append(runnable)
                    self.wrong, self.passing, self._trace = answer.wrong, [], None
                    return True
                elif answer.passes and edit.description and edit.description not in self.passing:
                    self.passing.append(edit.description)
        return False

    def _simpler(self, edits: Iterable[Edit], keeps_values: bool) -> Iterator[_Item]:
        limit, seen = self._cost(self.candidate), {self.best.validated.digest}
        for edit in edits:
            for candidate in edit.candidates():
                validated = self._validate(candidate, keeps_values) if self._cost(candidate) < limit else None
                if validated and (digest := validated.digest) not in seen:
                    seen.add(digest)
                    with contextlib.suppress(ProgramError):
                        yield edit, Runnable(validated, self.sandbox.call(eager.reference, validated.candidate))
            yield edit, None

    def _validate(self, candidate: Candidate, keeps_values: bool) -> Validated | None:
        """An edit that changes values may not bring in a NaN, an infinity, or an empty or much larger tensor."""
        if time.monotonic() > self._deadline:
            raise OutOfTime
        try:
            after, before = self.sandbox.call(eager.validate, candidate), self.best.validated
        except ProgramError:
            return None
        adds_nothing = after.specials <= before.specials and after.largest <= max(2 * before.largest, 16)
        return after if keeps_values or adds_nothing else None


def _take(pending: Iterator[_Item], jobs: int) -> Iterator[_Item]:
    """The next items, until there is a candidate for each job."""
    while jobs and (item := next(pending, None)):
        jobs -= item[1] is not None
        yield item
