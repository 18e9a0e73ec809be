"""Reads the cause out of what a GPU's runtime or a sanitizer printed before a process died."""

import re

from conformance.failures.phrases import generalize

_GPU_FAULT = re.compile(r"Memory access fault by GPU|HSA_STATUS_ERROR_MEMORY_(?:FAULT|APERTURE_VIOLATION)")
# These drivers leave the process alive, and return an error from every later call.
_GPU_FAULT_STATUS = re.compile(r"CUDA_ERROR_ILLEGAL_ADDRESS|hipErrorIllegalAddress|an illegal memory access was")
_SANITIZER = re.compile(r"(?:ERROR|WARNING|SUMMARY): (?!Undefined)(\w+Sanitizer): ([\w-]+(?: race| leaks)?)")
_UNDEFINED = re.compile(r"^(?:\S*/)?([^\s/:]*)\S*: runtime error: (.*)", re.M)
_ACCESS = re.compile(r"^(READ|WRITE) of size|caused by a (READ|WRITE) memory access", re.M)


def is_gpu_fault(log: str) -> bool:
    return bool(_GPU_FAULT.search(log) or _GPU_FAULT_STATUS.search(log))


def reported_fault(log: str) -> str | None:
    """A part of a signature. A GPU's stated reason stays out, since it depends on what lies beside the buffer."""
    if is_gpu_fault(log):
        return "GPU memory fault"
    if report := _SANITIZER.search(log):
        access = _ACCESS.search(log)
        return f"{report[1]}: {report[2]}" + (f" ({(access[1] or access[2]).lower()})" if access else "")
    if undefined := _UNDEFINED.search(log):
        return f"UndefinedBehaviorSanitizer: {undefined[1]}: {generalize(undefined[2])}"
    return None


def from_report(log: str) -> str:
    """The log from the report's first line on, which is the one that matters."""
    found = next(filter(None, (pattern.search(log) for pattern in (_GPU_FAULT, _SANITIZER, _UNDEFINED))), None)
    return log[log.rfind("\n", 0, found.start()) + 1 :] if found else log
