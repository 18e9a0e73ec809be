// iree-conformance graphs, format 1
// case: opinfo/ctc_loss/f32-0
// export-error: DynamicOutputShapeException: aten._ctc_loss.default

// -----
// case: opinfo/ctc_loss/f32-1
// export-error: DynamicOutputShapeException: aten._ctc_loss.default

// -----
// case: opinfo/ctc_loss/f32-grad
// export-error: DynamicOutputShapeException: aten._ctc_loss.default
