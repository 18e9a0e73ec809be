"""Which code a device can execute, and what the arch `host` stands for."""

import re

from msgspec.structs import replace

from conformance.iree.toolchain import host_cpu
from conformance.model.errors import InputError
from conformance.model.result import Setup
from conformance.model.target import HOST_ARCH, Config, ConfigKey, Target

_NUMBERED = re.compile(r"(gfx|sm_)(\d[0-9a-f]*)")


def default_arch(target: Target) -> str:
    """The target's default arch or, if this CPU can't execute that, the first fallback arch that the CPU can."""
    archs = (target.default_arch, *target.fallback_archs)
    return next((arch for arch in archs if not _missing_feature(target, arch)), target.default_arch)


def by_instruction_set(config: ConfigKey) -> ConfigKey:
    """`host` means another CPU on each machine, so the record has the instruction set in its place."""
    return replace(config, arch=host_cpu().isa) if config.arch == HOST_ARCH else config


def recorded_as(setup: Setup) -> ConfigKey:
    """Like `by_instruction_set`, for a run that may have been made on another machine."""
    if setup.arch != HOST_ARCH:
        return setup.key
    if not setup.host_isa and setup.host_cpu != host_cpu().name:
        raise InputError(
            f"the results of '{setup.name}' do not say which instruction set their CPU ({setup.host_cpu}) has; "
            "record them on that machine, or run again"
        )
    return replace(setup.key, arch=setup.host_isa or host_cpu().isa)


def archs_for_device(target: Target, device_arch: str) -> list[str]:
    """The archs to offer the compiler for a device, best first."""
    older = [arch for arch in target.fallback_archs if arch != device_arch and _runs_on(target, arch, device_arch)]
    return [device_arch, *sorted(older, key=_number, reverse=True)]


def arch_mismatch(config: Config, device_arch: str) -> str | None:
    """Why the device can't execute the configuration's code, if it can't. Without an arch, the driver decides."""
    if feature := _missing_feature(config.target, config.arch):
        return f"the CPU here lacks {feature}, which code for {config.arch} needs"
    comparable = config.arch and _NUMBERED.fullmatch(config.isa) and _NUMBERED.fullmatch(device_arch)
    if comparable and not _runs_on(config.target, config.isa, device_arch):
        return f"the one here is {device_arch}, which can't execute code for {config.arch}"
    return None


def _missing_feature(target: Target, arch: str) -> str | None:
    feature = target.cpu_features.get(arch)
    return None if feature in host_cpu().identity.split() else feature


def _runs_on(target: Target, arch: str, device_arch: str) -> bool:
    return arch == device_arch or (bool(target.fallback_archs) and _number(arch) <= _number(device_arch))


def _number(arch: str) -> int:
    return int(found[0]) if (found := re.search(r"\d+", arch)) else 0
