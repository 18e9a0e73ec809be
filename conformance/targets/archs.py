"""Which code a device can execute."""

import re

from conformance.iree.toolchain import host_cpu
from conformance.model.target import Config, Target

_NUMBERED = re.compile(r"(gfx|sm_)(\d[0-9a-f]*)")


def candidates(target: Target, device_arch: str) -> list[str]:
    """What to try on the compiler for that device, best first."""
    older = [arch for arch in target.fallback_archs if arch != device_arch and _runs_on(target, arch, device_arch)]
    return [device_arch, *sorted(older, key=_number, reverse=True)]


def misfit(config: Config, device_arch: str) -> str | None:
    """Why the device can't execute the configuration's code. A target with no arch is left to the driver."""
    if (feature := config.target.cpu_features.get(config.arch)) and feature not in host_cpu().identity.split():
        return f"the CPU here lacks {feature}, which code for {config.arch} needs"
    comparable = config.arch and _NUMBERED.fullmatch(config.isa) and _NUMBERED.fullmatch(device_arch)
    if comparable and not _runs_on(config.target, config.isa, device_arch):
        return f"the one here is {device_arch}, which can't execute code for {config.arch}"
    return None


def _runs_on(target: Target, arch: str, device_arch: str) -> bool:
    return arch == device_arch or (bool(target.fallback_archs) and _number(arch) <= _number(device_arch))


def _number(arch: str) -> int:
    return int(found[0]) if (found := re.search(r"\d+", arch)) else 0
