"""What does a matmul or a convolution cost once IREE has lowered it to linalg, against PyTorch's own op?

Each column divides the CPU time of the lowered program by that of the torch program, which is one ATen op. The columns
are for one evaluation, for an exact golden and, with --bounds, for a golden with simulated bounds.

    python benchmarks/linalg_speed.py [--phase flow] [--bounds]
"""

import argparse
import functools
import time

import numpy as np
import torch
import torch.nn.functional as F
from linalg import lowered
from torch.nn.grad import conv2d_input, conv2d_weight

from conformance import Graph
from conformance.ir.parsing import parse
from conformance.model.tensor import numpy_dtype
from conformance.reference.goldens import reference_call
from conformance.reference.undefined import evaluate_well_defined
from conformance.sources.generate import generate

IMAGE, FILTER = (4, 64, 32, 32), (64, 64, 3, 3)
ROWS = {
    "matmul f32": (torch.mm, torch.float32, (512, 1024), (1024, 512)),
    "linear f16": (F.linear, torch.float16, (512, 1024), (512, 1024)),
    "batched matmul bf16": (torch.bmm, torch.bfloat16, (16, 256, 128), (16, 128, 128)),
    "matmul i8": (torch._int_mm, torch.int8, (256, 512), (512, 256)),
    "convolution f16": (lambda x, w: F.conv2d(x, w, padding=1), torch.float16, IMAGE, FILTER),
    "strided, dilated": (lambda x, w: F.conv2d(x, w, stride=2, dilation=2), torch.float32, (16, 64, 32, 32), FILTER),
    "grouped": (lambda x, w: F.conv2d(x, w, groups=4), torch.float32, (4, 128, 32, 32), (128, 32, 3, 3)),
    "depthwise": (lambda x, w: F.conv2d(x, w, groups=64), torch.float32, (4, 64, 48, 48), (64, 1, 7, 7)),
    "input gradient": (lambda y, w: conv2d_input(IMAGE, w, y, padding=1), torch.float32, IMAGE, FILTER),
    "weight gradient": (lambda x, y: conv2d_weight(x, FILTER, y, padding=1), torch.float32, IMAGE, IMAGE),
}


def seconds(function, program, inputs, repeats):
    def once():
        started = time.process_time()
        function(program, inputs)
        return time.process_time() - started

    return min(once() for _ in range(repeats))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--phase", default="input")
    parser.add_argument("--bounds", action="store_true")
    options, draw = parser.parse_args(), np.random.default_rng(0)
    torch.set_num_threads(1)
    for name, (function, dtype, *shapes) in ROWS.items():
        build = functools.partial(Graph, function, *(torch.zeros(shape, dtype=dtype) for shape in shapes))
        mlir = generate("benchmark/product", build, "", run_source=False).case.mlir
        ours, theirs = parse(lowered(mlir, options.phase)), parse(mlir)
        type = numpy_dtype(theirs.arguments[0].dtype)
        whole, real = ([(draw.integers(-1, 2, s) * scale).astype(type) for s in shapes] for scale in (1, 1.37))
        columns = [(evaluate_well_defined, real, 5), (reference_call, whole, 3), (reference_call, real, 1)]
        ratios = [
            seconds(run, ours, inputs, repeats) / seconds(run, theirs, inputs, repeats)
            for run, inputs, repeats in columns[: 2 + options.bounds]
        ]
        print(f"{name:<20}", *(f"{ratio:6.2f}" for ratio in ratios), flush=True)


if __name__ == "__main__":
    main()
