"""Compile cases with IREE, execute them and compare every result with eager PyTorch's.

examples:
  iree-conformance run regressions
  iree-conformance run --quick --iree ~/iree-build
  iree-conformance run --op softmax --dtype bf16 --json results.json
  iree-conformance run regressions --target rocm --emulate
  iree-conformance run regressions --target rocm --emulate --arch mi300x --preset fusilli
  iree-conformance run --target rocm --arch gfx1100 --compile-only
  iree-conformance run --target rocm --device 0,1 --opt-level O0 --opt-level O3 --guard
  iree-conformance run --pack mi300.pack
  iree-conformance run reported/masked_row_bool --keep kept

exit status:
  0  everything is as expected, known failures included
  1  a failure is new, or a known one has changed or now passes
  2  bad usage or bad input, or the machine ran short of memory or disk space
  3  nothing new failed, but a case compiled and was not executed, as when there is no device
"""

import argparse
import contextlib
import sys
from pathlib import Path

import msgspec

from conformance.cli import run_options
from conformance.cli.options import add_filters, add_selectors, positive_int, selected
from conformance.cli.output import add_reports, check_reports, record_reports, write_reports
from conformance.corpus.files import require_writable
from conformance.corpus.layout import open_corpus, writable_corpus
from conformance.engine.coverage import quick_tenth
from conformance.engine.pack import Pack, fitting_configs, open_pack
from conformance.engine.run import RunRequest, RunState, make_report, run_cases
from conformance.engine.shards import take_shard
from conformance.failures.known import KnownFailures
from conformance.model.errors import InputError
from conformance.model.target import NO_PRESET, Config
from conformance.process.current import Interrupted, interruptible
from conformance.report.json_file import read_report, write_report
from conformance.report.progress import Progress
from conformance.report.summary import summary
from conformance.targets.archs import recorded_as
from conformance.targets.configs import config_of, named_devices


def configure(parser: argparse.ArgumentParser) -> None:
    add_selectors(parser)
    add_filters(parser)
    add = parser.add_argument
    add("--last-failed", type=Path, metavar="JSON", help="only what failed or was not executed there, on its target")
    add("--quick", action="store_true", help="only about a tenth of the selection, chosen by what it covers")
    add("--shard", type=run_options.shard, metavar="I/N", help="only the Ith of N even parts; see merge")
    add("--compile-only", action="store_true", help="execute nothing")
    add("--pack", type=Path, metavar="FILE", help="execute what the pack command compiled, with no compiler")
    run_options.add_module(parser)
    add("--guard", action="store_true", help="surround arguments with poison, and fail access out of their bounds")
    add("--repeat", type=positive_int, default=1, metavar="N", help="execute N times, and fail results that vary")
    add("--maxfail", type=positive_int, metavar="N", help="stop after N unexpected results")
    add("--strict", action="store_true", help="let known failures fail the run too")
    add("--update-known", action="store_true", help="record this run's results in the corpus's runners/known/")
    add("--json", type=Path, metavar="FILE", help="write every result there")
    add("--keep", type=Path, metavar="DIR", help="write each case's IR, module, commands and tensors there")
    add("-v", "--verbose", action="store_true", help="show every known failure, id, GPU kernel and dispatch")
    add("--scheduler", metavar="ADDRESS", help="spread the work over the Dask cluster of that scheduler")
    add_reports(parser)
    run_options.add_target(parser)
    run_options.add_settings(parser)


def execute(args: argparse.Namespace) -> int:
    with open_pack(args.pack) if args.pack else contextlib.nullcontext() as pack:
        return _run(args, _request(args, pack))


def _run(args: argparse.Namespace, request: RunRequest) -> int:
    with interruptible():
        with Progress(len(request.cases) * len(request.configs)) as progress:
            record = run_cases(request, progress)
        try:
            if args.update_known and record.stopped_by is None:
                _update_known(request, record)
        finally:
            report = make_report(request, record)
            try:  # neither a closed pipe nor a full disk may cost both forms of the results
                if args.json:
                    write_report(args.json, report)
                write_reports(args, {"run": report})
            finally:
                print(summary(report, args.verbose, run_options.wants_colour()))
    begun = zip(report.configs, request.configs, strict=False)
    if not args.pack and any(setup.no_device and config.can_be_emulated for setup, config in begun):
        print(f"to execute without a GPU: {run_options.emulating_command(args)}")
    for warning in record.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if isinstance(record.stopped_by, InputError):
        raise record.stopped_by
    return 128 + record.stopped_by.signal if isinstance(record.stopped_by, Interrupted) else report.exit_status


def _request(args: argparse.Namespace, pack: Pack | None) -> RunRequest:
    corpus = pack.corpus if pack else open_corpus(args.corpus)
    if args.update_known and not pack:
        writable_corpus(args.corpus)
    if args.json:
        require_writable(args.json)
    check_reports(args, args.json, args.last_failed)
    last = read_report(args.last_failed) if args.last_failed else None
    if pack:
        configs = _packed_configs(args, pack)
    elif last and last.configs and not run_options.chooses_code(args):
        setups = [msgspec.structs.replace(setup, guard=setup.guard or args.guard) for setup in last.configs]
        configs = [config_of(setup, corpus, args.devices, args.emulate) for setup in setups]
    else:
        configs = run_options.configs_from(args, corpus, detect=not (args.compile_only or args.scheduler))
    if args.compile_only and not configs[0].compiles:
        raise InputError(f"the target {configs[0].target.name} has no compile step, so it takes no --compile-only")
    cases = selected(args, corpus)
    if last:
        failed = {result.id for result in last.results if result.status.is_failure or result.not_executed}
        if not (cases := [case for case in cases if case.id in failed]):
            raise InputError(f"{args.last_failed}: {'no selected case' if failed else 'nothing'} failed in that run")
    cases = quick_tenth(cases, corpus, configs[0]) if args.quick else cases
    cases, shard = take_shard(cases, *args.shard) if args.shard else (cases, None)
    settings = run_options.settings_from(args, repeat=args.repeat, compile_only=args.compile_only)
    if args.in_module and (args.keep or pack):
        raise InputError(f"--in-module does not go with {'--pack' if pack else '--keep'}")
    module = run_options.module_of(args.in_module, corpus, cases, configs[0])
    return RunRequest(
        corpus=corpus,
        cases=cases,
        configs=configs,
        settings=msgspec.structs.replace(settings, module=module),
        toolchain=run_options.toolchain_from(args),
        scheduler=args.scheduler,
        shard=shard,
        strict=args.strict,
        maxfail=args.maxfail,
        keep=args.keep,
        pack=pack,
        is_recording=args.update_known,
    )


def _packed_configs(args: argparse.Namespace, pack: Pack) -> list[Config]:
    """The options that choose code choose among the pack's configurations."""
    for option in ("corpus", "config", "compile_flags", "frontend", "emulate", "update_known", "scheduler"):
        if getattr(args, option):
            raise InputError(f"--pack does not go with --{option.replace('_', '-').replace('flags', 'flag')}")
    packed = [build.config for build in pack.manifest.builds]
    archs, levels = {arch.partition(":")[0] for arch in args.archs}, {*map(run_options.level_flag, args.opt_levels)}
    configs = []
    for config in packed:
        chosen = (not archs or config.arch in archs) and (not levels or levels & set(config.flags))
        chosen = chosen and (not args.presets or (config.key.preset or NO_PRESET) in args.presets)
        if chosen and args.target in (None, config.target.name):
            first, *more = named_devices(config.target, args.devices)
            configs.append(msgspec.structs.replace(config, device=first, more_devices=tuple(more), guard=args.guard))
    if not configs:
        raise InputError(f"{pack.path}: it holds only {', '.join(config.name for config in packed)}")
    if args.compile_only:
        return configs
    fitting = {config.arch for config in fitting_configs(pack, configs, run_options.toolchain_from(args))}
    # Only an arch that was not asked for is left out. Trouble at one level or under one preset is a finding.
    return [config for config in configs if archs or config.arch in fitting]


def _update_known(request: RunRequest, record: RunState) -> None:
    """Then judges the results again, against what it wrote."""
    record_reports(request.corpus, [make_report(request, record)])
    print()
    known, keys = KnownFailures(request.corpus), {setup.name: recorded_as(setup) for setup in record.setups}
    for key, result in record.unjudged.items():
        record.results[key] = known.judge(result, keys[result.config], record.versions.compiler)
