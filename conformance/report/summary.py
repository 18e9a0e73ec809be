"""The text that ends a run. What needs attention comes last, so that it stays on the screen."""

import collections
import textwrap
from collections.abc import Iterator, Sequence

from conformance.model.result import Change, Report, Result, Status
from conformance.model.target import isa_of
from conformance.report.grouping import Group, grouped
from conformance.report.wording import GREEN, RED, YELLOW, advice, borrowings, listed, painted, plural, signature_of

_IDS_SHOWN = 4
_LINES_SHOWN = 12
_ROW_WIDTH = 110
_CAUSES_IN_FULL = 3  # with more known causes than this, each gets only a line


def summary(report: Report, verbose: bool = False, colour: bool = False) -> str:
    def paint(text: str, code: int) -> str:
        return painted(text, code if colour else None)

    def section(title: str, rows: Sequence[str]) -> str:
        limit = None if verbose else _LINES_SHOWN
        shown = [*rows[:limit], *([f"and {len(rows) - limit:,} more"] if limit and len(rows) > limit else [])]
        return "\n".join([title, *(textwrap.indent(row, "  ") for row in shown)]) if rows else ""

    results, strict = report.results, report.strict
    known = grouped(result for result in results if result.known and not strict)
    unexpected = grouped(result for result in results if result.known and strict)
    unexpected += grouped(result for result in results if not result.known)
    if verbose or len(known) <= _CAUSES_IN_FULL:
        sections = [_in_full(group, paint("known", YELLOW), report, verbose) for group in known]
    else:
        rows = [f"{len(group.results):5,}  {_with_reason(group)}" for group in known]
        sections = [section(paint("Known failures", YELLOW) + " (--verbose shows them in full)", rows)]

    named = [(_name(result, report), result) for result in results]
    passed = [(name, r) for name, r in named if not r.status.is_failure and r.change is not Change.FIXED]
    kernels = [(f"{name}: {kernel}", kernel.spills) for name, r in named for kernel in r.kernels]
    notes = [f"{r.id}: {note}" for _, r in passed if not r.not_executed for note in r.notes]
    rewritten = [f"{name}: {', '.join(r.rewritten)}" for name, r in named if r.rewritten]
    blind = [f"{name}: {r.blind}" for name, r in named if r.blind and verbose]
    excused = [f"{name}: {r.not_executed}" for name, r in named if r.not_executed and not r.is_unchecked(strict)]
    spilling = [row for row, spills in sorted(kernels, key=lambda pair: -pair[1]) if spills]
    warnings = [f"{name}: {line}" for name, r in passed for line in r.diagnostics if verbose or "error: " in line]
    in_batch = [f"{r.id}: {r.batch_failure}" for r in results if r.batch_failure and not r.status.is_failure]
    unchecked = [f"{name}: {r.not_executed}" for name, r in named if r.is_unchecked(strict)]
    fixed = [f"{r.id}: {r.notes[-1]}" for r in results if r.change is Change.FIXED]
    sections += [
        section("Notes", notes),
        section("Ops that were rewritten, since they had no lowering", rewritten),
        section(paint("Passes that prove little", YELLOW), blind),
        section(paint("Compiled but not executed, as recorded", YELLOW), excused),
        section("Kernels", [row for row, _ in kernels if verbose]),
        section("Dispatches", [f"{name}: {each}" for name, r in named if verbose for each in r.dispatches]),
        section(paint("Warning: kernels that spill registers", YELLOW), spilling),
        section(paint("Warning: iree-compile exited 0, but said", YELLOW), warnings),
        section(paint("Warning: trouble only in a module shared with other cases", YELLOW), in_batch),
        section(paint("NOT CHECKED: compiled, but could not be executed", RED), unchecked),
        section(paint("Known failures that now pass", RED) + " (--update-known drops them)", fixed),
        *(_in_full(group, paint(_label(group), RED), report, verbose) for group in unexpected),
    ]
    totals = paint(_totals(report), {0: GREEN, 1: RED}.get(report.exit_status, YELLOW))
    return "\n\n".join([*filter(None, sections), "\n".join([*_context(report), totals])])


def _with_reason(group: Group) -> str:
    reason = group.example.cause and group.example.reason
    return textwrap.shorten(f"{group.title}: {reason}", _ROW_WIDTH, placeholder="...") if reason else group.title


def _label(group: Group) -> str:
    changes = {result.change for result in group.results}
    return "NEW" if Change.NEW in changes else "CHANGED" if Change.CHANGED in changes else "KNOWN"


def _name(result: Result, report: Report) -> str:
    return f"{result.id} [{result.config}]" if len(report.configs) > 1 else result.id


def _in_full(group: Group, label: str, report: Report, verbose: bool) -> str:
    example = group.example
    lines = [f"{label} {group.title} ({plural(len(group.results), 'case')})", f"  {_name(example, report)}"]
    lines += [textwrap.indent(example.message, "    "), *(f"  {note}" for note in (*advice(example), *example.notes))]
    signatures = sorted({*map(signature_of, group.results)})
    others = [_name(result, report) for result in group.results if result is not example]
    details = [
        *(("signature", name) for name in signatures if not group.title.startswith(name)),
        ("reason", example.reason),
        ("upstream", example.upstream),
        ("repeat", example.command),
        ("also", listed(others, None if verbose else _IDS_SHOWN)),
    ]
    return "\n".join([*lines, *(f"  {title}: {text}" for title, text in details if text)])


def _context(report: Report) -> Iterator[str]:
    """The lines above the totals, which say where each configuration was executed."""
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
