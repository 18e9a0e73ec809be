"""Every OpInfo sample in every dtype: too many to ship, but within reach of a user's own corpus."""

import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch_mlir.extras.fx_importer import TORCH_DTYPE_TO_INT

from conformance.corpus.layout import Corpus
from conformance.corpus.selection import matches, may_match_below, no_match
from conformance.export.exporter import quietly
from conformance.model.declaration import Declaration
from conformance.model.dtype import DType
from conformance.model.errors import InputError, first_line
from conformance.model.golden import Origin, Route
from conformance.process.shortages import raise_if_shortage
from conformance.reference.tensors import torch_dtype
from conformance.sources.suites.loading import case_ids
from conformance.sources.suites.opinfo import ENTRIES, LEFT_OUT, graph_of, samples
from conformance.sources.suites.regen import EXHAUSTIVE_SUITE, Task
from conformance.sources.suites.renewal import Renewal, renew_declared
from conformance.sources.suites.seeding import seeded

_EXPORTABLE = [dtype for dtype in DType if torch_dtype(dtype) in TORCH_DTYPE_TO_INT]


def plan_exhaustive(corpus: Corpus, selectors: Sequence[str], write: bool, route: Route | None = None) -> list[Task]:
    if corpus.suite_file(EXHAUSTIVE_SUITE).exists():
        raise InputError(f"{corpus.suite_file(EXHAUSTIVE_SUITE)}: --exhaustive needs this suite's name; rename it")
    groups = {f"{EXHAUSTIVE_SUITE}/{name}": name for name in ENTRIES if name not in LEFT_OUT}
    for selector in selectors:
        if not any(may_match_below([selector], group) for group in groups):
            raise no_match(selector, groups)
    return [
        Task(group, 1, functools.partial(_renew, corpus, group, name, selectors, write, route))
        for group, name in groups.items()
        if may_match_below(selectors, group)
    ]


def _renew(
    corpus: Corpus, group: str, name: str, selectors: Sequence[str], write: bool, route: Route | None
) -> list[Renewal]:
    entry = ENTRIES[name]
    variants: dict[str, dict[str, Any]] = {}
    changes = []
    for dtype in _EXPORTABLE:
        if torch_dtype(dtype) in entry.supported_dtypes("cpu"):
            try:
                with quietly(), seeded(f"{group}/{dtype}"), torch.no_grad():
                    found = list(samples(entry, torch_dtype(dtype)))
            except Exception as error:
                raise_if_shortage(error)
                changes.append(Renewal(f"{group}/{dtype}", left_out=f"OpInfo has no samples: {first_line(error)}"))
            else:
                variants |= {f"{dtype}-{number}": {"sample": sample} for number, sample in enumerate(found)}
    declaration = Declaration(name, lambda sample: graph_of(entry, sample), variants, optional=True)
    ids = case_ids(EXHAUSTIVE_SUITE, declaration)
    wanted = {case_id for case_id in ids if not selectors or any(matches(s, case_id) for s in selectors)}
    source = Origin.IMPORTED, f"PyTorch's op_db: {entry.full_name}"
    return changes + renew_declared(corpus, group, declaration, wanted, write, source, route)
