"""Ops that the other suites have only small and static, at the long and dynamic sizes where searching found bugs."""

import torch
import torch.nn.functional as F
from torch.export import Dim

from conformance import Graph, case

FLOATS = [torch.float32, torch.float16, torch.bfloat16]

REDUCTIONS = {
    "sum": lambda x: x.sum(-1),
    "mean": lambda x: x.mean(-1),
    "var": lambda x: x.var(-1),
    "std": lambda x: x.std(-1),
    "var_mean": lambda x: torch.var_mean(x, -1),
    "vector_norm": lambda x: torch.linalg.vector_norm(x, dim=-1),
    "norm": lambda x: torch.ops.aten.norm(x, 2, [-1]),
    "mse_loss": lambda x: torch.ops.aten.mse_loss(x[0], x[1]),
    "l1_loss": lambda x: torch.ops.aten.l1_loss(x[0], x[1]),
    "cosine_similarity": lambda x: F.cosine_similarity(x[0], x[1]),
}
NORMALIZATIONS = {
    "softmax": lambda x: x.softmax(-1),
    "log_softmax": lambda x: x.log_softmax(-1),
    "layer_norm": lambda x: F.layer_norm(x, x.shape[-1:]),
    "rms_norm": lambda x: F.rms_norm(x, x.shape[-1:]),
    "group_norm": lambda x: F.group_norm(x, 1),
    "instance_norm": F.instance_norm,
    "native_batch_norm": lambda x: torch.native_batch_norm(x, None, None, None, None, True, 0.1, 1e-5)[0],
    "native_layer_norm": lambda x: torch.native_layer_norm(x, x.shape[-1:], None, None, 1e-5)[0],
    "batch_norm": lambda x: F.batch_norm(x, None, None, training=True),
}


def rows(op, dtype):
    """Of a prime length, unless the op reads a row twice.

    The finding `unrolled-reductions` makes that, and a batch norm of two samples, take about as long to compile as the
    timeout allows, so that a verdict would depend on the machine.
    """
    reads_twice = op in NORMALIZATIONS or op in ("var", "std", "var_mean")
    return torch.rand(1 if "batch_norm" in op else 2, 3, 4096 if reads_twice else 4099).to(dtype)


@case(op=list(REDUCTIONS), dtype=FLOATS)
def reduction(op, dtype):
    """Over thousands of positive terms."""
    return Graph(REDUCTIONS[op], rows(op, dtype))


@case(op=list(NORMALIZATIONS), dtype=FLOATS)
def normalization(op, dtype):
    """Of long rows, of which every 64th element is returned."""
    return Graph(lambda x: NORMALIZATIONS[op](x)[..., ::64], rows(op, dtype))


@case(op=[*REDUCTIONS, "softmax", "log_softmax", "amax", "argmax", "cumsum"])
def dynamic(op):
    """With a dynamic number of rows, of a dynamic length."""
    function = (REDUCTIONS | NORMALIZATIONS).get(op, lambda x: getattr(x, op)(-1))
    return Graph(function, torch.rand(2, 3, 521), dynamic_shapes=({1: Dim.DYNAMIC, 2: Dim.DYNAMIC},))
