"""Cases from files made elsewhere: MLIR text or bytecode, and `torch.export` archives. It writes nothing."""
