"""AMD's loads straight into shared memory (LDS), the waits for them, and its transposing reads of shared memory."""

import functools
from typing import TYPE_CHECKING

import numpy as np

from conformance.emulator.instructions import access
from conformance.emulator.instructions.amdgpu import readfirstlane
from conformance.emulator.instructions.meaning import elementwise, number, result_type, sees_taint
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.ir.types import simple_type
from conformance.emulator.memory import Access
from conformance.emulator.native.library import ABSENT
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Value, parts, reinterpreted, signed, tainted
from conformance.model.arrays import Array

if TYPE_CHECKING:
    from conformance.emulator.execution import Machine

_ROW = 16  # lanes


@sees_taint("llvm.amdgcn.load.to.lds", "llvm.amdgcn.load.async.to.lds")
def load_to_lds(
    machine: "Machine", op: Instruction, source: Value, base: Value, length: Array, offset: Array, _: Array
) -> Value:
    """A wave has one LDS pointer, and its lanes store side by side from there. `offset` is added to both pointers.

    LLVM itself waits for the form that is not asynchronous, so that one is complete at once.
    """
    lanes, size = machine.lanes, number(length)
    if size not in (4, 16):
        raise not_modelled(f"{op.name} of {size} bytes")
    type, shift = simple_type(f"<{size} x i8>"), signed(offset, 32).astype(np.uint64)
    (sources, source_origin), (bases, base_origin) = parts(source), parts(base)
    data = access.read(machine, type, tainted(sources + shift, source_origin))
    targets = readfirstlane(machine, op, bases) + shift + (size * lanes.in_wave[:, None]).astype(np.uint64)
    store = functools.partial(access.write, machine, type, tainted(targets, base_origin), data)
    if ".async." not in op.name:
        return store()
    machine.memory.announce_store(Access(targets, lanes.active, ABSENT, 1, size), parts(data).data)
    machine.async_loads.start(store)
    return ()


@elementwise("llvm.amdgcn.asyncmark")
def mark(machine: "Machine", op: Instruction, *omitted_stages: Array) -> Value:
    _require_all_stages(op, omitted_stages)
    machine.async_loads.mark()
    return ()


@elementwise("llvm.amdgcn.wait.asyncmark")
def wait_for_marks(machine: "Machine", op: Instruction, outstanding: Array, *omitted_stages: Array) -> Value:
    _require_all_stages(op, omitted_stages)
    machine.async_loads.wait(number(outstanding))
    return ()


def _require_all_stages(op: Instruction, omitted: tuple[Array, ...]) -> None:
    """Older versions of LLVM lack that operand."""
    if any(map(number, omitted)):
        raise not_modelled(f"{op.name} for only some kinds of load")


@elementwise("llvm.amdgcn.s.waitcnt", "llvm.amdgcn.s.wait.loadcnt", "llvm.amdgcn.s.wait.dscnt")
def wait_for_counter(machine: "Machine", op: Instruction, _: Array) -> Value:
    """Which loads a counter covers depends on the instructions that LLVM selects."""
    if machine.async_loads.are_pending:
        raise not_modelled(f"{op.name} as a wait for asynchronous loads")
    return ()


@sees_taint("llvm.amdgcn.ds.read.tr16.b64", "llvm.amdgcn.ds.read.tr8.b64")
def transposing_read(machine: "Machine", op: Instruction, pointer: Value) -> Value:
    """Each lane reads 8 bytes. Those of 16 lanes, in order, form rows of 16 elements, and each lane gets a column."""
    machine.lanes.require_whole_waves(op.name)
    type = simple_type("<4 x i16>" if ".tr16." in op.name else "<8 x i8>")

    def transposed(x: Array) -> Array:
        columns = machine.lanes.spread(x).reshape(-1, type.count, _ROW).swapaxes(1, 2).reshape(-1, type.count)
        return reinterpreted(columns, type, result_type(op))

    data, origin = parts(access.read(machine, type, pointer))
    return tainted(transposed(data), None if origin is None else transposed(origin))
