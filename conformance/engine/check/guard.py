"""Finds access out of an argument's bounds, by calling with poison on both sides of each argument.

A write changes the poison. A read shows when the results follow the poison from one filling to another.
"""

from collections.abc import Callable

import numpy as np

from conformance.devices.protocol import Returned, Tensor
from conformance.model.dtype import TensorType, dtype_named
from conformance.model.mismatch import Kind, Mismatch, Role, TensorRef

MARGIN = 4096  # bytes, which keeps every alignment that a kernel may assume
# All ones is NaN in every float type, which survives a product with 0. The other is large, and so survives a maximum.
POISONS = (b"\xff" * MARGIN, b"\x5a" * MARGIN)

READ, WRITE = "out-of-bounds read", "out-of-bounds write"


def stray_access(call: Callable[[bytes], Returned], number: int) -> tuple[str, Mismatch] | None:
    """`call` executes with that poison. The first of the pair is READ or WRITE."""
    replies = []
    for poison in POISONS:
        replies.append(reply := call(poison))
        if mismatch := _overwritten(reply, poison, number):
            return WRITE, mismatch
    first, second = map(_tensors, replies)
    changed = [ref for ref in first if first[ref] != second.get(ref)]
    # Results that vary by themselves, as sums of atomic additions do, say nothing about the poison.
    for poison, before in (*zip(POISONS, (first, second), strict=True),) * 2:
        if changed:
            again = _tensors(call(poison))
            changed = [ref for ref in changed if again.get(ref) == before.get(ref)]
    if not changed:
        return None
    message = f"{changed[0]} depends on the memory next to an argument: it changes with the poison there"
    return READ, Mismatch(Kind.VALUE, changed[0], None, message, number)


def _tensors(reply: Returned) -> dict[TensorRef, Tensor]:
    roles = ((Role.OUTPUT, reply.outputs), (Role.ARGUMENT, reply.arguments))
    return {TensorRef(role, n): tensor for role, tensors in roles for n, tensor in enumerate(tensors)}


def _overwritten(reply: Returned, poison: bytes, number: int) -> Mismatch | None:
    for position, (argument, (head, tail)) in enumerate(zip(reply.arguments, reply.margins, strict=True)):
        if where := _written(head, tail, poison):
            ref, type = TensorRef(Role.ARGUMENT, position), TensorType(argument.shape, dtype_named(argument.dtype))
            return Mismatch(Kind.CLOBBERED_INPUT, ref, type, f"{ref} ({type}): {where}", number)
    if reply.scratch_margins and (where := _written(*reply.scratch_margins, poison)):
        return Mismatch(Kind.CLOBBERED_INPUT, None, None, f"the scratch buffer: {where}", number)
    return None


def _written(head: bytes, tail: bytes, poison: bytes) -> str | None:
    for margin, side in ((head[::-1], "before its start"), (tail, "past its end")):
        if margin != poison:
            distances = np.flatnonzero(np.frombuffer(margin, np.uint8) != poison[0]) + 1
            return f"written from {distances[0]:,} to {distances[-1]:,} bytes {side}"
    return None
