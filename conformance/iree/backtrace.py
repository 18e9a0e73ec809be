"""Names the functions in a crashed compiler's stack.

LLVM would ask llvm-symbolizer, which takes over a second and which not every machine has, so that one crash would get
two signatures. Instead it prints addresses as symbolizer markup, and they are looked up in the ELF symbol table here.
"""

import ctypes
import functools
import mmap
import re
import struct
from pathlib import Path

import numpy as np

from conformance.process.shortages import raise_if_shortage

ENVIRONMENT = {"LLVM_ENABLE_SYMBOLIZER_MARKUP": "1", "LLVM_DISABLE_SYMBOLIZATION": "1"}

_MODULE = re.compile(r"\{\{\{module:(\d+):([^:]*):")
_MAPPING = re.compile(r"\{\{\{mmap:(\w+):(\w+):load:(\d+):\w*:(\w+)")
_FRAME = re.compile(r"\{\{\{bt:\d+:(0x\w+)")
_MARKUP = re.compile(r"^\{\{\{.*\n?", re.M)
_FRAMES_KEPT = 40
_SYMBOL = np.dtype([("name", "<u4"), ("kind", "<u4"), ("address", "<u8"), ("size", "<u8")])
_SHT_SYMTAB = 2


def symbolize(log: str, program: Path) -> tuple[str, tuple[str, ...]]:
    """The log with a readable stack in place of the markup, and the stack's functions from the innermost."""
    modules = {number: Path(name) if "/" in name else program for number, name in _MODULE.findall(log)}
    mappings = [(int(at, 16), int(size, 16), modules[n], int(to, 16)) for at, size, n, to in _MAPPING.findall(log)]
    functions = []
    for address in [int(text, 16) for text in _FRAME.findall(log)[:_FRAMES_KEPT]]:
        for start, size, path, relative in mappings:
            offset = (address - start) % (1 << 32)  # LLVM prints only the low half of an address
            # A return address is just past its call, which may be the last instruction of a function.
            if offset < size and (name := _function_at(path, relative + offset - 1)):
                functions.append(name)
    stack = "".join(f" #{number} {name}\n" for number, name in enumerate(functions))
    return _MARKUP.sub("", log) + stack, tuple(functions)


@functools.lru_cache(maxsize=4096)
def _function_at(path: Path, address: int) -> str | None:
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as elf:
            if elf[:6] != b"\x7fELF\x02\x01":
                return None
            table, entry_size, count = struct.unpack_from("<Q10xHH", elf, 0x28)
            sections = [struct.unpack_from("<4xI16xQQI", elf, table + n * entry_size) for n in range(count)]
            for kind, offset, size, link in sections:
                if kind == _SHT_SYMTAB:
                    symbols = np.frombuffer(elf[offset : offset + size], _SYMBOL)
                    for name in symbols["name"][np.uint64(address) - symbols["address"] < symbols["size"]]:
                        start = sections[link][1] + int(name)
                        return _demangle(elf[start : elf.find(b"\0", start)])
    except (OSError, ValueError, struct.error) as error:
        raise_if_shortage(error)  # without its names the crash would get another signature
    return None


def _demangle(symbol: bytes) -> str:
    try:
        library = ctypes.CDLL("libstdc++.so.6")
    except OSError:
        return symbol.decode()
    demangle = library["__cxa_demangle"]
    demangle.restype = ctypes.c_void_p
    pointer = demangle(symbol, None, None, None)
    if not pointer:
        return symbol.decode()
    name = ctypes.string_at(pointer).decode()
    library.free(ctypes.c_void_p(pointer))
    return name
