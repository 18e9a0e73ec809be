"""Parses a module's functions and globals, each when it is first asked for.

Attributes and flags are dropped. They only make a result poison, and the value without them is one that poison may be.
"""

import dataclasses
import functools
import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from conformance.emulator.ir.literals import UNDEFINED, literal, row_of
from conformance.emulator.ir.types import VOID, Repeated, Simple, Struct, Type, simple_type
from conformance.emulator.stops import not_modelled
from conformance.model.arrays import Array

_NAME = r'(?:"[^"]*"|[-\w.$]+)'
_DEFINITION = re.compile(rf"^(?:define [^@\n]*@({_NAME})\(|@({_NAME}) = |(%{_NAME}) = type )", re.M)
_TOKEN = re.compile(rf'<[^<>{{]+>|ptr addrspace\(\d+\)|[%@]{_NAME}|c?"[^"]*"|[-+\w.$]+(?:(?<=nan)\(\w+\))?|[^\s,]')
_DECORATION = re.compile(
    r" (?:align \d+|(?:range|captures|dereferenceable\w*|nofpclass|syncscope|inrange)\([^()]*\)|#\d+|!\w.*|;.*"
    r'|/\*.*?\*/|initializes\((?:\([^()]*\)(?:, )?)*\)|\[ "\w+"\(.*)'
)
_FENCE = re.compile(r'^  fence (?:syncscope\("([^"]*)"\) )?(\w+)(?:.*!mmra (!\d+))?.*', re.M)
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

Constant = Array | tuple["Constant", ...]


class Operand(NamedTuple):
    type: Type
    value: "str | Constant | Instruction"  # a name, with its % or @; or a constant; or an expression of constants


@dataclass(slots=True)
class Instruction:
    name: str  # the opcode, or what it calls
    type: Type = VOID  # of the result
    operands: tuple[Operand, ...] = ()
    result: str = ""
    words: tuple[str, ...] = ()  # a predicate, the indices of a member, or the labels that go with the operands
    subject: Type = VOID  # what getelementptr steps through, or alloca makes room for


class Function(NamedTuple):
    name: str
    parameters: tuple[Operand, ...]
    blocks: dict[str, list[Instruction]]  # the entry first
    flushes_subnormals: bool  # of float
    read_only: frozenset[str]  # the parameters that it does not write through


class Global(NamedTuple):
    space: int
    size: int
    content: bytes | None


class Module:
    def __init__(self, text: str) -> None:
        self._text = text
        found = list(_DEFINITION.finditer(text))
        self.functions = {f[1].strip('"'): f.start() for f in found if f[1]}
        self.globals = {f"@{f[2]}": f.end() for f in found if f[2]}
        self._spaces = functools.cache(self._spaces_named_by)
        self._types = {f[3]: f.end() for f in found if f[3]}

    def function(self, name: str) -> Function:
        start = self.functions[name]
        head, _, body = self._text[start : self._text.index("\n}", start)].partition("\n")
        reader = self._reader(head[head.index(name) + len(name) :].partition("(")[2])
        parameters = reader.operands_until(")")
        blocks: dict[str, list[Instruction]] = {}
        block = blocks[f"%{sum(str(value)[1:].isdecimal() for _, value in parameters)}"] = []
        body = _FENCE.sub(self._plain_fence, body.replace("\n    ", " ").replace("\n  ]", " ]"))
        for line in _DECORATION.sub("", body).splitlines():
            if line.startswith("  fence "):
                block.append(Instruction("fence", words=tuple(line.split()[1:])))
            elif line.startswith("  "):
                block.append(_Reader(line, self).instruction())
            elif line:
                blocks = blocks if block else {}  # the entry has a label after all
                block = blocks[f"%{line.rpartition(':')[0]}"] = []
        return Function(name, parameters, blocks, self._flushes(head), frozenset(_READ_ONLY.findall(head)))

    def variable(self, name: str) -> Global:
        found = re.match(r".*?(?:addrspace\((\d+)\) )?(?:global|constant) (.*)", self._line(self.globals[name]))
        assert found, name
        reader = self._reader(found[2])
        type = reader.type()
        content = None if reader.peek() in ("", *UNDEFINED) else reader.content(type)
        return Global(int(found[1] or 0), type.size, content)

    def named_type(self, name: str) -> Type:
        return self._reader(self._line(self._types[name])).type()

    def _plain_fence(self, found: re.Match[str]) -> str:
        """As its ordering, its scope, and the address spaces that its metadata limits it to."""
        return f"  fence {found[2]} {found[1] or 'system'} {' '.join(self._spaces(found[3]) if found[3] else ())}"

    def _spaces_named_by(self, metadata: str) -> list[str]:
        line = self._line(self._text.rindex(f"\n{metadata} = ") + len(metadata) + 1)
        inner = [space for each in re.findall(r"!\d+", line) for space in self._spaces(each)]
        return inner + re.findall(r'!"amdgpu-(?:synchronize-)?as", !"(\w+)"', line)

    def _flushes(self, head: str) -> bool:
        """Both vendors' backends keep subnormals under the other mode that allows flushing, `positivezero`."""
        group = re.search(r" (#\d+) ", head)
        attributes = self._line(self._text.rindex(f"\nattributes {group[1]} = ") + 1) if group else ""
        return bool(
            re.search(r'denormal_fpenv\([^)]*preservesign|"denormal-fp-math(-f32)?"="preserve-sign', attributes)
        )

    def _line(self, start: int) -> str:
        return self._text[start : self._text.index("\n", start)]

    def _reader(self, text: str) -> "_Reader":
        return _Reader(text if ' c"' in text else _DECORATION.sub("", text), self)


class _Reader:
    """The tokens of one line, without its commas."""

    def __init__(self, line: str, module: Module) -> None:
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
            type = simple_type(f"<{_simple(left.type).count} x i1>") if words else left.type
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
                return Instruction(name, Struct((operands[1].type, simple_type("i1"))), operands)
            case "getelementptr":
                subject, operands = self.type(), self.operands_until(")")
                count = max(_simple(type).count for type, _ in operands)
                pointer = f"<{count} x ptr addrspace({_simple(operands[0].type).space})>"
                return Instruction(name, simple_type(pointer), operands, subject=subject)
            case "alloca":
                subject = self.type()
                if self.peek() not in ("", "addrspace"):
                    raise not_modelled("alloca with a count")
                space = "".join(reversed(self._tokens))
                return Instruction(name, simple_type(f"ptr {space}".strip()), subject=subject)
            case "phi":
                return self._phi()
            case "br" | "switch":
                return self._branch(name)
            case "extractvalue" | "insertvalue":
                operands = (self.operand(), self.operand()) if name == "insertvalue" else (self.operand(),)
                return Instruction(name, operands[0].type, operands, words=tuple(self._tokens[:0:-1]))
            case "unreachable":
                return Instruction(name)
            case "ret":
                return Instruction(name, operands=() if self.peek() == "void" else (self.operand(),))
            case "store":
                return Instruction(name, operands=self.operands_until(""))
            case "select" | "fneg" | "freeze" | "extractelement" | "insertelement" | "shufflevector":
                operands = self.operands_until("")
                return Instruction(name, _result_type(name, operands), operands)
        raise not_modelled(name)

    def _callee(self) -> str:
        """libdevice spells a few PTX instructions as assembly. LLVM names its intrinsics after them."""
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
        """Both come out as a switch: a value, its cases, and the labels with the default first."""
        if self.peek()[0] == "%":
            return Instruction("switch", words=(self.next(),))
        operands, labels = [self.operand()], [self.next()]
        if name == "br":
            true = Operand(operands[0].type, literal(_simple(operands[0].type), "true"))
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
            return Repeated(element, count)
        if token == "{":
            members = []
            while self.peek() != "}":
                members.append(self.type())
            self.next()
            return Struct(tuple(members))
        if token[0] == "%":
            return self._module.named_type(token)
        return VOID if token == "void" else simple_type(token)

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
            return Operand(type, literal(_simple(type), word))
        if self.peek() == "(":
            self.next()
            expression = self._operation(token)
            if token != "getelementptr":
                self.next()
            if token == "inttoptr":  # MLIR's 0xDEADBEEF for a pointer that is never used. It points into no buffer
                return Operand(type, np.asarray(_constant(expression.operands[0]), np.uint64) & 0xFFFFFFFF)
            return Operand(type, expression)
        if token in ("{", "["):
            return Operand(type, Instruction("aggregate", type, self.operands_until("}" if token == "{" else "]")))
        return Operand(type, _filled(type, token))

    def content(self, type: Type) -> bytes:
        """A constant as it lies in memory."""
        if self.peek() == "zeroinitializer":
            return (self.next() and bytes(type.size)) or b""
        if self.peek().startswith('c"'):
            text = self.next()[2:-1].encode()
            return re.sub(rb"\\(\\|\w\w)", lambda e: b"\\" if e[1] == b"\\" else bytes([int(e[1], 16)]), text)
        if isinstance(type, Simple):
            return _stored(type, np.asarray(_constant(self._value(type)))).ljust(type.size, b"\0")
        if self.next() in UNDEFINED:
            return bytes(type.size)
        if isinstance(type, Struct):
            sizes = np.diff(type.offsets)
            data = b"".join(self.content(self.type()).ljust(size, b"\0") for size in sizes)
        elif isinstance(type.element, Simple) and type.element.count == 1:  # weights are long
            words = [self.next() and self.next() for _ in range(type.count)]
            data = _stored(type.element, row_of(type.element, words))
        else:
            data = b"".join(self.content(self.type()) for _ in range(type.count))
        self.next()
        return data


def _stored(type: Simple, row: Array) -> bytes:
    if type.dtype == object or (type.count > 1 and not type.is_native):
        raise not_modelled(f"a global of i{type.bits}")
    return row.tobytes()


def _filled(type: Type, word: str) -> Constant:
    return literal(type, word) if isinstance(type, Simple) else tuple(_filled(member, word) for member in type.members)


def _constant(operand: Operand) -> Constant:
    if isinstance(operand.value, str | Instruction):
        raise not_modelled("an address within a constant")
    return operand.value


def _simple(type: Type) -> Simple:
    assert isinstance(type, Simple), type
    return type


def _result_type(name: str, operands: tuple[Operand, ...]) -> Type:
    if name not in ("extractelement", "shufflevector"):
        return operands[name == "select"].type
    vector, count = _simple(operands[0].type), _simple(operands[-1].type).count
    return Simple(vector.dtype, vector.bits, count, vector.is_float, vector.space)
