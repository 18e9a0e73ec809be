"""Makes graphs of the samples in OpInfo, PyTorch's database of ops. Importing this module takes seconds.

The suite `opinfo` picks a few samples of each op. `regen --exhaustive` writes all of them into a user's own corpus.
"""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch_mlir.extras.fx_importer import TORCH_DTYPE_TO_INT

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import matches, may_match_below, no_match
from conformance.export.exporter import quietly
from conformance.model.case import Route
from conformance.model.declaration import Declaration, Graph
from conformance.model.errors import InputError, first_line
from conformance.model.tensor import DType
from conformance.process.shortages import raise_if_shortage
from conformance.reference.tensors import torch_dtype
from conformance.sources.regen import EXHAUSTIVE_SUITE, RegenResult, Task, case_ids, regen_declared
from conformance.sources.seeding import seeded

_REASONS = {
    "its result is random": """
        alpha_dropout bernoulli cauchy dropout dropout2d dropout3d exponential feature_alpha_dropout.with_train
        fractional_max_pool3d geometric log_normal multinomial normal normal.in_place normal.number_mean pca_lowrank
        rand_like randint randint_like randn randn_like rrelu svd_lowrank uniform""",
    "its result is uninitialized": """
        empty empty_like empty_permuted empty_strided new_empty new_empty_strided resize_ resize_as_""",
    "it has no CPU kernel, so no golden": """
        batch_norm.without_cudnn _efficient_attention_forward _flash_attention_forward jiterator_2inputs_2outputs
        jiterator_4inputs_with_extra_args jiterator_binary jiterator_binary_return_by_ref jiterator_unary""",
    "it takes or gives sparse tensors, which a golden can't hold": "sparse.mm.reduce sparse.sampled_addmm to_sparse",
    "it takes and gives no tensor": "broadcast_shapes",
    "it gives complex32, which numpy lacks": "chalf",
}
LEFT_OUT = {name: reason for reason, names in _REASONS.items() for name in names.split()}

ENTRIES: dict[str, Any] = {}
for _entry in op_db:
    _name = re.sub(r"^(nn\.functional|torch\.ops\.aten|torch)\.", "", _entry.full_name)
    # `T` and `t` would be one file on some file systems, and `unfold` exists twice.
    _taken = _name.lower() in {other.full_name for other in op_db if other is not _entry}
    ENTRIES[(f"nn.{_name}" if _name.islower() else f"Tensor.{_name}") if _taken else _name] = _entry


def samples_of(entry: Any, dtype: torch.dtype) -> Iterator[Any]:
    """Avoids `entry.sample_inputs`, which gives every sample of every op the same seed."""
    for number, sample in enumerate(entry.sample_inputs_func(entry, "cpu", dtype, False)):
        if entry.name == "meshgrid":  # PyTorch takes these from a set, whose order varies between processes
            sample.kwargs["indexing"] = ("ij", "xy")[number % 2]
        yield sample


def graph_of(entry: Any, sample: Any, backward: bool = False) -> Graph:
    operands = sample.input, sample.args, sample.kwargs
    return Graph(lambda first, args, kwargs: entry.op(first, *args, **kwargs), *operands, backward=backward)


def plan_exhaustive(corpus: Corpus, selectors: Sequence[str], write: bool, route: Route | None = None) -> list[Task]:
    if corpus.suite_file(EXHAUSTIVE_SUITE).exists():
        raise InputError(f"{corpus.suite_file(EXHAUSTIVE_SUITE)}: --exhaustive needs this suite's name; rename it")
    groups = [f"{EXHAUSTIVE_SUITE}/{name}" for name in ENTRIES if name not in LEFT_OUT]
    for selector in selectors:
        if not any(may_match_below([selector], group) for group in groups):
            raise no_match(selector, groups)
    wanted = [group for group in groups if may_match_below(selectors, group)]
    return [Task(group, 1, functools.partial(_regen_op, corpus, group, selectors, write, route)) for group in wanted]


def _regen_op(
    corpus: Corpus, group: str, selectors: Sequence[str], write: bool, route: Route | None
) -> list[RegenResult]:
    entry, left_out = ENTRIES[name := group.partition("/")[2]], []
    variants: dict[str, dict[str, Any]] = {}
    for dtype in DType:
        if torch_dtype(dtype) in TORCH_DTYPE_TO_INT and torch_dtype(dtype) in entry.supported_dtypes("cpu"):
            try:
                with quietly(), seeded(f"{group}/{dtype}"), torch.no_grad():
                    found = list(samples_of(entry, torch_dtype(dtype)))
            except Exception as error:
                raise_if_shortage(error)
                left_out.append(RegenResult(f"{group}/{dtype}", left_out=f"OpInfo has no samples: {first_line(error)}"))
            else:
                variants |= {f"{dtype}-{number}": {"sample": sample} for number, sample in enumerate(found)}
    declaration = Declaration(name, lambda sample: graph_of(entry, sample), variants, optional=True)
    ids = case_ids(EXHAUSTIVE_SUITE, declaration)
    wanted = {case_id for case_id in ids if not selectors or any(matches(s, case_id) for s in selectors)}
    source = f"PyTorch's op_db: {entry.full_name}"
    return left_out + regen_declared(corpus, group, declaration, wanted, write, route, source)
