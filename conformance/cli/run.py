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
from pathlib import Path

from msgspec.structs import replace

from conformance.cli import options, output, run_options
from conformance.corpus.layout import open_corpus, writable_corpus
from conformance.engine.coverage import quick_tenth
from conformance.engine.pack import Pack, fitting_configs, open_pack
from conformance.engine.run import RunRequest, RunState, make_report, run_cases
from conformance.engine.shards import take_shard
from conformance.failures.known import KnownFailures
from conformance.iree.toolchain import toolchain_at
from conformance.model.errors import InputError
from conformance.model.target import NO_PRESET, OPT_LEVEL, Config
from conformance.process.current import interruptible
from conformance.report.json_file import read_report
from conformance.report.progress import Progress
from conformance.targets.configs import config_of, named_devices, recorded_as


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_selection(parser)
    add, count = parser.add_argument, options.positive_int
    add("--last-failed", type=Path, metavar="JSON", help="repeat what failed or was not executed in that run")
    add("--quick", action="store_true", help="take the tenth of the selection that covers most ops and codegen choices")
    add("--shard", type=options.shard, metavar="I/N", help="take only the Ith of N even parts; merge joins the results")
    add("--compile-only", action="store_true", help="compile the cases, and execute nothing")
    add("--pack", type=Path, metavar="FILE", help="execute what the pack command compiled; this needs no compiler")
    run_options.add_in_module(parser)
    add("--guard", action="store_true", help="surround each argument with poison, to catch accesses out of its bounds")
    add("--repeat", type=count, metavar="N", help="execute each case N times, and fail it if its results vary")
    add("--maxfail", type=count, metavar="N", help="stop after N unexpected results")
    add("--strict", action="store_true", help="let known failures fail the run too")
    add("--update-known", action="store_true", help="record this run's results in the corpus's runners/known/")
    add("--keep", type=Path, metavar="DIR", help="write each case's IR, module, commands and tensors there")
    add("--scheduler", metavar="ADDRESS", help="spread the work over the Dask cluster of that scheduler")
    output.add_reports(parser)
    run_options.add_run_options(parser)


def execute(args: argparse.Namespace) -> int:
    with open_pack(args.pack) if args.pack else contextlib.nullcontext() as pack:
        request = _request(args, pack)
        with interruptible():
            with Progress(len(request.cases) * len(request.configs)) as progress:
                state = run_cases(request, progress)
            try:
                if args.update_known and state.stopped_by is None:
                    _update_known(request, state)
            finally:
                output.show_results(args, "run", report := make_report(request, state))
        return output.finish_run(args, request, state, report)


def _request(args: argparse.Namespace, pack: Pack | None) -> RunRequest:
    corpus = pack.corpus if pack else open_corpus(args.corpus)
    if args.update_known and not pack:
        writable_corpus(args.corpus)
    if args.in_module and args.keep:
        raise InputError("--in-module does not go with --keep")
    output.check_reports(args, args.last_failed)
    last = read_report(args.last_failed) if args.last_failed else None
    if pack:
        configs = _packed_configs(args, pack)
    elif last and last.configs and not run_options.names_a_config(args):
        setups = [replace(setup, guard=setup.guard or args.guard) for setup in last.configs]
        configs = [config_of(setup, corpus, args.devices, args.emulate) for setup in setups]
    else:
        configs = run_options.configs_from(args, corpus, detect=not (args.compile_only or args.scheduler))
    if args.compile_only:
        run_options.require_compile_step(configs[0], "it takes no --compile-only")
    cases = options.selected(args, corpus)
    if last:
        failed = {result.id for result in last.results if result.status.is_failure or result.not_executed}
        if not (cases := [case for case in cases if case.id in failed]):
            raise InputError(f"{args.last_failed}: {'no selected case' if failed else 'nothing'} failed in that run")
    cases = quick_tenth(cases, corpus, configs[0]) if args.quick else cases
    cases, shard = take_shard(cases, *args.shard) if args.shard else (cases, None)
    module = run_options.module_of(args.in_module, corpus, cases, configs[0])
    return RunRequest(
        corpus=corpus,
        cases=cases,
        configs=configs,
        settings=run_options.settings_from(args, module=module),
        toolchain=toolchain_at(args.iree),
        scheduler=args.scheduler,
        shard=shard,
        strict=args.strict,
        maxfail=args.maxfail,
        keep=args.keep,
        pack=pack,
        is_recording=args.update_known,
    )


def _packed_configs(args: argparse.Namespace, pack: Pack) -> list[Config]:
    """With a pack, --target, --arch, --preset and --opt-level choose among the configurations that the pack holds."""
    unfit = "--corpus --config --compile-flag --frontend --emulate --update-known --scheduler --in-module"
    if flag := options.first_given(args, *unfit.split()):
        raise InputError(f"--pack does not go with {flag}")
    packed = [build.config for build in pack.manifest.builds]
    archs, levels = {arch.partition(":")[0] for arch in args.archs}, {f"{OPT_LEVEL}={o}" for o in args.opt_levels}
    configs = []
    for config in packed:
        chosen = (not archs or config.arch in archs) and (not levels or levels & set(config.flags))
        chosen = chosen and (not args.presets or (config.key.preset or NO_PRESET) in args.presets)
        if chosen and args.target in (None, config.target.name):
            first, *more = named_devices(config.target, args.devices)
            configs.append(replace(config, device=first, more_devices=tuple(more), guard=args.guard))
    if not configs:
        raise InputError(f"{pack.path}: it holds only {', '.join(config.name for config in packed)}")
    if args.compile_only:
        return configs
    fitting = {config.arch for config in fitting_configs(pack, configs, toolchain_at(args.iree))}
    # Only whole archs are left out, and only without --arch. If just one level or preset fails, that is a bug to show.
    return [config for config in configs if archs or config.arch in fitting]


def _update_known(request: RunRequest, state: RunState) -> None:
    """Records the results, and then judges them again against the new record."""
    output.record_as_known(request.corpus, [make_report(request, state)])
    print()
    known, keys = KnownFailures(request.corpus), {setup.name: recorded_as(setup) for setup in state.setups}
    for key, result in state.unjudged.items():
        state.results[key] = known.judge(result, keys[result.config], state.versions.compiler)
