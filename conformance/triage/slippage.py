"""Notices when a reduction has slipped from one bug to another that fails in the same way."""

from collections.abc import Sequence

from conformance.model.result import Stage
from conformance.triage.failing_case import FailingCase
from conformance.triage.locate.evaluation import Judgement
from conformance.triage.locate.passes import judge_flow
from conformance.triage.locate.search import bisect
from conformance.triage.locate.trials import Trials


class Slippage:
    """A bug makes the IR wrong before dispatches are formed, or it does not. A repro that changes sides has another."""

    def __init__(self, first: FailingCase, trials: Trials) -> None:
        self._first, self._trials = first, trials
        self._judged: dict[bytes, Judgement] = {}

    def last_step_before(self, history: Sequence[FailingCase]) -> int | None:
        """None if the last failing case still has the bug of the first, as far as can be told."""
        if len(history) == 1 or self.has_first_bug(history[-1]):
            return None
        return bisect(len(history) - 1, lambda step: not self.has_first_bug(history[step])).last_good

    def has_first_bug(self, failing: FailingCase) -> bool:
        """An undefined result of the first case says nothing, since it may come of an op that does not matter."""
        if self._first.failure.stage is not Stage.EXECUTE:
            return True
        own = self._judge(failing)
        is_wrong = True if own.undefined else own.is_wrong
        return is_wrong is None or self._judge(self._first).is_wrong in (is_wrong, None)

    def _judge(self, failing: FailingCase) -> Judgement:
        if (digest := failing.specimen.digest) not in self._judged:
            self._judged[digest] = judge_flow(failing, self._trials)
        return self._judged[digest]
