"""Watches autograd's graph for the gradients that enter and leave one call."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

import torch
from torch import Tensor

from conformance.sources.capture.recording.tape import Scope, Snapshot, Tape

_NOT_SEQUENCED = 2**64 - 1  # the number of every node that accumulates into a leaf


class GradientWatch:
    """Calls `finish` with the gradients of the call's operands, if the test ever takes them.

    The call's nodes are those numbered from `first_node` on. The hooks keep no tensor and replace no gradient.
    """

    def __init__(
        self,
        tape: Tape,
        scope: Scope,
        unobserved: Callable[[], AbstractContextManager[Any]],
        finish: Callable[[list[Snapshot]], None],
    ) -> None:
        self._tape, self._scope, self._unobserved, self._finish = tape, scope, unobserved, finish
        self._gradients: list[tuple[tuple[int, int], Snapshot]] = []
        self._started = self._finished = False

    def attach(self, results: Sequence[Tensor], first_node: int) -> None:
        def is_inside(node: Any) -> bool:
            return node is not None and first_node <= node._sequence_nr() < _NOT_SEQUENCED

        outputs = [result for result in results if is_inside(result.grad_fn)]
        pending: list[Any] = list(dict.fromkeys(output.grad_fn for output in outputs))
        visited = set(pending)
        fed_from_inside = set()
        while pending:
            node = pending.pop()
            leaving = []
            for edge, (following, number) in enumerate(node.next_functions):
                if is_inside(following):
                    fed_from_inside.add((following, number))
                    pending += [following] * (following not in visited)
                    visited.add(following)
                elif following is not None:
                    leaving.append(edge)
            if leaving:
                node.register_hook(partial(self._leave, node._sequence_nr(), leaving))
        for output in outputs:
            assert output.grad_fn is not None
            if (output.grad_fn, output.output_nr) not in fed_from_inside:
                output.grad_fn.register_prehook(partial(self._enter, output.output_nr))

    def _enter(self, number: int, gradients: Sequence[Tensor | None]) -> None:
        if not self._finished and (cotangent := gradients[number]) is not None:
            with self._unobserved():
                sighting = self._tape.sight(cotangent)
                self._scope.cut[sighting.value] = sighting

    def _leave(self, node: int, edges: list[int], gradients: Sequence[Tensor | None], _: Any) -> None:
        if self._finished:
            return
        with self._unobserved():
            for edge in edges:
                if (gradient := gradients[edge]) is not None:
                    self._gradients.append(((node, edge), self._tape.sight(gradient)))
            if not self._started:
                self._started = True
                torch.autograd.Variable._execution_engine.queue_callback(self._end)

    def _end(self) -> None:
        self._finished = True
        gradients, self._gradients = sorted(self._gradients, key=lambda pair: pair[0]), []
        with self._unobserved():
            self._finish([sighting for _, sighting in gradients])
