"""How IREE's runtime is set up on a GPU, in workers and in the stock commands that we write.

A GPU hands out memory as its last user left it, which is often the right answer. IREE's debug allocator fills it with
0xCD first. It also never asks for 0 bytes, for which hipMalloc gives NULL, and IREE then waits for ever.
"""

from collections.abc import Iterable

ALLOCATOR = "debug"

# Stream-ordered allocations go round the allocator.
_DRIVER_FLAGS = {"hip": "--hip_async_allocations=false", "cuda": "--cuda_async_allocations=false"}
# Without the first, ROCm keeps a memory fault to itself, and the process later dies of a bare SIGSEGV. Without the
# second, it writes the whole of the GPU's memory to a core file.
_ENVIRONMENTS = {"hip": {"HIP_SKIP_ABORT_ON_GPU_ERROR": "0", "HSA_DISABLE_COREDUMP_ON_EXCEPTION": "1"}}


def driver_flag(uri: str) -> str | None:
    """None if the device is not one of these GPUs."""
    return _DRIVER_FLAGS.get(uri.partition(":")[0])


def poison_flags(uri: str) -> list[str]:
    """For iree-run-module."""
    return [f"--device_allocator={ALLOCATOR}", flag] if (flag := driver_flag(uri)) else []


def tool_refuses(uri: str, sizes: Iterable[int]) -> str | None:
    """Why iree-run-module can't take inputs of those sizes. However they are spelled, it asks malloc for 0 bytes."""
    is_hip = uri.partition(":")[0] == "hip"
    return "iree-run-module can't pass an empty tensor to HIP" if is_hip and 0 in sizes else None


def fault_environment(uri: str) -> dict[str, str]:
    return _ENVIRONMENTS.get(uri.partition(":")[0], {})
