// iree-conformance graphs, format 1
// case: opinfo/hash_tensor/f32-0
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64

// -----
// case: opinfo/hash_tensor/f32-1
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64

// -----
// case: opinfo/hash_tensor/f16-2
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64

// -----
// case: opinfo/hash_tensor/bf16-0
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64

// -----
// case: opinfo/hash_tensor/i32-3
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64

// -----
// case: opinfo/hash_tensor/bool-0
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64

// -----
// case: opinfo/hash_tensor/f32-plain
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64

// -----
// case: opinfo/hash_tensor/f32-4
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64

// -----
// case: opinfo/hash_tensor/f32-5
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64

// -----
// case: opinfo/hash_tensor/f32-nonfinite
// export-error: NotImplementedError: torch-mlir's importer does not know torch.uint64
