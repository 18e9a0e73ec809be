"""Compiles and executes the generated cases of one configuration, here or on a cluster, a batch at a time."""

import collections
import contextlib
import dataclasses
import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from conformance.engine.outcome import Outcome
from conformance.engine.run import RunRequest, open_runner, spot_check
from conformance.failures.known import KnownFailures
from conformance.fuzz.generation import Made
from conformance.model.target import Config
from conformance.triage.failing_case import as_pair


@dataclasses.dataclass
class Batch:
    ids: dict[int, str]  # of its cases, by number
    made: Sequence[Made] = ()  # once they are generated


class Ran(NamedTuple):
    outcomes: list[Outcome]  # in the order of the batch
    alone: bool | None  # as `Lane` has it
    warnings: list[str]


class Lane:
    """Batches start in order, and one by one until it is known whether this compiler's batches can be trusted."""

    def __init__(self, request: RunRequest, config: Config, known: KnownFailures) -> None:
        self.config, self._known = config, known
        self.waiting = collections.deque[Batch]()
        # Generated graphs never come again, and stay out of the user's cache.
        self._request = dataclasses.replace(request, settings=replace(request.settings, cache=False))
        self._alone = None if request.settings.batch else True  # whether cases must not be batched, once that is known
        self._running = 0

    def open(self) -> None:
        """Starts its processes, also after `close`."""
        with contextlib.ExitStack() as on_error:
            self.runner = open_runner(self._request, self.config, evidence=True)
            on_error.push(self.runner)
            self.runner.warm_up(1)
            self.setup = self.runner.setup()
            on_error.pop_all()
        if self._alone is None and self._known.was_recorded_with(self.setup.compiler_digest, self.config.key):
            self._alone = False

    def close(self) -> list[str]:
        """Returns the runner's warnings."""
        with self.runner:
            return self.runner.warnings

    @property
    def is_idle(self) -> bool:
        return not (self.waiting or self._running)

    def start_ready(self) -> Iterator[Batch]:
        """Those that may now be given to `run`. Give what that returns to `finish`."""
        while self.waiting and self.waiting[0].made and not (self._alone is None and self._running):
            self._running += 1
            yield self.waiting.popleft()

    def run(self, batch: Batch) -> Ran:
        """Any thread may call it."""
        runnables = zip(batch.ids.values(), (made.runnable for made in batch.made), strict=True)
        pairs = {id: as_pair(runnable.validated.mlir, runnable.call) for id, runnable in runnables}
        run = functools.partial(self.runner.run_chunk, golden_of=lambda case: pairs[case.id][1])
        alone, warnings = self._alone, list[str]()
        outcomes = {
            o.case.id: o for o in run([case._replace(id=id) for id, (case, _) in pairs.items()], alone=bool(alone))
        }
        if alone is None and (batched := [outcome for outcome in outcomes.values() if outcome.batched]):
            again = [*spot_check(batched, functools.partial(run, alone=True), self.setup, warnings)]
            outcomes |= {outcome.case.id: outcome for outcome in again}
            alone = bool(again)
        return Ran([outcomes[id] for id in pairs], alone, warnings)

    def finish(self, ran: Ran) -> None:
        self._alone, self._running = ran.alone, self._running - 1
