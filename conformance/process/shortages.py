"""Recognizes that the machine ran out of memory, disk space or the like. That ends the run, and is never a verdict.

PyTorch, LLVM and IREE each wrap the system's error in errors of their own, so a shortage is recognized by its message.
"""

import contextlib
import enum
import mmap
import re
import shutil
import signal
from collections.abc import Iterator
from pathlib import Path

from conformance.model.errors import HarnessError, InputError

KILLED = "was killed from outside, as happens when the machine runs out of memory"

_SPACE_NEEDED = 1 << 20
_MEMORY_NEEDED = 64 << 20
_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGXCPU)
# A shell that wraps a tool exits with 128 plus the tool's signal, and pip's wrapper with 256 minus the signal.
_PASSED_ON = {code for number in (signal.SIGKILL, signal.SIGTERM) for code in (128 + number, 256 - number)}


class Resource(enum.Enum):
    MEMORY = "memory"
    GPU_MEMORY = "GPU memory"
    DISK = "disk space"
    DESCRIPTORS = "file descriptors"
    PROCESSES = "processes or threads"


_MESSAGES = {
    Resource.GPU_MEMORY: re.compile(
        r"hipErrorOutOfMemory|CUDA_ERROR_OUT_OF_MEMORY|VK_ERROR_OUT_OF_(?:DEVICE|HOST)_MEMORY"
        r"|HSA_STATUS_ERROR_OUT_OF_RESOURCES|(?:CUDA|HIP)(?: error:)? out of memory"
    ),
    Resource.DISK: re.compile(
        r"No space left on device|Disk quota exceeded|File too large|File size limit exceeded|out of disk space"
        r"|No usable temporary directory"
    ),
    Resource.DESCRIPTORS: re.compile(r"Too many open files"),
    Resource.PROCESSES: re.compile(r"Resource temporarily unavailable|can't start new thread|Cannot fork"),
    Resource.MEMORY: re.compile(
        r"MemoryError|bad_alloc|(?:Cannot|cannot|can't) allocate memory|not enough memory|LLVM ERROR: out of memory"
        r"|failed to map segment|libc allocator failed"
    ),
}


class Shortage(HarnessError):
    resource: Resource = Resource.MEMORY  # the usual reason why a process is killed from outside

    @classmethod
    def of(cls, resource: Resource, detail: str) -> "Shortage":
        shortage = cls(f"the machine ran out of {resource.value}: {detail}")
        shortage.resource = resource
        return shortage


def shortage_in(log: str, prefix: str = "") -> Shortage | None:
    """Finds a shortage in what a tool printed. Its message quotes the line, after `prefix`."""
    for resource, pattern in _MESSAGES.items():
        if found := pattern.search(log):
            start = log.rfind("\n", 0, found.start()) + 1
            return Shortage.of(resource, prefix + log[start:].partition("\n")[0].strip()[:300])
    return None


def shortage_behind(error: BaseException) -> Shortage | None:
    """Reads `error` and its causes. Code that is refused memory may raise anything, so this also tries to allocate."""
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    lines = [f"{type(each).__name__}: {each}".removesuffix(": ") for each in reversed(chain)]
    if shortage := shortage_in("\n".join(lines)):
        return shortage
    return None if _can_allocate(_MEMORY_NEEDED) else Shortage.of(Resource.MEMORY, lines[0][:300])


def raise_if_shortage(error: BaseException) -> None:
    """Call this first in every handler that turns an exception into a result."""
    if isinstance(error, HarnessError):
        raise error
    if shortage := shortage_behind(error):
        raise shortage from None


@contextlib.contextmanager
def raising_shortages() -> Iterator[None]:
    """Raises a `Shortage` in the place of any exception that a shortage caused."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise_if_shortage(error)
        raise


def check_failure(tool: str, code: int, log: str, memory_limit: int) -> None:
    """Raises if `tool` failed because of the machine.

    If the machine can supply all of `memory_limit`, a tool that was refused memory asked for too much, which is a bug.
    """
    if was_killed(code):
        raise Shortage(f"{tool} {KILLED}; try fewer --jobs or a lower --memory-limit")
    if code == -signal.SIGXFSZ:
        raise Shortage.of(Resource.DISK, f"{tool}: no space left under the limit on a file's size")
    shortage = shortage_in(log, f"{tool}: ")
    if shortage and not (shortage.resource is Resource.MEMORY and _can_allocate(memory_limit)):
        raise shortage


def check_space(folder: Path) -> None:
    """Call this after a tool that may not report, or not notice, that it could not write to `folder`."""
    if shutil.disk_usage(folder).free < _SPACE_NEEDED:
        raise Shortage.of(Resource.DISK, f"{folder}: no space left for temporary files; set TMPDIR")


def was_killed(code: int) -> bool:
    """Whether the exit code is that of a signal which comes from outside the program."""
    return -code in _FROM_OUTSIDE or code in _PASSED_ON


def _can_allocate(size: int) -> bool:
    """The test touches no page, so it uses no memory."""
    try:
        mmap.mmap(-1, size, mmap.MAP_PRIVATE).close()
    except (OSError, OverflowError, MemoryError):
        return False
    return True
