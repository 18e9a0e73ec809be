"""Measures which codegen choices each built-in case reaches on a target, and writes runners/coverage/TARGET.json.

`run --quick` chooses by that table, and `fuzz` steers away from it. It should follow the corpus and IREE's releases,
but no verdict depends on it. The rows of `workloads` for rocm are measured with a `--preset` for each built-in one.
"""

import argparse

import msgspec

from conformance.corpus.layout import builtin_corpus
from conformance.corpus.selection import select
from conformance.corpus.store import Goldens
from conformance.engine.coverage import CoverageTable, reached, read_table, table_file
from conformance.engine.runner import Runner
from conformance.failures.known import ExpectedFailures, KnownFailures
from conformance.oracle.blindness import blind_spot
from conformance.targets.configs import make_config


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target")
    parser.add_argument("select", nargs="*", help="measure only these cases again, and keep the others' rows")
    parser.add_argument("--preset", action="append", default=[], help="add what the cases reach under this preset")
    args = parser.parse_args()
    corpus, config = builtin_corpus(), make_config(args.target)
    cases, goldens, old = select(corpus, args.select), Goldens(corpus), read_table(config.target.name)
    kept = old.cases.keys() & ({case.id for case in select(corpus)} - {case.id for case in cases})
    rows, known = {id: set(old.of(id)) for id in kept}, KnownFailures(corpus)
    for each in [config, *(make_config(args.target, preset=name) for name in args.preset)]:
        expected_failures = ExpectedFailures.of(known, each.key, cases)
        compiling = [case for case in cases if not (case.export_error or expected_failures.rejection(case))]
        found = reached(each, [case.mlir for case in compiling])
        for case in compiling:
            rows.setdefault(case.id, set()).update(found[case.mlir])
    positions = {name: position for position, name in enumerate(sorted(set().union(*rows.values())))}
    by_case = {id: tuple(sorted(positions[name] for name in names)) for id, names in rows.items()}
    blind = (old.blind & kept) | {case.id for case in cases if case.id in rows and blind_spot(goldens(case).calls)}
    with Runner(config) as runner:
        iree = runner.versions().compiler
    table = CoverageTable(config=config.name, iree=iree, codegen_choices=tuple(positions), cases=by_case, blind=blind)
    (path := table_file(config.target.name)).parent.mkdir(exist_ok=True)
    path.write_bytes(msgspec.json.encode(table, order="deterministic").replace(b',"', b',\n"') + b"\n")
    print(f"{path}: {len(rows):,} cases reach {len(positions):,} codegen choices")


if __name__ == "__main__":
    main()
