"""Measures how the cost of `add` grows with its input, and what a 16-bit type costs compared with f32.

The first table is for one `tanh`. The cost of the smallest case, which is mostly start-up, is subtracted from the cost
for each element, so that figure stays level where growth is linear. The second table is for one convolution on real
numbers, evaluated as `add` evaluates it and with PyTorch's own kernel. Times are CPU seconds on one thread.

    python benchmarks/growth.py [ELEMENTS...]
"""

import functools
import sys
import tempfile
import time
from pathlib import Path

from adding import COMMAND, cost

TANH = """func.func @main(%x: TYPE) -> TYPE {
  %0 = torch.aten.tanh %x : TYPE -> TYPE
  return %0 : TYPE
}"""


def adding_tanh(elements):
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "tanh.mlir")
        source.write_text(TANH.replace("TYPE", f"!torch.vtensor<[{elements}],f32>"))
        return cost([*COMMAND, "add", source, "--corpus", folder])


def growth(sizes):
    start = adding_tanh(16)
    print("| elements | seconds | GB | µs an element | bytes an element |\n| ---: | ---: | ---: | ---: | ---: |")
    print(f"| 16 | {start.seconds:.1f} | {start.gigabytes:.2f} | | |")
    for size in sizes:
        seconds, gigabytes = adding_tanh(size)
        each = (seconds - start.seconds) / size * 1e6, (gigabytes - start.gigabytes) / size * 1e9
        print(f"| {size:,} | {seconds:.1f} | {gigabytes:.2f} | {each[0]:.2f} | {each[1]:.0f} |", flush=True)


def timed(function, *args):
    before = time.process_time()
    result = function(*args)
    return time.process_time() - before, result


def narrow_types():
    import torch  # imported late, since the children that `growth` starts would inherit its memory

    from conformance import Graph
    from conformance.devices.pytorch.eager import OwnKernels
    from conformance.ir.parsing import parse
    from conformance.reference.interpreter import evaluate
    from conformance.sources.generate import generate

    def convolution(dtype, side):
        return Graph(torch.conv2d, torch.randn(1, 128, side, side).to(dtype), torch.randn(128, 128, 3, 3).to(dtype))

    def costs(dtype, side=66):
        whole, (case, golden, _) = timed(generate, "benchmark/conv", functools.partial(convolution, dtype, side), "")
        given = parse(case.mlir), golden.calls[0].inputs
        return whole, min(timed(evaluate, *given)[0] for _ in range(5)), timed(evaluate, *given, OwnKernels())[0]

    torch.set_num_threads(1)
    costs(torch.float32, side=3)  # a warm-up, since the first export imports many modules
    whole, once, _ = costs(torch.float32)
    print("\n| over f32 | the golden | one evaluation | PyTorch's own kernel |\n| --- | ---: | ---: | ---: |")
    for name, dtype in {"f16": torch.float16, "bf16": torch.bfloat16}.items():
        ratios = (ours / theirs for ours, theirs in zip(costs(dtype), (whole, once, once), strict=True))
        print(f"| {name} |", " | ".join(f"{ratio:.1f}" for ratio in ratios), "|")


if __name__ == "__main__":
    growth([*map(int, sys.argv[1:])] or [10**6, 10**7, 3 * 10**7])
    narrow_types()
