"""What `add` and `run` cost on public models, against export, iree-compile and one execution with the stock tools.

    pip install transformers
    python benchmarks/models.py -o /tmp/models [MODEL ...]

Weights are downloaded from Hugging Face. Times are CPU time of whole process trees, and memory is their peak together.
"""

import argparse
import os
import resource
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import psutil

from conformance.targets.configs import make_config

MODELS = {
    "minilm": "sentence-transformers/all-MiniLM-L6-v2",
    "distilgpt2": "distilbert/distilgpt2",
    "smollm2": "HuggingFaceTB/SmolLM2-135M-Instruct",
    "whisper": "openai/whisper-tiny",
    "resnet18": "microsoft/resnet-18",
}
TOKENS, PADDING = 16, 4
MOST_MEMORY = 14 << 30


def load(name):
    """A module from tensors to a tensor, and its inputs. distilgpt2's are padded on the left.

    Masks have four dimensions: transformers would build them with `aten.__and__`, which has no lowering.
    """
    import torch
    import transformers

    class Flat(torch.nn.Module):
        def __init__(self, model, names, **options):
            super().__init__()
            self.model, self.names, self.options = model, names, options

        def forward(self, *tensors):
            return self.model(**dict(zip(self.names, tensors, strict=True)), **self.options)[0]

    torch.manual_seed(0)
    tokens, mask = torch.randint(100, 20_000, (1, TOKENS)), torch.ones(1, 1, TOKENS, TOKENS, dtype=torch.bool)
    text, uncached = ("input_ids", "attention_mask"), {"use_cache": False}
    mask = mask if name == "minilm" else mask.tril()
    mask[..., :PADDING] &= name != "distilgpt2"
    kind, names, inputs, options = {
        "minilm": ("AutoModel", text, (tokens, mask), {}),
        "distilgpt2": ("AutoModelForCausalLM", text, (tokens, mask), uncached),
        "smollm2": ("AutoModelForCausalLM", text, (tokens, mask), uncached),
        "whisper": (
            "WhisperForConditionalGeneration",
            ("input_features", "decoder_input_ids", "decoder_attention_mask"),
            (torch.randn(1, 80, 3000) / 2, tokens, mask),
            uncached,
        ),
        "resnet18": ("AutoModelForImageClassification", ("pixel_values",), (torch.randn(1, 3, 224, 224),), {}),
    }[name]
    model = getattr(transformers, kind).from_pretrained(MODELS[name], dtype=torch.float32)
    return Flat(model, names, **options).eval(), inputs


def export(name, folder):
    """Prints the size of the weights, and the CPU time of what only `add` needs."""
    import numpy as np
    import torch
    from torch_mlir import fx

    model, inputs = load(name)
    with torch.no_grad():
        program = torch.export.export(model, inputs)
    before = time.process_time()
    torch.export.save(program, folder / f"{name}.pt2")
    saving = time.process_time() - before
    with (folder / "stock.mlirbc").open("wb") as file:
        fx.export_and_import(program, experimental_support_mutation=True).operation.write_bytecode(file)
    for number, tensor in enumerate(inputs):
        np.save(folder / f"input_{number}.npy", tensor.numpy())
    print(sum(tensor.nbytes for tensor in (*model.parameters(), *model.buffers())), saving)


def measured(command, folder):
    """The exit status, the last line, CPU seconds and peak bytes."""

    def spent():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    before, peak = spent(), 0
    with (folder / "log").open("w+") as log:
        process = psutil.Popen(
            command, cwd=folder, stdout=log, stderr=subprocess.DEVNULL, env=os.environ | {"PATH": path}
        )
        while process.poll() is None:
            try:
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(True))))
            except psutil.Error:
                continue
            if peak > MOST_MEMORY:
                process.terminate()
            time.sleep(0.1)
        log.seek(0)
        return process.returncode, "".join(log.read().splitlines()[-1:]), spent() - before, peak


def compare(name, folder):
    folder.mkdir(parents=True, exist_ok=True)
    status, said, stock, _ = measured([sys.executable, Path(__file__).resolve(), name, "--export", "-o", "."], folder)
    if status:
        sys.exit(f"{name} could not be exported")
    weights, saving = map(float, said.split())
    inputs = [f"--input=@{path.name}" for path in sorted(folder.glob("input_*.npy"))]
    steps = [
        measured(["iree-compile", "stock.mlirbc", *make_config("llvm-cpu").flags, "-o", "stock.vmfb"], folder),
        measured(["iree-run-module", "--module=stock.vmfb", "--device=local-sync", "--function=main", *inputs], folder),
    ]
    stock += sum(step[2] for step in steps) - saving
    for file in folder.glob("stock.*"):
        file.unlink()
    ours = [sys.executable, "-m", "conformance"]
    add = measured([*ours, "add", f"{name}.pt2", "--corpus", "corpus", "--replace"], folder)
    run = measured([*ours, "run", "--corpus", "corpus", "--no-cache", "--timeout", "900"], folder)
    ratio = (add[2] + run[2]) / stock
    note = " (the stock tools failed)" * any(step[0] for step in steps)
    print(f"{name}: {weights / 1e6:,.0f} MB of weights; {run[1]}")
    print(f"  stock {stock:.0f} s{note}, add {add[2]:.0f} s, run {run[2]:.0f} s: {ratio:.1f} times (goal: 3)")
    print(
        f"  peak: add {add[3] / 1e9:.2f} GB, run {run[3] / 1e9:.2f} GB (goal: {6 * weights / 1e9 + 1.5:.2f})",
        flush=True,
    )
    if "mismatch" in run[1]:
        reduce = measured(
            [*ours, "reduce", f"imported/{name}", "--corpus", "corpus", "--no-cache", "-o", "repro"], folder
        )
        print((folder / "log").read_text(), end="")
        print(
            f"  reduce: {reduce[2]:.0f} s, {reduce[2] / run[2]:.1f} times its run (goal: 10), {reduce[3] / 1e9:.2f} GB"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("models", nargs="*", metavar="MODEL", help=", ".join(MODELS))
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--export", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    for name in args.models or MODELS:
        export(name, args.output) if args.export else compare(name, args.output / name)


if __name__ == "__main__":
    main()
