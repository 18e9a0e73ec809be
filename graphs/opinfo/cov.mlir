// iree-conformance graphs, format 1
// case: opinfo/cov/f32-0
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/cov/f32-1
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/cov/f16-2
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/cov/bf16-0
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/cov/i32-3
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/cov/f32-plain
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/cov/f32-4
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/cov/f32-5
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/cov/f32-grad
// export-error: DataDependentOutputException: aten.equal.default
