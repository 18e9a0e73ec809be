"""Names the functions in the stack of a crashed compiler.

LLVM would call llvm-symbolizer, which takes over a second. Not every machine has that tool, so one crash could also get
two signatures. LLVM is told to print addresses as symbolizer markup instead, and this module looks them up.
"""

import ctypes
import functools
import re
from pathlib import Path

import numpy as np

from conformance.process.shortages import raise_if_shortage

ENVIRONMENT = {"LLVM_ENABLE_SYMBOLIZER_MARKUP": "1", "LLVM_DISABLE_SYMBOLIZATION": "1"}

_MODULE = re.compile(r"\{\{\{module:(\d+):([^:]*):")
_MAPPING = re.compile(r"\{\{\{mmap:(\w+):(\w+):load:(\d+):\w*:(\w+)")
_FRAME = re.compile(r"\{\{\{bt:\d+:(0x\w+)")
_MARKUP = re.compile(r"^\{\{\{.*\n?", re.M)
_FRAMES_KEPT = 40
# Elf64_Sym. pyelftools parses symbols one by one, which takes seconds for the compiler's library.
_SYMBOL = np.dtype([("name", "<u4"), ("kind", "<u4"), ("address", "<u8"), ("size", "<u8")])


def symbolize(log: str, program: Path) -> tuple[str, tuple[str, ...]]:
    """Replaces the markup in the log with a readable stack. Also returns the stack's functions, the innermost first."""
    modules = {number: Path(name) if "/" in name else program for number, name in _MODULE.findall(log)}
    mappings = [(int(at, 16), int(size, 16), modules[n], int(to, 16)) for at, size, n, to in _MAPPING.findall(log)]
    frames = []
    for address in [int(text, 16) for text in _FRAME.findall(log)[:_FRAMES_KEPT]]:
        for start, size, path, relative in mappings:
            if (offset := (address - start) % (1 << 32)) < size:  # LLVM prints only the low half of an address
                # A return address is just past its call, which may be the last instruction of a function.
                frames.append((path, relative + offset - 1))
    names = {path: _functions_at(path, tuple(at for each, at in frames if each == path)) for path in dict(frames)}
    functions = tuple(name for path, address in frames if (name := names[path].get(address)))
    return _MARKUP.sub("", log) + "".join(f" #{n} {name}\n" for n, name in enumerate(functions)), functions


@functools.lru_cache(maxsize=256)
def _functions_at(path: Path, addresses: tuple[int, ...]) -> dict[int, str]:
    """Looks the addresses up in the symbol table of an ELF file."""
    from elftools.common.exceptions import ELFError
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    names = {}
    try:
        with path.open("rb") as file:
            if isinstance(table := ELFFile(file).get_section_by_name(".symtab"), SymbolTableSection):
                symbols = np.frombuffer(table.data(), _SYMBOL)
                for address in addresses:
                    if len(found := np.flatnonzero(np.uint64(address) - symbols["address"] < symbols["size"])):
                        names[address] = _demangle(table.get_symbol(int(found[0])).name)
    except (OSError, ValueError, ELFError) as error:
        raise_if_shortage(error)  # without the names, the crash would get another signature
    return names


def _demangle(symbol: str) -> str:
    try:
        library = ctypes.CDLL("libstdc++.so.6")
    except OSError:
        return symbol
    demangle = library["__cxa_demangle"]
    demangle.restype = ctypes.c_void_p
    pointer = demangle(symbol.encode(), None, None, None)
    if not pointer:
        return symbol
    name = ctypes.string_at(pointer).decode()
    library.free(ctypes.c_void_p(pointer))
    return name
