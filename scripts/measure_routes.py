"""Finds the export routes that avoid each op that has no lowering, and writes conformance/failures/routes.json.

    pip install iree-turbine
    python scripts/measure_routes.py

For each `unsupported` signature that llvm-cpu is known to have, the case with the fewest ops is exported by each route
and then run. A pass that proves little does not count.
"""

import argparse
import functools
import os
from importlib import metadata

import msgspec
import torch

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens
from conformance.engine.runner import Runner
from conformance.failures.diagnosis import ROUTES_FILE, RouteTable
from conformance.failures.known import KnownFailures
from conformance.model.case import Route
from conformance.model.result import Status
from conformance.oracle.blindness import blind_spot
from conformance.process.pool import Lost, map_forked
from conformance.reference.undefined import NoGolden
from conformance.report.progress import Progress
from conformance.sources.generate import generate
from conformance.sources.regen import case_ids, load_suite
from conformance.targets.configs import make_config
from conformance.targets.settings import Settings


def examples(corpus, config):
    cases, goldens, by_signature = {case.id: case for case in select(corpus)}, Goldens(corpus), {}
    for failure in KnownFailures(corpus).all_failures:
        if failure.config == config.key and failure.status is Status.UNSUPPORTED:
            by_signature.setdefault(failure.signature, []).append(cases[failure.case])

    def rank(case):
        return bool(blind_spot(goldens(case).calls)), len(case.ops), "/f32" not in case.id, case.id

    return {signature: min(found, key=rank).id for signature, found in sorted(by_signature.items())}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    jobs, corpus, config = parser.parse_args().jobs, builtin_corpus(), make_config("llvm-cpu")
    versions = [
        f"{name} {metadata.version(name)}" for name in ("torch", "torch-mlir", "iree-turbine", "iree-base-compiler")
    ]
    chosen, builders = examples(corpus, config), {}
    for suite in corpus.declared_suites():
        for declaration in load_suite(corpus.suite_file(suite)).values():
            for case_id, variant in case_ids(suite, declaration).items():
                builders[case_id] = functools.partial(declaration.build, **declaration.variants[variant])

    def export(task):
        signature, route = task
        try:
            return generate(chosen[signature], builders[chosen[signature]], "", route=route)
        except NoGolden:
            return None

    torch.set_num_threads(1)
    tasks, exported = [(signature, route) for signature in chosen for route in Route if route is not Route.DEFAULT], {}
    with Progress(len(tasks), "exports") as progress:
        for task, made in map_forked(export, tasks, jobs, ordered=True):
            progress.done += 1
            if made and not isinstance(made, Lost) and made.golden and task[0].split()[-1] not in made.case.ops:
                exported[task] = made.case, made.golden
    passing = {}
    with Runner(config, Settings(jobs=jobs)) as runner:
        for (signature, route), outcome in zip(exported, runner.check_all([*exported.values()]), strict=True):
            if outcome.result.status is Status.PASS and not outcome.result.blind:
                passing.setdefault(signature, (chosen[signature], []))[1].append(route)
    text = msgspec.json.encode(RouteTable(1, ", ".join(versions), len(chosen), passing))
    ROUTES_FILE.write_bytes(text.replace(b'"unsupported:', b'\n  "unsupported:') + b"\n")
    print(f"{len(passing)} of {len(chosen)} signatures pass by some route")


if __name__ == "__main__":
    main()
