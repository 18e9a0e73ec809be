"""Finds what lets a stored graph bring code of its own: object files, inline assembly or raw memory.

IREE would compile that into the module, and a worker would run it. `regen`, `capture` and `add` never store any, and
`run` has no MLIR parser, so this reads the text.
"""

import re

_BELOW_TENSORS = r"(?:hal|llvm|vm|emitc|memref|ptr|gpu|rocdl|nvvm|spirv|stream|transform|iree_codegen)\.|executable"
_OP_NAME = re.compile(rf"\\|^{_BELOW_TENSORS}")  # an escape could hide any name
_TOKEN = re.compile(
    rf"""//.* | @[A-Za-z_][\w.$]* | %[A-Za-z_][\w.$-]* | \#hal\.device\.promise | \#stream\.parameter\.
    | "(?P<string>(?:[^"\\\n]++|\\.)*+)"(?P<called>(?:\s|//.*+)*+\()?
    | (?P<name>(?:{_BELOW_TENSORS})[\w.$]*+)(?!\s*[=,:>}}])
    """,
    re.VERBOSE,
)


def native_code_in(mlir: str) -> str | None:
    """The first such op or attribute. A name before `=`, `,`, `:`, `>` or `}` is only a key."""
    for token in _TOKEN.finditer(mlir):
        if token["name"] or (token["called"] and _OP_NAME.search(token["string"])):
            return token["name"] or token["string"]
    return None
