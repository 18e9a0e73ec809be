// iree-conformance graphs, format 1
// case: opinfo/masked.median/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %4:2 = torch.operator "torch.aten.nanmedian.dim"(%3, %int2, %false) : (!torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],si64>) 
  return %4#0 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/masked.median/f32-1
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[5,5],i1>) -> !torch.vtensor<[5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,5],i1>, !torch.vtensor<[5,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,5],f32>
  %int0 = torch.constant.int 0
  %4:2 = torch.operator "torch.aten.nanmedian.dim"(%3, %int0, %false) : (!torch.vtensor<[5,5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[5],f32>, !torch.vtensor<[5],si64>) 
  return %4#0 : !torch.vtensor<[5],f32>
}

// -----
// case: opinfo/masked.median/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>) -> !torch.vtensor<[5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.nanmedian.dim"(%arg0, %int1, %false) : (!torch.vtensor<[5,5],f16>, !torch.int, !torch.bool) -> (!torch.vtensor<[5],f16>, !torch.vtensor<[5],si64>) 
  return %0#0 : !torch.vtensor<[5],f16>
}

// -----
// case: opinfo/masked.median/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],i1>) -> !torch.vtensor<[5,10],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7FC0> : tensor<bf16>) : !torch.vtensor<[],bf16>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],bf16>, !torch.none -> !torch.vtensor<[],bf16>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[],bf16> -> !torch.vtensor<[5,10,5],bf16>
  %int2 = torch.constant.int 2
  %4:2 = torch.operator "torch.aten.nanmedian.dim"(%3, %int2, %false) : (!torch.vtensor<[5,10,5],bf16>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,10],bf16>, !torch.vtensor<[5,10],si64>) 
  return %4#0 : !torch.vtensor<[5,10],bf16>
}

// -----
// case: opinfo/masked.median/f32-plain
func.func @main(%arg0: !torch.vtensor<[5],f32>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %false = torch.constant.bool false
  %0:2 = torch.operator "torch.aten.nanmedian.dim"(%arg0, %int0, %false) : (!torch.vtensor<[5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>) 
  return %0#0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.median/f32-4
func.func @main(%arg0: !torch.vtensor<[],f32>, %arg1: !torch.vtensor<[],i1>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %none = torch.constant.none
  %1 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[],i1>
  %2 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %3 = torch.aten.where.self %1, %arg0, %2 : !torch.vtensor<[],i1>, !torch.vtensor<[],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[],f32>
  %int0 = torch.constant.int 0
  %4:2 = torch.operator "torch.aten.nanmedian.dim"(%3, %int0, %false) : (!torch.vtensor<[],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[],f32>, !torch.vtensor<[],si64>) 
  return %4#0 : !torch.vtensor<[],f32>
}

// -----
// case: opinfo/masked.median/f32-5
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,1],i1>) -> !torch.vtensor<[5,10],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,1],i1>, !torch.none -> !torch.vtensor<[5,10,1],i1>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %2 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.broadcast_to %1, %2 : !torch.vtensor<[5,10,1],i1>, !torch.list<int> -> !torch.vtensor<[5,10,5],i1>
  %int11 = torch.constant.int 11
  %false = torch.constant.bool false
  %4 = torch.aten.to.dtype %3, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %5 = torch.aten.to.dtype %4, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %6 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %7 = torch.aten.where.self %5, %arg0, %6 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %8:2 = torch.operator "torch.aten.nanmedian.dim"(%7, %int2, %false) : (!torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],si64>) 
  return %8#0 : !torch.vtensor<[5,10],f32>
}

// -----
// case: opinfo/masked.median/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],i1>, %arg2: !torch.vtensor<[5,10],f32>) -> (!torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %none = torch.constant.none
  %1 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %2 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],i1>, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %3 = torch.vtensor.literal(dense<0x7FC00000> : tensor<f32>) : !torch.vtensor<[],f32>
  %4 = torch.aten.clone %3, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %5 = torch.aten.where.self %2, %1, %4 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int2 = torch.constant.int 2
  %false = torch.constant.bool false
  %6:2 = torch.operator "torch.aten.nanmedian.dim"(%5, %int2, %false) : (!torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],si64>) 
  %7 = torch.aten.unsqueeze %arg2, %int2 : !torch.vtensor<[5,10],f32>, !torch.int -> !torch.vtensor<[5,10,1],f32>
  %8 = torch.aten.unsqueeze %6#1, %int2 : !torch.vtensor<[5,10],si64>, !torch.int -> !torch.vtensor<[5,10,1],si64>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %9 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.new_zeros %7, %9, %none, %none, %none, %none : !torch.vtensor<[5,10,1],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %11 = torch.aten.scatter.src %10, %int2, %8, %7 : !torch.vtensor<[5,10,5],f32>, !torch.int, !torch.vtensor<[5,10,1],si64>, !torch.vtensor<[5,10,1],f32> -> !torch.vtensor<[5,10,5],f32>
  %int0 = torch.constant.int 0
  %int6 = torch.constant.int 6
  %cpu = torch.constant.device "cpu"
  %12 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %13 = torch.aten.where.self %2, %11, %12 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %int11 = torch.constant.int 11
  %14 = torch.aten.to.dtype %arg1, %int11, %false, %false, %none : !torch.vtensor<[5,10,5],i1>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[5,10,5],i1>
  %15 = torch.aten.clone %0, %none : !torch.vtensor<[],f32>, !torch.none -> !torch.vtensor<[],f32>
  %16 = torch.aten.where.self %14, %arg0, %15 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %17:2 = torch.operator "torch.aten.nanmedian.dim"(%16, %int2, %false) : (!torch.vtensor<[5,10,5],f32>, !torch.int, !torch.bool) -> (!torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10],si64>) 
  return %17#0, %13 : !torch.vtensor<[5,10],f32>, !torch.vtensor<[5,10,5],f32>
}
