"""Makes cases and goldens from Python suites (`regen`), from files (`add`) and from users' tests (`capture`).

This code uses torch and writes into a corpus. It never compiles or executes a case.
"""
