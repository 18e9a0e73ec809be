"""Hands a launch to the engine, on as many of the host's threads as pay."""

import ctypes
import itertools
import math
from collections.abc import Sequence
from concurrent import futures
from typing import NamedTuple

import numpy as np

from conformance.emulator.faults import explained
from conformance.emulator.instructions.meaning import IMPLICIT_ARGUMENTS, Region
from conformance.emulator.launch import Launch, Limits
from conformance.emulator.lowering import Program
from conformance.emulator.native import structs
from conformance.emulator.native.library import functions
from conformance.emulator.native.structs import FaultKind, Space
from conformance.emulator.storage import Place, Sites, Storage

_ALONE_SECONDS = 0.02  # most launches end sooner, and so need no second thread
_NEVER = (1 << 63) - 1


class Memory(NamedTuple):
    """What stands behind a region in one launch."""

    place: Place
    storage: Storage | None  # None if each workgroup has its own


class Arguments(NamedTuple):
    slots: Sequence[int]  # for a pointer, the offset in its buffer
    buffers: dict[int, Memory]  # by position


def execute(
    program: Program, launch: Launch, arguments: Arguments, sites: Sites, limits: Limits, deadline: float
) -> None:
    """`deadline` is on the clock of `time.monotonic`. Raises Caught and NotEmulated."""
    memories = [_memory_of(region, launch, arguments) for region in program.regions]
    regions = (structs.Region * len(memories))()
    parts = [[(each.start, each.stop) for each in place.parts or [range(place.size)]] for place, _ in memories]
    table = np.array([*itertools.chain(*parts)], np.int64)
    address = table.ctypes.data
    for fields, region, (place, storage), own in zip(regions, program.regions, memories, parts, strict=True):
        fields.space, fields.size, fields.parts, fields.part_count = region.space, place.size, address, len(own)
        address += len(own) * table.strides[0]
        if storage:
            is_writable = region.binding is not None and not region.is_read_only
            fields.storage = storage.lend(program.smallest_store if is_writable else None)
    storages, groups = {storage for _, storage in memories if storage}, math.prod(launch.grid)
    uniforms = np.array([0, 0, 0, *launch.grid, *launch.block, *arguments.slots], np.uint64)
    code, places = program.code, [place for place, _ in memories]
    fields = structs.Launch(
        *(code.ops.ctypes.data, code.details.ctypes.data, code.constants.ctypes.data),
        constants_size=len(code.constants),
        registers_size=code.registers_size,
        blocks=len(program.labels),
        regions=ctypes.addressof(regions),
        uniforms=uniforms.ctypes.data,
        region_count=len(regions),
        uniform_count=len(uniforms),
        wave_size=launch.wave_size,
        waves=launch.waves,
        threads=math.prod(launch.block),
        granule_bits=program.smallest_store.bit_length() - 1,
        first_site=sites.next,
        most_steps=limits.most_steps(sum(storage.size for storage in storages), groups),
        group_nanoseconds=_nanoseconds(limits.group_seconds),
        deadline=_nanoseconds(deadline),
        end_group=min(groups, _NEVER // 2),
    )
    try:
        fault = _run(fields, 1 if program.has_global_atomics else limits.threads)  # the order of atomics shows
    finally:
        for storage in storages:
            storage.take_back()
    if fault:
        raise explained(fault, launch, program, places, limits, fields.most_steps)
    if fields.has_stored_taint:
        sites.add(launch, places)


def _memory_of(region: Region, launch: Launch, arguments: Arguments) -> Memory:
    if region.binding is not None:
        return arguments.buffers[region.binding]
    if region.space is not Space.GLOBAL:
        return Memory(Place(region.name, region.size or launch.shared_bytes * (region.space is Space.SHARED)), None)
    content = region.content
    if region is IMPLICIT_ARGUMENTS:  # the grid, the workgroup's size, and zeros for partial workgroups and the rest
        content = (np.array(launch.grid, np.uint32).tobytes() + np.array(launch.block, np.uint16).tobytes()).ljust(
            region.size, b"\0"
        )
    return Memory(
        Place(region.name, region.size), Storage(region.size) if content is None else Storage.holding(content)
    )


def _nanoseconds(seconds: float) -> int:
    return int(min(seconds * 1e9, _NEVER))


def _run(launch: structs.Launch, threads: int) -> structs.Fault | None:
    """The fault of the first workgroup that has one."""

    def work() -> structs.Fault:
        functions().run_groups(ctypes.byref(launch), ctypes.byref(fault := structs.Fault()))
        return fault

    threads = min(threads, launch.end_group)
    launch.is_parallel = threads > 1
    with futures.ThreadPoolExecutor(threads) as pool:  # even for one, which leaves this thread free to take a signal
        try:
            started = [pool.submit(work)]
            if futures.wait(started, _ALONE_SECONDS).not_done:
                started += [pool.submit(work) for _ in range(threads - 1)]
            faults = [each.result() for each in started]
        finally:
            launch.end_group = 0
    found = [fault for fault in faults if fault.kind not in (FaultKind.FINE, FaultKind.CANCELLED)]
    return min(found, key=lambda fault: fault.group, default=None)
