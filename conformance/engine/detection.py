"""Chooses the arch from the device."""

import msgspec

from conformance.devices.protocol import Opened
from conformance.engine.runner import Runner
from conformance.iree.toolchain import Toolchain
from conformance.model.errors import InputError
from conformance.model.target import Config
from conformance.targets.archs import candidates
from conformance.targets.settings import Settings


def for_device(config: Config, toolchain: Toolchain) -> Config:
    """`config` with the best arch that the compiler has for its device; unchanged if no device tells its arch."""
    if config.emulated or not (
        config.target.detects_arch if config.compiles else config.device != config.target.device
    ):
        return config
    with Runner(msgspec.structs.replace(config, arch=""), Settings(jobs=1), toolchain) as runner:
        device = runner.probe
    if not isinstance(device, Opened) or not device.arch:
        return config
    fitting = [msgspec.structs.replace(config, arch=arch) for arch in candidates(config.target, device.arch)]
    if not config.compiles:
        return fitting[0]
    refusals = []
    for candidate in fitting:
        try:
            with Runner(candidate, Settings(jobs=1, compile_only=True), toolchain) as runner:
                runner.builder.canary()
            return candidate
        except InputError as error:
            refusals.append(error)
    raise InputError(f"can't compile for {config.device} ({device.name}, {device.arch}): {refusals[-1]}")
