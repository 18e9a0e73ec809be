"""Writes `repro.py`, which computes a program's right results by calling PyTorch's ops."""

import itertools
import keyword
import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import torch

from conformance.ir.program import BINDING, BRANCH, OWN_CHECKS, SYMBOL, Op, Program, blocks_of, captured_by
from conformance.model.tensor import Array, type_of
from conformance.reference import operators
from conformance.triage.reduce.candidate import Candidate
from conformance.triage.reduce.operands import attributes
from conformance.triage.repro.folder import MODULE

INLINE_ELEMENTS = 64  # a larger tensor is read from a file

_PYTHON = '''\
"""The graph of repro.mlir in eager PyTorch. It prints what IREE should give."""

{imports}import torch{quantized}


{function}

{loader}
{tensors}
for n, result in enumerate(main({arguments})):
    print(f"result {{n}}:", result)
'''
_LOADER = """
def load(file, shape, dtype):
    data = bytearray((Path(__file__).parent / file).read_bytes())
    return torch.frombuffer(data, dtype=dtype).reshape(shape)

"""
_SIGNS = {"add": "+", "sub": "-", "mul": "*", "div": "/", "floordiv": "//", "remainder": "%", "pow": "**"}
_SIGNS |= {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "__and__": "&", "__or__": "|"}
_QUERIES = {
    **dict.fromkeys(["Int", "IntImplicit"], "int({})"),
    **dict.fromkeys(["Float", "FloatImplicit"], "float({})"),
    **{"Bool": "bool({})", "numel": "{}.numel()", "dim": "{}.dim()", "len": "len({})", "__getitem__": "{}[{}]"},
}


def source_files(candidate: Candidate, mlir: str) -> dict[str, bytes]:
    """`repro.mlir`, `repro.py` and the tensors that it loads. For linalg, the Python has the ATen ops of its golden."""
    names = _argument_names(candidate)
    in_order = list(names.values())
    if candidate.text is None:
        # The other %argN belong to loops, and keep their names.
        renamed = {f"%arg{position}": f"%{name}" for position, name in enumerate(in_order)}
        mlir = re.sub(r"%arg\d+\b", lambda found: renamed.get(found[0], found[0]), mlir)
    files, candidate = {MODULE: mlir.encode()}, candidate._replace(text=None)
    tensors = []
    for position, (id, array) in enumerate(candidate.sources.items()):
        stem = "input" if id in names else "weight"
        name = names.setdefault(id, f"weight{position}")
        if array.size <= INLINE_ELEMENTS or is_uniform(array):
            source = tensor_source(array)
        else:
            files[file := f"{stem}_{position}.bin"] = array.tobytes()
            source = f'load("{file}", {list(array.shape)}, torch.{type_of(array).dtype.long_name})'
        tensors.append(f"{name} = {source}")
    function, definitions = function_source(candidate.program, names), "\n".join(tensors)
    loads = "load(" in definitions
    imports = "import math\n" * ("math." in function + definitions) + "from pathlib import Path\n" * loads
    text = _PYTHON.format(
        imports=imports and f"{imports}\n",
        quantized="\nimport torch.ao.quantization.fx._decomposed" * ("ops.quantized_decomposed" in function),
        function=function,
        loader=_LOADER * loads,
        tensors=definitions,
        arguments=", ".join(in_order),
    )
    written = [names[value.id] for value in candidate.program.arguments if value.is_mutable]
    text += "".join(f'print("{name} afterwards:", {name})\n' for name in written)
    return files | {"repro.py": text.encode()}


def _argument_names(candidate: Candidate) -> dict[int, str]:
    """In a graph of one op, each argument is named after the parameter that it is passed to."""
    names = {value.id: f"arg{n}" for n, value in enumerate(candidate.program.arguments)}
    taken = {"torch", "math", "main", "load", "n", "result", "none", "true", "false", "str", "cpu"}
    for attribute in attributes(candidate) if len(candidate.compute_ops) == 1 else ():
        name, id = attribute.name.replace("self", "x"), attribute.op.operands[attribute.position].id
        if names.get(id, "").startswith("arg") and name not in taken and not keyword.iskeyword(name):
            names[id] = name
            taken.add(name)
    return names


def function_source(program: Program, names: Mapping[int, str], function: str = "main") -> str:
    """`names` has the names of the arguments, and of the literals, which the function reads as globals."""
    head = f"def {function}({', '.join(names[value.id] for value in program.arguments)}):"
    lines, results = _statements(program, names, {}, (f"v{number}" for number in itertools.count()))
    return "\n    ".join([head, *lines, f"return [{', '.join(results)}]"])


def _statements(
    program: Program, names: Mapping[int, str], known: Mapping[int, Any], variables: Iterator[str]
) -> tuple[list[str], list[str]]:
    """The lines, and an expression for each result. `known` has the value of each argument that is a constant."""
    words, constants, lines = dict(names), dict(known), []
    for op in program.ops:
        operands = [words.get(value.id, "") for value in op.operands]
        if op.name in (SYMBOL, BINDING, *OWN_CHECKS) or (op.results and op.results[0].id in names):
            continue
        if op.name.startswith("constant."):
            constants[op.results[0].id], words[op.results[0].id] = op.constant, _literal(op.constant)
        elif op.name in ("prim.ListConstruct", "prim.TupleConstruct"):
            words[op.results[0].id] = f"[{', '.join(operands)}]"
        elif isinstance(op.constant, np.ndarray):  # a literal inside a block, which is not a global
            words[op.results[0].id] = tensor_source(op.constant)
        else:
            words |= {value.id: next(variables) for value in op.results}
            if blocks_of(op):
                lines += _control_flow(op, words, constants, variables)
                continue
            targets = ", ".join(words[value.id] for value in op.results)
            targets = f"({targets},)" if op.name.endswith("Unpack") and len(op.results) == 1 else targets
            lines.append(f"{targets + ' = ' if targets else ''}{_expression(op, operands, constants)}")
    return lines, [words[value.id] for value in program.results]


def _control_flow(
    op: Op, words: Mapping[int, str], constants: Mapping[int, Any], variables: Iterator[str]
) -> list[str]:
    """Writes a loop or a branch as Python's `while` or `if`."""
    operands, results = ([words.get(value.id, "") for value in values] for values in (op.operands, op.results))

    def assignment(targets: list[str], values: list[str]) -> str:
        return f"{', '.join(targets)} = {', '.join(values)}" if targets else "pass"

    def indented(block: Program, own: list[str], targets: list[str]) -> list[str]:
        pairs = [*zip(block.arguments[len(own) :], captured_by(op), strict=True)]
        names = {inner.id: words.get(outer.id, "") for inner, outer in pairs}
        names |= {value.id: word for value, word in zip(block.arguments, own, strict=False)}
        known = {inner.id: constants[outer.id] for inner, outer in pairs if outer.id in constants}
        lines, given = _statements(block, names, known, variables)
        return [f"    {line}" for line in (*lines, assignment(targets, given))]

    if op.name == BRANCH:
        then, otherwise = (indented(block, [], results) for block in blocks_of(op))
        return [f"if {operands[0]}:", *then, "else:", *otherwise]
    step, goes_on = next(variables), next(variables)
    return [
        assignment([step, goes_on, *results], ["0", *operands[1 : 2 + len(results)]]),
        f"while {goes_on} and {step} < {operands[0]}:",
        *indented(blocks_of(op)[0], [step, *results], [goes_on, *results]),
        f"    {step} += 1",
    ]


def tensor_source(array: Array) -> str:
    dtype = f"dtype=torch.{type_of(array).dtype.long_name}"
    if array.size == 0:
        return f"torch.empty({list(array.shape)}, {dtype})"
    if array.size > 1 and is_uniform(array):
        return f"torch.full({list(array.shape)}, {_elements(np.asarray(array.flat[0]))}, {dtype})"
    return f"torch.tensor({_elements(array)}, {dtype})"


def is_uniform(array: Array) -> bool:
    return array.tobytes() == array.reshape(-1)[:1].tobytes() * array.size


def _elements(array: Array) -> str:
    if array.ndim:
        return f"[{', '.join(_elements(np.asarray(item)) for item in array)}]"
    if array.dtype in (np.float16, np.float32):  # the shortest digits that give the value back
        return _literal(float(str(array[()])))
    return _literal(array.item() if array.dtype.kind in "biuc" else float(array))


def _literal(value: Any) -> str:
    if isinstance(value, complex):
        return f"complex({_literal(value.real)}, {_literal(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        return f"{'-' * (value < 0)}math.{abs(value)}"
    return repr(value)


def _expression(op: Op, operands: list[str], constants: Mapping[int, Any]) -> str:
    if op.is_aten:
        on_numbers = all(value.type in ("!torch.int", "!torch.float", "!torch.bool") for value in op.operands)
        if op.stem == "size":
            return f"{operands[0]}.size({', '.join(operands[1:])})"
        if op.stem in _QUERIES:
            return _QUERIES[op.stem].format(*operands)
        if on_numbers and op.stem in _SIGNS:
            return f" {_SIGNS[op.stem]} ".join(operands)
        if on_numbers and operators.plain_function(op.stem, [0]):
            return f"torch.ops.{op.name}({', '.join(operands)})"
        return _call(op, operands, constants)
    match op.name:
        case "overwrite.tensor.contents":
            return f"{operands[1]}.copy_({operands[0]})"
        case "copy.to_vtensor" | "copy.to_tensor":
            return f"{operands[0]}.clone()"
        case "prim.NumToTensor.Scalar" if dtype := op.results[0].dtype:
            return f"torch.scalar_tensor({operands[0]}, dtype=torch.{dtype.long_name})"
        case "prim.min.int" | "prim.max.int":
            return f"{op.stem}({', '.join(operands)})"
        case "runtime.assert":
            return f"assert {operands[0]}"
        case "prim.device":
            return f"{operands[0]}.device"
    return operands[0]


def _call(op: Op, operands: list[str], constants: Mapping[int, Any]) -> str:
    function = operators.resolve(op.name)
    values = [constants.get(value.id) for value in op.operands]
    bound = operators.bind(function, values, torch.device("cpu"))
    words, by_name = [], False
    for parameter, value, word in zip(function._schema.arguments, op.operands, operands, strict=False):
        given = bound[parameter.name]
        if value.id in constants and parameter.has_default_value() and constants[value.id] == parameter.default_value:
            by_name = True
            continue
        word = str(given) if isinstance(given, torch.dtype | torch.layout | torch.memory_format) else word
        words.append(f"{parameter.name}={word}" if by_name or parameter.kwarg_only else word)
    return f"torch.ops.{function}({', '.join(words)})"
