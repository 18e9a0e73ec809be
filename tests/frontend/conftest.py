import pytest

from conformance.frontend.generate import generate
from conformance.frontend.tensors import to_numpy
from conformance.oracle.compare import compare


@pytest.fixture(scope="session")
def make():
    """The case and the golden for a function that builds a Graph."""

    def generated(build):
        case, golden, _ = generate("suite/function", build, "a test")
        assert case.export_error is None
        return case, golden

    return generated


@pytest.fixture(scope="session")
def verdict():
    """The kind of mismatch for these outputs, or None."""

    def judge(golden, *outputs):
        (call,) = golden.calls
        arrays = [to_numpy(output) if hasattr(output, "detach") else output for output in outputs]
        mismatch = compare(call, arrays, call.inputs)
        return mismatch and mismatch.kind.value

    return judge
