"""What ops that PyTorch has no kernel for mean, in ATen ops. They write to a `Reader`, and evaluate nothing."""
