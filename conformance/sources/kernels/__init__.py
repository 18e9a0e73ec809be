"""Kernels as libraries deploy them: a record of parameters for each kind, from which a `Graph` follows.

The suite `workloads` lists such records, and `add` reads them from driver lines.
"""
