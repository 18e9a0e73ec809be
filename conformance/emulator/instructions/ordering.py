"""Fences, barriers and waits. native/barriers.c explains what they order."""

from conformance.emulator.instructions.meaning import Context, number, whole
from conformance.emulator.ir.parser import Instruction
from conformance.emulator.stops import not_modelled
from conformance.emulator.values import Value

_OF_SHARED, _OF_GLOBAL, _BY_COUNTER = 1, 2, 4  # as in native/barriers.c
_SPACES = {"local": _OF_SHARED, "global": _OF_GLOBAL}


@whole("fence")
def fence(b: Context, op: Instruction) -> None:
    """Its words are the ordering, the scope, and the address spaces that it is limited to, if any."""
    ordering, scope, *spaces = op.words
    if scope.startswith(("singlethread", "wavefront")):
        return
    what = sum(_SPACES.get(space, 0) for space in set(spaces)) or _OF_SHARED | _OF_GLOBAL
    if ordering != "acquire":
        b.effect("release", x=what)
    if ordering != "release":
        b.effect("acquire", x=what)


@whole("llvm.amdgcn.s.barrier")
def barrier(b: Context, op: Instruction) -> None:
    b.effect("signal_barrier")
    b.effect("wait_barrier", x=b.block.number)


@whole("llvm.amdgcn.s.barrier.signal", "llvm.amdgcn.s.barrier.wait")
def half_of_barrier(b: Context, op: Instruction, which: Value) -> None:
    """The workgroup's own barrier has the number -1."""
    if number(which) != (1 << which[0].bits) - 1:
        raise not_modelled(f"{op.name} for a named barrier or a cluster")
    b.effect("signal_barrier" if op.name.endswith("signal") else "wait_barrier", x=b.block.number)


@whole("llvm.nvvm.barrier0", "llvm.nvvm.barrier.cta.sync.all", "llvm.nvvm.barrier.cta.sync.aligned.all")
def barrier_with_fences(b: Context, op: Instruction, *_: Value) -> None:
    b.effect("release", x=_OF_SHARED | _OF_GLOBAL)
    barrier(b, op)
    b.effect("acquire", x=_OF_SHARED | _OF_GLOBAL)


@whole("llvm.amdgcn.asyncmark")
def mark(b: Context, op: Instruction, *omitted_stages: Value) -> None:
    _require_all_stages(op, omitted_stages)
    b.effect("mark_async")


@whole("llvm.amdgcn.wait.asyncmark")
def wait_for_marks(b: Context, op: Instruction, outstanding: Value, *omitted_stages: Value) -> None:
    _require_all_stages(op, omitted_stages)
    b.effect("wait_async", x=number(outstanding))


def _require_all_stages(op: Instruction, omitted: tuple[Value, ...]) -> None:
    """Older versions of LLVM lack that operand."""
    if any(map(number, omitted)):
        raise not_modelled(f"{op.name} for only some kinds of load")


@whole("llvm.amdgcn.s.waitcnt", "llvm.amdgcn.s.wait.loadcnt", "llvm.amdgcn.s.wait.storecnt", "llvm.amdgcn.s.wait.dscnt")
def wait_for_counter(b: Context, op: Instruction, counts: Value) -> None:
    """A wave that has waited for all its accesses to shared memory needs no fences around its next barrier.

    Which loads a counter covers depends on the instructions that LLVM selects. So in a kernel that loads straight to
    LDS, any such wait is taken to cover them.
    """
    b.effect("require_none_in_flight", x=b.requirement(f"{op.name} as a wait for asynchronous loads"))
    mask = b.arch.lds_counter_mask if op.name.endswith("waitcnt") else -1 if op.name.endswith("dscnt") else 0
    if b.loads_to_lds or (mask and not number(counts) & mask):
        b.effect("release", x=_OF_SHARED | _BY_COUNTER)
