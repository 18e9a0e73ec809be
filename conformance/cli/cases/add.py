"""Make a case from torch-dialect MLIR (.mlir, .mlirbc), a torch.export archive (.pt2) or a repro folder.

The case is imported/<stem>. Its golden comes from evaluating the IR in eager PyTorch. Inputs are given in the order of
the arguments, as for iree-run-module, and the rest are generated. Loading a .pt2 can run code: add only one you trust.

examples:
  iree-conformance add attention.mlir --input 1x2x3x4xf16=0.5 --input @key.npy --corpus my-project
  iree-conformance add layers.mlirbc --function decode --name decode
  iree-conformance add repro/
"""

import argparse
from pathlib import Path

from conformance.cli.cases.blind_spots import warn_of
from conformance.cli.options.common import add_corpus, require_export_extra
from conformance.corpus.additions import check_segment, check_suite, read_sourceless, segment_from
from conformance.corpus.layout import Corpus, writable_corpus
from conformance.corpus.store import Stored, recover, update_group
from conformance.iree.run_inputs import Given, read_flags, read_inputs
from conformance.model.arrays import type_of
from conformance.model.errors import InputError
from conformance.oracle.blindness import blind_spot

LARGEST_FILE = 64 * 2**20
_ALREADY_THERE = "already there"
_FLAG_FILE = "run_module_io_flags.txt"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=f"at most {LARGEST_FILE >> 20} MiB")
    parser.add_argument(
        "--input",
        dest="inputs",
        action="append",
        default=[],
        metavar="SPEC",
        help="the next argument: 2xf32=1,2 or 2xf32=@raw.bin or @array.npy (repeatable)",
    )
    parser.add_argument("--function", metavar="NAME", help="the function to take, when there are several")
    parser.add_argument("--suite", default="imported", metavar="NAME", help="the id's first part (default: imported)")
    parser.add_argument("--name", metavar="NAME", help="the id's second part (default: the file's stem)")
    parser.add_argument("--replace", action="store_true", help="overwrite a different case that has this id")
    add_corpus(parser)


def execute(args: argparse.Namespace) -> int:
    corpus = writable_corpus(args.corpus)
    stem = args.file.resolve().name if args.file.is_dir() else args.file.stem
    name = segment_from(stem) if args.name is None else check_segment("--name", args.name)
    case_id = f"{check_suite(corpus, args.suite)}/{name}"
    path, function, given = _source(args)
    if not path.is_file():
        raise InputError(f"{path}: " + ("not a regular file" if path.exists() else "no such file"))
    if (size := path.stat().st_size) > LARGEST_FILE:
        raise InputError(f"{path}: has {size / 2**20:,.1f} MiB; the limit is {LARGEST_FILE >> 20} MiB")
    recover(corpus)
    _existing(corpus, case_id)
    require_export_extra("add")
    from conformance.sources.importing.case import import_case

    case, golden = import_case(case_id, path, function, given, LARGEST_FILE)
    outcome = update_group(corpus, case_id, lambda: _place(corpus, (case, golden), args.replace))
    print(f"{case_id}: {outcome}")
    if outcome == _ALREADY_THERE:
        return 0
    filler = "not given, so generated" if path.suffix != ".pt2" else "not given"
    for position, array in enumerate(golden.calls[0].inputs):
        print(f"  input {position}: {type_of(array)}" + f" ({filler})" * (position >= len(given)))
    warn_of({case_id: blind_spot(golden.calls)})
    return 0


def _existing(corpus: Corpus, case_id: str) -> Stored | None:
    old = read_sourceless(corpus, case_id)
    if any(case.id != case_id for case, _ in old):
        raise InputError(f"{case_id} holds captured cases; choose another id with --name")
    return old[0] if old else None


def _place(corpus: Corpus, new: Stored, replace: bool) -> tuple[str, list[Stored] | None]:
    if (old := _existing(corpus, case_id := new[0].id)) is None:
        return "added", [new]
    if _content(old) == _content(new):
        return _ALREADY_THERE, None
    if not replace:
        raise InputError(f"{case_id} exists with another graph or other inputs; use --replace, or --name to keep both")
    return "replaced", [new]


def _source(args: argparse.Namespace) -> tuple[Path, str | None, list[Given]]:
    """The module, the function and the inputs. The command line overrides a folder's flags."""
    if not args.file.is_dir():
        return args.file, args.function, read_inputs(args.inputs)
    modules = sorted(path for path in args.file.iterdir() if path.suffix in (".mlir", ".mlirbc"))
    if len(modules) != 1:
        raise InputError(f"{args.file}: a folder must hold one .mlir file, not {len(modules)}")
    flags = read_flags(args.file / _FLAG_FILE)
    given = read_inputs(args.inputs) if args.inputs else read_inputs(flags.inputs, args.file)
    return modules[0], args.function or flags.function, given


def _content(stored: Stored) -> object:
    case, golden = stored
    return case, golden and [[(type_of(array), array.tobytes()) for array in call.inputs] for call in golden.calls]
