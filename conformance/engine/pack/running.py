"""Executes the modules of a pack, with no compiler."""

from collections.abc import Sequence

import msgspec

from conformance.devices.executor import Executable
from conformance.devices.protocol import Unavailable
from conformance.engine.build.builder import Builder, Built
from conformance.engine.outcome import Outcome
from conformance.engine.pack.archive import Failed, Pack
from conformance.engine.runner import Runner
from conformance.iree.toolchain import Toolchain, host_cpu
from conformance.iree.versions import runtime_for, same_release
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.errors import InputError
from conformance.model.target import HOST_ARCH, Config
from conformance.targets.settings import Settings


def fitting_configs(pack: Pack, configs: Sequence[Config], toolchain: Toolchain) -> list[Config]:
    """Those that this machine can execute; all of them if it has no device. Refuses a pack that is for another."""
    compiler, runtime = pack.manifest.versions.compiler, toolchain.runtime_version()
    if not same_release(compiler, runtime):
        raise InputError(
            f"{pack.path}: compiled by IREE {compiler}, whose modules the runtime {runtime} does not load; "
            f"pip install {runtime_for(compiler)}"
        )
    refusals = [_refusal(pack, config, toolchain) for config in configs]
    if all(refusals):
        raise InputError(f"{pack.path}: {'; '.join(filter(None, refusals))}")
    return [config for config, refusal in zip(configs, refusals, strict=True) if not refusal]


def _refusal(pack: Pack, config: Config, toolchain: Toolchain) -> str | None:
    if config.arch == HOST_ARCH and pack.manifest.host_cpu != host_cpu().identity:
        return "compiled for another machine's CPU; pack with a portable arch, such as --arch x86-64-v3"
    with pack_runner(pack, config, Settings(jobs=1), toolchain) as runner:
        if isinstance(device := runner.probe, Unavailable):
            return device.reason if device.misfit else None
        trouble = runner.try_canary()
    return trouble and f"{config.device} ({device.name}) can't execute code for {config.name}: {trouble}"


def pack_runner(pack: Pack, config: Config, settings: Settings, toolchain: Toolchain) -> Runner:
    return Runner(config, settings, toolchain, PackedBuilder(pack, config))


class PackedBuilder(Builder):
    """`config` is one of the pack's, but for its devices and `guard`."""

    def __init__(self, pack: Pack, config: Config) -> None:
        super().__init__(config)
        self._pack = pack
        self._build = next(build for build in pack.manifest.builds if build.config.key.has_code_of(config.key))

    def version(self) -> tuple[str, str]:
        return self._pack.manifest.versions.compiler, self._pack.manifest.versions.compiler_commit

    def canary(self) -> Executable:
        return Executable(self._pack.module(self._build.canary), ENTRY_POINT)

    def alone(self, case: Case) -> Built:
        if (packed := self._build.cases.get(case.id)) is None:
            raise InputError(f"{self._pack.path}: damaged: it has no module for {case.id}")
        if isinstance(packed, Failed):
            result = msgspec.structs.replace(packed.result, id=case.id, config=self.config.name)
            return Outcome(case, result, log=packed.log)
        module = self._pack.module(packed.module)
        return Executable(
            module, ENTRY_POINT, kernels=packed.kernels, diagnostics=packed.diagnostics, dispatches=packed.dispatches
        )
