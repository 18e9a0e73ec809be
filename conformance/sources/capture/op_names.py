"""From the name of an op, as a user or the spool spells it, to its overloads."""

import re

import torch
from torch._ops import OpOverload

from conformance.model.errors import InputError, suggestion

_PREFIX = re.compile(r"(torch\.)?(ops\.|nn\.functional\.|Tensor\.|F\.)?(aten(\.|::))?")


def overload_named(name: str) -> OpOverload:
    """Takes `aten.add.Tensor`, `prims.add.default`, `softmax.int` or `linear`."""
    namespace = "prims" if name.startswith("prims.") else "aten"
    stem, _, overload = name.removeprefix(f"{namespace}.").partition(".")
    found: OpOverload = getattr(getattr(getattr(torch.ops, namespace), stem), overload or "default")
    return found


def overloads_matching(name: str) -> set[str]:
    """`add` stands for each overload of `add` and of `add_`, and `add.Tensor` for just that one."""
    spelled = _PREFIX.sub("", name, count=1)
    wanted, _, wanted_overload = re.sub(r"^(linalg|special|fft)\.", r"\1_", spelled).partition(".")
    kernels = [
        (stem, overload or "default")
        for kernel in torch._C._dispatch_get_all_op_names()
        if kernel.startswith("aten::")
        for stem, _, overload in [kernel.removeprefix("aten::").partition(".")]
    ]
    found = {
        f"aten.{stem}.{overload}"
        for stem, overload in kernels
        if ((stem, overload) == (wanted, wanted_overload) if wanted_overload else stem in (wanted, f"{wanted}_"))
    }
    if not found:
        raise InputError(f"--op {name}: ATen has no such op{suggestion(wanted, {stem for stem, _ in kernels})}")
    return found
