"""Makes cases of the MLIR files and `torch.export` archives that `add` is given. Start reading at `cases`."""
