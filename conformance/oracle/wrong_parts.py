"""Says which parts of a call's tensors are wrong, finely enough to tell when a known failure gets worse."""

from collections.abc import Iterator

import numpy as np

from conformance.model.arrays import Array, as_real, type_of
from conformance.model.golden import Call
from conformance.model.mismatch import Observed, Role, Span, TensorRef, WrongPart
from conformance.oracle.compare import far_off, wrong_elements
from conformance.oracle.describe import name_of
from conformance.oracle.digest import elements_of, wrong_tiles
from conformance.oracle.freedom import canonical

_CELLS = 256  # a larger tensor is wrong or right in whole cells, which only its size decides


def wrong_parts(call: Call, observed: Observed | None, number: int) -> Iterator[WrongPart]:
    """A tensor that is missing, or has another type, is wrong throughout."""
    given = observed.tensors if observed else {}
    roles = ((Role.OUTPUT, call.outputs), (Role.ARGUMENT, call.inputs))
    wanted = {
        ref: ref.expected_in(call) for role, each in roles for ref in (TensorRef(role, n) for n in range(len(each)))
    }
    fits = [*map(type_of, given.values())] == [expected.type for expected in wanted.values()]
    for tensor, expected in wanted.items():
        name, size = name_of(tensor, number), expected.type.size
        if not (observed and fits):
            whole = ((0, max(size, 1)),)
            yield WrongPart(name, size, whole, whole)
            continue
        actual = given[tensor]
        if tensor.role is Role.OUTPUT:
            actual = canonical(actual, expected, observed.outputs, call.outputs)
        if expected.digest:
            if spans := _spans(elements_of(wrong_tiles(actual, expected.digest), expected.digest), size):
                yield WrongPart(name, size, spans, spans)
        elif (wrong := wrong_elements(actual, expected)).any():
            gross = wrong & far_off(as_real(actual), as_real(expected.values))
            yield WrongPart(name, size, _spans(wrong, size), _spans(gross, size), bool((wrong != gross).any()))


def _spans(mask: Array, size: int) -> tuple[Span, ...]:
    cell = -(-size // _CELLS)
    cells = np.logical_or.reduceat(mask.reshape(size, -1).any(1), np.arange(0, size, cell))
    edges = np.minimum(np.flatnonzero(np.diff(cells, prepend=False, append=False)) * cell, size).tolist()
    return tuple(zip(edges[::2], edges[1::2], strict=True))
