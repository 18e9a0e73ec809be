"""Tunes the C library's allocator for work that frees and allocates large tensors all the time."""

import ctypes

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # as in glibc's malloc.h


def reuse_freed_memory() -> None:
    """glibc gives such blocks back to the kernel. To touch a new page then takes longer than to compute its values."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_MMAP_THRESHOLD, 32 << 20)  # the most that it allows
        mallopt(_TRIM_THRESHOLD, 256 << 20)
