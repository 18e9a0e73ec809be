"""From the name of an op, as a user or the spool spells it, to its overloads."""

import functools
import re
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload

from conformance.model.errors import InputError, suggestion
from conformance.reference.operators import by_name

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


# JOINED rewrites.py
# The few ops that are recorded otherwise than the dispatcher shows them.

aten = torch.ops.aten

FLASH_BACKWARD = aten._scaled_dot_product_flash_attention_for_cpu_backward.default

_STATISTICS = ("running_mean", "running_var")
_VIEWS_IN_PLACE = ("squeeze_", "unsqueeze_", "t_", "transpose_", "as_strided_", "detach_")


def recorded_form(op: OpOverload, args: Any, kwargs: Any) -> tuple[OpOverload, dict[str, Any]]:
    arguments = by_name(op, args, kwargs)
    if op._opname in _VIEWS_IN_PLACE:
        return getattr(getattr(aten, op._opname[:-1]), op._overloadname), arguments
    if op is FLASH_BACKWARD:  # replayed in its math form, which needs nothing that the forward kernel saved
        return op, arguments | {"out": None, "logsumexp": None}
    if _is_training_norm(arguments):  # the result does not depend on them
        return op, arguments | dict.fromkeys(_STATISTICS)
    return op, arguments


def hidden_elements(op: OpOverload, arguments: dict[str, Any]) -> int:
    """The size of the largest tensor that the op's replay has and the op has not."""
    return int(arguments["query"].shape[:-1].numel() * arguments["key"].size(-2)) if op is FLASH_BACKWARD else 0


def updated_statistics(op: OpOverload, args: Any, kwargs: Any) -> list[Tensor]:
    """Norms write to these, though their schemas don't say so."""
    if "norm" not in op._opname or not _is_training_norm(arguments := by_name(op, args, kwargs)):
        return []
    return [arguments[name] for name in _STATISTICS if arguments[name] is not None]


@functools.cache
def written_operands(op: OpOverload) -> list[str]:
    return [p.name for p in op._schema.arguments if p.alias_info is not None and p.alias_info.is_write]


def _is_training_norm(arguments: dict[str, Any]) -> bool:
    return "running_mean" in arguments and any(arguments.get(name) for name in ("training", "train", "use_input_stats"))
