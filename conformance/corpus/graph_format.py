"""Reads and writes the `.mlir` file of a group. Its cases are separated so that `--split-input-file` can read it.

A corpus may come from someone else, so `native_code_in` looks for ops by which a graph could bring code of its own.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from conformance.corpus.files import read_text
from conformance.model.case import Case, group_of
from conformance.model.declaration import SEGMENT
from conformance.model.errors import InputError, NewerFormatError

FORMAT = 1

_HEADER = re.compile(r"\s*// iree-conformance graphs, format (\d+)[ \t]*\n")
_SEPARATOR = re.compile(r"\n// -----[ \t]*\n")
_LABEL = re.compile(r"\s*// case: (\S+)[ \t]*\n(?:// export-error: (.*))?")
_ID = re.compile(rf"{SEGMENT.pattern}(/{SEGMENT.pattern}){{1,2}}")

_BELOW_TENSORS = r"(?:hal|llvm|vm|emitc|memref|ptr|gpu|rocdl|nvvm|spirv|stream|transform|iree_codegen)\.|executable"
_OP_NAME = re.compile(rf"\\|^{_BELOW_TENSORS}")  # an escape could hide any name
# IREE's first phases wrap tensors in these ops and types. The attributes only choose among IREE's own pipelines.
_HARMLESS = r"""
    hal\.(?:tensor\.(?:import|export|alias|barrier) | buffer_view\.dim | devices\.get)
    | hal\.fence\.(?:create|await|join|signal)
    | !hal\.(?:buffer_view|device|fence) | flow\.executable\.export
    | \#iree_(?:codegen|gpu)\.(?:compilation_info|translation_info|lowering_config|mma_layout|pipeline|pipeline_options)
"""
_TOKEN = re.compile(
    rf"""//.* | @[A-Za-z_][\w.$]* | %[A-Za-z_][\w.$-]* | \#hal\.device\.promise | \#stream\.parameter\.
    | (?:{_HARMLESS}|(?P<dispatch>flow\.executable))(?![\w.$]) | (?P<call>(?<!util\.)call(?:_indirect)?(?![\w.$]))
    | "(?P<string>(?:[^"\\\n]++|\\.)*+)"(?P<called>(?:\s|//.*+)*+\()?
    | (?P<name>(?:{_BELOW_TENSORS})[\w.$]*+)(?!\s*[=,:>}}])
    """,
    re.VERBOSE,
)


def encode_graphs(cases: Iterable[Case]) -> str:
    chunks = [
        f"// case: {case.id}\n"
        + (case.mlir if case.export_error is None else f"// export-error: {' '.join(case.export_error.split())}\n")
        for case in cases
    ]
    return f"// iree-conformance graphs, format {FORMAT}\n" + "\n// -----\n".join(chunks)


def read_graphs(path: Path, group: str) -> list[Case]:
    text = read_text(path)
    header = _HEADER.match(text)
    if header is None:
        raise InputError(f"{path}: not written by regen; to make a case of your own MLIR, use the add command")
    if int(header[1]) > FORMAT:
        raise NewerFormatError.of(path, header[1])
    cases: dict[str, Case] = {}
    for number, chunk in enumerate(_SEPARATOR.split(text[header.end() :]), 1):
        label = _LABEL.match(chunk)
        if label is None or not _ID.fullmatch(label[1]) or group_of(label[1]) != group:
            raise InputError(f"{path}: section {number} does not start with '// case: {group}...'")
        if label[1] in cases:
            raise InputError(f"{path}: {label[1]} is there twice")
        if label[2] is None:
            cases[label[1]] = Case(label[1], chunk[label.end() :].strip() + "\n")
        else:
            cases[label[1]] = Case(label[1], "", label[2].strip())
    return list(cases.values())


def native_code_in(mlir: str) -> str | None:
    """The first op or attribute that can bring an object file, inline assembly or access to raw memory.

    IREE would compile such code into the module, and a worker would run it. `regen`, `capture` and `add` never store
    any. `run` has no MLIR parser, so this reads the text, where a name before `=`, `,`, `:`, `>` or `}` is only a key.
    """
    has_dispatch = has_call = False
    for token in _TOKEN.finditer(mlir):
        if token["name"] or (token["called"] and _OP_NAME.search(token["string"])):
            return token["name"] or token["string"]
        has_dispatch |= bool(token["dispatch"] or (token["called"] and token["string"] == "flow.executable"))
        has_call |= bool(token["call"] or (token["called"] and token["string"].startswith("func.call")))
    return "func.call" if has_dispatch and has_call else None  # a kernel could call a function of the host's
