import torch


def test_abs():
    assert torch.equal(torch.tensor([-1.0, 2.0]).abs(), torch.tensor([1.0, 2.0]))
