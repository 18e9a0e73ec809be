"""Cases from files made elsewhere: MLIR text, MLIR bytecode and `torch.export` archives."""
