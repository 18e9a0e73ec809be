"""An IREE other than the installed one: where its tools are, and how a worker is to reach its runtime."""

import contextlib
import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.backend.toolchain import Toolchain
from conformance.model.errors import InputError
from conformance.model.target import Config

BINDINGS_WORKER = "conformance.backend.iree_device"
TOOL_WORKER = "conformance.backend.run_module_device"
TOOLS_VARIABLE = "IREE_CONFORMANCE_TOOLS"
EMULATED_WORKER = "conformance.backend.emulated_device"
EMULATION_VARIABLE = "IREE_CONFORMANCE_EMULATION"

_PACKAGES = ("lib/python*/site-packages/iree", "iree")
_TOOL_FOLDERS = ("tools", "bin", ".")


class Tools(msgspec.Struct, frozen=True):
    """What TOOL_WORKER is told, as JSON in its environment."""

    run_module: str | None
    flags: tuple[str, ...]
    compiler: str | None
    scratch: str


class Emulation(msgspec.Struct, frozen=True):
    """What EMULATED_WORKER is told, in the same way."""

    worker: str
    arch: str
    seconds: float  # for the kernels of one call
    scratch: str


class Worker(NamedTuple):
    module: str
    environment: dict[str, str]


def toolchain_at(path: Path | None) -> Toolchain:
    """Takes a virtual environment, or a build or install folder. What it lacks is never taken from elsewhere."""
    if path is None:
        return Toolchain()
    root = path.expanduser().absolute()
    if not root.is_dir():
        cause = "not a folder; name the folder that holds iree-compile" if root.exists() else "no such folder"
        raise InputError(f"--iree {path}: {cause}")
    home = root.parent if root.name == "bin" and (root.parent / "pyvenv.cfg").exists() else root
    packages = [found for pattern in _PACKAGES for found in sorted(home.glob(pattern))]

    def tool(name: str, in_package: str) -> Path | None:
        folders = [*(package / in_package for package in packages), *(home / folder for folder in _TOOL_FOLDERS)]
        found = next((folder / name for folder in folders if (folder / name).is_file()), None)
        if found and not os.access(found, os.X_OK):
            raise InputError(f"{found}: not executable")
        return found

    compiler, run_module = tool("iree-compile", "compiler/_mlir_libs"), tool("iree-run-module", "_runtime_libs")
    if not (compiler or run_module):
        raise InputError(
            f"--iree {path}: found neither iree-compile nor iree-run-module in it, its tools/, its bin/ or its packages"
        )
    return Toolchain(compiler, run_module, root)


def needs_tool(config: Config, toolchain: Toolchain) -> bool:
    """Whether cases are executed by iree-run-module, a process a call, instead of the Python bindings."""
    if config.target.worker != BINDINGS_WORKER:
        return False
    return bool(config.target.run_flags) or (toolchain.root is not None and _bindings(toolchain) is None)


def worker_for(config: Config, toolchain: Toolchain, scratch: Path, seconds: float) -> Worker:
    worker = _runtime_worker(config, toolchain, scratch)
    if not config.emulated:
        return worker
    emulation = msgspec.json.encode(Emulation(worker.module, config.arch, seconds, str(scratch))).decode()
    return Worker(EMULATED_WORKER, {**worker.environment, EMULATION_VARIABLE: emulation})


def _runtime_worker(config: Config, toolchain: Toolchain, scratch: Path) -> Worker:
    if needs_tool(config, toolchain):
        run_module, compiler = toolchain.find_run_module(), None
        with contextlib.suppress(InputError):
            compiler = str(toolchain.find_compiler())
        tools = Tools(str(run_module) if run_module else None, config.target.run_flags, compiler, str(scratch))
        return Worker(TOOL_WORKER, {TOOLS_VARIABLE: msgspec.json.encode(tools).decode()})
    if config.target.worker == BINDINGS_WORKER and (package := _bindings(toolchain)):
        # Through a link, so that the worker sees that environment's IREE and none of its other packages.
        (folder := scratch / "packages").mkdir()
        (folder / "iree").symlink_to(package)
        return Worker(BINDINGS_WORKER, {"PYTHONPATH": str(folder), "IREE_PY_RUNTIME": "default"})
    return Worker(config.target.worker, {})


def _bindings(toolchain: Toolchain) -> Path | None:
    """The `iree` package around its iree-run-module, if this Python can load the extension in it."""
    tool = toolchain.run_module
    if tool and any(tool.with_name(f"_runtime{suffix}").is_file() for suffix in EXTENSION_SUFFIXES):
        return tool.parent.parent
    return None
