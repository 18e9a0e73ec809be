"""Which of the codegen choices for real models does the suite `workloads` reach?

The layers of Llama 8B, SDXL and ResNet-50 are compiled at full size for each arch, with no preset and with each preset.
The suite is compiled in the same ways. A choice is a pipeline with its options, a matrix instruction, a ukernel or a
kind of lowering configuration, for one kind of kernel. It counts as reached if IREE makes it for a case under the same
arch and preset. This needs torch, and executes nothing.

    python benchmarks/workloads.py [--arch ARCH] [--preset NAME] [--misses]
"""

import argparse
import itertools

from msgspec.structs import replace

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.engine.coverage import reached
from conformance.export.exporter import export_source
from conformance.export.flat_function import FlatFunction
from conformance.failures.known import ExpectedFailures, KnownFailures
from conformance.iree.dispatches import is_code_path
from conformance.model.tensor import DType
from conformance.reference import limits
from conformance.sources.kernels import Attention, Conv, Gemm, Gradient, Mask, Norm, Normalization
from conformance.targets.configs import make_config

ARCHS = ("gfx942", "gfx950", "gfx1201")
PRESETS = ("default", "boo", "fusilli", "llama", "sdxl", "data-tiling")


def linear(m, n, k, **more):
    return Gemm(m=m, n=n, k=k, transposed=(False, True), **more)


def conv(batch, channels, filters, image, filter, stride, **more):
    sizes = {"image": image, "filter": filter, "stride": stride, "padding": filter // 2, "dilation": 1}
    return Conv(batch=batch, channels=channels, filters=filters, **{k: (v, v) for k, v in sizes.items()}, **more)


def llama():
    """Decoding 1 and 4 sequences, and a prefill of 2,048 tokens, in f16 and fp8."""
    layers = [(4096, 4096), (1024, 4096), (14336, 4096), (4096, 14336)]
    for tokens, (n, k) in itertools.product((1, 4, 2048), layers):
        yield linear(tokens, n, k)
        for fp8 in (DType.F8E4M3FNUZ, DType.F8E4M3FN):
            yield linear(tokens, n, k, dtype=fp8, scale=True, result=DType.BF16)
    for tokens in (1, 4, 2048):
        yield linear(tokens, 128256, 4096)
        yield Norm(kind=Normalization.RMS, shape=(tokens, 4096), dtype=DType.F16)
    heads = {"heads": 32, "kv_heads": 8, "keys": 2048, "width": 128}
    yield Attention(queries=2048, mask=Mask.CAUSAL, **heads)
    yield from (Attention(batch=batch, queries=1, mask=Mask.LENGTH, page=32, **heads) for batch in (1, 4))


def sdxl():
    """The UNet on two latents of 128 x 128, in f16."""
    for tokens, width in ((4096, 640), (1024, 1280)):
        yield linear(2 * tokens, width, width, bias=True)
        yield linear(2 * tokens, 8 * width, width, bias=True)
        yield linear(2 * tokens, width, 4 * width, bias=True, residual=True)
        yield linear(2 * 77, width, 2048)
        yield linear(2, width, 1280, bias=True)
        yield Norm(kind=Normalization.LAYER, shape=(2, tokens, width), dtype=DType.F16)
        for keys in (tokens, 77):
            yield Attention(batch=2, heads=width // 64, kv_heads=width // 64, queries=tokens, keys=keys, width=64)
    layers = [(4, 320, 128, 3, 1), (320, 320, 128, 3, 1), (320, 320, 128, 3, 2), (320, 640, 64, 1, 1)]
    layers += [(640, 640, 64, 3, 1), (640, 640, 64, 3, 2), (1280, 1280, 32, 3, 1), (2560, 1280, 32, 1, 1)]
    for layer in [*layers, (320, 4, 128, 3, 1)]:
        yield conv(2, *layer, bias=True)


def resnet():
    """Training on a batch of 32, channels last, in bf16."""
    layers = [(3, 64, 224, 7, 2)]
    for width, image in ((64, 56), (128, 28), (256, 14), (512, 7)):
        layers += [(width, width, image, 3, 1), (width, 4 * width, image, 1, 1), (4 * width, width, image, 1, 1)]
        if width > 64:
            layers += [(width, width, 2 * image, 3, 2), (2 * width, 4 * width, 2 * image, 1, 2)]
        norm = Norm(kind=Normalization.BATCH, shape=(32, width, image, image), dtype=DType.BF16, channels_last=True)
        yield from (norm, replace(norm, backward=True))
    for layer, gradients in itertools.product(layers, [(), (Gradient.INPUT,), (Gradient.WEIGHT,)]):
        yield conv(32, *layer, gradients=gradients, dtype=DType.BF16, channels_last=(True, True, True))


def choices(config, graphs):
    found = reached(config, graphs)
    return {graph: set(filter(is_code_path, names)) for graph, names in found.items()}


def graphs_for(preset, cases):
    """Leaves out the graphs that are known to compile only without the preset, since they slow down a batch."""
    known = KnownFailures(builtin_corpus())
    without, under = (
        ExpectedFailures.of(known, make_config("rocm", preset=each).key, cases) for each in (None, preset)
    )
    return [case.mlir for case in cases if without.rejection(case) or not under.rejection(case)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--arch", action="append")
    parser.add_argument("--preset", action="append")
    parser.add_argument("--misses", action="store_true", help="list each choice that no case reaches")
    args = parser.parse_args()
    limits.MOST_ELEMENTS *= 2  # Llama's output layer is too large for a case, but here it is only compiled
    layers = {export_source(FlatFunction(layer.graph())).mlir: layer for layer in (*llama(), *sdxl(), *resnet())}
    cases = select(builtin_corpus(), ["workloads"])
    print(f"{len(layers)} layers, {len(cases)} cases\n")
    print("| arch | preset | choices | reached |\n| --- | --- | ---: | ---: |")
    total = covered = 0
    useful = {}  # for each choice, a graph that reached it. If these graphs suffice, the others are not compiled
    for arch, preset in itertools.product(args.arch or ARCHS, args.preset or PRESETS):
        chosen = None if preset == "default" else preset
        config = make_config("rocm", arch, preset=chosen)
        wanted, suite = choices(config, [*layers]), graphs_for(chosen, cases)
        needed = set().union(*wanted.values())
        found = choices(config, [*{useful.get(name) for name in needed}.intersection(suite)])
        if needed.difference(*found.values()):
            found |= choices(config, [graph for graph in suite if graph not in found])
        useful |= {name: graph for graph, names in found.items() for name in names}
        ours = set().union(*found.values())
        total, covered = total + len(needed), covered + len(needed & ours)
        print(f"| {arch} | {preset} | {len(needed)} | {len(needed & ours)} |", flush=True)
        for name in sorted(needed - ours) if args.misses else ():
            print(f"missed: {name}: {next(layers[graph] for graph, names in wanted.items() if name in names)}")
    print(f"| all | | {total:,} | {covered:,} ({covered / total:.1%}) |")


if __name__ == "__main__":
    main()
