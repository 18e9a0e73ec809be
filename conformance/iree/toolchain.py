"""Finds IREE's tools and torch-mlir's frontend without importing them, and tells their builds and versions apart."""

import contextlib
import functools
import hashlib
import importlib.util
import itertools
import mmap
import os
import platform
import re
import shutil
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from packaging.version import InvalidVersion, Version

from conformance.model.case import is_lowered
from conformance.model.errors import HarnessError, InputError
from conformance.model.target import Config, level_with

# `--frontend torch-mlir` runs this before iree-compile, as `torch_mlir.fx.export_and_import(output_type="torch")` does.
# Here the pipeline has a process of its own, so it needs no torch, and a crash in it is a failure like any other.
FRONTEND_PIPELINE = (
    "--pass-pipeline=builtin.module("
    "func.func(torch-match-quantized-custom-ops),torchdynamo-export-to-torch-backend-pipeline)"
)

_LIBRARY = "libIREECompiler.*"
_COMPANIONS = (_LIBRARY, f"../lib/{_LIBRARY}", "iree-lld")
_LAUNCHER_MARK = b"ireeCompilerRunMain"  # the one function that iree-compile calls in its library
_COMPILER_MARK = b"IREE compiler version"  # in the library, or in a compiler that is linked statically
_OVERRIDE_VARIABLES = ("LD_PRELOAD", "IREE_LLVM_EMBEDDED_LINKER_PATH", "IREE_LLVM_SYSTEM_LINKER_PATH")
_RUNTIME_MARK = b"device_allocator"  # a flag of iree-run-module
_RUNTIME_LIBRARIES = ("*.so", "../lib/libiree*.so")
_RUNTIME_VARIABLES = ("LD_LIBRARY_PATH", "IREE_HIP_DYLIB_PATH", "IREE_PY_RUNTIME")
_PACKAGES = ("lib/python*/site-packages/iree", "iree")
_TOOL_FOLDERS = ("tools", "bin", ".")


class Toolchain(NamedTuple):
    """Where the tools are. By default they come from the installed packages."""

    compiler: Path | None = None
    run_module: Path | None = None
    root: Path | None = None  # the folder that --iree named

    def find_compiler(self) -> Path:
        """Prefers the native binary. The `iree-compile` that pip puts on PATH is slow to start and hides signals."""
        if self.compiler is not None:
            return self.compiler
        if self.root is not None:
            raise HarnessError(f"--iree {self.root}: it has no iree-compile")
        if found := _in_package("iree", "compiler/_mlir_libs/iree-compile") or shutil.which("iree-compile"):
            return Path(found)
        raise HarnessError("iree-compile was not found; pip install iree-base-compiler")

    def find_run_module(self) -> Path | None:
        return self.run_module if self.root else _in_package("iree", "_runtime_libs/iree-run-module")

    def runtime_identity(self) -> str | None:
        """A text that changes when the runtime is rebuilt or loads other libraries. None for a wrapper script."""
        tool = self.find_run_module()
        if tool is None or is_script(tool) or not _contains(tool, _RUNTIME_MARK):
            return None
        folders = {tool.parent, tool.resolve().parent}
        libraries = [path for folder in folders for pattern in _RUNTIME_LIBRARIES for path in folder.glob(pattern)]
        variables = (f"{name}={os.environ.get(name, '')}" for name in _RUNTIME_VARIABLES)
        return "\n".join([*map(file_identity, [tool.resolve(), *sorted(libraries), *_overrides()]), *variables])

    def runtime_version(self) -> str:
        """Empty for a bare iree-run-module, which does not report its version."""
        own = [self.run_module.parent.parent] if self.run_module else []
        for folder in own if self.root else _package_folders("iree"):
            with contextlib.suppress(OSError):
                if found := re.search(r'^VERSION = "(.*)"', (folder / "_runtime_libs/version.py").read_text(), re.M):
                    return found[1]
        return ""


def toolchain_at(path: Path | None) -> Toolchain:
    """Takes a virtual environment, a build folder or an install folder. A missing tool is not taken from elsewhere."""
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


def find_frontend() -> Path:
    if found := _in_package("torch_mlir", "_mlir_libs/torch-mlir-opt") or shutil.which("torch-mlir-opt"):
        return Path(found)
    raise HarnessError(
        "--frontend torch-mlir needs torch-mlir-opt; install the extra: pip install '.[export]' in a checkout"
    )


def suits_frontend(mlir: str) -> bool:
    """False for a module with linalg or ONNX ops, which goes straight to iree-compile."""
    return not (is_lowered(mlir) or 'torch.operator "onnx.' in mlir)


def without_unused_frontend(config: Config, mlir: str) -> Config:
    return config if suits_frontend(mlir) else replace(config, frontend="")


def _package_folders(package: str) -> list[Path]:
    spec = importlib.util.find_spec(package)
    return [Path(folder) for folder in (spec and spec.submodule_search_locations) or ()]


def _in_package(package: str, file: str) -> Path | None:
    return next((folder / file for folder in _package_folders(package) if (folder / file).is_file()), None)


def build_identity(compiler: Path) -> str | None:
    """A text that changes when the compiler or its shared library is rebuilt, even if the version stays the same.

    None for a wrapper script. What a wrapper runs, and with which flags, may depend on any file, any variable or the
    graph, so nothing can show that a wrapper is still the same compiler.
    """
    binary, *companions = _files_of(compiler)
    has_library = any(path.match(_LIBRARY) for path in companions)
    if is_script(binary) or not _contains(binary, _LAUNCHER_MARK if has_library else _COMPILER_MARK):
        return None
    return "\n".join(map(file_identity, [binary, *companions, *_overrides()]))


def content_digest(compiler: Path) -> str:
    """A hash that is the same for every copy of one build, on any machine. It is meaningless for a wrapper script."""
    hasher = hashlib.sha256()
    for path in filter(Path.is_file, [*_files_of(compiler), *_overrides()]):
        with path.open("rb") as file:
            hasher.update(hashlib.file_digest(file, "sha256").digest())
    return hasher.hexdigest()[:16]


def _files_of(compiler: Path) -> list[Path]:
    binary = compiler.resolve()
    return [binary, *sorted(path for pattern in _COMPANIONS for path in binary.parent.glob(pattern))]


def is_script(program: Path) -> bool:
    with program.open("rb") as file:
        return file.read(2) in (b"#!", b"")


def _contains(binary: Path, mark: bytes) -> bool:
    with binary.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        return content.find(mark) >= 0


def _overrides() -> list[Path]:
    """The files that environment variables load in place of the compiler's library or its linker."""
    folders = os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)
    libraries = [path for folder in filter(None, folders) for path in sorted(Path(folder).glob(_LIBRARY))]
    named = [word for variable in _OVERRIDE_VARIABLES for word in re.findall(r"[^: ]+", os.environ.get(variable, ""))]
    return [*libraries, *map(Path, named)]


def file_identity(path: Path) -> str:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{path} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}" if path.is_file() else ""


class HostCpu(NamedTuple):
    name: str
    identity: str

    @property
    def isa(self) -> str:
        """Such as x86-64-v3 or aarch64."""
        return level_with(self.identity.split()) or platform.machine()


@functools.cache
def host_cpu() -> HostCpu:
    fields: dict[str, str] = {}
    with contextlib.suppress(OSError), Path("/proc/cpuinfo").open() as lines:
        for line in itertools.takewhile(str.strip, lines):  # the first core's lines
            key, _, value = line.partition(":")
            fields[key.strip()] = value.strip()
    name = fields.get("model name") or platform.processor() or platform.machine()
    details = [fields.get(key, "") for key in ("cpu family", "model", "flags", "CPU part", "Features", "isa")]
    return HostCpu(name, " ".join([name, *details]))


def release_of(text: str) -> Version | None:
    """None for a build from source that reports no version."""
    try:
        version = Version(text)
    except InvalidVersion:
        return None
    return version if len(version.release) > 1 else None


def same_release(compiler: str, runtime: str) -> bool:
    """Whether the compiler and the runtime are of one release. Also true if either version is unknown."""
    return len({version.release[:2] for version in map(release_of, (compiler, runtime)) if version}) < 2


def runtime_for(compiler: str) -> str:
    """The pip requirement for a matching runtime. Even a released compiler has an `rc` suffix, which is dropped."""
    return f"iree-base-runtime=={Version(compiler).base_version}"
