"""The LLVM IR that a module's GPU kernels were made from, which is what the emulator executes.

The dumps of different modules have the same file names, so each is filed under the code object that came of it.
"""

import hashlib
import re
from pathlib import Path

import msgspec
import zstandard

from conformance.iree import subspans

BINARIES_FLAG = "--iree-hal-dump-executable-binaries-to"
DUMP_FLAGS = ("--iree-hal-dump-executable-intermediates-to", BINARIES_FLAG)
_SUFFIX = ".optimized.ll"
_KERNEL = re.compile(rb'\ndefine \w+_kernel void @"?([\w$.]+)')


def has_ir(folder: Path) -> bool:
    return any(folder.glob(f"*{_SUFFIX}"))


def collect(folder: Path, sources: str = "") -> bytes:
    """From what the compiler wrote under DUMP_FLAGS, or from `as_files`. The result is never empty.

    The IR gets comments on its subspans, from the kernels' `sources` or else from those in the folder.
    """
    found = {}
    notes = subspans.notes(
        sources or "".join(path.read_text(errors="replace") for path in folder.glob("module_*.mlir"))
    )
    for path in sorted(folder.glob(f"*{_SUFFIX}")):
        stem, ir = path.name.removesuffix(_SUFFIX), path.read_bytes()
        keys = [_key(code.read_bytes()) for kind in ("hsaco", "ptx") if (code := folder / f"{stem}.{kind}").exists()]
        ir += "".join(notes.get(subspans.plain_name(name.decode()), "") for name in _KERNEL.findall(ir)).encode()
        for key in [bytes.fromhex(stem)] if re.fullmatch("[0-9a-f]{64}", stem) else keys:
            found[key] = zstandard.compress(ir)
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
