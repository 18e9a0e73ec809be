"""Reads what a module computes as one straight `Program`. The compiler still gets the module as it was written.

Calls are inlined, casts to and from builtin types vanish, a global is the value last stored in it, and a number that
enters or leaves a function is a tensor of no dimensions. The bindings of IREE and those of torch-mlir both serve.
"""

import functools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from conformance.ir.literals import Weights, builtin_type, read_dense, resources, static_type, weight
from conformance.ir.meanings import flex, lenient, procedural
from conformance.ir.meanings.emitter import Emitter
from conformance.ir.program import BINDING, LITERAL, SYMBOL, Op, Program, ProgramError, Symbol, Value, tensor_type
from conformance.model.arrays import numpy_dtype
from conformance.model.case import PARAMETER
from conformance.model.dtype import DType

MOST_OPS = 100_000
STRUCTURE = ("func.func", "func.call", "func.return", "util.global", "util.global.load", "util.global.store")
OTHER_OPS = ("arith.constant", *procedural.OPS)

_DEEPEST = 100
_NUMBERS = {"!torch.int": DType.I64, "!torch.float": DType.F64, "!torch.bool": DType.BOOL}
_UNWRAP = {"!torch.int": "aten.Int.Tensor", "!torch.float": "aten.Float.Tensor", "!torch.bool": "aten.Bool.Tensor"}
_BUILTIN_NUMBERS = {"i64": "!torch.int", "index": "!torch.int", "f64": "!torch.float", "i1": "!torch.bool"}
_SIZES = re.compile(r"-> \((.*)\)>")


class Interface(NamedTuple):
    """For each argument and result of a function, whether it is a number and no tensor."""

    arguments: tuple[bool, ...]
    results: tuple[bool, ...]


class Module:
    """`weights` has the parameters, and any resource that the module lacks. Without it a parameter has no array."""

    def __init__(self, parsed: Any, weights: Weights | None = None) -> None:
        self.parsed, self.weights = parsed, weights
        named = [view.operation for view in parsed.body if "sym_name" in view.operation.attributes]
        self.symbols = {op.attributes["sym_name"].value: op for op in named}

    def program(self, *functions: str) -> Program:
        """The functions called one after another: the arguments of them all, and the results of them all."""
        reader = Reader(self)
        arguments, results = zip(*(reader.enter(self.body(name)) for name in functions), strict=True)
        return Program(sum(arguments, ()), tuple(reader.ops), sum(results, ()))

    def interface(self, function: str) -> Interface:
        type = self.symbols[function].attributes["function_type"].value
        numbers = _NUMBERS.keys() | _BUILTIN_NUMBERS.keys()
        return Interface(*(tuple(str(each) in numbers for each in types) for types in (type.inputs, type.results)))

    def body(self, function: str) -> Any:
        op = self.symbols.get(function)
        if op is None or op.name != "func.func" or len(op.regions[0].blocks) != 1:
            raise ProgramError(f"there is no function @{function} with a body of one block")
        return op.regions[0].blocks[0]

    @functools.cached_property
    def blobs(self) -> Weights:
        """The bindings can't read a resource, but they print it in one fixed form."""
        return {**(self.weights or {}), **resources(str(self.parsed))}


class Reader:
    def __init__(self, module: Module) -> None:
        self.ops: list[Op] = []
        self._module = module
        self._globals: dict[str, Value] = {}
        self._count = self._depth = self._steps = 0
        self._line = 0

    def enter(self, block: Any) -> tuple[tuple[Value, ...], tuple[Value, ...]]:
        types = [_torch_type(argument) for argument in block.arguments]
        arguments = tuple(self._new(tensor_type((), _NUMBERS[type]) if type in _NUMBERS else type) for type in types)
        self._line = line_of(block.owner.location)
        pairs = zip(arguments, types, strict=True)
        inside = [self.emit(_UNWRAP[type], [value], type) if type in _NUMBERS else value for value, type in pairs]
        results = tuple(
            self.emit("prim.NumToTensor.Scalar", [value], tensor_type((), _NUMBERS[value.type]))
            if value.type in _NUMBERS
            else value
            for value in self._inline(block, inside, ranked=True)
        )
        return arguments, results

    def emit(self, name: str, operands: Sequence[Value], type: str, constant: Any = None, parameter: str = "") -> Value:
        self.ops.append(Op(name, tuple(operands), (result := self._new(type),), constant, self._line, parameter))
        return result

    def producer(self, value: Value) -> Op | None:
        """None for an argument."""
        return next((op for op in reversed(self.ops) if value in op.results), None)

    def parameters_of(self, function: str) -> list[Value]:
        return [Value(-1, str(argument.type)) for argument in self._module.body(function).arguments]

    def call(self, function: str, arguments: Sequence[Value], ranked: bool = True) -> list[Value]:
        """Unless it is `ranked`, the function's tensors may have any shape."""
        callee, line = self._module.symbols.get(function), self._line
        if callee is None or not len(callee.regions[0].blocks) or self._depth > _DEEPEST:
            raise ProgramError("the function that is called has no body, or calls itself")
        self._depth += 1
        results = self._inline(self._module.body(function), arguments, ranked)
        self._depth, self._line = self._depth - 1, line
        return results

    def _new(self, type: str) -> Value:
        self._count += 1
        return Value(self._count - 1, type)

    def _inline(self, block: Any, arguments: Sequence[Value], ranked: bool) -> list[Value]:
        values = dict(zip(block.arguments, arguments, strict=True))
        for view in block:
            op, self._line = view.operation, line_of(view.location)
            operands = [values[operand] for operand in op.operands]
            if op.name == "func.return":
                break
            try:
                values.update(zip(op.results, self._read(op, operands, ranked), strict=True))
            except ProgramError as error:
                raise error if str(error).startswith("line ") else ProgramError(f"line {self._line}: {error}") from None
        return operands

    def _read(self, op: Any, operands: list[Value], ranked: bool) -> Sequence[Value]:
        name, attributes = op.name, op.attributes
        self._steps += 1
        if self._steps > MOST_OPS:
            raise ProgramError(f"the limit is {MOST_OPS:,} ops")
        if len(op.regions):
            raise ProgramError(f"{name}: control flow and other regions can't be evaluated")
        if name == "func.call":
            return self.call(attributes["callee"].value, operands, ranked)
        if name.startswith("torch_c."):
            return [self._cast(operands[0], str(op.result.type)) if ".from_" in name else operands[0]]
        if name == "util.global.store":
            self._globals[attributes["global"].value] = operands[0]
            return []
        if name == "util.global.load":
            if (symbol := attributes["global"].value) not in self._globals:
                self._globals[symbol] = self._initial(symbol, Value(-1, _torch_type(op.result)))
            return [self._globals[symbol]]
        if name == "arith.constant":
            return [self._stated(op, "value", Value(-1, _torch_type(op.result)))]
        if name in procedural.OPS:
            return [procedural.expand(Emitter(self), name, operands, Value(-1, _torch_type(op.result)))]
        types = [str(result.type) for result in op.results]
        if name == flex.OP:
            mods = [attributes[key].value if key in attributes else None for key in flex.FUNCTIONS]
            return flex.expand(Emitter(self), operands, types, *mods)
        name = attributes["name"].value if name == "torch.operator" else name
        if not name.startswith("torch."):
            raise ProgramError(f"{name} is not a plain op of the torch dialect")
        name, ops = name.removeprefix("torch."), Emitter(self)
        if (
            name == lenient.PRODUCT
            and types
            and (kept := lenient.product_keeping_axes(ops, operands, Value(-1, types[0])))
        ):
            return [kept]
        operands = lenient.respelled_operands(ops, name, operands)
        results = tuple(self._new(type if ranked else re.sub(r"<\[[^\]]*\],", "<*,", type)) for type in types)
        self.ops.append(Op(name, tuple(operands), results, self._constant(name, op), self._line))
        return results

    def _constant(self, name: str, op: Any) -> Any:
        attributes = op.attributes
        if name.endswith("tensor.literal"):
            return self._dense(_text_of(op, "value"))
        if name == SYMBOL:
            return Symbol(*(attributes[key].value for key in ("symbol_name", "min_val", "max_val")))
        if name == BINDING and (sizes := _SIZES.search(str(attributes["shape_expressions"]))):
            return tuple(filter(None, sizes[1].split(", ")))
        if name == "runtime.assert":
            return attributes["message"].value
        return attributes["value"].value if name.startswith("constant.") and "value" in attributes else None

    def _dense(self, attribute: str) -> Any:
        return read_dense(attribute, self._module.blobs if attribute.startswith("dense_resource") else {})

    def _cast(self, value: Value, type: str) -> Value:
        if value.dtype != Value(-1, type).dtype:
            raise ProgramError(f"a {value.type} is read again as a {type}")
        return value if value.type == type else self.emit("tensor_static_info_cast", [value], type)

    def _initial(self, symbol: str, like: Value) -> Value:
        attributes, weights = self._module.symbols[symbol].attributes, self._module.weights
        initial = _text_of(self._module.symbols[symbol], "initial_value") if "initial_value" in attributes else ""
        if not initial or "uninitialized" in initial[:40]:
            raise ProgramError(f"@{symbol} is read before anything is stored in it; give it a value, as in dense<0>")
        if like.dtype and (parameter := PARAMETER.match(initial)):
            type = static_type(str(attributes["type"].value))._replace(dtype=like.dtype)
            array = None if weights is None else weight(weights, parameter["key"], type)
            return self.emit(LITERAL, [], like.type, array, parameter["name"])
        return self._stated(self._module.symbols[symbol], "initial_value", like)

    def _stated(self, op: Any, attribute: str, like: Value) -> Value:
        if like.type in _NUMBERS:
            return Emitter(self).value(op.attributes[attribute].value)
        if like.dtype is None:
            raise ProgramError(f"a constant of type {like.type} can't be evaluated")
        return self.emit(LITERAL, [], like.type, self._dense(_text_of(op, attribute)).view(numpy_dtype(like.dtype)))


def line_of(location: Any) -> int:
    """0 if the IR brought a location of its own, which is about some other file."""
    match = re.fullmatch(r'loc\("-":(\d+):\d+\)', str(location))
    return int(match[1]) if match else 0


def parse_with_iree(mlir: str | bytes) -> Any:
    """Only IREE's MLIR has globals. Raises `ProgramError`."""
    from iree.compiler import ir

    context = ir.Context()
    context.enable_multithreading(False)
    try:
        return ir.Module.parse(mlir, context)
    except ir.MLIRError as error:
        raise invalid(error) from None


def invalid(error: Any) -> ProgramError:
    if not error.error_diagnostics:
        return ProgramError("not valid MLIR")
    first = error.error_diagnostics[0]
    return ProgramError(f"line {line_of(first.location)}: {first.message}")


def _torch_type(value: Any) -> str:
    """A builtin integer has its sign from the cast that reads it."""
    if (type := str(value.type)).startswith("!"):
        return type
    for use in value.uses:
        if use.owner.operation.name.startswith("torch_c.from_"):
            return str(use.owner.operation.result.type)
    return tensor_type(*found) if (found := builtin_type(type)) else _BUILTIN_NUMBERS.get(type, type)


def _text_of(op: Any, attribute: str) -> str:
    try:
        return str(op.attributes[attribute])
    except TypeError:  # the bindings have no class for dense complex numbers
        return "".join(re.findall(r"dense<.*?> : tensor<[\dx]*complex<\w+>>", op.get_asm(use_local_scope=True))[:1])
