"""The one spelling in which a module is stored."""

import hashlib
import re
import textwrap
from typing import Any

from conformance.ir.program import BLOB

_REFERENCE = re.compile(r'dense_resource<"?([^>"]+)"?>')


def canonical_text(module: Any) -> str:
    """A module of one function as `Case.mlir` has it: bare, without locations, each constant once.

    Weights are named by content. Exports name them by shape, so two functions in one module would share them.
    """
    functions = list(module.body)
    if len(functions) != 1:
        raise NotImplementedError("control flow and other higher-order ops can't be stored")
    constants: dict[tuple[str, ...], Any] = {}
    for op in list(functions[0].regions[0].blocks[0]):
        if op.operation.name.startswith("torch.constant."):
            key = (op.operation.name, str(op.attributes["value"]) if "value" in op.attributes else "")
            if constants.setdefault(key, op) is not op:
                op.result.replace_all_uses_with(constants[key].result)
                op.operation.erase()

    body, _, resources = module.operation.get_asm(enable_debug_info=False).partition("\n{-#")
    function = textwrap.dedent("\n".join(body.strip().splitlines()[1:-1])) + "\n"
    blobs = {name: data for _, name, data in BLOB.findall(resources)}
    names = {name: f"w_{hashlib.sha256(data.encode()).hexdigest()[:16]}" for name, data in blobs.items()}
    function = _REFERENCE.sub(lambda match: f"dense_resource<{names.get(match[1], match[1])}>", function)
    if not blobs:
        return function
    entries = ",\n".join(dict.fromkeys(f'      {names[name]}: "0x{data}"' for name, data in blobs.items()))
    return f"{function}\n{{-#\n  dialect_resources: {{\n    builtin: {{\n{entries}\n    }}\n  }}\n#-}}\n"
