// iree-conformance graphs, format 1
// case: opinfo/gaussian_nll_loss/f32-0
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: opinfo/gaussian_nll_loss/f32-1
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: opinfo/gaussian_nll_loss/f16-2
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: opinfo/gaussian_nll_loss/bf16-0
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: opinfo/gaussian_nll_loss/f32-plain
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: opinfo/gaussian_nll_loss/f32-4
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: opinfo/gaussian_nll_loss/f32-5
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)

// -----
// case: opinfo/gaussian_nll_loss/f32-grad
// export-error: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: none)
