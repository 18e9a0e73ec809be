// iree-conformance graphs, format 1
// case: modules/GaussianNLLLoss/f32-0
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: modules/GaussianNLLLoss/f32-1
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: modules/GaussianNLLLoss/f16-2
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: modules/GaussianNLLLoss/bf16-0
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: modules/GaussianNLLLoss/f32-grad
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)
