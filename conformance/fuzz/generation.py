"""Generates one case that is valid, has one right answer, and would show an error in its result.

A guess can crash PyTorch, so call this in a process that may die.
"""

import contextlib
import math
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
from conformance.fuzz.mutations import consumers, details, producers, sizes
from conformance.fuzz.steering import DYNAMIC, Steering
from conformance.ir.printer import parse_with_options
from conformance.ir.program import Op, ProgramError
from conformance.model.case import Case
from conformance.model.tensor import as_real
from conformance.oracle.blindness import blind_spot
from conformance.process.shortages import Shortage, raising_shortages
from conformance.triage.reduce import eager
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.eager import Runnable, Validated

_MUTATIONS: dict[str, Callable[[Candidate, Generator], Iterator[Candidate]]] = {
    "resize": sizes.resize,
    "align": sizes.align,
    "axis": sizes.add_axis,
    "dtype": details.retype,
    "attribute": details.change_attribute,
    "special": details.special_values,
    "layout": producers.change_layout,
    "slice": producers.take_slice,
    "producer": producers.add_producer,
    "consumer": consumers.add_consumer,
    "share": consumers.share_work,
}
_GRAFT = "graft"
_DRAW = "parameters"  # the step that draws a kernel's parameters, before any mutation
# The mutations in order, each with its chance. Sizes come first, since an added op would pin them.
_CHANCES = [
    *[("axis", 0.3), ("dtype", 0.3), ("attribute", 0.45), ("size", 0.9), ("size", 0.7), ("size", 0.45)],
    *[("attribute", 0.15), ("special", 0.08), ("layout", 0.35), ("producer", 0.3), (_GRAFT, 0.2)],
    *[("consumer", 0.45), ("consumer", 0.2), ("share", 0.2), (DYNAMIC, 0.25)],
]
# A drawn kernel has its sizes and types already, and gets only the ops that may fuse with it.
_FUSING = [
    *[("slice", 0.3), ("layout", 0.1), ("producer", 0.15), ("consumer", 0.3), ("consumer", 0.1)],
    *[("share", 0.1), (DYNAMIC, 0.1)],
]
_CHAIN = [
    *[("layout", 0.2), ("producer", 0.3), ("consumer", 1.0), ("consumer", 1.0), ("consumer", 0.7), ("consumer", 0.4)],
    *[("share", 0.5), (DYNAMIC, 0.3)],
]
_ALIGNED = 0.25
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
    is_plain = (
        can_join(case.mlir)
        and "!torch." in head
        and not any(w in head for w in (" tensor<", "torch.int", "torch.float"))
    )
    return is_plain and lines <= _MOST_LINES and bool(case.ops) and ("?" in head or "?" not in case.function)


def traits_of(candidate: Candidate) -> frozenset[str]:
    def typed(op: Op) -> str:
        return f"{op.stem} {next((value.dtype for value in (*op.operands, *op.results) if value.dtype), '')}"

    return frozenset([*map(typed, candidate.compute_ops), *[DYNAMIC] * candidate.is_dynamic])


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
                if earlier and (made := self._again(earlier)):
                    return made
            for _ in range(_TRIES):
                with contextlib.suppress(ProgramError):
                    if made := self._try(rng):
                        return made
        return None

    def _try(self, rng: Generator) -> GeneratedCase | None:
        start = self._steering.start(rng)
        old = [step for step in start.steps if step.mutation != DYNAMIC]
        is_drawn = start.parent in self._steering.spaces
        seeds = [step.seed for step in old if step.mutation == _DRAW]
        new = [Step(_DRAW, kernels.next_seed(start.parent, seeds, rng))] if is_drawn else []
        chances = _CHAIN if start.parent == kernels.BLOCKS else _FUSING if is_drawn else _CHANCES
        new += self._draw_steps(rng, chances, 0.4 if old else 1.0)
        validated, steps = self._varied(start.parent, [*old, *new])
        if steps == old or not (is_drawn or _is_affordable(validated)):
            return None
        if self._steering.avoids(traits_of(validated.candidate), rng):
            return None
        return _with_golden(Lineage(start.parent, tuple(steps)), validated)

    def _again(self, lineage: Lineage) -> GeneratedCase | None:
        cases = [lineage.parent, *(step.other for step in lineage.steps if step.mutation == _GRAFT)]
        mutations = {step.mutation for step in lineage.steps} - {_GRAFT, _DRAW, DYNAMIC}
        if not (
            self._parents.keys() >= set(cases).difference(self._steering.spaces) and _MUTATIONS.keys() >= mutations
        ):
            return None
        validated, steps = self._varied(lineage.parent, lineage.steps)
        return _with_golden(Lineage(lineage.parent, tuple(steps)), validated)

    def _varied(self, parent: str, steps: Sequence[Step]) -> tuple[Validated, list[Step]]:
        """Applies the steps that give a valid graph. Returns the graph and those steps."""
        taken = [step for step in steps if step.mutation == _DRAW]
        validated = _drawn(parent, [step.seed for step in taken]) if taken else self._parent(parent)
        for step in steps:
            if step.mutation != _DRAW and (changed := _first_valid(self._guesses(validated.candidate, step))):
                validated = changed
                taken.append(step)
        return validated, taken

    def _parent(self, case_id: str) -> Validated:
        case = self._parents[case_id]
        program, print_options = parse_with_options(case.mlir)
        return eager.validate(sizes.make_static(Candidate(program, self._goldens(case).calls[0].inputs, print_options)))

    def _draw_steps(self, rng: Generator, chances: Sequence[tuple[str, float]], scale: float) -> Iterator[Step]:
        sizing = "align" if rng.random() < _ALIGNED else "resize"
        for name, chance in chances:
            if rng.random() < chance * scale:
                other = self._steering.any_parent(rng) if name == _GRAFT else ""
                yield Step(sizing if name == "size" else name, int(rng.integers(1 << 32)), other)

    def _guesses(self, candidate: Candidate, step: Step) -> Iterator[Candidate]:
        rng = default_rng(step.seed)
        if step.mutation == _GRAFT:
            yield from consumers.graft(candidate, rng, self._parent(step.other).candidate)
        elif step.mutation == DYNAMIC:
            for twins in sizes.twins(candidate, rng):
                with contextlib.suppress(ProgramError):
                    yield sizes.make_dynamic(candidate, twins)
        else:
            yield from _MUTATIONS[step.mutation](candidate, rng)


def _drawn(space: str, seeds: Sequence[int]) -> Validated:
    if (kernel := kernels.kernel_in(space, seeds)) is None:
        raise ProgramError("these parameters give no kernel")
    return eager.validate(kernels.exported(kernel))


def _with_golden(lineage: Lineage, validated: Validated) -> GeneratedCase | None:
    """Gives the graph its golden. Returns None if the case would let a gross error through."""
    call = eager.reference(validated.candidate)
    results = [as_real(e.values).astype(np.float64) for e in (*call.outputs, *call.writes.values())]
    if blind_spot([call]) or any(2 * np.isfinite(values).sum() < values.size for values in results):
        return None
    return GeneratedCase(lineage, Runnable(validated, call))


def _first_valid(guesses: Iterable[Candidate]) -> Validated | None:
    for guess in guesses:
        if all(array.size <= sizes.MOST_ELEMENTS for array in guess.sources.values()):
            with contextlib.suppress(ProgramError):
                if _is_affordable(validated := eager.validate(guess, _MOST_COMPUTED)):
                    return validated
    return None


def _is_affordable(validated: Validated) -> bool:
    def products(op: Op) -> int:
        counts = sorted(math.prod(filter(None, v.shape)) for v in (*op.operands[:3], *op.results[:1]) if v.shape)
        return counts[-1] * counts[-3] if counts[2:] else 0

    convolutions = [op for op in validated.candidate.compute_ops if op.stem.startswith("conv")]
    return validated.largest <= sizes.MOST_ELEMENTS and all(products(op) <= _MOST_PRODUCTS for op in convolutions)
