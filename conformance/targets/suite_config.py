"""Reads a file of iree-test-suites as a target: a target config, or a module file of `torch_models`.

Only the flags are used. The other keys name tests and models of that repository.
"""

import re
import shlex
from pathlib import Path

import msgspec
from msgspec import UNSET, UnsetType

from conformance.corpus.files import paste_hint, read_text
from conformance.model.errors import InputError, suggestion
from conformance.model.target import Target, value_of

_DEFAULT_DEVICE = "local-task"  # of iree-run-module
_DRIVERS = {"hip": "hip", "rocm": "hip", "cuda": "cuda", "vulkan": "vulkan", "vulkan-spirv": "vulkan"}
_UNUSED_KEYS = (
    *("config_name", "skip_compile_tests", "skip_run_tests", "expected_compile_failures", "expected_run_failures"),
    *("golden_times_ms", "tests_and_expected_outcomes", "mlir", "compile_only"),
)


class _SuiteConfig(msgspec.Struct):
    iree_compile_flags: list[str] | UnsetType = UNSET
    iree_run_module_flags: list[str] = []
    compiler_flags: list[str] | UnsetType = UNSET  # in a module file


def read_suite_config(path: Path) -> Target:
    """The target is named after the file, since several files may share a `config_name`."""
    import json5  # only --config needs it

    text = read_text(path)
    try:
        config = msgspec.convert(table := json5.loads(text), _SuiteConfig)
        # That repository's runner joins the flags into a shell command, so one entry may hold several.
        compile_flags, run_flags = (
            [word for entry in entries for word in shlex.split(entry)]
            for entries in (config.iree_compile_flags or config.compiler_flags or [], config.iree_run_module_flags)
        )
    except msgspec.ValidationError as error:
        raise InputError(f"{path}: not a target config: {str(error).replace('`$.', '`')}") from None
    except (ValueError, RecursionError) as error:
        message = str(error).replace("<string>:", "line ")
        cause = paste_hint(text, int(line[1])) if (line := re.match(r"line (\d+)", message)) else ""
        raise InputError(f"{path}: not valid JSON or JSON5: {message}{cause}") from None
    keys = [*_SuiteConfig.__struct_fields__, *_UNUSED_KEYS]
    for key in msgspec.convert(table, dict[str, object]):
        if key not in keys:
            raise InputError(f"{path}: unknown key '{key}'{suggestion(key, keys)}")
    if config.iree_compile_flags is UNSET and config.compiler_flags is UNSET:
        raise InputError(f"{path}: missing required field `iree_compile_flags`, or `compiler_flags` in a module file")
    if config.iree_compile_flags is not UNSET and config.compiler_flags is not UNSET:
        raise InputError(f"{path}: it has both `iree_compile_flags` and `compiler_flags`")
    devices = [flag.removeprefix("--device=") for flag in run_flags if flag.startswith("--device=")]
    if len(devices) > 1:
        raise InputError(f"{path}: it names {len(devices)} devices, and a case runs on one")
    device = devices[0] if devices else _device_for(compile_flags)
    return Target(
        name=re.sub(r"[^A-Za-z0-9_.+-]+", "_", path.stem),
        device=device,
        workers_per_device=None if device.startswith("local-") else 1,
        compile_flags=tuple(compile_flags),
        run_flags=tuple(flag for flag in run_flags if not flag.startswith("--device=")),
        config_file=str(path.absolute()),
    )


def _device_for(compile_flags: list[str]) -> str:
    """A module file names no device, so it gets the one that it compiles for."""
    compiled_for = value_of(compile_flags, "--iree-hal-target-device", "--iree-hal-target-backends") or ""
    return _DRIVERS.get(compiled_for.partition("[")[0], _DEFAULT_DEVICE)
