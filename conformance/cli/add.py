"""Make cases from MLIR (.mlir, .mlirbc), torch.export archives (.pt2), driver lines (.txt) or repros.

MLIR may have torch, ONNX or linalg ops, and may be what --compile-to=input or --compile-to=flow printed.
A case is imported/<stem>. Its golden comes from evaluating the IR in eager PyTorch. Inputs are given in the order of
the arguments, as for iree-run-module, and the rest are generated. No code from a file runs without --trust.

A .txt has command lines of MIOpenDriver, iree-boo-driver or fusilli_benchmark_driver, with or without the tool's name.
Each kernel becomes a case that is named after its parameters. A folder stands for the files in it. A bad file or line
is reported, the others are added all the same, and the exit status is then 2.

examples:
  iree-conformance add attention.mlir --input 1x2x3x4xf16=0.5 --input @key.npy --corpus my-project
  iree-conformance add model.pt2 --layers --more-inputs @tokens.npy @mask.npy
  iree-conformance add turbine.mlir --parameters weights.irpa --function prefill --function decode
  iree-conformance add miopen_commands.txt --suite resnet
  iree-conformance add repro/ kernels/ more.mlir
"""

import argparse
import contextlib
import functools
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from conformance.cli.options import add_corpus, add_route, positive_int, require_export_extra, route_from
from conformance.cli.output import warn_of
from conformance.corpus.files import read_text
from conformance.corpus.layout import Corpus, writable_corpus
from conformance.corpus.parameters import FORMATS, Archiver
from conformance.corpus.store import Placement, check_segment, check_suite, recover, update_group
from conformance.iree.commands import FLAG_FILE
from conformance.iree.run_inputs import RunInput, read_flags, read_inputs
from conformance.iree.toolchain import toolchain_at
from conformance.model.arrays import type_of
from conformance.model.errors import HarnessError, InputError
from conformance.model.golden import Golden, Route
from conformance.oracle.blindness import blind_spot, has_loose_bounds
from conformance.process.current import reuse_freed_memory
from conformance.process.scratch import ScratchFolder
from conformance.report.progress import Progress
from conformance.sources.importing.files import InputFile, find_sources, holds_driver_lines, require_file
from conformance.triage.repro.folder import MODULE

if TYPE_CHECKING:
    from conformance.sources.importing.cases import ImportedModel

LARGEST_MLIR = 8 * 2**30
LARGEST_WEIGHTS = 64 * 2**30  # of a .pt2, or of a file of parameters


class _Source(NamedTuple):
    path: Path
    functions: Sequence[str]
    given: Sequence[RunInput]
    parameters: Sequence[Path]

    @property
    def is_archive(self) -> bool:
        return self.path.suffix.lower() == ".pt2"


class _Refusals:
    """Reports bad input, and lets the command go on. A fault of the machine still ends it."""

    def __init__(self) -> None:
        self.count = 0

    @contextlib.contextmanager
    def reporting(self, place: str = "") -> Iterator[None]:
        try:
            yield
        except HarnessError:
            raise
        except InputError as error:
            self.count += 1
            sys.stdout.flush()
            print(f"error: {place}{': ' * bool(place)}{error}", file=sys.stderr)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help=f"a file or a folder; a file has at most {LARGEST_MLIR >> 30} GiB, or {LARGEST_WEIGHTS >> 30} for a .pt2",
    )
    for flag, name, metavar, meaning in (
        ("--input", "inputs", "SPEC", "the next argument: 2xf32=1,2 or 2xf32=@raw.bin or @array.npy or 3"),
        ("--function", "functions", "NAME", "a function to take, instead of every public one"),
        ("--parameters", "parameters", "FILE", "the module's external weights, as .irpa or .safetensors"),
    ):
        add(flag, dest=name, action="append", default=[], metavar=metavar, help=f"{meaning} (repeatable)")
    add("--section", type=positive_int, metavar="N", help="take only that one of the sections between `// -----`")
    add(
        "--more-inputs",
        action="append",
        nargs="+",
        default=[],
        metavar="SPEC",
        help="the arguments of a further call of a .pt2, each as for --input (repeatable)",
    )
    add(
        "--layers",
        action=argparse.BooleanOptionalAction,
        help="also make a case of each distinct layer of a .pt2 (default: if the whole model's bounds are loose)",
    )
    add("--trust", action="store_true", help="let a .pt2 run code, such as a pickle's, if it can't load otherwise")
    add_route(parser, "ours, which keeps every op that the dialect has, but rewrites a model's that have no lowering")
    add("--iree", type=Path, metavar="PATH", help="ask that IREE which ops have no lowering, as for run")
    add("--suite", default="imported", metavar="NAME", help="the id's first part (default: imported)")
    add("--name", metavar="NAME", help="the id's second part (default: the file's stem, or a kernel's parameters)")
    add("--replace", action="store_true", help="overwrite a different case that has this id")
    add_corpus(parser)


def execute(args: argparse.Namespace) -> int:
    corpus = writable_corpus(args.corpus)
    name = None if args.name is None else check_segment("--name", args.name)
    suite, route = check_suite(corpus, args.suite), route_from(args) or Route.DEFAULT
    refusals, found = _Refusals(), dict[Path, InputFile]()
    for path in args.files:
        with refusals.reporting():
            for each in find_sources(path, corpus):
                found.setdefault(each.path.resolve(), each)
    for flag, given in {"--name": args.name, "--input": args.inputs, "--more-inputs": args.more_inputs}.items():
        if given and len(found) > 1:
            raise InputError(f"{flag} is for one file, but there are {len(found):,}")
    if found:
        require_export_extra("add")
        recover(corpus)
        reuse_freed_memory()
    owners: dict[str, Path] = {}
    for path, stem in found.values():
        group = f"{suite}/{name or stem}"
        with refusals.reporting():
            if holds_driver_lines(path):
                _add_lines(corpus, path, route, args, refusals)
                continue
            if owners.setdefault(group, path) != path:  # or --replace would overwrite what was just added
                raise InputError(f"{path}: its id, {group}, is that of {owners[group]}; add it alone, with --name")
            _add_module(corpus, group, _source(path, args), route, args)
    if refusals.count > 1 or (refusals.count and len(found) > 1):
        print(f"error: {refusals.count:,} refused, as above; anything else was added", file=sys.stderr)
    return 2 if refusals.count else 0


def _add_lines(corpus: Corpus, path: Path, route: Route, args: argparse.Namespace, refusals: _Refusals) -> None:
    """Reads every line first, to report the bad ones at once. Each kernel is stored as soon as it is made."""
    of_modules = {"--input": args.inputs, **_archive_options(args), **_mlir_options(args)}
    _reject(of_modules, f"{path}: it holds driver lines")
    from conformance.sources.driver_lines import COMMANDS, kernels_of, make_case, name_of
    from conformance.sources.driver_options import Line, command_in, lines_of
    from conformance.sources.importing.placement import place, require_replaceable
    from conformance.sources.kernels import KernelRecord

    lines, kernels = [*lines_of(read_text(path))], dict[str, tuple[KernelRecord, Line]]()
    if not lines or (lines[1:] and not any(command in line.text for line in lines for command in COMMANDS)):
        raise InputError(f"{path}: holds no driver line, such as `convfp16 -n 1 -c 8 -H 16 -W 16 -k 8 -F 1`")
    for line in lines:
        with refusals.reporting(f"{path}:{line.number}"):
            for kernel in kernels_of(command_in(line.text)):
                kernels.setdefault(name_of(kernel), (kernel, line))
    if args.name and len(kernels) > 1:
        raise InputError(f"{path}: --name is for one kernel, but there are {len(kernels):,}; use --suite")
    for name, (kernel, line) in kernels.items():
        with refusals.reporting(f"{path}:{line.number}"):
            group = f"{args.suite}/{args.name or check_segment('the id', name)}"
            require_replaceable(corpus, group)
            with Progress(None, "") as progress:
                progress.tell(f"line {line.number}")
                case, golden = make_case(group, kernel, f"{path.name}:{line.number}", line.text, route)
                outcome = update_group(corpus, group, functools.partial(place, corpus, [(case, golden)], args.replace))
            print(f"{case.id}: {outcome}", flush=True)
            if outcome is not Placement.ALREADY_THERE:
                warn_of({case.id: blind_spot(golden.calls)})


def _add_module(corpus: Corpus, group: str, source: _Source, route: Route, args: argparse.Namespace) -> None:
    from conformance.sources.importing.placement import place, require_replaceable

    _check(source, args)
    require_replaceable(corpus, group)
    with ScratchFolder() as scratch, Progress(None, "") as progress:
        from conformance.engine.blockers import UnloweredOps
        from conformance.sources.generate import layer_cases
        from conformance.sources.importing.cases import ArchiveOptions, ImportRequest, import_archive, import_mlir

        request, model = ImportRequest(group, source.path, source.given, Archiver(corpus, scratch), progress.tell), None
        if source.is_archive:
            more_inputs = [read_inputs(specs) for specs in args.more_inputs]
            with UnloweredOps(toolchain_at(args.iree)) as unlowered:
                options = ArchiveOptions(route, LARGEST_WEIGHTS, args.trust, unlowered, more_inputs)
                model = import_archive(request, options)
            cases = [(model.case, model.golden)]
        else:
            cases = import_mlir(request, source.functions, args.section, source.parameters)
        is_loose = args.layers is None and model is not None and has_loose_bounds(model.golden.calls)
        layers = [*layer_cases(*cases[0], progress.tell)] if args.layers or is_loose else []
        progress.tell("storing")
        outcome = update_group(corpus, group, lambda: place(corpus, [*cases, *layers], args.replace))
        for case, golden in cases:
            print(f"{case.id}: {outcome}")
            if outcome is not Placement.ALREADY_THERE:
                for line in _of_model(model, len(args.more_inputs)) if model else _of_module(golden, source):
                    print(f"  {line}")
                if golden.parameters:
                    print(f"  weights: {golden.parameters.stat().st_size:,} bytes, which IREE gets as parameters")
                if any(op.startswith("onnx.") for op in case.ops):
                    print("  golden: by IREE's conversion from ONNX, so a fault of that conversion is not seen")
    if is_loose and layers:
        print("the whole model's bounds are loose, so each distinct layer is a case too:")
    for case, _ in layers:
        print(f"{case.id}: {outcome}")
    if args.layers and not layers:
        print("no layer was added: the archive records no module that is less than half of the model")
    if outcome is not Placement.ALREADY_THERE:
        warn_of({case.id: blind_spot(golden.calls) for case, golden in (*cases, *layers)})


def _check(source: _Source, args: argparse.Namespace) -> None:
    largest = LARGEST_WEIGHTS if source.is_archive else LARGEST_MLIR
    for path, most in [(source.path, largest), *((path, LARGEST_WEIGHTS) for path in source.parameters)]:
        require_file(path)
        if (size := path.stat().st_size) > most:
            raise InputError(f"{path}: has {size / 2**30:,.1f} GiB; the limit is {most >> 30} GiB")
    if other := next((path for path in source.parameters if path.suffix.lower() not in FORMATS), None):
        raise InputError(f"{other}: --parameters takes a file whose name ends in {' or '.join(FORMATS)}")
    if source.is_archive:
        _reject(_mlir_options(args), f"{source.path}: a .pt2 holds one program with its weights")
    else:
        of_archive = {**_archive_options(args), "--export": args.export not in (None, Route.DEFAULT.value)}
        _reject(of_archive, f"{source.path}: it is no .pt2")


def _archive_options(args: argparse.Namespace) -> dict[str, object]:
    return {"--layers": args.layers, "--more-inputs": args.more_inputs, "--iree": args.iree}


def _mlir_options(args: argparse.Namespace) -> dict[str, object]:
    return {"--function": args.functions, "--section": args.section, "--parameters": args.parameters}


def _reject(options: Mapping[str, object], reason: str) -> None:
    for flag, given in options.items():
        if given:
            raise InputError(f"{reason}, so {flag} does not apply")


def _of_model(model: "ImportedModel", more_inputs: int) -> Iterator[str]:
    first, *others = model.golden.calls
    for position, (array, origin) in enumerate(zip(first.inputs, model.origins, strict=True)):
        yield f"input {position}: {type_of(array)}" + f" ({origin})" * bool(origin)
    for number, call in enumerate(others, 2):
        pairs = zip(call.inputs, first.inputs, strict=True)
        resized = dict.fromkeys(str(type_of(array)) for array, other in pairs if array.shape != other.shape)
        kind = "given" if number <= 1 + more_inputs else "other sizes"
        yield f"call {number} ({kind})" + f": {', '.join(resized)}" * bool(resized)
    if model.is_dynamic and not others:
        yield "no other sizes were found at which it has a golden; give some with --more-inputs"
    if rewritten := model.golden.provenance.rewritten:
        yield f"rewritten, since IREE has no lowering: {', '.join(rewritten)}"


def _of_module(golden: Golden, source: _Source) -> Iterator[str]:
    position = 0
    for number, call in enumerate(golden.calls, 1):
        is_repeated = any(call.inputs is earlier.inputs for earlier in golden.calls[: number - 1])
        if golden.calls[1:]:
            yield f"call {number}: @{call.function}" + " again" * is_repeated
        for array in () if is_repeated else call.inputs:
            yield f"input {position}: {type_of(array)}" + " (not given, so generated)" * (position >= len(source.given))
            position += 1


def _source(path: Path, args: argparse.Namespace) -> _Source:
    """The command line overrides a folder's flags."""
    if not path.is_dir():
        return _Source(path, args.functions, read_inputs(args.inputs), _paths(args.parameters, Path()))
    modules = sorted(file for file in path.iterdir() if file.suffix.lower() in (".mlir", ".mlirbc"))
    modules = [file for file in modules if file.name == MODULE] or modules  # `reduce` writes others beside it
    if len(modules) != 1:
        raise InputError(f"{path}: a repro must hold one .mlir file, not {len(modules)}")
    flags = read_flags(path / FLAG_FILE)
    return _Source(
        modules[0],
        args.functions or [*filter(None, [flags.function])],
        read_inputs(args.inputs) if args.inputs else read_inputs(flags.inputs, path),
        _paths(args.parameters, Path()) or _paths(flags.parameters, path),
    )


def _paths(parameters: Sequence[str], folder: Path) -> list[Path]:
    """As for iree-run-module, a scope may come first. The module knows its own."""
    return [folder / (text if (folder / text).exists() else text.split("=", 1)[-1]) for text in parameters]
