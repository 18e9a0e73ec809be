// iree-conformance graphs, format 1
// case: opinfo/istft/c128-0
// export-error: AssertionError: Heterogeneous lists are not supported: expected vtensor, got <class 'NoneType'>
