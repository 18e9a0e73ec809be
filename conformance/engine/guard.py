"""`--guard`: finds accesses out of an argument's bounds, by putting poison on both sides of each argument.

A stray write changes the poison. A stray read makes the results depend on which poison is there.
"""

from collections.abc import Callable

import numpy as np

from conformance.backend.protocol import Returned
from conformance.model.dtype import TensorType, dtype_named
from conformance.model.mismatch import NO_TENSOR, Kind, Mismatch, Role, TensorRef, by_ref

READ, WRITE = "out-of-bounds read", "out-of-bounds write"

_MARGIN = 4096  # bytes, which keeps every alignment that a kernel may assume
# All ones is NaN in every float type, which survives a product with 0. The other is large, and so survives a maximum.
_POISONS = (b"\xff" * _MARGIN, b"\x5a" * _MARGIN)


def stray_access(call: Callable[[bytes], Returned], number: int) -> tuple[str, Mismatch] | None:
    """`call` makes call `number` with the given poison. Returns READ or WRITE, and where it happened."""
    results = []
    for poison in _POISONS:
        if mismatch := _overwritten(reply := call(poison), poison, number):
            return WRITE, mismatch
        results.append(by_ref(reply.outputs, reply.arguments))
    changed = [ref for ref, tensor in results[0].items() if tensor != results[1].get(ref)]
    # Results that vary by themselves, as sums of atomic additions do, say nothing about the poison.
    for poison, before in [*zip(_POISONS, results, strict=True)] * 2:
        if changed:
            again = by_ref((reply := call(poison)).outputs, reply.arguments)
            changed = [ref for ref in changed if again.get(ref) == before.get(ref)]
    if not changed:
        return None
    message = f"{changed[0]} depends on the memory next to an argument: it changes with the poison there"
    return READ, Mismatch(Kind.VALUE, str(changed[0]), "", message, number)


def _overwritten(reply: Returned, poison: bytes, number: int) -> Mismatch | None:
    for position, (argument, (head, tail)) in enumerate(zip(reply.arguments, reply.margins, strict=True)):
        if where := _describe_write(head, tail, poison):
            ref, type = TensorRef(Role.ARGUMENT, position), TensorType(argument.shape, dtype_named(argument.dtype))
            return Mismatch(Kind.CLOBBERED_INPUT, str(ref), str(type), f"{ref} ({type}): {where}", number)
    if reply.scratch_margins and (where := _describe_write(*reply.scratch_margins, poison)):
        return Mismatch(Kind.CLOBBERED_INPUT, NO_TENSOR, "", f"the scratch buffer: {where}", number)
    return None


def _describe_write(head: bytes, tail: bytes, poison: bytes) -> str | None:
    for margin, side in ((head[::-1], "before its start"), (tail, "past its end")):
        if margin != poison:
            distances = np.flatnonzero(np.frombuffer(margin, np.uint8) != poison[0]) + 1
            return f"written from {distances[0]:,} to {distances[-1]:,} bytes {side}"
    return None
