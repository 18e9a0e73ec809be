// iree-conformance graphs, format 1
// case: opinfo/allclose/f32-0
// export-error: DataDependentOutputException: aten.allclose.default

// -----
// case: opinfo/allclose/f32-1
// export-error: DataDependentOutputException: aten.allclose.default

// -----
// case: opinfo/allclose/f16-2
// export-error: DataDependentOutputException: aten.allclose.default

// -----
// case: opinfo/allclose/bf16-0
// export-error: DataDependentOutputException: aten.allclose.default

// -----
// case: opinfo/allclose/f32-plain
// export-error: DataDependentOutputException: aten.allclose.default

// -----
// case: opinfo/allclose/f32-4
// export-error: DataDependentOutputException: aten.allclose.default

// -----
// case: opinfo/allclose/f32-5
// export-error: DataDependentOutputException: aten.allclose.default
