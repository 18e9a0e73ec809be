"""Reads what a module computes as one `Program`. The compiler still gets the module as it was written.

Calls are inlined, casts to and from builtin types vanish, a global is the value last stored in it, and a number that
enters or leaves a function is a tensor of no dimensions. The bindings of IREE and those of torch-mlir both serve.
`linalg/` spells the ops of the other dialects.
"""

import functools
import re
from collections import ChainMap
from collections.abc import Sequence
from typing import Any, NamedTuple

from conformance.ir.constants import Weights, read_dense, resources, static_type, weight
from conformance.ir.linalg.context import Context, Dispatch, Scope
from conformance.ir.linalg.runtime import buffer_type
from conformance.ir.linalg.scalars import wrap
from conformance.ir.linalg.table import spell
from conformance.ir.meanings import flex, from_onnx, lenient
from conformance.ir.meanings.emitter import Emitter
from conformance.ir.program import (
    BINDING,
    BRANCH,
    BUFFER_VIEW,
    LITERAL,
    LOOP,
    NUMBERS,
    SYMBOL,
    Program,
    ProgramError,
    Symbol,
    Value,
    tensor_type,
)
from conformance.ir.syntax import SIGNED, block_of, optional, parse_type, plain_type
from conformance.ir.writer import Writer
from conformance.model.arrays import numpy_dtype
from conformance.model.case import PARAMETER
from conformance.model.dtype import TensorType

MOST_OPS = 100_000
FUNCTIONS = ("func.func", "util.func")

_DEEPEST = 100
_SMALL = 1 << 16  # characters of a module
_STRUCTURE = ("func.call", "util.call", "util.global.load", "util.global.store")
_WITHOUT_DATA = ("!hal.fence", "!hal.buffer")  # arguments that a program does not have: fences and scratch memory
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
        reader, arguments, results = self._read(functions)
        return reader.writer.program(arguments, results)

    def dispatches(self, *functions: str) -> tuple[Program, tuple[Dispatch, ...]]:
        """Like `program`, with each `flow.dispatch` that it executes, in order. A trace has all of their values."""
        reader, arguments, results = self._read(functions)
        if reader.builtin.hides_dispatches:
            raise ProgramError("a dispatch is in a loop or a branch that depends on a value of the program")
        found = tuple(reader.builtin.dispatches)
        kept = [value for dispatch in found for value in (*dispatch.operands, *dispatch.results)]
        return reader.writer.program(arguments, results, kept), found

    def _read(self, functions: Sequence[str]) -> tuple["Reader", tuple[Value, ...], tuple[Value, ...]]:
        reader = Reader(self)
        try:
            for op in (view.operation for view in self.parsed.body if view.operation.name == "util.initializer"):
                reader.writer.line = line_of(op.location)
                reader.inline(block_of(op), [])
            arguments, results = zip(*(reader.enter(self.body(name)) for name in functions), strict=True)
        except ProgramError as error:
            is_placed = str(error).startswith("line ") or not reader.writer.line
            raise error if is_placed else ProgramError(f"line {reader.writer.line}: {error}") from None
        except RecursionError:
            raise ProgramError(f"line {reader.writer.line}: regions and calls are nested too deeply") from None
        return reader, sum(arguments, ()), sum(results, ())

    def interface(self, function: str) -> Interface:
        type = self.symbols[function].attributes["function_type"].value
        kept = (
            [each for each in map(str, types) if each not in _WITHOUT_DATA] for types in (type.inputs, type.results)
        )
        return Interface(
            *(tuple(each in NUMBERS or not re.match("!|tensor<", each) for each in types) for types in kept)
        )

    def body(self, function: str) -> Any:
        op = self.symbols.get(function)
        if op is None or op.name not in FUNCTIONS or not len(op.regions[0].blocks):
            raise ProgramError(f"there is no function @{function} with a body of one block")
        if len(op.regions[0].blocks) > 1:
            *_, jump = op.regions[0].blocks[0]
            raise ProgramError(
                f"line {line_of(jump.location)}: {jump.name}: a jump to another block can't be evaluated"
            )
        return op.regions[0].blocks[0]

    @functools.cached_property
    def blobs(self) -> Weights:
        """The bindings can't read a resource, but they print it in one fixed form."""
        return {**(self.weights or {}), **resources(str(self.parsed))}


class Reader:
    def __init__(self, module: Module) -> None:
        self.writer = Writer()
        self.builtin = Context(self.writer, self)  # for the ops that are not of the torch dialect
        self.scope: Scope = {}
        self.globals: dict[str, Value] = {}  # those that have been stored to
        self._module = module
        self._initial_values: dict[str, Value] = {}
        self._ranked = True
        self._depth = self._steps = 0

    def enter(self, block: Any) -> tuple[tuple[Value, ...], tuple[Value, ...]]:
        writer = self.writer
        writer.line = line_of(block.owner.location)
        types = [*map(self._argument_type, block.arguments)]
        outputs = _output_arguments(block.owner.operation)
        types = [type.replace("vtensor", "tensor") if n in outputs else type for n, type in enumerate(types)]
        given = [writer.new(tensor_type((), NUMBERS[type]) if type in NUMBERS else type) for type in types]
        pairs = [*zip(given, types, strict=True)]
        inside = [writer.emit(_UNWRAP[type], [value], type) if type in NUMBERS else value for value, type in pairs]
        for n in outputs:
            inside[n] = writer.emit("copy.to_vtensor", [given[n]], self._argument_type(block.arguments[n]))
        returned = zip(self.inline(block, inside), [*block][-1].operands, strict=True)
        results = tuple(self._result(value, str(declared.type)) for value, declared in returned)
        for n, position in outputs.items():
            writer.write("overwrite.tensor.contents", [results[position], given[n]], [])
        return tuple(value for value, type in pairs if type not in _WITHOUT_DATA), results

    def symbol(self, name: str) -> Any:
        return self._module.symbols[name]

    def parameters_of(self, function: str) -> list[Value]:
        return [Value(-1, str(argument.type)) for argument in self._module.body(function).arguments]

    def call(self, function: str, arguments: Sequence[Value], ranked: bool = True) -> list[Value]:
        """Unless it is `ranked`, the function's tensors may have any shape."""
        callee, was_ranked = self._module.symbols.get(function), self._ranked
        if callee is None or not len(callee.regions[0].blocks) or self._depth > _DEEPEST:
            raise ProgramError("the function that is called has no body, or calls itself")
        self._depth, self._ranked = self._depth + 1, ranked and was_ranked
        results = self.inline(self._module.body(function), arguments)
        self._depth, self._ranked = self._depth - 1, was_ranked
        return results

    def inline(self, block: Any, arguments: Sequence[Value]) -> list[Value]:
        """The body of a function, which sees no other values than its arguments."""
        outer, self.scope = self.scope, {}
        results = self.read_block(block, arguments)
        self.scope = outer
        return results

    def read_block(self, block: Any, arguments: Sequence[Value]) -> list[Value]:
        """Gives the operands of its terminator."""
        scope = ChainMap(dict(zip(block.arguments, arguments, strict=True)), self.scope)
        *ops, terminator = (view.operation for view in block)
        for op in ops:
            self.read_op(op, scope)
        return [scope[operand] for operand in terminator.operands]

    def read_op(self, op: Any, scope: Scope) -> None:
        writer = self.writer
        outer = self.scope, writer.line, writer.origin
        origin = "" if op.name.startswith(("torch.", "torch_c.")) or op.name in _STRUCTURE else op.name
        self.scope, writer.line, writer.origin = scope, line_of(op.location) or writer.line, origin
        try:
            scope.update(zip(op.results, self._read(op, [scope[operand] for operand in op.operands]), strict=True))
        except ProgramError as error:
            where = f"line {writer.line}: {origin}: " if origin else f"line {writer.line}: "
            raise error if str(error).startswith("line ") else type(error)(f"{where}{error}") from None
        self.scope, writer.line, writer.origin = outer

    def stated(self, op: Any, attribute: str) -> Value:
        return self._stated(op, attribute, Value(-1, _torch_type(op.result)))

    def _argument_type(self, argument: Any) -> str:
        if str(argument.type) == BUFFER_VIEW:
            return buffer_type(argument, self.symbol)
        if not str(argument.type).startswith("!"):
            plain_type(str(argument.type))
        return _torch_type(argument)

    def _result(self, value: Value, declared: str) -> Value:
        if value.type in NUMBERS:
            return self.writer.emit("prim.NumToTensor.Scalar", [value], tensor_type((), NUMBERS[value.type]))
        if declared.startswith("!"):
            return value
        dtype = plain_type(declared).dtype
        return self.builtin.bitcast(value, dtype) if dtype in SIGNED else value

    def _read(self, op: Any, operands: list[Value]) -> Sequence[Value]:
        name, attributes = op.name, op.attributes
        self._steps += 1
        if self._steps > MOST_OPS:
            raise ProgramError(f"the limit is {MOST_OPS:,} ops")
        if self.writer.origin:
            return spell(self.builtin, op, operands)
        if name in ("func.call", "util.call"):
            return self.call(attributes["callee"].value, operands)
        if name == "util.global.store":
            self.globals[attributes["global"].value] = operands[0]
            return []
        if name == "util.global.load":
            return [self._load(attributes["global"].value, op.result)]
        if name.startswith("torch_c."):
            return [self._cast(operands[0], str(op.result.type)) if ".from_" in name else operands[0]]
        types = [str(result.type) for result in op.results]
        if len(op.regions):
            return self._control_flow(op, operands, types)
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
        if len(types) == 1 and (respelled := from_onnx.respelled(ops, name, operands, Value(-1, types[0]))):
            return [respelled]
        operands = lenient.respelled_operands(ops, name, operands)
        types = [type if self._ranked else re.sub(r"<\[[^\]]*\],", "<*,", type) for type in types]
        return self.writer.write(name, operands, types, self._constant(name, op))

    def _control_flow(self, op: Any, operands: Sequence[Value], types: Sequence[str]) -> Sequence[Value]:
        if (name := op.name.removeprefix("torch.")) not in (LOOP, BRANCH):
            raise ProgramError(f"{op.name}: its regions can't be evaluated")
        before, blocks = {**self.globals}, [region.blocks[0] for region in op.regions]
        readers = [([str(value.type) for value in b.arguments], functools.partial(self.read_block, b)) for b in blocks]
        results = self.writer.control_flow(name, operands, readers, types)
        if self.globals != before:
            raise ProgramError(f"{op.name}: a store to a global in a loop or a branch can't be evaluated")
        return results

    def _load(self, symbol: str, result: Any) -> Value:
        if (type := str(result.type)).startswith("!hal."):  # such as the device
            return Value(-1, type)
        if found := self.globals.get(symbol) or self._initial_values.get(symbol):
            return found
        value = self._initial(symbol, Value(-1, _torch_type(result)))
        if not type.startswith("!") and (builtin := parse_type(type)).is_odd:
            value = wrap(self.builtin, value, builtin)
        if not self.writer.depth:  # a value of a loop's block is not seen outside it
            self._initial_values[symbol] = value
        return value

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
        if type in NUMBERS:
            return self.builtin.number(value)
        dtype = Value(-1, type).dtype
        if value.dtype and dtype and SIGNED.get(value.dtype, value.dtype) is SIGNED.get(dtype, dtype):
            value = self.builtin.bitcast(value, dtype)
        if value.dtype != dtype:
            raise ProgramError(f"a {value.type} is read again as a {type}")
        return value if value.type == type else self.writer.emit("tensor_static_info_cast", [value], type)

    def _initial(self, symbol: str, like: Value) -> Value:
        attributes = self._module.symbols[symbol].attributes
        initial = _text_of(self._module.symbols[symbol], "initial_value") if "initial_value" in attributes else ""
        if not initial or "uninitialized" in initial[:40]:
            raise ProgramError(f"@{symbol} is read before anything is stored in it; give it a value, as in dense<0>")
        if like.dtype and (parameter := PARAMETER.match(initial)):
            return self._parameter(parameter, static_type(str(attributes["type"].value)), like)
        return self._stated(self._module.symbols[symbol], "initial_value", like)

    def _stated(self, op: Any, attribute: str, like: Value) -> Value:
        if like.type in NUMBERS:
            return Emitter(self).value(op.attributes[attribute].value)
        if like.dtype is None:
            raise ProgramError(f"a constant of type {like.type} can't be evaluated")
        if not (text := _text_of(op, attribute)).startswith(("dense", "sparse", "#")):  # a scalar
            return self.builtin.constant(op.attributes[attribute].value, like.dtype)
        if parameter := PARAMETER.match(text):
            return self._parameter(parameter, static_type(text.rpartition(" : ")[2]), like)
        if (odd := parse_type(text[text.rfind(" : tensor<") :])).is_odd:  # it is printed with a byte for each element
            text = re.sub(r"[su]?i\d+>$", f"i{8 * odd.dtype.itemsize}>", text)
        array = self._dense(text).view(numpy_dtype(like.dtype))
        return self.writer.emit(LITERAL, [], tensor_type(array.shape, like.dtype), array)

    def _parameter(self, name: re.Match[str], type: TensorType, like: Value) -> Value:
        weights, type = self._module.weights, type._replace(dtype=like.dtype or type.dtype)
        array = None if weights is None else weight(weights, name["key"], type)
        return self.writer.emit(LITERAL, [], like.type, array, name["name"])


def line_of(location: Any) -> int:
    """0 if the IR brought a location of its own, which is about some other file."""
    match = re.fullmatch(r'loc\("-":(\d+):\d+\)', str(location))
    return int(match[1]) if match else 0


def parse_with_iree(mlir: str | bytes) -> Any:
    """Only IREE's MLIR has globals. Raises `ProgramError`."""
    from iree.compiler import ir

    # A new context takes ten times as long as a small module, but a context never frees a constant or a resource.
    is_small = isinstance(mlir, str) and len(mlir) < _SMALL and "dense_resource" not in mlir
    try:
        return ir.Module.parse(mlir, _shared_iree_context() if is_small else _iree_context())
    except ir.MLIRError as error:
        raise parse_error(error) from None


def _iree_context() -> Any:
    from iree.compiler import ir

    context = ir.Context()
    context.enable_multithreading(False)
    return context


_shared_iree_context = functools.cache(_iree_context)


def parse_error(error: Any) -> ProgramError:
    if not error.error_diagnostics:
        return ProgramError("not valid MLIR")
    first = error.error_diagnostics[0]
    return ProgramError(f"line {line_of(first.location)}: {first.message}")


def _output_arguments(function: Any) -> dict[int, int]:
    """For each builtin tensor that is given as the storage of a result, the position of that result."""
    listed = optional(function, "arg_attrs", ())
    pairs = enumerate(zip(listed, block_of(function).arguments, strict=False))
    tensors = {n: attributes for n, (attributes, value) in pairs if str(value.type).startswith("tensor<")}
    return {n: each["iree.abi.output"].value for n, each in tensors.items() if "iree.abi.output" in each}


def _torch_type(value: Any) -> str:
    """A builtin integer has its sign from the cast that reads it."""
    if (type := str(value.type)).startswith("!"):
        return type
    for use in value.uses:
        if use.owner.operation.name.startswith("torch_c.from_"):
            return str(use.owner.operation.result.type)
    return _BUILTIN_NUMBERS.get(type) or tensor_type(*parse_type(type)[:2])


def _text_of(op: Any, attribute: str) -> str:
    try:
        return str(op.attributes[attribute])
    except TypeError:  # the bindings have no class for dense complex numbers
        return "".join(re.findall(r"dense<.*?> : tensor<[\dx]*complex<\w+>>", op.get_asm(use_local_scope=True))[:1])
