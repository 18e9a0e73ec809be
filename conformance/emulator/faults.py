"""Puts into words why the engine stopped."""

from conformance.emulator.launch import Launch, Limits
from conformance.emulator.lowering import Program
from conformance.emulator.native.structs import Fault, FaultKind
from conformance.emulator.stops import Caught, Hazard, NotEmulated, not_modelled
from conformance.emulator.storage import Place


def explained(
    fault: Fault, launch: Launch, program: Program, places: list[Place], limits: Limits, steps: int
) -> Exception:
    who, where = launch.describe(fault.group, fault.thread), places[fault.region].at(fault.offset)
    did, other_did = ("wrote" if wrote else "read" for wrote in (fault.is_write, fault.other_wrote))
    size, group = f"{fault.length} byte{'s' * (fault.length > 1)}", launch.name_group(fault.group)
    first = fault.other * launch.wave_size
    wave = f"wave {fault.other} (lanes {first} to {first + launch.wave_size - 1})"
    match fault.kind:
        case FaultKind.READ_OUT_OF_BOUNDS:
            return Caught(Hazard.READ, f"{who} read {size} at {where}{_beside(places[fault.region], fault)}")
        case FaultKind.WRITE_OUT_OF_BOUNDS:
            return Caught(Hazard.WRITE, f"{who} wrote {size} at {where}{_beside(places[fault.region], fault)}")
        case FaultKind.SHARED_RACE:
            return Caught(Hazard.RACE, f"{who} {did} {where}, which {wave} {other_did} with no barrier in between")
        case FaultKind.UNFENCED:
            lack = "the barrier in between lacks a release fence before it, or an acquire fence after it"
            return Caught(Hazard.UNFENCED, f"{who} {did} {where}, which {wave} {other_did}, and {lack}")
        case FaultKind.GLOBAL_RACE if fault.other_group == fault.group:
            lack = "with no barrier in between whose fences cover global memory"
            return Caught(Hazard.GLOBAL_RACE, f"{who} {did} {where}, which another of its waves {other_did} {lack}")
        case FaultKind.GLOBAL_RACE:
            other = launch.name_group(fault.other_group) if fault.other_group >= 0 else "another workgroup"
            return Caught(Hazard.GLOBAL_RACE, f"{who} {did} {where}, which {other} {other_did} in the same launch")
        case FaultKind.LANE_CONFLICT:
            return Caught(
                Hazard.CONFLICT, f"{who} wrote {size} at {where}, where lane {fault.other} wrote another value at once"
            )
        case FaultKind.DIVERGENT_BARRIER:
            barrier = f"the barrier in block {program.labels[fault.subject]}"
            if fault.other < 0:
                return Caught(Hazard.BARRIER, f"{who} waits at {barrier} without having signalled it exactly once")
            return Caught(Hazard.BARRIER, f"{who} never reaches {barrier}, where {fault.other} others wait")
        case FaultKind.UNREACHABLE:
            cause = "LLVM found that the code which it was given has no defined result there"
            return Caught(
                Hazard.UNREACHABLE, f"{who} reached `unreachable` in block {program.labels[fault.subject]}: {cause}"
            )
        case FaultKind.FALSE_ASSUMPTION:
            call = f"a call of llvm.assume in block {program.labels[fault.subject]}"
            return Caught(Hazard.ASSUMPTION, f"{who} broke the promise of {call}, on which LLVM may have relied")
        case FaultKind.ENDLESS:
            return Caught(
                Hazard.ENDLESS,
                f"kernel {launch.kernel} does not end: {group} was still in the loop at block "
                f"{program.labels[fault.subject]} after {steps:,} steps that changed no global memory",
            )
        case FaultKind.SLOW_GROUP:
            limit = f"{limits.group_seconds:g} s, the limit for one workgroup (--execute-timeout)"
            return NotEmulated(f"{group} of the kernel {launch.kernel} was still going after {limit}")
        case FaultKind.SLOW_CALL:
            limit = f"{limits.call_seconds:g} s, the limit for one call (--execute-timeout)"
            return NotEmulated(f"the kernel {launch.kernel} was still going after {limit}")
        case FaultKind.SPLIT_WAVE:
            return not_modelled("a wave whose threads meet at different barriers")
        case FaultKind.UNMET_REQUIREMENT:
            return not_modelled(program.requirements[fault.subject])
    assert fault.kind == FaultKind.NO_MEMORY, fault.kind
    return NotEmulated(f"the host has no memory for a workgroup of the kernel {launch.kernel}")


def _beside(place: Place, fault: Fault) -> str:
    """For an access that is within its buffer."""
    if not place.parts or not 0 <= fault.offset <= place.size - fault.length:
        return ""
    parts = " and ".join(f"{part.start:,} to {part.stop:,}" for part in place.parts)
    return f", of which the kernel's tensors have only offsets {parts}"
