"""How IREE's runtime is set up on a GPU, both in workers and in the stock commands that we write.

A GPU hands out memory as its last user left it, and that is often the right answer. IREE's debug allocator fills the
memory with 0xCD first. That allocator also never asks for 0 bytes, for which hipMalloc gives NULL and IREE hangs.
"""

from collections.abc import Iterable

ALLOCATOR = "debug"

# Stream-ordered allocations would bypass the allocator.
_DRIVER_FLAGS = {"hip": "--hip_async_allocations=false", "cuda": "--cuda_async_allocations=false"}
# Without the first variable, ROCm does not report a memory fault, and the process later dies of a bare SIGSEGV. Without
# the second, ROCm writes all of the GPU's memory to a core file.
_ENVIRONMENTS = {"hip": {"HIP_SKIP_ABORT_ON_GPU_ERROR": "0", "HSA_DISABLE_COREDUMP_ON_EXCEPTION": "1"}}


def driver_flag(uri: str) -> str | None:
    """The flag that sends all allocations through the allocator. None for a device that is neither HIP nor CUDA."""
    return _DRIVER_FLAGS.get(uri.partition(":")[0])


def tool_refuses(uri: str, sizes: Iterable[int]) -> str | None:
    """Why iree-run-module can't take inputs of those sizes, or None. The tool would ask hipMalloc for 0 bytes."""
    is_hip = uri.partition(":")[0] == "hip"
    return "iree-run-module can't pass an empty tensor to HIP" if is_hip and 0 in sizes else None


def fault_environment(uri: str) -> dict[str, str]:
    return _ENVIRONMENTS.get(uri.partition(":")[0], {})
