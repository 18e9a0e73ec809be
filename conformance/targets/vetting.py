"""Tells whether a configuration can choose a program to run, or a file to read or write.

It matters where a file of results names the configuration, and the command line does not.
"""

import re
from collections.abc import Iterator

from conformance.model.target import Config

_OUR_WORKERS = re.compile(r"conformance\.devices\.(bindings|pytorch\.(eager|inductor))")
# One of IREE's or MLIR's own options, whose value is no path, no command line and no pass with options.
_PLAIN_COMPILE_FLAG = re.compile(r"--(?P<name>(iree|mlir)-[a-z0-9-]+)(=[\w,.:+()\[\]-]*)?", re.ASCII)
_PLAIN_RUN_FLAG = re.compile(r"--(device_allocator|(task|hip|cuda|vulkan)_(?!\w*path)\w+)(=[\w,.:=;*-]*)?", re.ASCII)
# A bare word is a program on PATH, or a file in the current folder, to an option with one of these in its name.
_WORDS_FOR_FILES = frozenset(
    """bitcode configuration dir directory dump file filename files from lib library link linker load manifest
    module object output params path paths plugin ptxas reproducer spec substitute tool with""".split()
)


def what_reaches_outside(config: Config, ours: Config | None) -> Iterator[str]:
    """Each setting of `config` that may, unless it is also one of `ours`, which has only built-in files."""
    target = config.target
    if not _OUR_WORKERS.fullmatch(target.worker_module):
        yield f"the worker {target.worker}"
    if target.guard_environment and not (ours and ours.target.guard_environment == target.guard_environment):
        yield f"the variable {min(target.guard_environment)}"
    yield from (flag for flag in target.run_flags if not _PLAIN_RUN_FLAG.fullmatch(flag))
    yield from (flag for flag in config.flags if not _is_plain(flag) and not (ours and flag in ours.flags))


def _is_plain(flag: str) -> bool:
    match = _PLAIN_COMPILE_FLAG.fullmatch(flag)
    if match is None:
        return False
    is_switch = flag.partition("=")[2] in ("", "true", "false")
    words = set(match["name"].split("-"))
    return not words & ({"path", "plugin", "with", "from", "dump"} if is_switch else _WORDS_FOR_FILES)
