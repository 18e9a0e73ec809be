// iree-conformance graphs, format 1
// case: opinfo/cdouble/f32-0
// export-error: NotImplementedError: torch-mlir's importer does not know torch.complex128

// -----
// case: opinfo/cdouble/f32-1
// export-error: NotImplementedError: torch-mlir's importer does not know torch.complex128

// -----
// case: opinfo/cdouble/f16-2
// export-error: NotImplementedError: torch-mlir's importer does not know torch.complex128

// -----
// case: opinfo/cdouble/bf16-0
// export-error: NotImplementedError: torch-mlir's importer does not know torch.complex128

// -----
// case: opinfo/cdouble/i32-3
// export-error: NotImplementedError: torch-mlir's importer does not know torch.complex128

// -----
// case: opinfo/cdouble/bool-0
// export-error: NotImplementedError: torch-mlir's importer does not know torch.complex128

// -----
// case: opinfo/cdouble/f32-grad
// export-error: NotImplementedError: torch-mlir's importer does not know torch.complex128

// -----
// case: opinfo/cdouble/f32-nonfinite
// export-error: NotImplementedError: torch-mlir's importer does not know torch.complex128

// -----
// case: opinfo/cdouble/f32-extreme
// export-error: NotImplementedError: torch-mlir's importer does not know torch.complex128
