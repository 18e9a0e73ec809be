"""Loads a `.pt2` archive as a `Graph`, without running code from it and without the library that exported it.

`torch.export.load` unpickles, loads shared libraries and imports the classes of inputs and outputs. It also puts names
from the archive's JSON into Python source, evaluates its expressions for sizes, and looks its ops up as attributes of
any depth. Here PyTorch's deserializer gets only tensors, and JSON in which every string has a form that is harmless
where it stands. PyTorch's own loader is used only with `--trust`, and only if the archive can't be loaded otherwise.
"""

import ast
import io
import json
import lzma
import math
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO, Self

import torch
from torch import nn
from torch._export.serde import schema, serialize
from torch.export import ExportedProgram
from torch.export.pt2_archive._package import load_pt2
from torch.utils import _pytree as pytree

from conformance.export.exporter import quietly
from conformance.export.locations import AnnotatingInterpreter
from conformance.export.sizes import as_range, user_inputs
from conformance.ir.program import ProgramError
from conformance.model.declaration import Graph
from conformance.model.errors import InputError, first_line
from conformance.model.tensor import MOST_ELEMENTS, MOST_INSIDE
from conformance.process.shortages import raise_if_shortage
from conformance.reference import operators
from conformance.reference.limits import check_size
from conformance.sources.importing.files import LARGEST_WEIGHTS

_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError, RuntimeError, ValueError)
_CHUNK = 1 << 24
# The members that hold the program, the examples, the weights and the constants, now and up to PyTorch 2.7.
_LAYOUTS = (
    ["models/model.json", "data/sample_inputs/model.pt", "data/weights/model.pt", "data/constants/model.pt"],
    [f"serialized_{name}" for name in ("exported_program.json", "example_inputs.pt", "state_dict.pt", "constants.pt")],
)

_WORD = re.compile(r"-?\w*")  # a name, or a float such as -Infinity
_WEIGHT_FIELDS = ("parameter_name", "buffer_name", "tensor_constant_name")
_WEIGHT_NAME = re.compile(r"""(?!(.*\.)?__)[^"'\\]*""")  # PyTorch quotes it, and makes attributes of its parts
_TEXT_FIELDS = ("as_string", "as_strings", "stack_trace", "nn_module_stack")  # never read as code

_TENSOR_OP = re.compile(r"torch\.ops\.((?:aten|prims)\.\w+)(?:\.default|(\.\w+))", re.ASCII)
_OTHER_OP = re.compile(
    r"""torch\.ops\.quantized_decomposed\.\w+\.\w+
    | torch\.ops\.higher_order\.(
        cond|while_loop|map_impl|scan|associative_scan|flex_attention|out_dtype|invoke_subgraph|hints_wrapper
        |auto_functionalized(_v2)?|wrap_with_(set_grad_enabled|autocast))
    | _operator\.(getitem|add|sub|mul|truediv|floordiv|mod|pow|neg|pos|abs|eq|ne|lt|le|gt|ge|and_|or_|not_|[lr]shift)
    | math\.(trunc|ceil|floor)
    | torch\._?sym_(int|float|ite|max|min|not|sqrt|sum)
    | torch\._functorch\.predispatch\.(_(add|remove)_batch_dim|_vmap_(in|de)crement_nesting|lazy_load_decompositions)
    """,
    re.ASCII | re.VERBOSE,
)

_SYMBOL = re.compile(r"[a-z]{1,2}\d+")
_DECIMAL = re.compile(r"-?\d+\.?\d*(e[-+]?\d+)?")
_EXPRESSION = re.compile(r"[\w(),'=<>&|~*/%+. -]*", re.ASCII)
_CONSTANTS = ("true", "false", "oo", "int_oo")
_FUNCTIONS = frozenset(
    """Symbol Integer Rational Float Add Mul Pow Abs Max Min Mod floor ceiling And Or Not Eq Ne Equality Unequality
    LessThan GreaterThan StrictLessThan StrictGreaterThan Piecewise ExprCondPair FloorDiv ModularIndexing Where
    PythonMod CleanDiv CeilToInt FloorToInt CeilDiv LShift RShift PowByNatural FloatPow FloatTrueDiv IntTrueDiv
    IsNonOverlappingAndDenseIndicator TruncToFloat TruncToInt RoundToInt RoundDecimal ToFloat Identity
    OpaqueUnaryFn_sqrt""".split()
)


class NeedsTrust(Exception):
    """The archive can't be loaded without letting it run code. The message says which part of it."""


def load_graph(path: Path, trust: bool) -> tuple[Graph, set[int]]:
    """Returns a `Graph` on flat tuples, and the positions of its tensors that are all ones for lack of an example."""
    with path.open("rb") as file:
        archive = _verified_zip(path, file)
        try:
            with quietly():
                program, leaves = _load(archive, file, trust)
                declared = user_inputs(program)
                examples = [*_examples(declared, leaves)]
                module = _FlatModule(program)
        except NeedsTrust as need:
            raise InputError(f"{path}: loading it can run code: {need}; if you trust the file, pass --trust") from None
        except ProgramError as error:  # trusting the archive would not help
            raise InputError(f"{path}: {error}") from None
        except Exception as error:
            raise_if_shortage(error)
            raise InputError(f"{path}: PyTorch can't load it: {first_line(_first_cause(error))[:300]}") from error
    shapes = [_dynamic_axes(value, program.range_constraints) for value in declared]
    graph = Graph(module, *(value for value, _ in examples), dynamic_shapes=shapes if any(shapes) else None)
    made_up = (is_made_up for value, is_made_up in examples if isinstance(value, torch.Tensor))
    return graph, {position for position, is_made_up in enumerate(made_up) if is_made_up}


def _verified_zip(path: Path, file: BinaryIO) -> zipfile.ZipFile:
    """Verifies the checksums, which PyTorch ignores. Damaged weights would silently give a different model."""
    try:
        archive = zipfile.ZipFile(file)
        if (size := sum(member.file_size for member in archive.infolist())) > LARGEST_WEIGHTS:
            raise InputError(f"{path}: unpacks to {size / 2**30:,.1f} GiB; the limit is {LARGEST_WEIGHTS >> 30} GiB")
        if damaged := archive.testzip():
            raise InputError(f"{path}: damaged: {damaged!r} fails its checksum; copy or save the file again")
    except _DAMAGE:
        raise InputError(f"{path}: not a torch.export archive, or a truncated or damaged one") from None
    return archive


def _load(archive: zipfile.ZipFile, file: BinaryIO, trust: bool) -> tuple[ExportedProgram, list[Any]]:
    """Returns the program and the leaves of its example inputs."""
    try:
        return _load_without_code(archive)
    except NeedsTrust:
        if not trust:
            raise
    file.seek(0)
    # Only `torch.export.load` reads the format of PyTorch 2.7, but it hides why a newer archive fails.
    program = torch.export.load(file) if "version" in archive.namelist() else load_pt2(file).exported_programs["model"]
    return program, pytree.tree_leaves(program.example_inputs)


def _first_cause(error: BaseException) -> BaseException:
    return _first_cause(error.__cause__) if error.__cause__ else error


class _FlatModule(nn.Module):
    def __init__(self, program: ExportedProgram) -> None:
        super().__init__()
        self.inner = program.module(check_guards=False)

    def forward(self, *leaves: Any) -> Any:
        return AnnotatingInterpreter(self.inner).run(*leaves, enable_io_processing=False)


def _examples(declared: list[Any], leaves: list[Any]) -> Iterator[tuple[Any, bool]]:
    """Yields a value for each argument, and whether that value had to be made up.

    A tensor gets the first unused example that has its traced shape, or else the first that fits it. An object such as
    a KV cache may hold more tensors than the program takes, and in a different order.
    """
    unused = [leaf for leaf in leaves if isinstance(leaf, torch.Tensor)]
    for position, value in enumerate(declared):
        if not isinstance(value, torch.Tensor):
            yield _traced(value), False
            continue
        shape = [*map(_traced, value.shape)]
        fitting = [([*example.shape] != shape, n) for n, example in enumerate(unused) if _fits(example, value)]
        example = unused.pop(min(fitting)[1]) if fitting else None
        check_size(MOST_ELEMENTS, shape if example is None else [*example.shape], f"argument {position}")
        yield (torch.ones(shape, dtype=value.dtype), True) if example is None else (example, False)


def _traced(size: Any) -> Any:
    """The value that a size had during tracing. Calling `int` on a dynamic size would make it static."""
    return int(size.node.hint) if isinstance(size, torch.SymInt) else size


def _fits(example: torch.Tensor, declared: torch.Tensor) -> bool:
    sizes = zip(example.shape, declared.shape, strict=False)
    is_alike = (example.dtype, example.ndim) == (declared.dtype, declared.ndim)
    return is_alike and all(isinstance(size, torch.SymInt) or real == size for real, size in sizes)


def _dynamic_axes(value: Any, ranges: Mapping[Any, Any]) -> dict[int, Any] | None:
    """The entry of `dynamic_shapes` for one argument, with the ranges that the archive declares."""
    axes: dict[int, Any] = {}
    for axis, size in enumerate(value.shape if isinstance(value, torch.Tensor) else ()):
        if isinstance(size, torch.SymInt):
            bounds = ranges.get(size.node.expr)
            least = None if bounds is None else as_range(bounds).start
            most = int(bounds.upper) if bounds is not None and bounds.upper.is_Integer else None
            axes[axis] = torch.export.Dim.AUTO(min=least, max=most)
    return axes or None


def _load_without_code(archive: zipfile.ZipFile) -> tuple[ExportedProgram, list[Any]]:
    """Raises `NeedsTrust`, `ProgramError`, or any error of PyTorch's for a malformed program."""
    root, (program_file, examples_file, weights_file, constants_file) = _layout(archive)
    described = json.loads((root / program_file).read_bytes())
    _drop_unused(described)
    _require_known_ops(described)
    require_harmless(described)
    _flatten_calls(described["graph_module"])
    weights, constants = _tensors(root, weights_file, "weights"), _tensors(root, constants_file, "constants")
    examples = [*_leaves(_unpickled(root / examples_file, "its example inputs"))]
    parsed = serialize._dict_to_dataclass(schema.ExportedProgram, described)
    return serialize.ExportedProgramDeserializer().deserialize(parsed, weights, constants), examples


def _layout(archive: zipfile.ZipFile) -> tuple[zipfile.Path, list[str]]:
    top = zipfile.Path(archive)
    for root in (top, *(folder for folder in top.iterdir() if folder.is_dir())):
        for layout in _LAYOUTS:
            if (root / layout[0]).exists():
                return root, layout
    if any("/aotinductor/" in name for name in archive.namelist()):
        raise ProgramError("it holds only code that AOTInductor compiled; save the program with torch.export.save")
    raise ProgramError("it has no models/model.json, so torch.export.save did not write it")


def _require_known_ops(described: dict[str, Any]) -> None:
    for target in {node["target"] for node in _nodes_in(described["graph_module"])}:
        if target.startswith("torch.ops."):
            namespace, name = target.split(".")[2:4]
            if namespace == "quantized_decomposed":
                operators.register_quantized_ops()
            if not hasattr(getattr(torch.ops, namespace), name):
                raise ProgramError(f"it calls {target[:80]!r}, which is not an op of PyTorch {torch.__version__}")


def _flatten_calls(module: dict[str, Any]) -> None:
    """Makes the program take and return tuples, instead of classes that only the exporting library knows."""
    signature = module["signature"]
    inputs = [0 for spec in signature["input_specs"] if {"user_input", "constant_input"} & spec.keys()]
    outputs = [0 for spec in signature["output_specs"] if {"user_output", "loss_output"} & spec.keys()]
    trees: dict[str, Any] = {"in_spec": (tuple(inputs), {}), "out_spec": tuple(outputs)}
    specs = {field: pytree.treespec_dumps(pytree.tree_structure(tree)) for field, tree in trees.items()}
    module["module_call_graph"] = [{"fqn": "", "signature": {"inputs": [], "outputs": [], **specs}}]


def _tensors(root: zipfile.Path, pickle: str, kind: str) -> dict[str, Any]:
    """Since PyTorch 2.9, a table of raw tensors takes the place of the pickle."""
    folder = root / "data" / kind
    if (table := folder / f"model_{kind}_config.json").exists():
        payloads = serialize._dict_to_dataclass(schema.PayloadConfig, json.loads(table.read_bytes())).config
        storages: dict[str, torch.Tensor] = {}
        found = {name: _payload(folder, name, payload, storages) for name, payload in payloads.items()}
    else:
        found = dict(_unpickled(root / pickle, f"its {kind}") or {})
    for name, value in found.items():
        if type(value) not in (torch.Tensor, torch.nn.Parameter):
            raise NeedsTrust(f"{name!r} is a pickled {type(value).__name__}, and not a plain tensor")
        check_size(MOST_INSIDE, value.shape, repr(name))
    return found


def _payload(folder: zipfile.Path, name: str, payload: schema.PayloadMeta, storages: dict[str, torch.Tensor]) -> Any:
    """`storages` caches the members that have been read, since tied weights are views of one member."""
    member, meta = folder / payload.path_name, payload.tensor_meta
    if payload.use_pickle or meta is None:
        return _unpickled(member, repr(name))
    dtype, shape = serialize.deserialize_scalar_type(meta.dtype), serialize.deserialize_size(meta.sizes)
    if math.prod(shape) == 0:
        tensor = torch.empty(shape, dtype=dtype)
    else:
        if member.at not in storages:
            storages[member.at] = _bytes_of(member)
        if not storages[member.at].numel():
            raise ProgramError(f"{name!r} has no values; export the model with real weights, not meta or fake ones")
        strides, offset = serialize.deserialize_stride(meta.strides), meta.storage_offset.as_int
        tensor = storages[member.at].view(dtype).as_strided(shape, strides, offset)
    return torch.nn.Parameter(tensor, meta.requires_grad) if payload.is_param else tensor


def _bytes_of(member: zipfile.Path) -> torch.Tensor:
    data = torch.empty(member.root.getinfo(member.at).file_size, dtype=torch.uint8)
    with member.root.open(member.at) as file:
        for start in range(0, len(data), _CHUNK):
            data.numpy().data[start : start + _CHUNK] = file.read(_CHUNK)
    return data


class _Placeholder:
    """Takes the place of a class that a pickle names, such as a KV cache. It keeps the object's data."""

    fields: tuple[Any, ...]

    def __new__(cls, *fields: Any) -> Self:
        made = super().__new__(cls)
        made.fields = fields
        return made

    def __init__(self, *_: Any) -> None:
        """Unpickling an object does not call `__init__`, so a pickle that gets here is calling a function."""
        raise NeedsTrust(f"calls {type(self).__name__}")

    def __setstate__(self, state: Any) -> None:
        self.fields += (state,)


def _unpickled(member: zipfile.Path, subject: str) -> Any:
    """Uses PyTorch's `weights_only` unpickler, which calls only the functions that build tensors."""
    if not (data := member.read_bytes()):
        return None
    names: list[str] = []
    try:
        names = sorted(torch.serialization.get_unsafe_globals_in_checkpoint(io.BytesIO(data)))
        with torch.serialization.safe_globals([(type(name, (_Placeholder,), {}), name) for name in names]):
            return torch.load(io.BytesIO(data), map_location="cpu", weights_only=True)
    except Exception as error:
        raise_if_shortage(error)
        cause = f"uses {', '.join(names[:3])!r}" if names else f"holds more than tensors ({first_line(error)[:80]})"
        raise NeedsTrust(f"the pickle of {subject} {error if isinstance(error, NeedsTrust) else cause}") from None


def _leaves(tree: Any, entered: frozenset[int] = frozenset()) -> Iterator[Any]:
    for leaf in pytree.tree_leaves(tree):
        if not isinstance(leaf, _Placeholder):
            yield leaf
        elif id(leaf) not in entered:  # an object may refer to its owner
            yield from _leaves(leaf.fields, entered | {id(leaf)})


def _drop_unused(program: dict[str, Any]) -> None:
    """Removes guard code, and everything that describes the library that exported the program."""
    for field in ("guards_code", "torch_version"):
        program.pop(field, None)
    module = program["graph_module"]
    module.update(module_call_graph=[], metadata={}, treespec_namedtuple_fields={})
    for node in _nodes_in(module):
        node["metadata"] = {key: text for key, text in node["metadata"].items() if key in _TEXT_FIELDS}


def _nodes_in(module: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Yields the nodes of subgraphs too."""
    for node in module["graph"]["nodes"]:
        yield node
        for argument in node["inputs"]:
            if subgraph := argument["arg"].get("as_graph"):
                yield from _nodes_in(subgraph)


def require_harmless(program: dict[str, Any]) -> None:
    """Raises `NeedsTrust` if any string in the JSON could make PyTorch run code."""
    ranges = [*program["range_constraints"].values()]  # their keys are expressions, but are only looked up
    for field, text in _strings("", program | {"range_constraints": ranges}):
        if field in ("target", "as_operator"):
            if not _is_computation(text):
                raise NeedsTrust(f"it calls {text[:80]!r}, which may do more than compute")
        elif field == "expr_str":
            if not _is_arithmetic(text):
                raise NeedsTrust(f"PyTorch would evaluate its size {text[:80]!r} as Python")
        elif field not in _TEXT_FIELDS:
            form = _WEIGHT_NAME if field in _WEIGHT_FIELDS else _WORD
            if not (text.isprintable() and form.fullmatch(text)):
                raise NeedsTrust(f"PyTorch would put its name {text[:80]!r} into Python code")


def _strings(field: str, value: Any) -> Iterator[tuple[str, str]]:
    """Yields each string with the name of the field that holds it. For a key, that name is empty."""
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(field, item)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield "", key
            yield from _strings(key, item)


def _is_computation(target: str) -> bool:
    if (match := _TENSOR_OP.fullmatch(target)) is None:
        return _OTHER_OP.fullmatch(target) is not None
    try:
        operators.resolve(match[1] + (match[2] or ""))
    except ProgramError:
        return False
    return True


def _is_arithmetic(expression: str) -> bool:
    try:
        return _EXPRESSION.fullmatch(expression) is not None and _is_term(ast.parse(expression, mode="eval").body)
    except SyntaxError:
        return False


def _is_term(node: ast.expr) -> bool:
    match node:
        case ast.Constant(str(text)):  # SymPy evaluates a string too, wherever it expects a number
            return bool(_SYMBOL.fullmatch(text) or _DECIMAL.fullmatch(text))
        case ast.Constant():
            return True
        case ast.Name(name):
            return name in _CONSTANTS or _SYMBOL.fullmatch(name) is not None
        case ast.Call(ast.Name(name), arguments, keywords):
            return name in _FUNCTIONS and all(map(_is_term, [*arguments, *(each.value for each in keywords)]))
        case ast.BinOp() | ast.UnaryOp() | ast.Compare():
            return all(_is_term(child) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
    return False
