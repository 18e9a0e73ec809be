"""Name the first release of IREE in which a case's verdict changes, whether it broke or was fixed.

Releases are installed with pip into the cache, where each takes about 400 MB and stays for the next time.

examples:
  iree-conformance bisect reported/copy_before_update --from 3.11.0 --to 3.14.0
  iree-conformance bisect reported/gqa_f16 --from 3.11 --to 3.14 --target rocm --compile-only

exit status:
  0  the release was found
  1  both ends give the same verdict
  2  bad usage or bad input, or a release could not be installed
  3  both ends compile, but there was no device to execute on
"""

import argparse
import sys
import textwrap

from conformance.cli import run_options
from conformance.cli.options import add_corpus
from conformance.corpus.layout import open_corpus
from conformance.corpus.selection import select_one
from conformance.corpus.store import read_golden
from conformance.engine.runner import Runner
from conformance.model.errors import InputError
from conformance.model.result import Result, Status
from conformance.process.current import Interrupted, interruptible
from conformance.triage.releases import (
    VerdictChange,
    find_change,
    is_downloaded,
    release_toolchain,
    releases_between,
    verdict,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID")
    add_corpus(parser)
    parser.add_argument("--from", dest="first", required=True, metavar="RELEASE", help="3.11.0 or later")
    parser.add_argument("--to", dest="last", required=True, metavar="RELEASE")
    parser.add_argument("--compile-only", action="store_true", help="execute nothing")
    run_options.add_target(parser)
    run_options.add_settings(parser)


def execute(args: argparse.Namespace) -> int:
    corpus = open_corpus(args.corpus)
    case, config = select_one(corpus, args.id), run_options.config_from(args, corpus)
    if args.iree:
        raise InputError("bisect installs its own releases, so it takes no --iree")
    if case.export_error:
        raise InputError(f"{case.id} could not be exported, which no release of IREE changes")
    if not config.compiles:
        raise InputError(f"the target {config.target.name} does not use IREE")
    golden, settings = read_golden(corpus, case), run_options.settings_from(args, compile_only=args.compile_only)
    results: dict[str, Result] = {}

    def verdict_in(release: str) -> str:
        if not is_downloaded(release):
            print(f"installing IREE {release}", file=sys.stderr)
        try:
            with Runner(config, settings, release_toolchain(release)) as runner:
                result = results[release] = runner.check(case, golden).result
        except InputError as error:
            raise InputError(f"IREE {release}: {error}") from None
        if result.not_executed:  # no verdict, so a change to or from it would be none of IREE's
            raise InputError(f"IREE {release}: {case.id} could not be executed: {result.not_executed}")
        print(f"{release}{' (emulated)' * config.emulated}: {result.signature or verdict(result)}", flush=True)
        return verdict(result)

    try:
        with interruptible():
            releases = releases_between(args.first, args.last)
            change = find_change(releases, verdict_in)
    except Interrupted as interruption:
        return 128 + interruption.signal
    newest, subject = results[releases[-1]], f"{case.id} on {config.name}" if config.emulated else case.id
    if change is None:
        print(f"\n{subject} gives {verdict(newest)} in both {releases[0]} and {releases[-1]}.")
        if newest.status is Status.COMPILED and not args.compile_only:
            print(f"It was not executed: there is no {config.device} device.")
            if config.can_be_emulated:
                print(f"To execute without a GPU: {run_options.emulating_command(args)}")
            return 3
        return 1
    print(f"\n{_conclusion(subject, change, results)}")
    if verdict(newest) != verdict(results[change.after]):
        print(f"It changes again by {releases[-1]}, to {verdict(newest)}; --from {change.after} finds where.")
    return 0


def _conclusion(subject: str, change: VerdictChange, results: dict[str, Result]) -> str:
    before, after = results[change.before], results[change.after]
    how = "changed"
    if after.status is Status.PASS and before.status.is_failure:
        how = "was fixed"
    elif after.status.is_failure and before.status is Status.PASS:
        how = "broke"
    headline = f"{subject} {how} in {change.after}: {verdict(before)} in {change.before}, then {verdict(after)}"
    return f"{headline}\n{textwrap.indent(after.message or before.message, '  ')}".rstrip()
