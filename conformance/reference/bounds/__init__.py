"""How far a legitimate implementation may stray, as arithmetics for the interpreter. It touches torch alone."""
