"""Do the short cuts for large tensors change the bounds, or a verdict?

Each program gets two goldens: one with the short cuts, and one without them, as a small program would. The table shows
the mean ratio of the two bounds. For each golden, it then shows how many injected errors are caught, and the verdicts
on two implementations. One is IREE on llvm-cpu. The other adds up every product four terms at a time in one f32
accumulator, rounds before adding the bias, rounds each step of a GELU and a layer norm, and does not fuse attention.

    python benchmarks/large_bounds.py [PROGRAM...]
"""

import functools
import json
import math
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest import mock

import numpy as np
import torch
import torch.nn.functional as F
from injected_errors import result_trials, sum_trials
from torch import nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.utils._python_dispatch import TorchDispatchMode

from conformance import Graph
from conformance.corpus.layout import Corpus
from conformance.corpus.store import write_group
from conformance.devices.pytorch.eager import OwnKernels
from conformance.ir.parsing import parse
from conformance.oracle.compare import compare
from conformance.reference.bounds import error_model, simulation, sums
from conformance.reference.interpreter import evaluate
from conformance.sources.generate import generate, refresh

TYPES = {"f32": torch.float32, "f16": torch.float16, "bf16": torch.bfloat16}


class Layer(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.heads, self.first, self.second = heads, nn.LayerNorm(width), nn.LayerNorm(width)
        self.qkv, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.mlp = nn.Sequential(nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width))

    def forward(self, x):
        parts = self.qkv(self.first(x)).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        x = x + self.out(F.scaled_dot_product_attention(*parts).transpose(1, 2).flatten(2))
        return x + self.mlp(self.second(x))


def convolutions():
    return nn.Sequential(*(each for _ in range(3) for each in (nn.Conv2d(64, 64, 3, padding=1), nn.ReLU())))[:-1]


def long_attention(x):
    return F.scaled_dot_product_attention(x * 1.1, x, x)


PROGRAMS = {
    "transformer_layer": lambda t: Graph(Layer(256, 4).to(t), torch.randn(1, 256, 256).to(t)),
    "gelu": lambda t: Graph(F.gelu, (torch.randn(512, 256) * 3).to(t)),
    "layer_norm": lambda t: Graph(nn.LayerNorm(256).apply(randomize).to(t), (torch.randn(512, 256) + 1).to(t)),
    "three_convolutions": lambda t: Graph(convolutions().to(t), torch.randn(1, 64, 24, 24).to(t)),
    "long_positive_sums": lambda t: Graph(nn.Linear(2048, 128).to(t).apply(positive), torch.rand(128, 2048).to(t)),
    "long_attention": lambda t: Graph(long_attention, (torch.randn(1, 1, 2080, 64) / 2).to(t)),
}


def positive(layer):
    layer.weight.data.abs_()


def randomize(layer):
    for parameter in layer.parameters():
        nn.init.normal_(parameter)


class OneAccumulator(TorchDispatchMode):
    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        if func._opname == "addmm":
            return self.product(args[1], args[2], args[0].dtype) + args[0]
        if func._opname == "mm":
            return self.product(*args, args[0].dtype)
        if func._opname == "gelu" and not kwargs:
            return args[0] * 0.5 * (1 + (args[0] * math.sqrt(0.5)).erf())
        if func._opname == "native_layer_norm":
            x, _, weight, bias, eps = args
            centred = x - x.mean(-1, keepdim=True)
            scale = (centred.float().square().mean(-1, keepdim=True) + eps).rsqrt().to(x.dtype)
            return centred * scale * weight + bias, *func(*args)[1:]
        if func._opname == "convolution" and args[0].ndim == 4 and len(args[0]) == args[-1] == 1:
            image, weight, bias, stride, padding, dilation, *_ = args
            patches = F.unfold(image.float(), weight.shape[2:], dilation, padding, stride)[0]
            product = self.product(weight.flatten(1), patches, image.dtype)
            return (product if bias is None else product + bias[:, None]).view(func(*args).shape)
        return func(*args, **kwargs or {})

    def product(self, left, right, dtype):
        pairs = zip(left.float().split(4, 1), right.float().split(4), strict=True)
        return functools.reduce(torch.add, (a @ b for a, b in pairs)).to(dtype)


def by_another_implementation(program, inputs):
    with OneAccumulator(), sdpa_kernel(SDPBackend.MATH):
        return evaluate(program, inputs, OwnKernels())


def without_short_cuts(case, golden):
    with (
        mock.patch.object(sums, "_is_large_product", return_value=False),
        mock.patch.object(error_model, "_LARGE", math.inf),
        mock.patch.object(simulation, "_without_weights", return_value=None),
    ):
        return refresh(case, golden)


def ratio_of_bounds(golden, other):
    """The geometric mean of the ratio, over the elements of the first result."""
    ours, theirs = (each.calls[0].outputs[0].bound for each in (golden, other))
    both = (ours > 0) & (theirs > 0)
    return f"{np.exp(np.log(ours[both] / theirs[both]).mean()):.2f}"


def verdict(call, other):
    """The verdict on the results `other`, and the distance of the first one from eager's as a share of the bound."""
    expected = call.outputs[0]
    share = np.nanmax(np.abs(other.outputs[0].astype(float) - expected.values.astype(float)) / expected.bound)
    return f"{'mismatch' if compare(call, *other) else 'pass'}, {share:.2f}"


def judged(case, golden, other):
    """How many of the injected errors the golden catches, and its verdict on the results `other`."""
    (call,), random = golden.calls, np.random.default_rng(0)
    caught = [found for _, found in (*result_trials(call, call, random), *sum_trials(case, call, random))]
    return f"{sum(caught)} of {len(caught)}", verdict(call, other)


def main(root):
    torch.set_num_threads(1)
    rows = {}
    for name in sys.argv[1:] or PROGRAMS:
        for type, dtype in TYPES.items():
            case, quick, _ = generate(f"with/{name}-{type}", functools.partial(PROGRAMS[name], dtype), "")
            plain = without_short_cuts(case, quick)
            write_group(Corpus(root), case.group, [(case, quick)])
            twin = case._replace(id=f"without/{name}-{type}")
            write_group(Corpus(root), twin.group, [(twin, plain)])
            other = by_another_implementation(parse(case.mlir), quick.calls[0].inputs)
            pairs = zip(*(judged(case, golden, other) for golden in (quick, plain)), strict=True)
            rows[f"{name}-{type}"] = [ratio_of_bounds(quick, plain), *map(" / ".join, pairs)]
    command = ["run", "--corpus", root, "--jobs", "1", "--json", root / "results.json"]
    subprocess.run([sys.executable, "-m", "conformance", *command], stdout=sys.stderr)
    status = {result["id"]: result["status"] for result in json.loads((root / "results.json").read_text())["results"]}
    print("| with / without | bounds | errors caught | one accumulator, share of the bound | IREE |")
    print("| --- | ---: | --- | --- | --- |")
    for name, cells in rows.items():
        print(f"| {name} |", " | ".join(cells), f"| {status[f'with/{name}']} / {status[f'without/{name}']} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, np.errstate(all="ignore"):
        main(Path(folder))
