"""Turns the message of a driver that could not open a device into a cause and a fix, for `doctor`."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from conformance.backend.protocol import Lack

_VISIBILITY = {
    "hip": ("ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"),
    "cuda": ("CUDA_VISIBLE_DEVICES",),
}
_LIBRARY_FOLDERS = ("opt/rocm*/lib", "usr/lib64", "usr/lib/*-linux-gnu", "usr/lib/wsl/lib")


class Advice(NamedTuple):
    cause: str
    fix: str = ""


def advise(device: str, reason: str, root: Path = Path("/"), lack: Lack | None = None) -> Advice:
    """`root` is the root of the file system in which libraries and device nodes are looked for."""
    driver = device.partition(":")[0]
    if lack is Lack.C_COMPILER:
        return Advice(" ".join(reason.split()), "install one (Debian: gcc and libc6-dev), or name it in $CC")
    if unmet := re.search(r"Tried: (\S+)\s.*search path\): ((?!\1: cannot open).*)", reason):
        fix = f"put the libraries that it was built with on LD_LIBRARY_PATH (ldd {unmet[1]} lists them)"
        return Advice(f"{unmet[1]} is there, but does not load: {unmet[2]}", fix)
    if "HIP runtime library" in reason:
        fix = _library_fix(root, "libamdhip64.so", "IREE_HIP_DYLIB_PATH") or "install ROCm's HIP runtime"
        return Advice("no library: libamdhip64.so can't be loaded", fix)
    if "CUDA driver library" in reason:
        fix = _library_fix(root, "libcuda.so", "LD_LIBRARY_PATH") or "install NVIDIA's driver"
        return Advice("no library: libcuda.so can't be loaded", fix)
    if re.search(r"hipErrorNoDevice|CUDA_ERROR_NO_DEVICE", reason) or (driver in _VISIBILITY and lack is Lack.DEVICE):
        return Advice(f"no device: the {driver} library is installed, but finds no GPU", _gpu_fix(root, driver))
    if driver == "vulkan" and re.search(r"libvulkan|loader", reason, re.I):
        return Advice("no library: the Vulkan loader can't be loaded", "install it (Debian: libvulkan1)")
    if driver == "vulkan" and ("INCOMPATIBLE_DRIVER" in reason or lack is Lack.DEVICE):
        fix = "install a GPU's Vulkan driver, or lavapipe (Debian: mesa-vulkan-drivers)"
        return Advice("no device: the Vulkan loader finds no driver", fix)
    if re.search(r"symbol '\w+' not found", reason):
        return Advice(f"the {driver} library is too old for this IREE: {' '.join(reason.split())}", "upgrade it")
    return Advice(" ".join(reason.split()))


def _library_fix(root: Path, name: str, variable: str) -> str | None:
    """IREE opens only the name without a version, and only on the search path."""
    found = sorted(path for folder in _LIBRARY_FOLDERS for path in root.glob(f"{folder}/{name}*"))
    if plain := next((path for path in found if path.name == name), None):
        return f"export {variable}={plain.parent}"
    return f"mkdir -p ~/lib && ln -s {found[0]} ~/lib/{name} && export {variable}=~/lib" if found else None


def _gpu_fix(root: Path, driver: str) -> str:
    if hiding := [f"{name}={os.environ[name]!r}" for name in _VISIBILITY.get(driver, ()) if name in os.environ]:
        return f"check {' and '.join(hiding)}, which may hide it"
    if driver != "hip":
        return "check that nvidia-smi lists a GPU; a container needs --gpus all"
    if not (node := root / "dev/kfd").exists():
        return "/dev/kfd is missing: load the amdgpu driver; a container needs --device /dev/kfd --device /dev/dri"
    if not os.access(node, os.R_OK | os.W_OK):
        return "/dev/kfd is closed to you: join the groups render and video"
    return "check that rocminfo lists the GPU"
