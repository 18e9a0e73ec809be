"""Generates one case that is valid, has one right answer, and would show an error in its result.

A guess can crash PyTorch, so call this in a process that may die.
"""

import contextlib
import math
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
import torch._dynamo  # the bounds import it, which would cost every forked copy two seconds
from numpy.random import Generator, default_rng

from conformance.corpus.store import Goldens
from conformance.engine.batching import can_join
from conformance.fuzz import kernels
from conformance.fuzz.journal import Lineage, Step
from conformance.fuzz.mutations import operands, ops
from conformance.fuzz.steering import Steering
from conformance.ir.printer import parse_with_options
from conformance.ir.program import Op, ProgramError
from conformance.model.case import Case
from conformance.model.tensor import as_real
from conformance.oracle.blindness import blind_spot
from conformance.process.shortages import Shortage, raising_shortages
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.eager import Runnable, Validated

_DYNAMIC = "dynamic"  # a mutation, and the trait of a graph with dynamic sizes
_MUTATIONS: dict[str, Callable[[Candidate, Generator], Iterator[Candidate]]] = {
    "resize": operands.resize,
    "align": operands.align,
    "axis": operands.add_axis,
    "dtype": operands.retype,
    "attribute": operands.change_attribute,
    "special": operands.special_values,
    "layout": ops.change_layout,
    "slice": ops.take_slice,
    "producer": ops.add_producer,
    "consumer": ops.add_consumer,
    "share": ops.share_work,
    _DYNAMIC: operands.make_dynamic,
}
_GRAFT = "graft"
_DRAW = "parameters"  # the step that draws a kernel's parameters, before any mutation
# The mutations of a stored case in order, each with its chance. Sizes come first, since an added op would pin them.
_CHANCES = [
    *[("axis", 0.3), ("dtype", 0.3), ("attribute", 0.45), ("size", 0.9), ("size", 0.7), ("size", 0.45)],
    *[("attribute", 0.15), ("special", 0.08), ("layout", 0.35), ("producer", 0.3), (_GRAFT, 0.2)],
    *[("consumer", 0.45), ("consumer", 0.2), ("share", 0.2), (_DYNAMIC, 0.25)],
]
_ALIGNED = 0.25  # the share of cases whose new sizes suit matrix instructions
_MOST_LINES = 120
_MOST_PRODUCTS = 1 << 31  # a rough limit on the multiplications of a convolution
_MOST_COMPUTED = 1 << 24  # elements. A guess may broadcast to gigabytes, and take seconds to be found too large
_TRIES = 100


class GeneratedCase(NamedTuple):
    lineage: Lineage
    runnable: Runnable


def can_be_varied(case: Case) -> bool:
    """Whether the case is a short function of tensors, with no size that depends on values."""
    head, lines = case.function.partition(" -> ")[0], case.function.count("\n")
    takes_only_torch_tensors = "!torch." in head and not re.search(r" tensor<|torch\.int|torch\.float", head)
    is_plain = can_join(case.mlir) and takes_only_torch_tensors
    return is_plain and lines <= _MOST_LINES and bool(case.ops) and ("?" in head or "?" not in case.function)


def traits_of(candidate: Candidate) -> frozenset[str]:
    def typed(op: Op) -> str:
        return f"{op.stem} {next((value.dtype for value in (*op.operands, *op.results) if value.dtype), '')}"

    return frozenset([*map(typed, candidate.compute_ops), *[_DYNAMIC] * candidate.is_dynamic])


class CaseGenerator:
    def __init__(self, parents: Sequence[Case], goldens: Goldens, steering: Steering) -> None:
        self._parents, self._goldens, self._steering = {case.id: case for case in parents}, goldens, steering

    def make(self, seed: Sequence[int], earlier: Lineage | None = None) -> GeneratedCase | None:
        """Generates the `earlier` case again if that is still possible, or else a new case.

        Returns None if no try gave a usable case, or if a try ran out of memory.
        """
        rng = default_rng(seed)
        torch.set_num_threads(1)
        with (
            contextlib.suppress(Shortage),
            raising_shortages(),
            warnings.catch_warnings(action="ignore"),
            np.errstate(all="ignore"),
        ):
            with contextlib.suppress(ProgramError):
                if earlier and (case := self._again(earlier)):
                    return case
            for _ in range(_TRIES):
                with contextlib.suppress(ProgramError):
                    if case := self._try(rng):
                        return case
        return None

    def _try(self, rng: Generator) -> GeneratedCase | None:
        start = self._steering.start(rng)
        old = [step for step in start.steps if step.mutation != _DYNAMIC]
        is_drawn = start.parent in self._steering.spaces
        seeds = [step.seed for step in old if step.mutation == _DRAW]
        new = [Step(_DRAW, kernels.next_seed(start.parent, seeds, rng))] if is_drawn else []
        chances = kernels.SPACES[start.parent].mutations if is_drawn else _CHANCES
        new += self._draw_steps(rng, chances, 0.4 if old else 1.0)
        validated, steps = self._varied(start.parent, [*old, *new])
        if steps == old or not (is_drawn or _is_affordable(validated)):
            return None
        if self._steering.avoids(traits_of(validated.candidate), rng):
            return None
        return _with_golden(Lineage(start.parent, tuple(steps)), validated)

    def _again(self, lineage: Lineage) -> GeneratedCase | None:
        """Returns None if the lineage needs a case that is no longer a parent, or a mutation that is gone."""
        cases = {lineage.parent, *(step.other for step in lineage.steps if step.mutation == _GRAFT)}
        mutations = {step.mutation for step in lineage.steps}
        if cases.difference(self._parents, self._steering.spaces) or mutations.difference(_MUTATIONS, [_GRAFT, _DRAW]):
            return None
        validated, steps = self._varied(lineage.parent, lineage.steps)
        return _with_golden(Lineage(lineage.parent, tuple(steps)), validated)

    def _varied(self, parent: str, steps: Sequence[Step]) -> tuple[Validated, list[Step]]:
        """Applies the steps that give a valid graph. Returns the graph and those steps."""
        taken = [step for step in steps if step.mutation == _DRAW]
        seeds = [step.seed for step in taken]
        validated = eager.validate(kernels.exported(parent, seeds)) if seeds else self._parent(parent)
        for step in steps:
            if step.mutation != _DRAW and (changed := _first_valid(self._guesses(validated.candidate, step))):
                validated = changed
                taken.append(step)
        return validated, taken

    def _parent(self, case_id: str) -> Validated:
        case = self._parents[case_id]
        program, print_options = parse_with_options(case.mlir)
        stored = Candidate(program, self._goldens(case).calls[0].inputs, print_options)
        return eager.validate(operands.make_static(stored))

    def _draw_steps(self, rng: Generator, chances: Sequence[tuple[str, float]], scale: float) -> Iterator[Step]:
        sizing = "align" if rng.random() < _ALIGNED else "resize"
        for name, chance in chances:
            if rng.random() < chance * scale:
                other = self._steering.any_parent(rng) if name == _GRAFT else ""
                yield Step(sizing if name == "size" else name, int(rng.integers(1 << 32)), other)

    def _guesses(self, candidate: Candidate, step: Step) -> Iterator[Candidate]:
        rng = default_rng(step.seed)
        if step.mutation == _GRAFT:
            return ops.graft(candidate, rng, self._parent(step.other).candidate)
        return _MUTATIONS[step.mutation](candidate, rng)


def _with_golden(lineage: Lineage, validated: Validated) -> GeneratedCase | None:
    """Gives the graph its golden. Returns None if the case would let a gross error through."""
    call = eager.reference(validated.candidate)
    results = [as_real(e.values).astype(np.float64) for e in call.results]
    if blind_spot([call]) or any(2 * np.isfinite(values).sum() < values.size for values in results):
        return None
    return GeneratedCase(lineage, Runnable(validated, call))


def _first_valid(guesses: Iterable[Candidate]) -> Validated | None:
    for guess in guesses:
        if all(array.size <= operands.MOST_ELEMENTS for array in guess.sources.values()):
            with contextlib.suppress(ProgramError):
                if _is_affordable(validated := eager.validate(guess, _MOST_COMPUTED)):
                    return validated
    return None


def _is_affordable(validated: Validated) -> bool:
    def products(op: Op) -> int:
        counts = sorted(math.prod(filter(None, v.shape)) for v in (*op.operands[:3], *op.results[:1]) if v.shape)
        return counts[-1] * counts[-3] if counts[2:] else 0

    convolutions = [op for op in validated.candidate.compute_ops if op.stem.startswith("conv")]
    return validated.largest <= operands.MOST_ELEMENTS and all(products(op) <= _MOST_PRODUCTS for op in convolutions)
