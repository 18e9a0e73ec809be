"""Executes modules, each in a worker process that speaks `backend/protocol.py`. A worker never sees a golden.

`worker_pool.py` chooses and lends the workers, `executor.py` talks to one, and `worker.py` is its main program. That
program loads one device: `bindings.py`, `run_module.py`, `emulated.py` or one in `pytorch/`, which alone imports torch.
"""
