"""Make cases from MLIR (.mlir, .mlirbc), torch.export archives (.pt2), driver lines (.txt) or repros.

MLIR may hold torch, ONNX or linalg ops, and may be what --compile-to=input or --compile-to=flow printed. The case's id
is imported/<stem>, and its golden comes from evaluating the IR in eager PyTorch. Give inputs in the order of the
arguments, as for iree-run-module; the others are generated. No code from a file runs without --trust.

A .txt holds command lines of MIOpenDriver, iree-boo-driver or fusilli_benchmark_driver, with or without the tool's
name. Each kernel becomes a case that is named after its parameters. A folder stands for the files in it. If a file or
a line is bad, the others are still added, and the exit status is 2.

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
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from conformance.cli import options
from conformance.cli.output import warn_of_blind_spots
from conformance.corpus.files import read_text
from conformance.corpus.layout import Corpus, writable_corpus
from conformance.corpus.parameters import Archiver
from conformance.corpus.store import Placement, check_segment, check_suite, recover
from conformance.iree.commands import FLAG_FILE
from conformance.iree.run_inputs import read_flags, read_inputs
from conformance.iree.toolchain import toolchain_at
from conformance.model.case import Golden, Route
from conformance.model.errors import HarnessError, InputError
from conformance.model.tensor import type_of
from conformance.oracle.blindness import blind_spot, has_loose_bounds
from conformance.process.current import reuse_freed_memory
from conformance.process.scratch import ScratchFolder
from conformance.report.progress import Progress
from conformance.sources.importing import files
from conformance.triage.repro.folder import MODULE

if TYPE_CHECKING:
    from conformance.sources.importing.cases import ImportedModel

_PT2_FLAGS = ("--layers", "--more-inputs", "--iree")
_MLIR_FLAGS = ("--function", "--section", "--parameters")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_many = functools.partial(add, action="append", default=[])
    limits = f"MLIR may have {files.LARGEST_MLIR >> 30} GiB, and a .pt2 {files.LARGEST_WEIGHTS >> 30} GiB"
    add("files", nargs="+", type=Path, metavar="FILE", help=f"a file or a folder; {limits}")
    add_many("--input", metavar="SPEC", help="the next argument, as in 2xf32=1,2 or 2xf32=@raw.bin or @array.npy or 3")
    add_many("--function", metavar="NAME", help="take this function, and not every public one (repeatable)")
    add_many("--parameters", metavar="FILE", help="the MLIR's external weights, as .irpa or .safetensors (repeatable)")
    add("--section", type=options.positive_int, metavar="N", help="take only the Nth section between `// -----` lines")
    add_many("--more-inputs", nargs="+", metavar="SPEC", help="call a .pt2 again with these arguments (repeatable)")
    layers = "also make a case of each distinct layer of a .pt2 (default: only if the whole model's bounds are loose)"
    add("--layers", action=argparse.BooleanOptionalAction, help=layers)
    add("--trust", action="store_true", help="let a .pt2 run code, such as a pickle's, if it can't load otherwise")
    options.add_route(parser, "keep every op that the torch dialect has, but rewrite those that IREE can't lower")
    add("--iree", type=Path, metavar="PATH", help="use the IREE in this folder to find the ops that it can't lower")
    add("--suite", default="imported", metavar="NAME", help="the id's first part (default: %(default)s)")
    add("--name", metavar="NAME", help="the id's second part (default: the file's stem, or a kernel's parameters)")
    add("--replace", action="store_true", help="overwrite a different case that has the same id")
    options.add_corpus(parser)


class _Refusals:
    """Prints and counts errors in the input, and lets the command go on. A failure of the machine still ends it."""

    count = 0

    @contextlib.contextmanager
    def reporting(self, prefix: str = "") -> Iterator[None]:
        try:
            yield
        except HarnessError:
            raise
        except InputError as error:
            self.count += 1
            sys.stdout.flush()
            print(f"error: {prefix}{error}", file=sys.stderr)


def execute(args: argparse.Namespace) -> int:
    corpus = writable_corpus(args.corpus)
    name = None if args.name is None else check_segment("--name", args.name)
    suite, route = check_suite(corpus, args.suite), options.route_from(args) or Route.DEFAULT
    refusals, found = _Refusals(), dict[Path, tuple[Path, str]]()
    for path in args.files:
        with refusals.reporting():
            for each, stem in files.find_sources(path, corpus).items():
                found.setdefault(each.resolve(), (each, stem))
    if len(found) > 1 and (flag := options.first_given(args, "--name", "--input", "--more-inputs")):
        raise InputError(f"{flag} is for one file, but there are {len(found):,}")
    if found:
        options.require_export_extra("add")
        recover(corpus)
        reuse_freed_memory()
    owners: dict[str, Path] = {}
    for path, stem in found.values():
        group = f"{suite}/{name or stem}"
        with refusals.reporting():
            if files.holds_driver_lines(path):
                _add_lines(corpus, path, route, args, refusals)
            elif owners.setdefault(group, path) != path:  # --replace must not overwrite what was just added
                raise InputError(f"{path}: its id, {group}, is that of {owners[group]}; add it alone, with --name")
            else:
                _add_module(corpus, _request(group, path, route, args), args)
    if refusals.count > 1 or (refusals.count and len(found) > 1):
        print(f"error: {refusals.count:,} refused, for the reasons above; everything else was added", file=sys.stderr)
    return 2 if refusals.count else 0


def _add_lines(corpus: Corpus, path: Path, route: Route, args: argparse.Namespace, refusals: _Refusals) -> None:
    """Parses every line first, so that bad lines are reported at once. Each kernel is stored as soon as it is made."""
    _refuse_flags(args, f"{path}: it holds driver lines", "--input", *_PT2_FLAGS, *_MLIR_FLAGS)
    from conformance.sources.driver_lines import COMMANDS, kernels_of, make_case, name_of
    from conformance.sources.driver_options import lines_of
    from conformance.sources.importing.placement import add_cases, require_replaceable
    from conformance.sources.kernels import KernelRecord

    lines, kernels = lines_of(read_text(path)), dict[str, tuple[KernelRecord, int]]()
    if not lines or (len(lines) > 1 and not any(command in line for line in lines.values() for command in COMMANDS)):
        raise InputError(f"{path}: holds no driver line, such as `convfp16 -n 1 -c 8 -H 16 -W 16 -k 8 -F 1`")
    for number, line in lines.items():
        with refusals.reporting(f"{path}:{number}: "):
            for kernel in kernels_of(line):
                kernels.setdefault(name_of(kernel), (kernel, number))
    if args.name and len(kernels) > 1:
        raise InputError(f"{path}: --name is for one kernel, but there are {len(kernels):,}; use --suite")
    for name, (kernel, number) in kernels.items():
        with refusals.reporting(f"{path}:{number}: "):
            group = f"{args.suite}/{args.name or check_segment('the id', name)}"
            require_replaceable(corpus, group)
            with Progress(None, "") as progress:
                progress.tell(f"line {number}")
                case, golden = make_case(group, kernel, f"{path.name}:{number}", lines[number], route)
                placement = add_cases(corpus, [(case, golden)], args.replace)
            print(f"{case.id}: {placement}", flush=True)
            if placement is not Placement.ALREADY_THERE:
                warn_of_blind_spots({case.id: blind_spot(golden.calls)})


def _request(group: str, path: Path, route: Route, args: argparse.Namespace) -> files.ImportRequest:
    """Whatever can be refused here is refused before torch is imported."""
    functions, inputs, parameters = args.function, read_inputs(args.input), _parameter_files(args.parameters, Path())
    if path.is_dir():  # a repro, whose flags the command line overrides
        repro, path = path, _module_in(path)
        flags = read_flags(repro / FLAG_FILE)
        functions = functions or [*filter(None, [flags.function])]
        inputs = inputs if args.input else read_inputs(flags.inputs, repro)
        parameters = parameters or _parameter_files(flags.parameters, repro)
    files.check_files(path, parameters)
    if files.is_pt2(path):
        _refuse_flags(args, f"{path}: a .pt2 holds one program with its weights", *_MLIR_FLAGS)
    else:
        _refuse_flags(args, f"{path}: it is not a .pt2", *_PT2_FLAGS, *["--export"] * (route is not Route.DEFAULT))
    more_inputs = [read_inputs(specs) for specs in args.more_inputs]
    return files.ImportRequest(group, path, inputs, functions, args.section, parameters, more_inputs, route, args.trust)


def _module_in(repro: Path) -> Path:
    modules = sorted(file for file in repro.iterdir() if file.suffix.lower() in (".mlir", ".mlirbc"))
    modules = [file for file in modules if file.name == MODULE] or modules  # `reduce` writes other MLIR beside it
    if len(modules) != 1:
        raise InputError(f"{repro}: a repro must hold one .mlir file, not {len(modules)}")
    return modules[0]


def _parameter_files(specs: Sequence[str], folder: Path) -> list[Path]:
    """A spec may be SCOPE=FILE, as for iree-run-module. The scope is dropped, since the module names its own."""
    return [folder / (spec if (folder / spec).exists() else spec.split("=", 1)[-1]) for spec in specs]


def _add_module(corpus: Corpus, request: files.ImportRequest, args: argparse.Namespace) -> None:
    from conformance.engine.blockers import UnloweredOps
    from conformance.sources.generate import layer_cases
    from conformance.sources.importing.cases import import_archive, import_mlir
    from conformance.sources.importing.placement import add_cases, require_replaceable

    require_replaceable(corpus, request.id)
    with ScratchFolder() as scratch, Progress(None, "") as progress:
        archiver, model = Archiver(corpus, scratch), None
        if files.is_pt2(request.path):
            with UnloweredOps(toolchain_at(args.iree)) as unlowered:
                model = import_archive(request, unlowered, archiver, progress.tell)
            cases = [(model.case, model.golden)]
        else:
            cases = import_mlir(request, archiver, progress.tell)
        is_loose = args.layers is None and model is not None and has_loose_bounds(model.golden.calls)
        layers = [*layer_cases(*cases[0], progress.tell)] if args.layers or is_loose else []
        progress.tell("storing")
        placement = add_cases(corpus, [*cases, *layers], args.replace)
        for case, golden in cases:
            print(f"{case.id}: {placement}")
            if placement is not Placement.ALREADY_THERE:
                for line in _model_calls(model, request) if model else _mlir_calls(golden, len(request.inputs)):
                    print(f"  {line}")
                if golden.parameters:
                    print(f"  weights: {golden.parameters.stat().st_size:,} bytes, which IREE gets as parameters")
                if any(op.startswith("onnx.") for op in case.ops):
                    print("  golden: made with IREE's conversion from ONNX, so a bug in that conversion is not seen")
    if is_loose and layers:
        print("the whole model's bounds are loose, so each distinct layer is a case too:")
    for case, _ in layers:
        print(f"{case.id}: {placement}")
    if args.layers and not layers:
        print("no layer was added: every module that the archive records is half of the model or more")
    if placement is not Placement.ALREADY_THERE:
        warn_of_blind_spots({case.id: blind_spot(golden.calls) for case, golden in (*cases, *layers)})


def _refuse_flags(args: argparse.Namespace, reason: str, *flags: str) -> None:
    if flag := options.first_given(args, *flags):
        raise InputError(f"{reason}, so {flag} does not apply")


def _model_calls(model: "ImportedModel", request: files.ImportRequest) -> Iterator[str]:
    first, *others = model.golden.calls
    for position, (array, origin) in enumerate(zip(first.inputs, model.origins, strict=True)):
        yield f"input {position}: {type_of(array)}" + f" ({origin})" * bool(origin)
    for number, call in enumerate(others, 2):
        pairs = zip(call.inputs, first.inputs, strict=True)
        resized = dict.fromkeys(str(type_of(array)) for array, other in pairs if array.shape != other.shape)
        kind = "given" if number <= 1 + len(request.more_inputs) else "other sizes"
        yield f"call {number} ({kind})" + f": {', '.join(resized)}" * bool(resized)
    if model.is_dynamic and not others:
        yield "no other sizes were found at which the model has a golden; give some with --more-inputs"
    if rewritten := model.golden.provenance.rewritten:
        yield f"rewritten, since IREE has no lowering: {', '.join(rewritten)}"


def _mlir_calls(golden: Golden, given: int) -> Iterator[str]:
    position = 0
    for number, call in enumerate(golden.calls, 1):
        is_repeated = any(call.inputs is earlier.inputs for earlier in golden.calls[: number - 1])
        if len(golden.calls) > 1:
            yield f"call {number}: @{call.function}" + " again" * is_repeated
        for array in () if is_repeated else call.inputs:
            yield f"input {position}: {type_of(array)}" + " (not given, so generated)" * (position >= given)
            position += 1
