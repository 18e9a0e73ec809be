"""Reads a target config of iree-test-suites as a target. Its lists of tests name their cases, and are passed over."""

import json
import re
import shlex
from pathlib import Path

import msgspec

from conformance.corpus.files import read_text
from conformance.model.errors import InputError
from conformance.model.target import Target

_TOOLS_DEFAULT_DEVICE = "local-task"


class _Config(msgspec.Struct):
    iree_compile_flags: list[str]
    iree_run_module_flags: list[str] = []


def read_suite_config(path: Path) -> Target:
    """The target is named after the file, since several files may share a `config_name`."""
    try:
        config = msgspec.convert(_parse(read_text(path)), _Config)
        # Their runner joins the flags into a shell command, so one entry may hold several.
        compile_flags, run_flags = (
            [word for entry in entries for word in shlex.split(entry)]
            for entries in (config.iree_compile_flags, config.iree_run_module_flags)
        )
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: not a target config: {str(error).replace('`$.', '`')}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid JSON or JSON5: {str(error).replace('<string>:', 'line ')}") from None
    devices = [flag.removeprefix("--device=") for flag in run_flags if flag.startswith("--device=")]
    if len(devices) > 1:
        raise InputError(f"{path}: it names {len(devices)} devices, and a case runs on one")
    device = devices[0] if devices else _TOOLS_DEFAULT_DEVICE
    return Target(
        name=re.sub(r"[^A-Za-z0-9_.+-]+", "_", path.stem),
        device=device,
        workers_per_device=None if device.startswith("local-") else 1,
        compile_flags=tuple(compile_flags),
        run_flags=tuple(flag for flag in run_flags if not flag.startswith("--device=")),
        config_file=str(path.absolute()),
    )


def _parse(text: str) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        import json5  # a hundred times slower

        return json5.loads(text)
