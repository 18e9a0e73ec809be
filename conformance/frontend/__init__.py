"""Everything that needs PyTorch: export, the interpreter, references and capture."""
