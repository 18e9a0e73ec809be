"""What executes a module, each in a worker process behind `protocol.py`. A device never sees a golden.

`executor.py` is the main process's end, and `worker.py` the other. Only `pytorch/` imports torch.
"""
