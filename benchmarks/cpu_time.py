"""Counts the CPU time of a process tree, for the benchmarks that start the compiler and workers."""

import contextlib

import psutil


def cpu_of_children():
    """The CPU seconds of everything that this process has started, whether it still runs or not.

    Call `adopt_orphans` first. A process that outlives its parent would otherwise leave the tree, with its time.
    """
    own = psutil.Process()
    seconds = sum(own.cpu_times()[2:4])
    for child in own.children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:4])
    return seconds
