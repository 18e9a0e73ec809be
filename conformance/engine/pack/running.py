"""Executes the modules of a pack, with no compiler."""

import re
from collections.abc import Iterator, Sequence

import msgspec

from conformance import __version__
from conformance.devices.executor import Executable
from conformance.devices.protocol import Unavailable
from conformance.engine.outcome import Outcome
from conformance.engine.pack.archive import Build, Failed, Pack
from conformance.engine.plan import Chunk, chunks
from conformance.engine.runner import GoldenOf, Runner
from conformance.iree.toolchain import Toolchain, host_cpu
from conformance.model.case import ENTRY_POINT, Case
from conformance.model.errors import InputError
from conformance.model.report import Versions
from conformance.model.target import HOST_ARCH, Config
from conformance.targets.settings import Settings


def same_release(compiler: str, runtime: str) -> bool:
    """True too if either does not tell, as a build from source may not."""
    releases = [re.match(r"\d+\.\d+", version) for version in (compiler, runtime)]
    return len({release[0] for release in releases if release}) < 2


def fitting_configs(pack: Pack, configs: Sequence[Config], toolchain: Toolchain) -> list[Config]:
    """Those that this machine can execute; all of them if it has no device. Refuses a pack that is for another."""
    compiler, runtime = pack.manifest.versions.compiler, toolchain.runtime_version()
    if not same_release(compiler, runtime):
        raise InputError(
            f"{pack.path}: compiled by IREE {compiler}, whose modules the runtime {runtime} does not load; "
            f"pip install iree-base-runtime=={compiler.partition('rc')[0]}"
        )
    refusals = [_refusal(pack, config, toolchain) for config in configs]
    if all(refusals):
        raise InputError(f"{pack.path}: {'; '.join(filter(None, refusals))}")
    return [config for config, refusal in zip(configs, refusals, strict=True) if not refusal]


def _refusal(pack: Pack, config: Config, toolchain: Toolchain) -> str | None:
    if config.arch == HOST_ARCH and pack.manifest.host_cpu != host_cpu().identity:
        return "compiled for another machine's CPU; pack with a portable arch, such as --arch x86-64-v3"
    with PackRunner(pack, config, Settings(jobs=1), toolchain) as runner:
        if isinstance(device := runner.probe, Unavailable):
            return device.reason if device.misfit else None
        trouble = runner.try_canary()
    return trouble and f"{config.device} ({device.name}) can't execute code for {config.name}: {trouble}"


class PackRunner(Runner):
    """`config` is one of the pack's, but for its devices and `guard`."""

    def __init__(self, pack: Pack, config: Config, settings: Settings, toolchain: Toolchain) -> None:
        super().__init__(config, msgspec.structs.replace(settings, cache=False), toolchain)
        self._pack = pack
        self._build: Build = next(build for build in pack.manifest.builds if _same_code(build.config, config))

    def versions(self) -> Versions:
        runtime = self.toolchain.runtime_version()
        return msgspec.structs.replace(self._pack.manifest.versions, conformance=__version__, runtime=runtime)

    def canary(self) -> Executable:
        return Executable(self._pack.module(self._build.canary), ENTRY_POINT)

    def run_chunk(self, chunk: Chunk, golden_of: GoldenOf) -> Iterator[Outcome]:
        for case in chunk:
            if (packed := self._build.cases.get(case.id)) is None:
                raise InputError(f"{self._pack.path}: damaged: it has no module for {case.id}")
            if isinstance(packed, Failed):
                result = msgspec.structs.replace(packed.result, id=case.id, config=self.config.name)
                yield Outcome(case, result, log=packed.log)
            else:
                program = Executable(self._pack.module(packed.module), ENTRY_POINT, kernels=packed.kernels)
                yield from self.conclude([(case, program)], golden_of)

    def _plan(self, cases: Sequence[Case]) -> list[Chunk]:
        return chunks(cases, self.settings.jobs)


def _same_code(one: Config, other: Config) -> bool:
    return (one.arch, one.flags, one.frontend) == (other.arch, other.flags, other.frontend)
