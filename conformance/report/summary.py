"""The text that ends a run. What needs attention comes last, where the eye is."""

import collections
import textwrap
from collections.abc import Iterator, Sequence

from conformance.model.result import Change, Report, Result, Status
from conformance.model.target import isa_of
from conformance.report.grouping import Group, grouped, signature_of
from conformance.report.wording import advice, borrowings, plural

_IDS_SHOWN = 4
_LINES_SHOWN = 12
_ROW_WIDTH = 110
_DETAILED = 3  # so few known causes are shown in full


def summary(report: Report, verbose: bool = False, colour: bool = False) -> str:
    def paint(text: str, code: int) -> str:
        return f"\x1b[1;{code}m{text}\x1b[0m" if colour else text

    results, limit = report.results, None if verbose else _LINES_SHOWN
    known = grouped(result for result in results if result.known and not report.strict)
    unexpected = grouped(result for result in results if result.known and report.strict)
    unexpected += grouped(result for result in results if not result.known)
    sections = []
    if verbose or len(known) <= _DETAILED:
        sections += ["\n".join(_cause(cause, paint("known", 33), report, verbose)) for cause in known]
    else:
        rows = [f"{len(cause.results):5,}  {_with_reason(cause)}" for cause in known]
        sections.append(_section(paint("Known failures", 33) + " (--verbose shows them in full)", rows, limit))
    noted = [result for result in results if not result.status.is_failure and result.change is not Change.FIXED]
    sections.append(_section("Notes", [f"{r.id}: {n}" for r in noted if not r.not_executed for n in r.notes], limit))
    rows = [f"{_name(result, report)}: {', '.join(result.rewritten)}" for result in results if result.rewritten]
    sections.append(_section("Ops that were rewritten, since they had no lowering", rows, limit))
    blind = [f"{_name(result, report)}: {result.blind}" for result in results if result.blind and verbose]
    sections.append(_section(paint("Passes that prove little", 33), blind, None))
    excused = [r for r in results if r.not_executed and not r.is_unchecked(report.strict)]
    rows = [f"{_name(result, report)}: {result.not_executed}" for result in excused]
    sections.append(_section(paint("Compiled but not executed, as recorded", 33), rows, limit))
    kernels = [(f"{_name(result, report)}: {kernel}", kernel) for result in results for kernel in result.kernels]
    sections.append(_section("Kernels", [row for row, _ in kernels if verbose], None))
    dispatches = (f"{_name(result, report)}: {each}" for result in results for each in result.dispatches)
    sections.append(_section("Dispatches", [*dispatches] if verbose else [], None))
    spilling = [row for row, kernel in sorted(kernels, key=lambda pair: -pair[1].spills) if kernel.spills]
    sections.append(_section(paint("Warning: kernels that spill registers", 33), spilling, limit))
    said = [f"{_name(r, report)}: {line}" for r in noted for line in r.diagnostics if verbose or "error: " in line]
    sections.append(_section(paint("Warning: iree-compile exited 0, but said", 33), said, limit))
    in_batch = [f"{r.id}: {r.batch_failure}" for r in results if r.batch_failure and not r.status.is_failure]
    sections.append(_section(paint("Warning: trouble only in a module shared with other cases", 33), in_batch, limit))
    rows = [f"{_name(r, report)}: {r.not_executed}" for r in results if r.is_unchecked(report.strict)]
    sections.append(_section(paint("NOT CHECKED: compiled, but could not be executed", 31), rows, limit))
    fixed = [f"{result.id}: {result.notes[-1]}" for result in results if result.change is Change.FIXED]
    sections.append(_section(paint("Known failures that now pass", 31) + " (--update-known drops them)", fixed, limit))
    sections += ["\n".join(_cause(cause, paint(_label(cause), 31), report, verbose)) for cause in unexpected]
    failed = report.exit_status == 1
    ending = [*_context(report), paint(_totals(report), 31 if failed else 33 if report.exit_status else 32)]
    return "\n\n".join([*filter(None, sections), "\n".join(ending)])


def _with_reason(cause: Group) -> str:
    reason = cause.example.cause and cause.example.reason
    return textwrap.shorten(f"{cause.title}: {reason}", _ROW_WIDTH, placeholder="...") if reason else cause.title


def _label(cause: Group) -> str:
    changes = {result.change for result in cause.results}
    return "NEW" if Change.NEW in changes else "CHANGED" if Change.CHANGED in changes else "KNOWN"


def _section(title: str, rows: Sequence[str], limit: int | None) -> str:
    shown = [*rows[:limit], *([f"and {len(rows) - limit:,} more"] if limit and len(rows) > limit else [])]
    return "\n".join([title, *(textwrap.indent(row, "  ") for row in shown)]) if rows else ""


def _name(result: Result, report: Report) -> str:
    return f"{result.id} [{result.config}]" if len(report.configs) > 1 else result.id


def _cause(cause: Group, label: str, report: Report, verbose: bool) -> Iterator[str]:
    example = cause.example
    yield f"{label} {cause.title} ({plural(len(cause.results), 'case')})"
    yield f"  {_name(example, report)}"
    yield textwrap.indent(example.message, "    ")
    yield from (f"  {note}" for note in (*advice(example), *example.notes))
    signatures = sorted({*map(signature_of, cause.results)})
    yield from (f"  signature: {name}" for name in signatures if not cause.title.startswith(name))
    for title, text in (("reason", example.reason), ("upstream", example.upstream), ("repeat", example.command)):
        if text:
            yield f"  {title}: {text}"
    if others := [_name(result, report) for result in cause.results if result is not example]:
        shown = others if verbose else others[:_IDS_SHOWN]
        more = f" and {len(others) - len(shown):,} more" if len(others) > len(shown) else ""
        yield f"  also: {', '.join(shown)}{more}"


def _context(report: Report) -> Iterator[str]:
    for setup in report.configs:
        where = f"executed on {setup.device} ({setup.device_name})" if setup.device_name else "nothing was executed"
        if setup.no_device:
            where += f", because there is no {setup.device} device: {' '.join(setup.no_device.split())}"
            if not setup.config_file:
                named = f" --device {setup.device}" if ":" in setup.device else ""
                where += f"\n  for a fix: iree-conformance doctor --target {setup.target}{named}"
        elif setup.emulated and setup.device_name:
            where = f"executed on the emulator, behind IREE's {setup.device} driver, and on no GPU"
        elif setup.arch and setup.device_arch not in ("", isa_of(setup.arch)):
            where += f", which is {setup.device_arch} and takes code for {setup.arch}"
        elif setup.device_arch:
            where += f", which is {setup.device_arch}"
        yield f"{setup.name}{f', IREE {report.versions.compiler}' if report.versions.compiler else ''}: {where}"
        yield from (f"  {line}" for line in borrowings(r for r in report.results if r.config == setup.name))
    if kernels := [kernel for result in report.results for kernel in result.kernels]:
        registers, shared = max(k.registers for k in kernels), max(k.shared_bytes for k in kernels)
        most = f"at most {registers} registers and {shared:,} B of shared memory"
        yield f"{plural(len(kernels), 'kernel')}: {most}, {sum(k.spills > 0 for k in kernels):,} with spills"
    if report.partial:
        yield f"Partial results: {len(report.results):,} of {report.selected:,}, stopped by {report.stopped_by}"


def _totals(report: Report) -> str:
    results = report.results
    counts = collections.Counter(result.status for result in results)
    failures = [result for result in results if result.status.is_failure]
    known = sum(result.known for result in failures)
    parts = [f"{counts[Status.PASS]:,} passed"]
    if compiled := counts[Status.COMPILED]:
        parts.append(f"{compiled:,} compiled but not executed")
    if failures:
        statuses = ", ".join(f"{counts[s]:,} {s.value}" for s in Status if s.is_failure and counts[s])
        parts.append(f"{len(failures):,} failed ({statuses}): {known:,} known, {len(failures) - known:,} new")
    blind = sum(result.blind is not None for result in results)
    little = f"; {blind:,} of the passes {'proves' if blind == 1 else 'prove'} little" if blind else ""
    shard = f" of shard {report.shard.index}/{report.shard.count}" if report.shard else ""
    cases = f"{len(results):,} of {plural(report.selected, 'case')}" if report.partial else plural(len(results), "case")
    return f"{cases}{shard} in {report.seconds:.1f} s: {', '.join(parts)}{little}"
