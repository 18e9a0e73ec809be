"""Chooses the worker of a configuration, and tells it how to reach the runtime of the IREE in use."""

import contextlib
import json
import os
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from conformance.emulator.launch import Limits
from conformance.iree.toolchain import Toolchain
from conformance.model.errors import InputError
from conformance.model.target import BINDINGS_WORKER, Config

TOOL_WORKER = "conformance.devices.run_module"
TOOLS_VARIABLE = "IREE_CONFORMANCE_TOOLS"
EMULATED_WORKER = "conformance.devices.emulated"
EMULATION_VARIABLE = "IREE_CONFORMANCE_EMULATION"


class Tools(msgspec.Struct, frozen=True):
    """What TOOL_WORKER is told, as JSON in its environment."""

    run_module: str | None
    flags: Sequence[str]
    compiler: str | None
    scratch: str


class Emulation(msgspec.Struct, frozen=True):
    """What EMULATED_WORKER is told, in the same way."""

    worker: str
    arch: str
    limits: Sequence[Any]  # the fields of `Limits`
    scratch: str


_Told = TypeVar("_Told", Tools, Emulation)


class Worker(NamedTuple):
    module: str
    environment: dict[str, str]


def needs_tool(config: Config, toolchain: Toolchain) -> bool:
    """Whether cases are executed by iree-run-module, a process a call, instead of the Python bindings."""
    if config.target.worker_module != BINDINGS_WORKER:
        return False
    return bool(config.target.run_flags) or (toolchain.root is not None and _bindings(toolchain) is None)


def worker_for(config: Config, toolchain: Toolchain, scratch: Path, limits: Limits) -> Worker:
    worker = _runtime_worker(config, toolchain, scratch)
    if not config.emulated:
        return worker
    emulation = _as_variable(Emulation(worker.module, config.isa, limits, str(scratch)))
    return Worker(EMULATED_WORKER, {**worker.environment, EMULATION_VARIABLE: emulation})


def told(variable: str, kind: type[_Told]) -> _Told:
    """In a worker: what `worker_for` put in its environment."""
    return kind(**json.loads(os.environ[variable]))


def _as_variable(message: Tools | Emulation) -> str:
    """Unlike msgspec, json carries a path whose bytes the locale can't decode."""
    return json.dumps(msgspec.structs.asdict(message))


def _runtime_worker(config: Config, toolchain: Toolchain, scratch: Path) -> Worker:
    if needs_tool(config, toolchain):
        run_module, compiler = toolchain.find_run_module(), None
        with contextlib.suppress(InputError):
            compiler = str(toolchain.find_compiler())
        tools = Tools(str(run_module) if run_module else None, config.target.run_flags, compiler, str(scratch))
        return Worker(TOOL_WORKER, {TOOLS_VARIABLE: _as_variable(tools)})
    if config.target.worker_module == BINDINGS_WORKER and (package := _bindings(toolchain)):
        # Through a link, so that the worker sees that environment's IREE and none of its other packages.
        (folder := scratch / "packages").mkdir()
        (folder / "iree").symlink_to(package)
        return Worker(BINDINGS_WORKER, {"PYTHONPATH": str(folder), "IREE_PY_RUNTIME": "default"})
    return Worker(config.target.worker_module, {})


def _bindings(toolchain: Toolchain) -> Path | None:
    """The `iree` package around its iree-run-module, if this Python can load the extension in it."""
    tool = toolchain.run_module
    if tool and any(tool.with_name(f"_runtime{suffix}").is_file() for suffix in EXTENSION_SUFFIXES):
        return tool.parent.parent
    return None
