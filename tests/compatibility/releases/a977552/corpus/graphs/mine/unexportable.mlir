// iree-conformance graphs, format 1
// case: mine/unexportable
// export-error: DataDependentOutputException: aten.allclose.default
