"""Loads the program of a `.pt2` without running code from it, and without the library that exported it.

`torch.export.load` unpickles, loads shared libraries and imports the classes of inputs and outputs. Here PyTorch's
deserializer gets only a description that has been checked, and tensors. Inputs and outputs are flat.
"""

import importlib
import io
import json
import math
import zipfile
from collections.abc import Iterator
from typing import Any, NamedTuple, Self

import torch
from torch._export.serde import schema, serialize
from torch.export import ExportedProgram
from torch.utils import _pytree as pytree

from conformance.model.dtype import MOST_INSIDE
from conformance.model.errors import first_line
from conformance.process.shortages import raise_if_shortage
from conformance.reference.limits import require_at_most
from conformance.sources.importing.archive_checks import NeedsTrust, drop_unused, nodes_in, require_harmless

_CHUNK = 1 << 24


class Unloadable(Exception):
    """Trusting the archive would not help. The message says why."""


class Loaded(NamedTuple):
    program: ExportedProgram
    examples: list[Any]  # the leaves of the example inputs


class _Layout(NamedTuple):
    """Names of members. Since PyTorch 2.9 a table takes the place of each pickle of weights."""

    program: str
    examples: str
    weights: str
    constants: str


_CURRENT = _Layout(
    "models/model.json", *(f"data/{kind}/model.pt" for kind in ("sample_inputs", "weights", "constants"))
)
_UNTIL_2_7 = _Layout(
    "serialized_exported_program.json",
    *(f"serialized_{kind}.pt" for kind in ("example_inputs", "state_dict", "constants")),
)


def load_without_code(archive: zipfile.ZipFile) -> Loaded:
    """Raises `NeedsTrust`, `Unloadable`, or whatever PyTorch makes of a malformed program."""
    root, layout = _layout(archive)
    described = json.loads((root / layout.program).read_bytes())
    drop_unused(described)
    _require_known_ops(described)
    require_harmless(described)
    _flatten_calls(described["graph_module"])
    weights, constants = _tensors(root, layout.weights, "weights"), _tensors(root, layout.constants, "constants")
    examples = [*_leaves(_unpickled(root / layout.examples, "its example inputs"))]
    parsed = serialize._dict_to_dataclass(schema.ExportedProgram, described)
    return Loaded(serialize.ExportedProgramDeserializer().deserialize(parsed, weights, constants), examples)


def _layout(archive: zipfile.ZipFile) -> tuple[zipfile.Path, _Layout]:
    top = zipfile.Path(archive)
    for root in (top, *(folder for folder in top.iterdir() if folder.is_dir())):
        for layout in (_CURRENT, _UNTIL_2_7):
            if (root / layout.program).exists():
                return root, layout
    if any("/aotinductor/" in name for name in archive.namelist()):
        raise Unloadable("it holds only code that AOTInductor compiled; save the program with torch.export.save")
    raise Unloadable(f"it has no {_CURRENT.program}, so torch.export.save did not write it")


def _require_known_ops(described: dict[str, Any]) -> None:
    for target in {node["target"] for node in nodes_in(described["graph_module"])}:
        if target.startswith("torch.ops."):
            namespace, name = target.split(".")[2:4]
            if namespace == "quantized_decomposed":
                importlib.import_module("torch.ao.quantization.fx._decomposed")  # registers them
            if not hasattr(getattr(torch.ops, namespace), name):
                raise Unloadable(f"it calls {target[:80]!r}, which is not an op of PyTorch {torch.__version__}")


def _flatten_calls(module: dict[str, Any]) -> None:
    """Makes the program take and return tuples, in place of classes that only its library knows."""
    signature = module["signature"]
    inputs = [0 for spec in signature["input_specs"] if {"user_input", "constant_input"} & spec.keys()]
    outputs = [0 for spec in signature["output_specs"] if {"user_output", "loss_output"} & spec.keys()]
    trees: dict[str, Any] = {"in_spec": (tuple(inputs), {}), "out_spec": tuple(outputs)}
    specs = {field: pytree.treespec_dumps(pytree.tree_structure(tree)) for field, tree in trees.items()}
    module["module_call_graph"] = [{"fqn": "", "signature": {"inputs": [], "outputs": [], **specs}}]


def _tensors(root: zipfile.Path, pickle: str, kind: str) -> dict[str, Any]:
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
        require_at_most(MOST_INSIDE, value.shape, repr(name))
    return found


def _payload(folder: zipfile.Path, name: str, payload: schema.PayloadMeta, storages: dict[str, torch.Tensor]) -> Any:
    """Tied weights are views of one of `storages`."""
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
            raise Unloadable(f"{name!r} has no values; export the model with real weights, not meta or fake ones")
        strides, offset = serialize.deserialize_stride(meta.strides), meta.storage_offset.as_int
        tensor = storages[member.at].view(dtype).as_strided(shape, strides, offset)
    return torch.nn.Parameter(tensor, meta.requires_grad) if payload.is_param else tensor


def _bytes_of(member: zipfile.Path) -> torch.Tensor:
    data = torch.empty(member.root.getinfo(member.at).file_size, dtype=torch.uint8)
    with member.root.open(member.at) as file:
        for start in range(0, len(data), _CHUNK):
            data.numpy().data[start : start + _CHUNK] = file.read(_CHUNK)
    return data


class _StandIn:
    """Takes the place of a class that a pickle names, such as a KV cache. It keeps the object's data."""

    fields: tuple[Any, ...]

    def __new__(cls, *fields: Any) -> Self:
        made = super().__new__(cls)
        made.fields = fields
        return made

    def __init__(self, *_: Any) -> None:
        """Unpickling an object does not call this. A pickle that calls a function does."""
        raise NeedsTrust(f"calls {type(self).__name__}")

    def __setstate__(self, state: Any) -> None:
        self.fields += (state,)


def _unpickled(member: zipfile.Path, subject: str) -> Any:
    """Through PyTorch's unpickler for weights, which calls nothing but what builds tensors."""
    if not (data := member.read_bytes()):
        return None
    names: list[str] = []
    try:
        names = sorted(torch.serialization.get_unsafe_globals_in_checkpoint(io.BytesIO(data)))
        with torch.serialization.safe_globals([(type(name, (_StandIn,), {}), name) for name in names]):
            return torch.load(io.BytesIO(data), map_location="cpu", weights_only=True)
    except Exception as error:
        raise_if_shortage(error)
        cause = f"uses {', '.join(names[:3])!r}" if names else f"is not one of tensors ({first_line(error)[:80]})"
        raise NeedsTrust(f"the pickle of {subject} {error if isinstance(error, NeedsTrust) else cause}") from None


def _leaves(tree: Any, entered: frozenset[int] = frozenset()) -> Iterator[Any]:
    for leaf in pytree.tree_leaves(tree):
        if not isinstance(leaf, _StandIn):
            yield leaf
        elif id(leaf) not in entered:  # an object may refer to its owner
            yield from _leaves(leaf.fields, entered | {id(leaf)})
