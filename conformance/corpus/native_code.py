"""Finds what lets a stored graph bring code of its own: object files, inline assembly or raw memory.

IREE would compile that into the module, and a worker would run it. `regen`, `capture` and `add` never store any, and
`run` has no MLIR parser, so this reads the text.
"""

import re

_BELOW_TENSORS = r"(?:hal|llvm|vm|emitc|memref|ptr|gpu|rocdl|nvvm|spirv|stream|transform|iree_codegen)\.|executable"
_OP_NAME = re.compile(rf"\\|^{_BELOW_TENSORS}")  # an escape could hide any name
# What the first phases of IREE wrap tensors in, and the attributes that choose among its own ways to generate code.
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


def native_code_in(mlir: str) -> str | None:
    """The first such op or attribute. A name before `=`, `,`, `:`, `>` or `}` is only a key."""
    has_dispatch = has_call = False
    for token in _TOKEN.finditer(mlir):
        if token["name"] or (token["called"] and _OP_NAME.search(token["string"])):
            return token["name"] or token["string"]
        has_dispatch |= bool(token["dispatch"] or (token["called"] and token["string"] == "flow.executable"))
        has_call |= bool(token["call"] or (token["called"] and token["string"].startswith("func.call")))
    return "func.call" if has_dispatch and has_call else None  # a kernel could call a function of the host's
