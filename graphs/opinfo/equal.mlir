// iree-conformance graphs, format 1
// case: opinfo/equal/f32-0
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/equal/f32-1
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/equal/f16-2
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/equal/bf16-0
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/equal/i32-3
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/equal/bool-0
// export-error: DataDependentOutputException: aten.equal.default

// -----
// case: opinfo/equal/f32-plain
// export-error: DataDependentOutputException: aten.equal.default
