"""The LLVM IR that a module's GPU kernels were made from, which is what the emulator executes.

The dumps of different modules have the same file names, so each is filed under the code object that came of it.
"""

import hashlib
import re
from pathlib import Path

import msgspec
import zstandard

BINARIES_FLAG = "--iree-hal-dump-executable-binaries-to"
DUMP_FLAGS = ("--iree-hal-dump-executable-intermediates-to", BINARIES_FLAG)
_SUFFIX = ".optimized.ll"


def has_ir(folder: Path) -> bool:
    return any(folder.glob(f"*{_SUFFIX}"))


def collect(folder: Path) -> bytes:
    """From what the compiler wrote under DUMP_FLAGS, or from `as_files`. The result is never empty."""
    found = {}
    for source in sorted(folder.glob(f"*{_SUFFIX}")):
        stem = source.name.removesuffix(_SUFFIX)
        keys = [_key(code.read_bytes()) for kind in ("hsaco", "ptx") if (code := folder / f"{stem}.{kind}").exists()]
        for key in [bytes.fromhex(stem)] if re.fullmatch("[0-9a-f]{64}", stem) else keys:
            found[key] = zstandard.compress(source.read_bytes())
    return msgspec.msgpack.encode(found)


def as_files(collected: bytes) -> dict[str, bytes]:
    """Each is named after the hash of its code object."""
    return {key.hex() + _SUFFIX: zstandard.decompress(ir) for key, ir in _entries(collected).items()}


def ir_of(code: bytes, collected: bytes) -> str | None:
    """`code` is an AMD code object or PTX, as the driver gets it."""
    found = _entries(collected).get(_key(code))
    return zstandard.decompress(found).decode(errors="replace") if found else None


def _entries(collected: bytes) -> dict[bytes, bytes]:
    return msgspec.msgpack.decode(collected, type=dict[bytes, bytes]) if collected else {}


def _key(code: bytes) -> bytes:
    return hashlib.sha256(code).digest()
