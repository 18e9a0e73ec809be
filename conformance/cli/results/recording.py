"""What `--update-known` does and prints, for `run` and for `merge`."""

from collections.abc import Sequence

from conformance.cli.options.common import warn
from conformance.corpus.layout import Corpus
from conformance.corpus.selection import select
from conformance.failures.known_files import known_folder
from conformance.failures.known_update import update_known
from conformance.model.errors import InputError
from conformance.model.result import Report
from conformance.report.wording import plural


def record_reports(corpus: Corpus, reports: Sequence[Report]) -> None:
    ids = {case.id for case in select(corpus)}
    reported = {result.id for report in reports for result in report.results}
    if foreign := reported - ids:
        if foreign == reported:
            raise InputError(
                f"{corpus.root} has none of these cases, such as {min(foreign)}; name theirs with --corpus"
            )
        warn([f"{plural(len(foreign), 'case')} left out for not being in the corpus, such as {min(foreign)}"])
    added, changed, removed, unseen, unexplained = update_known(corpus, reports, ids.__contains__)
    print(f"{known_folder(corpus)}: {len(added)} entries added, {len(changed)} changed, {len(removed)} removed")
    for signature in removed:
        print(f"  removed '{signature}'")
    for signature in unexplained:
        print(f"  no cause covers '{signature}'")
    for cause in unseen:
        print(f"  the cause '{cause.name}' is kept, but has no case left: {cause.reason} {cause.upstream}".rstrip())
