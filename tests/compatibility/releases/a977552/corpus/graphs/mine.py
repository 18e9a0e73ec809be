import torch

from conformance import Graph, case


@case(dtype=[torch.float32, torch.bfloat16])
def recipes(dtype):
    """Its inputs are replayed, and not stored."""
    return Graph(torch.mul, torch.randn(4, 8).to(dtype), torch.rand(4, 8).to(dtype))


@case
def writes():
    return Graph(lambda x: x.add_(1) * 2, torch.arange(3.0))


@case
def dynamic():
    """Two calls, of two sizes."""
    sizes = ({0: torch.export.Dim("n")},)
    return Graph(torch.relu, torch.arange(3), dynamic_shapes=sizes, more_inputs=[(torch.arange(5) - 1,)])


@case
def weights():
    return Graph(torch.nn.Linear(3, 2), torch.randn(2, 3), backward=True)


@case
def ties():
    return Graph(lambda x: torch.topk(x, 2, sorted=False), torch.tensor([1.0, 3.0, 3.0, 3.0]))


@case
def alternatives():
    return Graph(lambda x: torch.floor(x / 0.1).int(), torch.tensor([0.25, 0.5, 1.0]))


@case
def signs():
    return Graph(torch.linalg.eigh, torch.tensor([[2.0, 1.0], [1.0, 3.0]]))


@case
def wrong():
    """IREE passes over the NaN."""
    return Graph(torch.argmax, torch.tensor([1.0, float("nan"), 3.0]))


@case
def unexportable():
    return Graph(lambda x: x + torch.allclose(x, x), torch.ones(2))
