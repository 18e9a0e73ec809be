"""Runs a lowered kernel on the engine, and turns the engine's faults and taints into messages."""

import ctypes
import itertools
import math
from collections.abc import Mapping, Sequence
from concurrent import futures
from typing import NamedTuple

import numpy as np

from conformance.emulator.builder import IMPLICIT_ARGUMENTS, Region
from conformance.emulator.errors import EmulatorLimits, Hazard, HazardFound, NotEmulated, not_modelled
from conformance.emulator.lowering import LoweredKernel
from conformance.emulator.native import library
from conformance.emulator.native.library import FaultKind, FaultStruct, LaunchStruct, MemorySpace, RegionStruct
from conformance.emulator.storage import Memory, Storage

Dim3 = tuple[int, int, int]

_SINGLE_THREAD_SECONDS = 0.02  # most launches end sooner, and so need no second thread
_STEPS_PER_BYTE = 1 << 10  # a workgroup gets these extra steps for each byte of its share of the buffers
_INT64_MAX = (1 << 63) - 1
_LAST_SITE, _LAST_THREAD, _LAST_OFFSET = (1 << 11) - 1, (1 << 20) - 1, (1 << 24) - 1  # the fields of a taint


class Launch(NamedTuple):
    kernel: str
    wave_size: int
    grid: Dim3
    block: Dim3
    shared_bytes: int  # dynamic shared memory, in addition to the kernel's own arrays

    def describe_thread(self, group: int, thread: int) -> str:
        where = f"thread {_coordinates(thread, self.block)} of {self.describe_group(group)}"
        return f"kernel {self.kernel}, lane {thread} ({where})"

    def describe_group(self, group: int) -> str:
        return f"workgroup {_coordinates(group, self.grid)}"


def _coordinates(number: int, size: Dim3) -> str:
    return ",".join(str(number // math.prod(size[:axis]) % size[axis]) for axis in range(3))


class Launcher:
    """Runs launches, and remembers those that stored a taint, since a taint may reach a result much later."""

    def __init__(self, limits: EmulatorLimits) -> None:
        self.limits = limits
        self._sites: list[tuple[Launch, Memory]] = []  # a taint names one of these, counted from 1

    def run(
        self, kernel: LoweredKernel, launch: Launch, slots: Sequence[int], bindings: Mapping[int, Memory], until: float
    ) -> None:
        """Raises HazardFound or NotEmulated if the kernel does not finish by `until`, a time of `time.monotonic`.

        The slot of a pointer argument holds an offset into the memory that `bindings` has for its position.
        """
        memories = [_memory_of(region, launch, bindings) for region in kernel.regions]
        regions = (RegionStruct * len(memories))()
        parts = [[(part.start, part.stop) for part in memory.parts or [range(memory.size)]] for memory in memories]
        table = np.array([*itertools.chain(*parts)], np.int64)
        address = table.ctypes.data
        for struct, region, memory, own in zip(regions, kernel.regions, memories, parts, strict=True):
            struct.space, struct.size, struct.parts, struct.part_count = region.space, memory.size, address, len(own)
            address += len(own) * table.strides[0]
            if memory.storage:
                is_writable = region.binding is not None and not region.is_read_only
                struct.storage = memory.storage.begin_launch(kernel.smallest_store if is_writable else None)
        storages = {memory.storage for memory in memories if memory.storage}
        code, groups, threads = kernel.code, math.prod(launch.grid), math.prod(launch.block)
        uniforms = np.array([0, 0, 0, *launch.grid, *launch.block, *slots], np.uint64)
        fields = LaunchStruct(
            *(code.ops.ctypes.data, code.details.ctypes.data, code.constants.ctypes.data),
            constants_size=len(code.constants),
            registers_size=code.registers_size,
            blocks=len(kernel.labels),
            regions=ctypes.addressof(regions),
            uniforms=uniforms.ctypes.data,
            region_count=len(regions),
            uniform_count=len(uniforms),
            wave_size=launch.wave_size,
            waves=-(-threads // launch.wave_size),
            threads=threads,
            granule_bits=kernel.smallest_store.bit_length() - 1,
            first_site=len(self._sites) + 1,
            max_steps=self.limits.steps + _STEPS_PER_BYTE * sum(storage.size for storage in storages) // groups,
            group_nanoseconds=int(min(self.limits.group_seconds * 1e9, _INT64_MAX)),
            deadline=int(min(until * 1e9, _INT64_MAX)),
            end_group=min(groups, _INT64_MAX // 2),
        )
        try:  # The order of atomics shows in the result, and only one thread keeps that order the same.
            fault = _run_groups(fields, 1 if kernel.has_global_atomics else self.limits.threads)
        finally:
            for storage in storages:
                storage.end_launch(launch.kernel)
        if fault:
            raise _exception_for(fault, kernel, launch, memories[fault.region], self.limits, fields.max_steps)
        if fields.has_stored_taint and fields.first_site < _LAST_SITE:
            self._sites += [(launch, memory._replace(storage=None)) for memory in memories]

    def describe_taint(self, taint: int) -> str:
        """Names the read of unwritten memory that a taint came from. `taint_of_read` in native/memory.c encodes it."""
        site, thread, offset = taint >> 53, taint >> 33 & _LAST_THREAD, taint >> 9 & _LAST_OFFSET
        if site > len(self._sites) or site == _LAST_SITE:
            return "a kernel read memory that was never written"
        launch, memory = self._sites[site - 1]
        group, thread_in_group = divmod(_LAST_THREAD - thread, math.prod(launch.block))
        who = launch.describe_thread(group, thread_in_group) if thread else f"kernel {launch.kernel}"
        where = memory.describe(_LAST_OFFSET - offset) if offset else f"a byte of {memory.name}"
        if taint >> 8 & 1:
            return f"{who} read {where}, which is the target of an asynchronous load that nothing has waited for"
        return f"{who} read {where}, which was never written"


def _memory_of(region: Region, launch: Launch, bindings: Mapping[int, Memory]) -> Memory:
    if region.binding is not None:
        return bindings[region.binding]
    if region.space is not MemorySpace.GLOBAL:
        return Memory(region.name, region.size or launch.shared_bytes * (region.space is MemorySpace.SHARED))
    content = region.content
    if region is IMPLICIT_ARGUMENTS:  # the grid, the workgroup's size, then zeros for partial workgroups and the rest
        sizes = np.array(launch.grid, np.uint32).tobytes() + np.array(launch.block, np.uint16).tobytes()
        content = sizes.ljust(region.size, b"\0")
    return Memory(region.name, region.size, Storage(region.size if content is None else len(content), content))


def _run_groups(launch: LaunchStruct, threads: int) -> FaultStruct | None:
    """Runs all workgroups on up to that many host threads. Returns the fault of the first workgroup that has one."""

    def work() -> FaultStruct:
        library.engine_library().run_groups(ctypes.byref(launch), ctypes.byref(fault := FaultStruct()))
        return fault

    threads = min(threads, launch.end_group)
    launch.is_parallel = threads > 1
    with futures.ThreadPoolExecutor(threads) as pool:  # even for one thread, so that this one can handle a signal
        try:
            started = [pool.submit(work)]
            if futures.wait(started, _SINGLE_THREAD_SECONDS).not_done:
                started += [pool.submit(work) for _ in range(threads - 1)]
            faults = [each.result() for each in started]
        finally:
            launch.end_group = 0  # which cancels the workgroups that are still running
    found = [fault for fault in faults if fault.kind not in (FaultKind.NO_FAULT, FaultKind.CANCELLED)]
    return min(found, key=lambda fault: fault.group, default=None)


def _exception_for(
    fault: FaultStruct, kernel: LoweredKernel, launch: Launch, memory: Memory, limits: EmulatorLimits, steps: int
) -> Exception:
    group = launch.describe_group(fault.group)
    match fault.kind:
        case FaultKind.ENDLESS:
            loop = f"the loop at block {kernel.labels[fault.subject]}"
            progress = f"{group} was still in {loop} after {steps:,} steps that changed no global memory"
            return HazardFound(Hazard.ENDLESS, f"kernel {launch.kernel} does not end: {progress}")
        case FaultKind.SLOW_GROUP:
            limit = f"{limits.group_seconds:g} s, the limit for one workgroup (--execute-timeout)"
            return NotEmulated(f"{group} of the kernel {launch.kernel} was still going after {limit}")
        case FaultKind.SLOW_CALL:
            limit = f"{limits.call_seconds:g} s, the limit for one call (--execute-timeout)"
            return NotEmulated(f"the kernel {launch.kernel} was still going after {limit}")
        case FaultKind.SPLIT_WAVE:
            return not_modelled("a wave whose threads meet at different barriers")
        case FaultKind.UNMET_REQUIREMENT:
            return not_modelled(kernel.requirements[fault.subject])
        case FaultKind.NO_MEMORY:
            return NotEmulated(f"the host has no memory for a workgroup of the kernel {launch.kernel}")
    hazard, action = _thread_hazard(fault, launch, memory, f"block {kernel.labels[fault.subject]}")
    return HazardFound(hazard, f"{launch.describe_thread(fault.group, fault.thread)} {action}")


def _thread_hazard(fault: FaultStruct, launch: Launch, memory: Memory, block: str) -> tuple[Hazard, str]:
    """The hazard of a fault that one thread caused, and what that thread did."""
    where, size = memory.describe(fault.offset), f"{fault.length} byte{'s' * (fault.length > 1)}"
    did, other_did = ("wrote" if wrote else "read" for wrote in (fault.is_write, fault.other_wrote))
    first = fault.other * launch.wave_size
    wave = f"wave {fault.other} (lanes {first} to {first + launch.wave_size - 1})"
    if memory.parts and 0 <= fault.offset <= memory.size - fault.length:
        parts = " and ".join(f"{part.start:,} to {part.stop:,}" for part in memory.parts)
        bounds = f", of which the kernel's tensors have only offsets {parts}"
    else:
        bounds = ""
    match fault.kind:
        case FaultKind.READ_OUT_OF_BOUNDS:
            return Hazard.READ, f"read {size} at {where}{bounds}"
        case FaultKind.WRITE_OUT_OF_BOUNDS:
            return Hazard.WRITE, f"wrote {size} at {where}{bounds}"
        case FaultKind.SHARED_RACE:
            return Hazard.RACE, f"{did} {where}, which {wave} {other_did} with no barrier in between"
        case FaultKind.UNFENCED:
            lack = "the barrier in between lacks a release fence before it, or an acquire fence after it"
            return Hazard.UNFENCED, f"{did} {where}, which {wave} {other_did}, and {lack}"
        case FaultKind.GLOBAL_RACE if fault.other_group == fault.group:
            lack = "with no barrier in between whose fences cover global memory"
            return Hazard.GLOBAL_RACE, f"{did} {where}, which another of its waves {other_did} {lack}"
        case FaultKind.GLOBAL_RACE:
            other = launch.describe_group(fault.other_group) if fault.other_group >= 0 else "another workgroup"
            return Hazard.GLOBAL_RACE, f"{did} {where}, which {other} {other_did} in the same launch"
        case FaultKind.LANE_CONFLICT:
            return Hazard.CONFLICT, f"wrote {size} at {where}, where lane {fault.other} wrote another value at once"
        case FaultKind.DIVERGENT_BARRIER if fault.other < 0:
            return Hazard.BARRIER, f"waits at the barrier in {block} without having signalled it exactly once"
        case FaultKind.DIVERGENT_BARRIER:
            return Hazard.BARRIER, f"never reaches the barrier in {block}, where {fault.other} others wait"
        case FaultKind.UNREACHABLE:
            cause = "LLVM found that the code which it was given has no defined result there"
            return Hazard.UNREACHABLE, f"reached `unreachable` in {block}: {cause}"
    assert fault.kind == FaultKind.FALSE_ASSUMPTION, fault.kind
    return Hazard.ASSUMPTION, f"broke the promise of a call of llvm.assume in {block}, on which LLVM may have relied"
