"""The HTML report, in one file that needs no network. The scripts in `page/` draw it from the JSON that is made here.

Text from a run reaches the document only through text nodes. The content security policy is a second guard: it
allows no request, and no script except ours.
"""

import base64
import collections
import gzip
import hashlib
import json
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path
from string import Template
from typing import Any

import msgspec

from conformance.model.case import group_of
from conformance.model.result import Result, Status
from conformance.model.tensor import DType
from conformance.report.grouping import Column, grouped, spills
from conformance.report.wording import advice, reduce_command, signature_of

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = "data search history scrolling widgets detail scores causes views main".split()  # in the order of loading
_DETAILS_PER_BLOCK = 256
_DTYPE_NICKNAMES = {
    DType.F16: ["half"],
    DType.BF16: ["bfloat"],
    DType.F32: ["single", "torch.float"],  # a bare "float" or "int" is a word in signatures
    DType.F64: ["double"],
    DType.I16: ["short"],
    DType.I32: ["torch.int"],
    DType.I64: ["long"],
    DType.C64: ["cfloat", "complex"],
    DType.C128: ["cdouble", "complex"],
}


class _Indices(dict[Hashable, int]):
    """Numbers each distinct value, so that it is stored once."""

    def __missing__(self, value: Hashable) -> int:
        self[value] = len(self)
        return self[value]


def html(columns: Sequence[Column]) -> str:
    script = "".join((_PAGE / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    return Template((_PAGE / "page.html").read_text("utf-8")).substitute(
        style=(_PAGE / "page.css").read_text("utf-8"),
        script=script,
        script_hash=_base64(hashlib.sha256(script.encode()).digest()),
        data=json.dumps(_data(columns), separators=(",", ":")).replace("<", "\\u003c"),
    )


def main_dtype(result: Result) -> str:
    """The dtype that a case is about: the dtype in its variant's name, or else its first dtype other than bool."""
    named = set(result.id.rpartition("/")[2].split("-"))
    dtypes = result.dtypes or [str(dtype) for dtype in DType if str(dtype) in named]  # an export error has no graph
    return min(dtypes, key=lambda dtype: (dtype not in named, dtype == "bool"), default="none")


def _blamed_ops(result: Result) -> tuple[str, ...]:
    """The rows of the op map that a result counts in. A result with no ops counts under its function."""
    return result.blamed_ops or result.ops or (group_of(result.id),)


def _data(columns: Sequence[Column]) -> dict[str, Any]:
    """Rows hold indices into `texts`. The details in a result's panel are compressed, in blocks read on demand."""
    texts, op_sets = _Indices({"": 0}), _Indices()
    rows, details = [], []
    everything = [result for column in columns for result in column.results]
    groups = (group for known in (True, False) for group in grouped(r for r in everything if r.known is known))
    titles = {id(result): group.title for group in groups for result in group.results}
    placed = [(result, number, column) for number, column in enumerate(columns) for result in column.results]
    for result, number, column in sorted(placed, key=lambda item: item[0].id):
        detail = _detail(result)
        details += [detail] if detail else []
        strict, known_failure = column.report.strict, result.known and result.status.is_failure
        flags = map(int, [known_failure, result.is_unexpected(strict), result.is_unchecked(strict), spills(result)])
        links = [number, op_sets[result.ops], op_sets[_blamed_ops(result)], len(details) - 1 if detail else -1]
        rows.append([*(texts[word or ""] for word in _words(result, titles.get(id(result)))), *flags, *links])
    blocks = [details[start : start + _DETAILS_PER_BLOCK] for start in range(0, len(details), _DETAILS_PER_BLOCK)]
    return {
        "columns": [_column(column) for column in columns],
        "statuses": [status.value for status in Status],
        "dtypes": _commonest_dtypes(result for result, _, _ in placed),
        "dtypeWords": _dtype_words(),
        "texts": list(texts),
        "opSets": list(op_sets),
        "rows": rows,
        "detailsPerBlock": _DETAILS_PER_BLOCK,
        "details": [_base64(gzip.compress(json.dumps(block).encode(), 6, mtime=0)) for block in blocks],
    }


def _commonest_dtypes(results: Iterable[Result]) -> list[str]:
    """The order of the op map's columns, of which a narrow window shows only the first few."""
    counts = collections.Counter(map(main_dtype, results))
    return sorted(counts, key=lambda dtype: (dtype == "none", -counts[dtype], dtype))


def _dtype_words() -> dict[str, list[str]]:
    """Maps each word that people search with to the dtypes that it stands for."""
    meanings = collections.defaultdict(list)
    for dtype in DType:
        words = {str(dtype), dtype.long_name, dtype.mlir.lower(), *_DTYPE_NICKNAMES.get(dtype, [])}
        if dtype.long_name.startswith("float"):
            width, _, layout = dtype.long_name.removeprefix("float").partition("_")
            words |= {f"f{width}", f"fp{width}", f"float{width}", layout, layout.partition("fn")[0]} - {""}
        for word in sorted(words):
            meanings[word].append(str(dtype))
    return meanings


def _words(result: Result, group: str | None) -> list[str | None]:
    """The texts of a row, in the order in which `page/data.js` reads them."""
    failed = result.status.is_failure
    return [
        result.id,
        result.status.value,
        result.change.value if result.change else None,
        main_dtype(result),
        signature_of(result) if failed else None,
        group,
        result.cause,
        result.reason,
        result.upstream,
        result.message,
        result.doc,
        result.blind,
        "\n".join(result.diagnostics),
    ]


def _column(column: Column) -> dict[str, Any]:
    report = column.report
    return {
        "label": column.label,
        "executed": column.executed,
        "caveats": column.caveats,
        "stopped": {"ran": len(report.results), "selected": report.selected} if report.partial else None,
        "setup": msgspec.to_builtins(column.setup),
        "versions": msgspec.to_builtins(report.versions),
        "started": report.started,
        "seconds": report.seconds,
    }


def _detail(result: Result) -> dict[str, Any]:
    in_batch = [f"In a module shared with other cases: {result.batch_failure}"] if result.batch_failure else []
    mismatch = result.mismatch
    fields = {
        "notes": [*advice(result), *result.notes, *in_batch],
        "repeat": result.command,
        "reduce": reduce_command(result),
        "kernels": "\n".join(map(str, result.kernels)),
        "dispatches": "\n".join(map(str, result.dispatches)) if result.status.is_failure else None,
        "ir": result.ir,
        "picture": mismatch and mismatch.picture and [mismatch.tensor, mismatch.type, mismatch.picture],
    }
    return {name: value for name, value in fields.items() if value}


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
