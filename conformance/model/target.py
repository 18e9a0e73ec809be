"""What cases are compiled for and executed on."""

import re
import shlex
from typing import Annotated

import msgspec

_ARCH = "{arch}"
_EMULATED = "emulated"
HOST_ARCH = "host"
DEFAULT_TARGET = "llvm-cpu"
BINDINGS_WORKER = "conformance.devices.bindings"
_PYTORCH_WORKERS = "conformance.devices.pytorch."
# Target files and packs of the first release name these.
_RENAMED_WORKERS = {
    "conformance.backend.iree_device": BINDINGS_WORKER,
    "conformance.frontend.torch_device": f"{_PYTORCH_WORKERS}eager",
    "conformance.frontend.inductor_device": f"{_PYTORCH_WORKERS}inductor",
}


class Target(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The content of `runners/<name>.toml`."""

    format: int = 1
    name: str = ""
    description: str = ""
    worker: str = BINDINGS_WORKER  # a module with `open_device`; see devices/protocol.py
    device: str
    workers_per_device: Annotated[int, msgspec.Meta(ge=1)] | None = None
    compile_flags: tuple[str, ...] | None = None  # None: the worker takes the MLIR as it is
    run_flags: tuple[str, ...] = ()  # for iree-run-module, which then executes instead of the bindings
    config_file: str = ""  # the config of iree-test-suites that it was read from, if any
    default_arch: str = ""
    archs: tuple[str, ...] = ()
    detects_arch: bool = False  # whether the device's own arch takes the place of the default
    fallback_archs: tuple[str, ...] = ()  # for a device that the compiler does not know; code then runs on later archs
    cpu_features: dict[str, str] = {}  # from an arch to a flag of /proc/cpuinfo without which its code can't run
    device_prefix: str = ""  # what makes a device of a number; by default the driver and ://
    guard_environment: dict[str, str] = {}  # of the workers, under --guard

    @property
    def worker_module(self) -> str:
        return _RENAMED_WORKERS.get(self.worker, self.worker)

    @property
    def needs_torch(self) -> bool:
        return self.worker_module.startswith(_PYTORCH_WORKERS)


class Config(msgspec.Struct, frozen=True):
    """A target with every choice made."""

    target: Target
    arch: str
    device: str
    extra_flags: tuple[str, ...] = ()
    frontend: str = ""  # what the IR goes through before iree-compile, if anything
    more_devices: tuple[str, ...] = ()
    guard: bool = False
    emulated: bool = False

    @property
    def devices(self) -> tuple[str, ...]:
        return (self.device, *self.more_devices)

    @property
    def name(self) -> str:
        """What results and known failures call it, such as `rocm gfx942`. The first word is the target."""
        frontend = self.frontend and f"--frontend={self.frontend}"
        modes = ["--guard" * self.guard, _EMULATED * self.emulated]
        return shlex.join(filter(None, [self.target.name, self.arch, frontend, *self.extra_flags, *modes]))

    @property
    def can_be_emulated(self) -> bool:
        """False once it is."""
        return self.compiles and not self.emulated and emulated_driver(self.arch) == self.target.device

    @property
    def compiles(self) -> bool:
        return self.target.compile_flags is not None

    @property
    def flags(self) -> tuple[str, ...]:
        """For iree-compile. An extra flag replaces the target's flag of that name."""
        replaced = {flag.partition("=")[0] for flag in self.extra_flags}
        own = [flag for flag in self.target.compile_flags or () if flag.partition("=")[0] not in replaced]
        return (*(flag.replace(_ARCH, self.arch) for flag in own), *self.extra_flags)


def target_of(config_name: str) -> str:
    return config_name.partition(" ")[0]


def is_emulated(config_name: str) -> bool:
    return config_name.endswith(f" {_EMULATED}")


def emulated_twin(config_name: str) -> str:
    return config_name if is_emulated(config_name) else f"{config_name} {_EMULATED}"


def emulated_driver(arch: str) -> str | None:
    """The driver of IREE's that the emulator stands behind for that arch."""
    return "hip" if re.fullmatch(r"gfx\w+", arch) else "cuda" if re.fullmatch(r"sm_\d+", arch) else None
