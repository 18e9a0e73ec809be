"""Archives that are ordinary, damaged, or made to run code. The code only creates a folder in a temporary one."""

import io
import json
import os
import sys
import zipfile
from dataclasses import dataclass

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.utils import _pytree as pytree

from conformance.model.errors import InputError
from conformance.sources.importing.pt2 import NeedsTrust, load_graph, require_harmless

X = torch.arange(12.0).reshape(4, 3)
PROGRAM, WEIGHTS, EXAMPLES = (
    "models/model.json",
    "data/weights/model_weights_config.json",
    "data/sample_inputs/model.pt",
)


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight, self.shift = torch.nn.Parameter(X[:3].t().contiguous()), torch.ones(3)

    def forward(self, x):
        return (x @ self.weight + self.shift).reshape(x.shape[0] * 3)


class MakesFolder:
    def __init__(self, folder):
        self.folder = folder

    def __reduce__(self):
        return os.makedirs, (str(self.folder), 0o777, True)


def pickled(value):
    torch.save(value, data := io.BytesIO())
    return data.getvalue()


def members_of(program):
    torch.export.save(program, data := io.BytesIO())
    with zipfile.ZipFile(data) as archive:
        return {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}


def write(path, members, root="model/"):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(root + name, data)
    return path


def load(path, trust=False):
    return load_graph(path, trust)[0]


@pytest.fixture(scope="module")
def members():
    return members_of(torch.export.export(Model(), (X,), dynamic_shapes=[{0: torch.export.Dim("batch")}]))


def edited(members, name, edit):
    edit(described := json.loads(members[name]))
    return members | {name: json.dumps(described)}


def in_examples(members, folder):
    return members | {EXAMPLES: pickled(((X,), {"more": MakesFolder(folder)}))}


def in_a_weight(members, folder):
    members = edited(members, WEIGHTS, lambda table: table["config"]["weight"].update(use_pickle=True))
    return members | {"data/weights/weight_0": pickled(MakesFolder(folder))}


def in_an_object(members, folder):
    entry = {"path_name": "opaque_obj_0", "is_param": False, "use_pickle": True, "tensor_meta": None}
    members = edited(members, "data/constants/model_constants_config.json", lambda t: t["config"].update(own=entry))
    return members | {"data/constants/opaque_obj_0": f"cos\nmkdir\n(V{folder}\ntR.".encode()}


def in_legacy_weights(members, folder):
    kept = {name: data for name, data in members.items() if name != WEIGHTS}
    return kept | {"data/weights/model.pt": pickled({"weight": MakesFolder(folder)})}


def code(folder):
    return f"__import__('os').makedirs('{folder}', exist_ok=True)"


def in_a_size(members, folder):
    return members | {PROGRAM: members[PROGRAM].replace(b'"expr_str": "', f'"expr_str": "{code(folder)} or '.encode())}


def in_an_op(members, folder):
    call = {"target": "torch.os.mkdir", "inputs": [{"name": "", "arg": {"as_string": str(folder)}}], "outputs": []}
    return edited(members, PROGRAM, lambda p: p["graph_module"]["graph"]["nodes"].append(call | {"metadata": {}}))


@pytest.mark.parametrize(
    ("plant", "cause"),
    [
        (in_examples, "the pickle of its example inputs uses 'os.makedirs'"),
        (in_a_weight, "the pickle of 'weight' uses 'os.makedirs'"),
        (in_an_object, "the pickle of 'own'"),
        (in_legacy_weights, "the pickle of its weights"),
        (in_a_size, "would evaluate its size"),
    ],
)
def test_code_runs_only_with_trust(add, members, tmp_path, plant, cause):
    path = write(tmp_path / "model.pt2", plant(members, folder := tmp_path / "made"))
    refusal = add(path)
    assert cause in refusal and "pass --trust" in refusal and not folder.exists()
    if plant is in_examples:
        assert add(path, "--trust")[1].outputs[0].values.shape == (12,)
    else:
        add(path, "--trust")
    assert folder.exists()


def test_code_in_a_name_is_refused(members, tmp_path):
    program = members[PROGRAM].replace(b'"name": "x"', f'"name": "x={code(tmp_path / "made")}"'.encode())
    with pytest.raises(InputError, match=r"would put its name .* into Python code"):
        load(write(tmp_path / "model.pt2", members | {PROGRAM: program}))


def test_only_ops_that_compute_are_called(members, tmp_path):
    planted = in_an_op(members, tmp_path / "made")
    for target in ("torch.os.mkdir", "torch.ops.aten.from_file.default", "torch.ops.aten.save.default"):
        program = planted[PROGRAM].replace("torch.os.mkdir", target)
        with pytest.raises(InputError, match=f"it calls '{target}'.*--trust"):
            load(write(tmp_path / "model.pt2", planted | {PROGRAM: program}))
    program = planted[PROGRAM].replace("torch.os.mkdir", "torch.ops.library.own.default")
    with pytest.raises(InputError, match=r"'torch\.ops\.library\.own\.default', which is not an op of PyTorch"):
        load(write(tmp_path / "model.pt2", planted | {PROGRAM: program}), trust=True)


def test_guards_classes_and_compiled_code_are_never_loaded(members, tmp_path, monkeypatch):
    def plant(program):
        program["guards_code"] = [code(folder)]
        context = {"default_factory_module": "planted", "default_factory_name": "f", "dict_context": []}
        spec = {"type": "collections.defaultdict", "context": context, "children_spec": []}
        program["graph_module"]["module_call_graph"][0]["signature"]["out_spec"] = json.dumps([1, spec])

    (tmp_path / "planted.py").write_text(code(folder := tmp_path / "made"))
    monkeypatch.syspath_prepend(tmp_path)
    compiled = {"data/aotinductor/model/model.so": b"no library"}
    graph = load(write(tmp_path / "model.pt2", edited(members, PROGRAM, plant) | compiled))
    assert torch.equal(graph.fn(*graph.args)[0], Model()(X)) and not folder.exists()
    with pytest.raises(InputError, match="only code that AOTInductor compiled"):
        load(write(tmp_path / "model.pt2", compiled))


@given(st.data(), st.sampled_from(['"); f("', "=f()", "\nf()", "\\", " or f()", ".f()", "'+f()+'"]))
def test_code_in_any_string_that_pytorch_evaluates_needs_trust(members, data, payload):
    def places(value):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(item, str):
                yield value, key
            elif isinstance(item, dict | list) and key != "metadata":
                yield from places(item)

    module = json.loads(members[PROGRAM])["graph_module"]
    holder, key = data.draw(st.sampled_from([*places({part: module[part] for part in ("graph", "signature")})]))
    holder[key] += payload
    if str(key).endswith("_name") and key != "as_name" and not set(payload) & set("\"'\\\n"):
        return  # a weight's name stands between quotes
    for node in module["graph"]["nodes"]:
        node["metadata"] = {}
    with pytest.raises(NeedsTrust):
        require_harmless({"range_constraints": {}, "graph": module["graph"], "signature": module["signature"]})


def test_the_format_of_pytorch_2_7_needs_no_trust(members, tmp_path):
    old = {"version": "8.8", "serialized_exported_program.json": members[PROGRAM]}
    old |= {"serialized_state_dict.pt": pickled(Model().state_dict(keep_vars=True))}
    old |= {"serialized_constants.pt": pickled({"shift": torch.ones(3)})}
    graph = load(write(tmp_path / "old.pt2", old | {"serialized_example_inputs.pt": members[EXAMPLES]}, root=""))
    assert torch.equal(graph.fn(*graph.args)[0], Model()(X))


@dataclass
class Cache:
    keys: torch.Tensor
    values: torch.Tensor


def test_the_classes_of_inputs_and_outputs_are_not_needed(add, tmp_path, monkeypatch):
    class Decoder(torch.nn.Module):
        def forward(self, x, cache):
            return Cache(torch.cat([cache.keys, x]), cache.values * 2)

    torch.export.register_dataclass(Cache, serialized_type_name="library.Cache")
    torch.export.save(torch.export.export(Decoder(), (X, Cache(X + 1, X + 2))), tmp_path / "decoder.pt2")
    pytree._deregister_pytree_node(Cache)
    monkeypatch.delattr(sys.modules[__name__], "Cache")
    _, call = add(tmp_path / "decoder.pt2")
    assert [array[0, 0] for array in call.inputs] == [0, 1, 2] and call.outputs[1].values[0, 0] == 4


def test_a_flipped_bit_in_a_weight_is_refused(members, tmp_path):
    path, weight = write(tmp_path / "model.pt2", members), members["data/weights/weight_0"]
    path.write_bytes(path.read_bytes().replace(weight, weight[:-1] + bytes([weight[-1] ^ 1]), 1))
    with pytest.raises(InputError, match=r"damaged: '.*' fails its checksum"):
        load(path, trust=True)
