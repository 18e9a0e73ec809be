"""Find the first release of IREE in which a case broke, was fixed or began to fail in another way.

Each release is installed with pip into the cache, where it takes about 400 MB and stays for the next time.

examples:
  iree-conformance bisect reported/copy_before_update --from 3.11.0 --to 3.14.0
  iree-conformance bisect reported/gqa_f16 --from 3.11 --to 3.14 --target rocm --compile-only

exit status:
  0  the release was found
  1  both releases give the same verdict
  2  bad usage or bad input, or a release could not be installed
  3  both releases compile the case, but there was no device to execute on
"""

import argparse
import sys
import textwrap

from conformance.cli import options, output, run_options
from conformance.corpus.layout import open_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from conformance.engine.runner import Runner
from conformance.model.errors import InputError
from conformance.model.result import Result, Status
from conformance.process.current import interruptible
from conformance.triage.releases import find_change, is_downloaded, release_toolchain, releases_between, verdict


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("id", metavar="ID", help="the case to run")
    options.add_corpus(parser)
    add("--from", dest="first", required=True, metavar="RELEASE", help="the older release, which is 3.11.0 or later")
    add("--to", dest="last", required=True, metavar="RELEASE", help="the newer release")
    add("--compile-only", action="store_true", help="compile the case, and execute nothing")
    run_options.add_run_options(parser)


def execute(args: argparse.Namespace) -> int:
    corpus = open_corpus(args.corpus)
    case, config = select_one(corpus, args.id), run_options.config_from(args, corpus)
    if args.iree:
        raise InputError("bisect installs its own releases, so it takes no --iree")
    if case.export_error:
        raise InputError(f"{case.id} could not be exported, and no release of IREE changes that")
    run_options.require_compile_step(config, "it does not use IREE")
    golden, settings = read_golden(corpus, case), run_options.settings_from(args)
    results: dict[str, Result] = {}

    def verdict_in(release: str) -> str:
        if not is_downloaded(release):
            print(f"installing IREE {release}", file=sys.stderr)
        try:
            with Runner(config, settings, release_toolchain(release)) as runner:
                result = results[release] = runner.check(case, golden).result
        except InputError as error:
            raise InputError(f"IREE {release}: {error}") from None
        if result.not_executed:  # this is no verdict, so it must not pass for a change in IREE
            raise InputError(f"IREE {release}: {case.id} could not be executed: {result.not_executed}")
        print(f"{release}{' (emulated)' * config.emulated}: {result.signature or verdict(result)}", flush=True)
        return verdict(result)

    with interruptible():
        releases = releases_between(args.first, args.last)
        change = find_change(releases, verdict_in)
    newest, subject = results[releases[-1]], f"{case.id} on {config.name}" if config.emulated else case.id
    if change is None:
        print(f"\n{subject} gives {verdict(newest)} in both {releases[0]} and {releases[-1]}.")
        if newest.status is not Status.COMPILED or args.compile_only:
            return 1
        print(f"It was not executed: there is no {config.device} device.")
        if config.can_be_emulated:
            print(output.emulation_hint(args))
        return 3
    before, after = results[change.before], results[change.after]
    how = "broke" if before.status is Status.PASS and after.status.is_failure else "changed"
    how = "was fixed" if before.status.is_failure and after.status is Status.PASS else how
    headline = f"{subject} {how} in {change.after}: {verdict(before)} in {change.before}, then {verdict(after)}"
    print(f"\n{headline}\n{textwrap.indent(after.message or before.message, '  ')}".rstrip())
    if verdict(newest) != verdict(after):
        print(f"It changes again by {releases[-1]}, to {verdict(newest)}; --from {change.after} finds where.")
    return 0
