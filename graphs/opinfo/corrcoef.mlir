// iree-conformance graphs, format 1
// case: opinfo/corrcoef/f32-0
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/corrcoef/f32-1
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/corrcoef/f16-2
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/corrcoef/bf16-0
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/corrcoef/i32-3
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/corrcoef/f32-grad
// export-error: DataDependentOutputException: aten.equal.default
