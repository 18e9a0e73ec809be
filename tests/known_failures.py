"""A folder of known failures, and made-up results to record in that folder and to judge against it."""

import msgspec
import numpy as np

from conformance.corpus.layout import Corpus
from conformance.failures.known import KnownFailures
from conformance.failures.known_files import known_folder
from conformance.failures.known_update import update_known
from conformance.model.case import Call, Expected, Observed
from conformance.model.result import Kind, Mismatch, Report, Result, Setup, Stage, Status, Versions
from conformance.model.target import ConfigKey
from conformance.oracle.compare import wrong_parts

O3 = ("--iree-opt-level=O3",)
KEYS = {}  # the configurations by name, since a result holds only the name


def cpu(arch="x86-64-v3", **fields):
    return ConfigKey(target="llvm-cpu", arch=arch, **fields)


def rocm(arch="gfx942", **fields):
    return ConfigKey(target="rocm", arch=arch, **fields)


CPU, GPU, EMULATED = cpu(), rocm(), rocm(emulated=True)


def failed(case="s/a", signature="bug", config=CPU, stage=Stage.EXECUTE):
    status = Status.EXPORT_ERROR if stage is Stage.EXPORT else Status.CRASH
    return msgspec.structs.replace(passed(case, config, status), stage=stage, signature=signature, message="died")


def passed(case="s/a", config=CPU, status=Status.PASS):
    KEYS[config.name] = config
    return Result(id=case, status=status, config=config.name)


def compiled(case="s/a", config=CPU):
    return passed(case, config, Status.COMPILED)


def off_by(*errors):
    """A mismatch with an output for each list of errors. Every expected element is 1."""
    outputs = tuple(1 + np.array(error, np.float32) for error in errors)
    call = Call((), tuple(Expected(np.ones_like(output)) for output in outputs))
    parts = tuple(wrong_parts(call, Observed(outputs, ()), 0))
    return msgspec.structs.replace(failed(), mismatch=Mismatch(Kind.VALUE, "", "", "", parts=parts))


def report(*results, iree="3.14", **setup):
    keys = [KEYS[name] for name in dict.fromkeys(result.config for result in results)]
    fields = [msgspec.structs.asdict(key) | {"name": key.name, "extra_flags": key.flags} for key in keys]
    setups = tuple(Setup(**each | {"device_name": "a device"} | setup) for each in fields)
    return Report(versions=Versions(compiler=iree), configs=setups, results=results)


class Known:
    def __init__(self, root):
        self.corpus = Corpus(root)
        self.causes = known_folder(self.corpus) / "causes.toml"
        self.record = known_folder(self.corpus) / "seen" / "crash.toml"
        self.ran = self.record.with_name("ran.toml")

    def update(self, *results, iree="3.14", gone=(), **setup):
        return update_known(self.corpus, [report(*results, iree=iree, **setup)], lambda case_id: case_id not in gone)

    def judge(self, result, iree="3.14"):
        return KnownFailures(self.corpus).judge(result, KEYS[result.config], iree)

    def explain(self, more="", signatures='"bug"', name="ours"):
        before = self.causes.read_text() if self.causes.exists() else "format = 3\n"
        self.causes.write_text(f'{before}[[cause]]\nname = "{name}"\nsignatures = [{signatures}]\n{more}\n')
