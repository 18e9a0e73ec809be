// iree-conformance graphs, format 1
// case: modules/CTCLoss/f32-0
// export-error: DynamicOutputShapeException: aten._ctc_loss.default

// -----
// case: modules/CTCLoss/f32-1
// export-error: DynamicOutputShapeException: aten._ctc_loss.default

// -----
// case: modules/CTCLoss/f32-grad
// export-error: DynamicOutputShapeException: aten._ctc_loss.default
