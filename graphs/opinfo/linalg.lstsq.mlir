// iree-conformance graphs, format 1
// case: opinfo/linalg.lstsq/f32-0
// export-error: DynamicOutputShapeException: aten.linalg_lstsq.default

// -----
// case: opinfo/linalg.lstsq/f32-1
// export-error: DynamicOutputShapeException: aten.linalg_lstsq.default

// -----
// case: opinfo/linalg.lstsq/f32-plain
// export-error: DynamicOutputShapeException: aten.linalg_lstsq.default

// -----
// case: opinfo/linalg.lstsq/f32-grad
// export-error: DynamicOutputShapeException: aten.linalg_lstsq.default
