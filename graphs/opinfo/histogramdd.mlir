// iree-conformance graphs, format 1
// case: opinfo/histogramdd/f32-0
// export-error: NotImplementedError: torch-mlir's importer does not know tensors_1

// -----
// case: opinfo/histogramdd/f32-1
// export-error: NotImplementedError: torch-mlir's importer does not know getitem_7

// -----
// case: opinfo/histogramdd/f32-plain
// export-error: NotImplementedError: torch-mlir's importer does not know getitem_7

// -----
// case: opinfo/histogramdd/f32-4
// export-error: NotImplementedError: torch-mlir's importer does not know tensors_1

// -----
// case: opinfo/histogramdd/f32-5
// export-error: NotImplementedError: torch-mlir's importer does not know tensors_1
