"""Collects the LLVM IR of a module's GPU kernels, which is what the emulator executes.

The dumps of different modules have the same file names, so each dump is stored under the hash of its code object.

IREE packs its temporaries into one buffer, and binds all of that buffer. Only a kernel's MLIR source says which
subspans belong to the kernel, so this module copies that information into the LLVM IR, as comments:

    ; subspan KERNEL BINDING OFFSET SIZE

OFFSET and SIZE are in bytes. Each is an expression in postfix notation with commas, in which `$n` is the kernel's push
constant n, and `?` is an unknown value.
"""

import hashlib
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec
import zstandard

BINARIES_FLAG = "--iree-hal-dump-executable-binaries-to"
DUMP_FLAGS = ("--iree-hal-dump-executable-intermediates-to", BINARIES_FLAG)
# SOURCES_FLAG changes the module, whose locations then point into the dumps. PRINT_FLAG gives the same sources and
# changes nothing.
PRINT_FLAG = "--mlir-print-ir-before=iree-hal-configure-executables"
SOURCES_FLAG = "--iree-hal-dump-executable-sources-to"

_SUFFIX = ".optimized.ll"
_KERNEL = re.compile(rb'\ndefine \w+_kernel void @"?([\w$.]+)')
_ALIGNMENT = 64  # IREE pads each temporary to a multiple of this size
_PRINTED = re.compile(r"^// -----// IR Dump Before Configure.*\n(hal\.executable .*\n(?:(?: .*)?\n)*?\}\n)\n?", re.M)
_FUNCTION = re.compile(r'^( +)func\.func @"?([\w$.]+)"?\(\).*\n((?:\1 .*\n)*)', re.M)
_VALUE = r"%[\w$.-]+(?:#\d+)?"
_STATEMENT = re.compile(
    r"^ +(%[\w$.-]+)(:\d+)? = (arith\.\w+|util\.assume\.int|\S+\.(?:load|ordinal|subspan)) (.*)", re.M
)
_CONTINUATION = re.compile(r"\n +(?=%\S+(?:<umin|<umax|<udiv|<>|\[)|: )")  # within a util.assume.int
_SUBSPAN = re.compile(r"\) binding\((\d+)\)(?: alignment\(\d+\))?(?: offset\((\S+)\))?.* : (.*)")
_TENSOR = re.compile(
    r"!\S+dispatch\.tensor<\w+:tensor<((?:[\d?]+x)*)(?:[isufb]+(\d+)\w*|complex<f(\d+)>)>>(?:\{(.*)\})?"
)
_COMMENT = re.compile(r"^; subspan (\S+) (\d+) (\S+) (\S+)$", re.M)
_IDENTITY_OPS = ("arith.extui", "arith.index_castui", "arith.index_cast", "iree_tensor_ext.dispatch.workload.ordinal")
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    **{"addi": operator.add, "muli": operator.mul, "ori": operator.or_, "shli": operator.lshift},
    "bytes": lambda count, bits: -(-count * bits // 8),
}


def has_ir(folder: Path) -> bool:
    return any(folder.glob(f"*{_SUFFIX}"))


def collect(folder: Path, sources: str = "") -> bytes:
    """Packs the IR in a folder that the compiler wrote under DUMP_FLAGS, or that holds the result of `as_files`.

    The subspans come from `sources`, or else from the sources in the folder. The result is never empty.
    """
    found = {}
    sources = sources or "".join(path.read_text(errors="replace") for path in folder.glob("module_*.mlir"))
    comments = subspan_comments(sources)
    for path in sorted(folder.glob(f"*{_SUFFIX}")):
        stem, ir = path.name.removesuffix(_SUFFIX), path.read_bytes()
        codes = [code for kind in ("hsaco", "ptx") if (code := folder / f"{stem}.{kind}").exists()]
        keys = [hashlib.sha256(code.read_bytes()).digest() for code in codes]
        ir += "".join(comments.get(plain_name(name.decode()), "") for name in _KERNEL.findall(ir)).encode()
        for key in [bytes.fromhex(stem)] if re.fullmatch("[0-9a-f]{64}", stem) else keys:
            found[key] = zstandard.compress(ir)
    return msgspec.msgpack.encode(found)


def as_files(collected: bytes) -> dict[str, bytes]:
    """Unpacks the IR into files, each named after the hash of its code object."""
    return {key.hex() + _SUFFIX: zstandard.decompress(ir) for key, ir in _entries(collected).items()}


def ir_of(code: bytes, collected: bytes) -> str | None:
    """Finds the IR of an AMD code object or of PTX, exactly as the driver receives it."""
    found = _entries(collected).get(hashlib.sha256(code).digest())
    return zstandard.decompress(found).decode(errors="replace") if found else None


def _entries(collected: bytes) -> dict[bytes, bytes]:
    return msgspec.msgpack.decode(collected, type=dict[bytes, bytes]) if collected else {}


def split_log(log: str) -> tuple[str, str]:
    """Separates the sources that the compiler printed under PRINT_FLAG from the rest of its log."""
    return "".join(_PRINTED.findall(log)), _PRINTED.sub("", log)


def subspan_comments(sources: str) -> dict[str, str]:
    """The comments for each kernel, by its `plain_name`. Different kernels with the same name get none."""
    found: dict[str, str] = {}
    for _, name, body in _FUNCTION.findall(sources):
        name = plain_name(name)
        text = "".join(f"; subspan {name} {each}\n" for each in _subspans(_CONTINUATION.sub(" ", body)))
        is_understood = text.count("\n") == body.count("hal.interface.binding.subspan")
        found[name] = text if is_understood and found.get(name, text) == text else ""
    return found


def plain_name(kernel: str) -> str:
    """A kernel's name as the NVPTX backend writes it."""
    return re.sub(r"\W", "_", kernel)


def _subspans(body: str) -> Iterator[str]:
    values: dict[str, str] = {}
    for result, several, op, rest in _STATEMENT.findall(body):
        operands = [values.get(name, "?") for name in re.findall(_VALUE, rest)]
        if op == "arith.constant" and (number := re.fullmatch(r"(\d+) : (?:index|i32|i64)", rest)):
            values[result] = number[1]
        elif op == "hal.interface.constant.load" and (ordinal := re.search(r" ordinal\((\d+)\)", rest)):
            values[result] = f"${ordinal[1]}"
        elif op in _IDENTITY_OPS or op == "util.assume.int":
            values |= {f"{result}#{n}" if several else result: each for n, each in enumerate(operands)}
        elif op.removeprefix("arith.") in _OPERATORS:
            values[result] = ",".join([*operands, op.removeprefix("arith.")])
        elif op == "hal.interface.binding.subspan" and (subspan := _SUBSPAN.search(rest)):
            offset = values.get(subspan[2], "?") if subspan[2] else "0"
            yield f"{subspan[1]} {offset} {_size(subspan[3], values)}"


def _size(type: str, values: dict[str, str]) -> str:
    """The size of a tensor with an encoding is unknown, since its padding is decided later. An i1 takes a byte."""
    if not (tensor := _TENSOR.fullmatch(type)):
        return "?"
    dynamic = (values.get(name, "?") for name in re.findall(_VALUE, tensor[4] or ""))
    sizes = [next(dynamic, "?") if size == "?" else size for size in tensor[1].split("x")[:-1]]
    bits = int(tensor[2] or 2 * int(tensor[3]))
    stored = bits if bits in (2, 4) else max(8, 1 << (bits - 1).bit_length())
    return ",".join(["1", *(f"{size},muli" for size in sizes), str(stored), "bytes"])


class Subspans:
    """The subspans in the comments of one module's IR."""

    def __init__(self, ir: str) -> None:
        self._by_kernel: dict[str, list[tuple[int, str, str]]] = {}
        for kernel, binding, offset, size in _COMMENT.findall(ir, max(0, ir.find("\n; subspan "))):
            self._by_kernel.setdefault(kernel, []).append((int(binding), offset, size))

    def ranges(self, kernel: str, constants: Sequence[int]) -> dict[int, list[range]]:
        """The byte ranges that the kernel may access, for each binding whose subspans are all known."""
        subspans, ranges = self._by_kernel.get(plain_name(kernel), []), dict[int, list[range]]()
        unknown = {binding for binding, offset, size in subspans if "?" in offset + size}
        for binding, offset, size in subspans:
            if binding not in unknown:
                start = _evaluate(offset, constants)
                end = -(-(start + _evaluate(size, constants)) // _ALIGNMENT) * _ALIGNMENT
                ranges.setdefault(binding, []).append(range(start, end))
        return ranges


def _evaluate(expression: str, constants: Sequence[int]) -> int:
    stack: list[int] = []
    for word in expression.split(","):
        if word in _OPERATORS:
            stack[-2:] = [_OPERATORS[word](*stack[-2:]) % (1 << 64)]
        else:
            stack.append(constants[int(word[1:])] & 0xFFFFFFFF if word[0] == "$" else int(word))
    return stack[0]
