"""torch-mlir's own backend pipeline, which `--frontend torch-mlir` runs before iree-compile.

`torch_mlir.fx.export_and_import(output_type="torch")` runs the same pipeline. Here it runs in a process of its own, so
it needs no torch, and a crash in it is a failure like any other.
"""

import importlib.util
import shutil
from pathlib import Path

from msgspec.structs import replace

from conformance.model.case import is_lowered
from conformance.model.errors import HarnessError
from conformance.model.target import Config

PIPELINE = (
    "--pass-pipeline=builtin.module("
    "func.func(torch-match-quantized-custom-ops),torchdynamo-export-to-torch-backend-pipeline)"
)
# The debug info makes iree-compile's errors name the lines of the original IR.
FLAGS = (PIPELINE, "--mlir-print-debuginfo", "--mlir-print-ir-after-failure", "--mlir-disable-threading")


def is_for(mlir: str) -> bool:
    """Whether the module goes through the frontend. One with linalg or ONNX ops goes straight to iree-compile."""
    return not (is_lowered(mlir) or 'torch.operator "onnx.' in mlir)


def config_for(mlir: str, config: Config) -> Config:
    """Drops the frontend from the configuration if the module does not go through the frontend."""
    return config if is_for(mlir) else replace(config, frontend="")


def find() -> Path:
    spec = importlib.util.find_spec("torch_mlir")
    for folder in (spec and spec.submodule_search_locations) or ():
        if (binary := Path(folder) / "_mlir_libs" / "torch-mlir-opt").is_file():
            return binary
    if on_path := shutil.which("torch-mlir-opt"):
        return Path(on_path)
    raise HarnessError(
        "--frontend torch-mlir needs torch-mlir-opt; install the extra: pip install '.[export]' in a checkout"
    )
