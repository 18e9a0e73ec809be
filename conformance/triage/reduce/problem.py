"""One reduction: a predicate that says what is interesting, and the simplest specimen so far that is."""

import hashlib
import math
import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from conformance.ir.program import ProgramError
from conformance.model.golden import Call
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate, Edit
from conformance.triage.reduce.eager import Fitted
from conformance.triage.reduce.sandbox import Sandbox


class OutOfTime(Exception):
    """The budget is spent."""


class Specimen(NamedTuple):
    """A valid candidate, with the answers that eager PyTorch gives for it."""

    fitted: Fitted
    call: Call

    @property
    def candidate(self) -> Candidate:
        return self.fitted.candidate

    @property
    def digest(self) -> bytes:
        return _digest(self.fitted)

    @property
    def size(self) -> str:
        return size_of(self.fitted.ops, self.fitted.largest)


def size_of(ops: int, largest: int) -> str:
    return f"{ops:,} op{'s' * (ops != 1)}, at most {largest:,} element{'s' * (largest != 1)} a tensor"


class Clue(NamedTuple):
    """Where a specimen went wrong, as far as that is known. Passes try what keeps it first."""

    output: int | None = None
    element: tuple[int, ...] | None = None


class Answer(NamedTuple):
    interesting: bool
    works: bool = False  # it does not fail at all
    clue: Clue = Clue()


# It gets several specimens, so that it may try them side by side, and whether they keep the best one's values.
# It answers in order, and is asked for nothing after its first yes.
Predicate = Callable[[Sequence[Specimen], bool], Iterator[Answer]]

_Window = list[tuple[Edit, Specimen | None]]  # None marks the end of an edit


class Problem:
    def __init__(
        self,
        first: Specimen,
        predicate: Predicate,
        cost: Callable[[Candidate], tuple[int, ...]],
        sandbox: Sandbox,
        *,
        jobs: int = 1,
        deadline: float = math.inf,
        on_step: Callable[["Problem"], None] = lambda _: None,
    ) -> None:
        self.history = [first]
        self.clue = Clue()
        self.suspects: Sequence[int] = ()  # the ids of the values that are likeliest to be wrong
        self.passing: list[str] = []  # how the best one can be changed so that it does not fail
        self._predicate, self._cost, self.sandbox = predicate, cost, sandbox
        self._jobs, self._deadline, self._on_step = jobs, deadline, on_step
        self._asked: set[bytes] = set()
        self._trace: Mapping[int, Any] | None = None

    @property
    def best(self) -> Specimen:
        return self.history[-1]

    @property
    def candidate(self) -> Candidate:
        return self.best.candidate

    @property
    def tried(self) -> int:
        return len(self._asked)

    @property
    def trace(self) -> Mapping[int, Any]:
        """Eager's arrays and numbers in the best candidate, by id."""
        if self._trace is None:
            self._trace = self.sandbox.call(eager.trace, self.candidate)
        return self._trace

    def go_back(self, step: int, clue: Clue) -> None:
        """Makes an earlier specimen the best again."""
        del self.history[step + 1 :]
        self.clue, self.passing, self._trace = clue, [], None

    def is_valid(self, candidate: Candidate) -> bool:
        return self._fit(candidate, keeps_values=False) is not None

    def improve(self, edits: Iterable[Edit], spent: set[Hashable], keeps_values: bool) -> bool:
        """Takes the first edit that is simpler and interesting, and adds those before it to `spent`.

        Several are tried at once, but the first in order wins, so the number of jobs does not change the outcome.
        `keeps_values` says that the edits only cut, so that a NaN or an empty tensor that they uncover is not new.
        """
        pending = self._simpler((edit for edit in edits if edit.key not in spent), keeps_values)
        while window := _take(pending, self._jobs):
            specimens = [specimen for _, specimen in window if specimen]
            self._asked.update(specimen.digest for specimen in specimens)
            answers = self._predicate(specimens, keeps_values)
            self._on_step(self)
            for edit, specimen in window:
                if specimen is None:
                    spent.add(edit.key)
                elif (answer := next(answers)).interesting:
                    self.history.append(specimen)
                    self.clue, self.passing, self._trace = answer.clue, [], None
                    return True
                elif answer.works and edit.description and edit.description not in self.passing:
                    self.passing.append(edit.description)
        return False

    def _simpler(self, edits: Iterable[Edit], keeps_values: bool) -> Iterator[tuple[Edit, Specimen | None]]:
        limit, seen = self._cost(self.candidate), {self.best.digest}
        for edit in edits:
            for candidate in edit.candidates():
                fitted = self._fit(candidate, keeps_values) if self._cost(candidate) < limit else None
                if fitted and (digest := _digest(fitted)) not in seen:
                    seen.add(digest)
                    try:
                        call = self.sandbox.call(eager.reference, fitted.candidate)
                    except ProgramError:
                        continue
                    yield edit, Specimen(fitted, call)
            yield edit, None

    def _fit(self, candidate: Candidate, keeps_values: bool) -> Fitted | None:
        if time.monotonic() > self._deadline:
            raise OutOfTime
        try:
            fitted, before = self.sandbox.call(eager.fit, candidate), self.best.fitted
        except ProgramError:
            return None
        tame = fitted.oddities <= before.oddities and fitted.largest <= max(2 * before.largest, 16)
        return fitted if keeps_values or tame else None


def _digest(fitted: Fitted) -> bytes:
    inputs = [repr(array.shape).encode() + array.tobytes() for array in fitted.candidate.inputs]
    return hashlib.sha256(b"".join([fitted.mlir.encode(), *inputs])).digest()


def _take(pending: Iterator[tuple[Edit, Specimen | None]], jobs: int) -> _Window:
    window = []
    for item in pending:
        window.append(item)
        if (jobs := jobs - (item[1] is not None)) == 0:
            break
    return window
