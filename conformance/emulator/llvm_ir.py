"""LLVM IR: its types and instructions, and a parser of its text, since no Python library reads IREE's version of it.

Each function and global is parsed when it is first needed. Attributes and flags are dropped. They can only make a
result poison, and any value is a valid stand-in for poison.
"""

import dataclasses
import functools
import itertools
import re
import struct
from dataclasses import dataclass
from typing import NamedTuple

import ml_dtypes
import numpy as np

from conformance.emulator.errors import not_modelled

FLOATS: dict[str, type] = {"half": np.float16, "bfloat": ml_dtypes.bfloat16, "float": np.float32, "double": np.float64}
NATIVE_WIDTHS = (8, 16, 32, 64)  # of the integers that hardware has

# The byte in undefined values and fresh memory. Zeros would often be the right answer, and so hide a bug. IREE's debug
# allocator uses the same byte.
FILLER = 0xCD


@dataclass(frozen=True, slots=True)
class SimpleType:
    """A scalar or a vector."""

    bits: int  # of one element
    count: int = 1
    format: str = ""  # for a float, its key in FLOATS; otherwise empty
    space: int | None = None  # the address space, which only a pointer has

    @property
    def element(self) -> "SimpleType":
        return SimpleType(self.bits, 1, self.format, self.space)

    @property
    def stored_size(self) -> int:
        return -(-self.bits * self.count // 8)

    @property
    def size(self) -> int:
        """The size in bytes, with padding."""
        return 1 << (self.stored_size - 1).bit_length()

    @property
    def alignment(self) -> int:
        return self.size


@dataclass(frozen=True, slots=True)
class ArrayType:
    element: "Type"
    count: int

    @property
    def members(self) -> tuple["Type", ...]:
        return (self.element,) * self.count

    @property
    def size(self) -> int:
        return self.element.size * self.count

    @property
    def alignment(self) -> int:
        return self.element.alignment


@dataclass(frozen=True, slots=True)
class StructType:
    members: tuple["Type", ...]

    @property
    def offsets(self) -> list[int]:
        """The offset of each member, followed by the size of the struct."""
        offsets = [0]
        for member, following in itertools.pairwise([*self.members, self]):
            end = offsets[-1] + member.size
            offsets.append(end + -end % following.alignment)
        return offsets

    @property
    def size(self) -> int:
        return self.offsets[-1]

    @property
    def alignment(self) -> int:
        return max((member.alignment for member in self.members), default=1)


Type = SimpleType | ArrayType | StructType
VOID = StructType(())
Constant = tuple[int, ...]  # the bits of each element of a scalar or a vector


def as_simple(type: Type) -> SimpleType:
    assert isinstance(type, SimpleType), type
    return type


class Operand(NamedTuple):
    type: Type
    value: "str | Constant | Instruction"  # a name with its % or @, a constant, or a constant expression or aggregate


@dataclass(slots=True)
class Instruction:
    name: str  # the opcode, or the callee of a call
    type: Type = VOID  # of the result
    operands: tuple[Operand, ...] = ()
    result: str = ""
    words: tuple[str, ...] = ()  # a predicate, the indices of a member, or the labels that go with the operands
    pointee: Type = VOID  # the type that getelementptr indexes, or that alloca allocates

    @property
    def result_type(self) -> SimpleType:
        return as_simple(self.type)

    def operand_type(self, position: int = 0) -> SimpleType:
        return as_simple(self.operands[position].type)


class Function(NamedTuple):
    parameters: tuple[Operand, ...]
    blocks: dict[str, list[Instruction]]  # by label, the entry block first
    flushes_subnormals: bool  # applies to f32 only
    read_only: frozenset[str]  # the pointer parameters that the function never writes through


# The parser

_NAME = r'(?:"[^"]*"|[-\w.$]+)'
_DEFINITION = re.compile(rf"^(?:define [^@\n]*@({_NAME})\(|@({_NAME}) = |(%{_NAME}) = type )", re.M)
_TOKEN = re.compile(rf'<[^<>{{]+>|ptr addrspace\(\d+\)|[%@]{_NAME}|c?"[^"]*"|[-+\w.$]+(?:(?<=nan)\(\w+\))?|[^\s,]')
_DECORATION = re.compile(
    r" (?:align \d+|(?:range|captures|dereferenceable\w*|nofpclass|syncscope|inrange)\([^()]*\)|#\d+|!\w.*|;.*"
    r'|/\*.*?\*/|initializes\((?:\([^()]*\)(?:, )?)*\)|\[ "\w+"\(.*)'
)
_FENCE = re.compile(r'^  fence (?:syncscope\("([^"]*)"\) )?(\w+)(?:.*!mmra (!\d+))?.*', re.M)
_FLUSHES = re.compile(r'denormal_fpenv\([^)]*preservesign|"denormal-fp-math(-f32)?"="preserve-sign')
_READ_ONLY = re.compile(rf" (?:readonly|readnone) [^%]*(%{_NAME})")
_FLAGS = frozenset(
    "nuw nsw nusw exact disjoint nneg samesign inbounds fast nnan ninf nsz arcp contract afn reassoc volatile tail "
    "notail musttail fastcc noundef nonnull noalias nofree nocapture readonly readnone writeonly inreg immarg signext "
    "zeroext returned writable dead_on_unwind dead_on_return sideeffect label to "
    "weak unordered monotonic acquire release acq_rel seq_cst".split()
)
_CASTS = frozenset(
    "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint inttoptr bitcast addrspacecast".split()
)
_BINARY = frozenset("add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem".split())
_SIMPLE = re.compile(r"(?:<(\d+) x )?(?:i(\d+)|(half|bfloat|float|double)|ptr(?: addrspace\((\d+)\))?)>?")
_UNDEFINED = ("undef", "poison")
_NAMED = {"true": 1, "false": 0, "null": 0, "zeroinitializer": 0}
_NAN = re.compile(r"[qs]?nan.*")
_BITS = re.compile(r"(?:f0x|0x[HR])([0-9A-Fa-f]+)")


class LlvmModule:
    def __init__(self, text: str) -> None:
        self._text = text
        found = list(_DEFINITION.finditer(text))
        self.functions = {f[1].strip('"'): f.end() for f in found if f[1]}  # each with a position in the text
        self._globals = {f"@{f[2]}": f.end() for f in found if f[2]}
        self._types = {f[3]: f.end() for f in found if f[3]}
        self._spaces = functools.cache(self._spaces_named_by)

    def function(self, name: str) -> Function:
        start = self.functions[name]
        head, _, body = self._text[start : self._text.index("\n}", start)].partition("\n")
        parameters = self._parser(head).operands_until(")")
        blocks: dict[str, list[Instruction]] = {}
        block = blocks[f"%{sum(str(value)[1:].isdecimal() for _, value in parameters)}"] = []
        body = _FENCE.sub(self._simplify_fence, body.replace("\n    ", " ").replace("\n  ]", " ]"))
        for line in _DECORATION.sub("", body).splitlines():
            if line.startswith("  fence "):
                block.append(Instruction("fence", words=tuple(line.split()[1:])))
            elif line.startswith("  "):
                block.append(_LineParser(line, self).instruction())
            elif line:
                blocks = blocks if block else {}  # an explicit label replaces the entry block's implicit one
                block = blocks[f"%{line.rpartition(':')[0]}"] = []
        return Function(parameters, blocks, self._flushes(head), frozenset(_READ_ONLY.findall(head)))

    def global_variable(self, name: str) -> tuple[int, int, bytes | None]:
        """The address space, the size and the initial content of a global."""
        found = re.match(r".*?(?:addrspace\((\d+)\) )?(?:global|constant) (.*)", self._line(self._globals[name]))
        assert found, name
        parser = self._parser(found[2])
        type = parser.type()
        content = None if parser.peek() in ("", *_UNDEFINED) else parser.content(type)
        return int(found[1] or 0), type.size, content

    def named_type(self, name: str) -> Type:
        return self._parser(self._line(self._types[name])).type()

    def _simplify_fence(self, found: re.Match[str]) -> str:
        """Rewrites a fence as its ordering, its scope, and the address spaces that its metadata limits it to."""
        return f"  fence {found[2]} {found[1] or 'system'} {' '.join(self._spaces(found[3]) if found[3] else ())}"

    def _spaces_named_by(self, metadata: str) -> list[str]:
        line = self._line(self._text.rindex(f"\n{metadata} = ") + len(metadata) + 1)
        inner = [space for each in re.findall(r"!\d+", line) for space in self._spaces(each)]
        return inner + re.findall(r'!"amdgpu-(?:synchronize-)?as", !"(\w+)"', line)

    def _flushes(self, head: str) -> bool:
        """Only `preservesign` counts. Both vendors' backends keep subnormals under the mode `positivezero`."""
        group = re.search(r" (#\d+) ", head)
        attributes = self._line(self._text.rindex(f"\nattributes {group[1]} = ") + 1) if group else ""
        return bool(_FLUSHES.search(attributes))

    def _line(self, start: int) -> str:
        return self._text[start : self._text.index("\n", start)]

    def _parser(self, text: str) -> "_LineParser":
        return _LineParser(text if ' c"' in text else _DECORATION.sub("", text), self)


class _LineParser:
    """Parses the tokens of one line. Commas and flags are dropped beforehand."""

    def __init__(self, line: str, module: LlvmModule) -> None:
        self._module = module
        self._tokens = ["", *(token for token in reversed(_TOKEN.findall(line)) if token not in _FLAGS)]
        self.next = self._tokens.pop

    def peek(self) -> str:
        return self._tokens[-1]

    def instruction(self) -> Instruction:
        if self.peek()[0] != "%":
            return self._operation(self.next())
        result, _ = self.next(), self.next()
        instruction = self._operation(self.next())
        instruction.result = result
        return instruction

    def _operation(self, name: str) -> Instruction:
        if name in _BINARY or name in ("icmp", "fcmp"):
            words = () if name in _BINARY else (self.next(),)
            left = self.operand()
            type = SimpleType(1, as_simple(left.type).count) if words else left.type
            return Instruction(name, type, (left, self._value(left.type)), words=words)
        if name in _CASTS:
            operand = self.operand()
            return Instruction(name, self.type(), (operand,))
        match name:
            case "call":
                type, callee, _ = self.type(), self._callee(), self.next()
                return Instruction(callee, type, self.operands_until(")"))
            case "load" | "store" if self.peek() == "atomic":
                self.next()
                return dataclasses.replace(self._operation(name), words=("atomic",))
            case "load":
                return Instruction(name, self.type(), (self.operand(),))
            case "atomicrmw":
                words, operands = (self.next(),), self.operands_until("")
                return Instruction(name, operands[1].type, operands, words=words)
            case "cmpxchg":
                operands = self.operands_until("")
                return Instruction(name, StructType((operands[1].type, SimpleType(1))), operands)
            case "getelementptr":
                pointee, operands = self.type(), self.operands_until(")")
                count = max(as_simple(type).count for type, _ in operands)
                return Instruction(name, _resized(operands[0].type, count), operands, pointee=pointee)
            case "alloca":
                pointee = self.type()
                if self.peek() not in ("", "addrspace"):
                    raise not_modelled("alloca with a count")
                space = "".join(reversed(self._tokens))
                return Instruction(name, _simple_type(f"ptr {space}".strip()), pointee=pointee)
            case "phi":
                return self._phi()
            case "br" | "switch":
                return self._branch(name)
            case "extractvalue" | "insertvalue":
                operands = (self.operand(), self.operand()) if name == "insertvalue" else (self.operand(),)
                return Instruction(name, operands[0].type, operands, words=tuple(self._tokens[:0:-1]))
            case "store" | "ret" | "unreachable":
                return Instruction(name, operands=() if self.peek() == "void" else self.operands_until(""))
            case "select" | "fneg" | "freeze" | "insertelement":
                operands = self.operands_until("")
                return Instruction(name, operands[1 if name == "select" else 0].type, operands)
            case "extractelement" | "shufflevector":  # the result is as long as the index or the mask
                operands = self.operands_until("")
                return Instruction(name, _resized(operands[0].type, as_simple(operands[-1].type).count), operands)
        raise not_modelled(name)

    def _callee(self) -> str:
        """libdevice writes a few PTX instructions as inline assembly. Each is read as the intrinsic of its name."""
        if (token := self.next())[0] == "@":
            return token[1:].strip('"')
        if token != "asm":
            raise not_modelled("an indirect call")
        template, _ = self.next(), self.next()
        if not (found := re.fullmatch(r'"([a-z0-9.]+\.f\d\d) \$0, ?\$1(, ?\$2)?;"', template)):
            raise not_modelled(f"the inline assembly {template}")
        return f"llvm.nvvm.{found[1]}"

    def _phi(self) -> Instruction:
        type, operands, labels = self.type(), [], []
        while self.next():
            operands.append(self._value(type))
            labels.append(self.next())
            self.next()
        return Instruction("phi", type, tuple(operands), words=tuple(labels))

    def _branch(self, name: str) -> Instruction:
        """Parses `br` as a switch too. The operands are the value and its cases, and the default label is first."""
        if self.peek()[0] == "%":
            return Instruction("switch", words=(self.next(),))
        operands, labels = [self.operand()], [self.next()]
        if name == "br":
            true = Operand(operands[0].type, (1,))
            return Instruction("switch", operands=(operands[0], true), words=(self.next(), labels[0]))
        self.next()
        while self.peek() != "]":
            operands.append(self.operand())
            labels.append(self.next())
        return Instruction("switch", operands=tuple(operands), words=tuple(labels))

    def type(self) -> Type:
        token = self.next()
        if token == "[":
            count, _ = int(self.next()), self.next()
            element, _ = self.type(), self.next()
            return ArrayType(element, count)
        if token == "{":
            members = []
            while self.peek() != "}":
                members.append(self.type())
            self.next()
            return StructType(tuple(members))
        if token[0] == "%":
            return self._module.named_type(token)
        return VOID if token == "void" else _simple_type(token)

    def operand(self) -> Operand:
        return self._value(self.type())

    def operands_until(self, end: str) -> tuple[Operand, ...]:
        operands = []
        while self.peek() not in (end, ""):
            if self.peek() == "metadata":
                return ()
            operands.append(self.operand())
        if self.peek():
            self.next()
        return tuple(operands)

    def _value(self, type: Type) -> Operand:
        token = self.next()
        if token[0] in "%@":
            return Operand(type, token)
        if token == "splat":
            _, _, word, _ = (self.next() for _ in range(4))
            return Operand(type, _literal(as_simple(type), word))
        if self.peek() == "(":
            self.next()
            expression = self._operation(token)
            if token != "getelementptr":
                self.next()
            if token == "inttoptr":  # MLIR passes 0xDEADBEEF for a pointer that is never used
                return Operand(type, tuple(address & 0xFFFFFFFF for address in _constant(expression.operands[0])))
            return Operand(type, expression)
        if token in ("{", "["):
            return Operand(type, Instruction("aggregate", type, self.operands_until("}" if token == "{" else "]")))
        return _filled(type, token)

    def content(self, type: Type) -> bytes:
        """Parses a constant into the bytes that it has in memory."""
        if self.peek() == "zeroinitializer":
            self.next()
            return bytes(type.size)
        if self.peek().startswith('c"'):
            text = self.next()[2:-1].encode()
            return re.sub(rb"\\(\\|\w\w)", lambda e: b"\\" if e[1] == b"\\" else bytes([int(e[1], 16)]), text)
        if isinstance(type, SimpleType):
            return _stored(type, _constant(self._value(type))).ljust(type.size, b"\0")
        if self.next() in _UNDEFINED:
            return bytes(type.size)
        if isinstance(type, StructType):
            sizes = np.diff(type.offsets)
            data = b"".join(self.content(self.type()).ljust(size, b"\0") for size in sizes)
        elif isinstance(type.element, SimpleType) and type.element.count == 1:  # a fast path for weights
            words = [self.next() and self.next() for _ in range(type.count)]
            data = _stored(type.element, _parse_elements(type.element, words))
        else:
            data = b"".join(self.content(self.type()) for _ in range(type.count))
        self.next()
        return data


def _stored(type: SimpleType, elements: Constant) -> bytes:
    if type.bits > 64 or (type.count > 1 and type.bits not in NATIVE_WIDTHS):
        raise not_modelled(f"a global of i{type.bits}")
    return np.array(elements, f"u{type.element.size}").tobytes()


def _filled(type: Type, word: str) -> Operand:
    if isinstance(type, SimpleType):
        return Operand(type, _literal(type, word))
    return Operand(type, Instruction("aggregate", type, tuple(_filled(member, word) for member in type.members)))


def _constant(operand: Operand) -> Constant:
    if isinstance(operand.value, str | Instruction):
        raise not_modelled("an address within a constant")
    return operand.value


def _resized(type: Type, count: int) -> SimpleType:
    element = as_simple(type)
    return SimpleType(element.bits, count, element.format, element.space)


@functools.cache
def _simple_type(text: str) -> SimpleType:
    if not (found := _SIMPLE.fullmatch(text)):
        raise not_modelled(f"the type {text}")
    count = int(found[1] or 1)
    if format := found[3]:
        return SimpleType(np.dtype(FLOATS[format]).itemsize * 8, count, format)
    if bits := found[2]:
        return SimpleType(int(bits), count)
    return SimpleType(64, count, space=int(found[4] or 0))


@functools.lru_cache(4096)
def _literal(type: SimpleType, text: str) -> Constant:
    """Parses a whole vector such as `<i32 0, i32 1>`, or a scalar, which is repeated for each element."""
    words = [item.rpartition(" ")[2] for item in text[1:-1].split(", ")] if text[0] == "<" else [text] * type.count
    return _parse_elements(type, words)


def _parse_elements(type: SimpleType, words: list[str]) -> Constant:
    known = {word: _parse_bits(type, word) for word in set(words)}
    return tuple(known[word] for word in words)


def _parse_bits(type: SimpleType, word: str) -> int:
    every_bit = (1 << type.bits) - 1
    if word in _UNDEFINED:
        return int.from_bytes(bytes([FILLER]) * -(-type.bits // 8)) & every_bit
    if word in _NAMED:
        return _NAMED[word]
    if found := _BITS.fullmatch(word):
        return int(found[1], 16)
    try:
        if not type.format:
            return int(word) & every_bit
        # Before LLVM 23, both float and double were printed as the bits of a double.
        is_hex = word.startswith("0x")
        number = struct.unpack(">d", int(word, 16).to_bytes(8))[0] if is_hex else float(_NAN.sub("nan", word))
    except (ValueError, OverflowError):
        raise not_modelled(f"the constant {word}") from None
    with np.errstate(all="ignore"):
        return int(np.array(number).astype(FLOATS[type.format]).view(f"u{type.bits // 8}"))
