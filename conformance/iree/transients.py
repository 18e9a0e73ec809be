"""The calling convention of --iree-torch-externalize-transients.

Under that flag a function takes one more argument, a `!hal.buffer` of scratch memory for its intermediate results. The
module exports a function that computes the buffer's size from the other arguments, and also states the size as a
reflection attribute if it is constant. A function that launches no kernel has neither, but still takes the buffer.
"""

import re
from collections.abc import Iterable, Sequence

from conformance.model.target import value_of

FLAG = "--iree-torch-externalize-transients"
CONSTANT_SIZE = "iree.abi.transients.size.constant"
POISON = b"\xff"  # NaN in nearly every float type, so a read of unwritten scratch memory shows in the result
LEAST_SIZE = 1  # not every driver can allocate 0 bytes
UNUSED_ARGUMENTS = 3  # the size function also takes the scratch buffer and two fences, and ignores them


def are_external(compile_flags: Sequence[str]) -> bool:
    value = value_of(compile_flags, FLAG)
    return value is not None and value.lower() not in ("false", "0")


def async_function(function: str) -> str:
    """The name of the exported function that has the reflection attributes."""
    return f"{function}$async"


def size_function(function: str) -> str:
    return f"{async_function(function)}_transients_size"


def size_flags(call_flags: Iterable[str]) -> list[str]:
    """Turns iree-run-module's flags for a call into flags that print the size of the call's scratch buffer."""
    flags = []
    for flag in call_flags:
        name, _, value = flag.partition("=")
        if name == "--function":
            flags.append(f"{name}={size_function(value)}")
        elif name in ("--input", "--parameters"):
            flags.append(flag)
    return flags + ["--input=(null)"] * UNUSED_ARGUMENTS


def printed_size(stdout: str) -> int | None:
    """Reads what iree-run-module prints under `size_flags`."""
    found = re.search(r"^result\[0\]: i\d+=(\d+)", stdout, re.M)
    return max(int(found[1]), LEAST_SIZE) if found else None


def dumped_size(dump: str, function: str) -> int | None:
    """Reads the constant size from what iree-dump-module prints. None if the size depends on the arguments."""
    exported = re.search(rf"\] {re.escape(async_function(function))}\(.*\n((?: {{8}}.*\n)*)", dump)
    if exported is None:
        return None
    if constant := re.search(rf"{re.escape(CONSTANT_SIZE)}: (\d+)", exported[1]):
        return max(int(constant[1]), LEAST_SIZE)
    return None if size_function(function) in exported[1] else LEAST_SIZE


def scratch_flag(size: int | str) -> str:
    """The last `--input` of iree-run-module. `&` makes a buffer instead of a buffer view."""
    return f"--input=&{size}xi8={int.from_bytes(POISON, signed=True)}"
