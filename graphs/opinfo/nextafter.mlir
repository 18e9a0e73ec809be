// iree-conformance graphs, format 1
// case: opinfo/nextafter/f32-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.nextafter"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> 
  return %0 : !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/nextafter/f32-1
func.func @main(%arg0: !torch.vtensor<[10,1,5],f32>, %arg1: !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.nextafter"(%arg0, %arg1) : (!torch.vtensor<[10,1,5],f32>, !torch.vtensor<[10,5],f32>) -> !torch.vtensor<[10,10,5],f32> 
  return %0 : !torch.vtensor<[10,10,5],f32>
}

// -----
// case: opinfo/nextafter/f16-2
func.func @main(%arg0: !torch.vtensor<[10,5],f16>, %arg1: !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.nextafter"(%arg0, %arg1) : (!torch.vtensor<[10,5],f16>, !torch.vtensor<[],f16>) -> !torch.vtensor<[10,5],f16> 
  return %0 : !torch.vtensor<[10,5],f16>
}

// -----
// case: opinfo/nextafter/bf16-0
func.func @main(%arg0: !torch.vtensor<[5,10,5],bf16>, %arg1: !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.nextafter"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],bf16>, !torch.vtensor<[5,10,5],bf16>) -> !torch.vtensor<[5,10,5],bf16> 
  return %0 : !torch.vtensor<[5,10,5],bf16>
}

// -----
// case: opinfo/nextafter/f32-grad
func.func @main(%arg0: !torch.vtensor<[5,10,5],f32>, %arg1: !torch.vtensor<[5,10,5],f32>, %arg2: !torch.vtensor<[5,10,5],f32>) -> (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[5,10,5],f32>, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %int5 = torch.constant.int 5
  %int10 = torch.constant.int 10
  %2 = torch.prim.ListConstruct %int5, %int10, %int5 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %int0 = torch.constant.int 0
  %cpu = torch.constant.device "cpu"
  %3 = torch.aten.zeros %2, %int6, %int0, %cpu, %none : !torch.list<int>, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[5,10,5],f32>
  %4 = torch.aten.ne.Tensor %0, %1 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32> -> !torch.vtensor<[5,10,5],i1>
  %5 = torch.aten.scalar_tensor %int0, %int6, %int0, %cpu, %none : !torch.int, !torch.int, !torch.int, !torch.Device, !torch.none -> !torch.vtensor<[],f32>
  %6 = torch.aten.where.self %4, %arg2, %5 : !torch.vtensor<[5,10,5],i1>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[],f32> -> !torch.vtensor<[5,10,5],f32>
  %7 = torch.operator "torch.aten.nextafter"(%arg0, %arg1) : (!torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>) -> !torch.vtensor<[5,10,5],f32> 
  return %7, %6, %3 : !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>, !torch.vtensor<[5,10,5],f32>
}

// -----
// case: opinfo/nextafter/f32-nonfinite
func.func @main(%arg0: !torch.vtensor<[81],f32>, %arg1: !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.nextafter"(%arg0, %arg1) : (!torch.vtensor<[81],f32>, !torch.vtensor<[81],f32>) -> !torch.vtensor<[81],f32> 
  return %0 : !torch.vtensor<[81],f32>
}

// -----
// case: opinfo/nextafter/f32-extreme
func.func @main(%arg0: !torch.vtensor<[256],f32>, %arg1: !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.operator "torch.aten.nextafter"(%arg0, %arg1) : (!torch.vtensor<[256],f32>, !torch.vtensor<[256],f32>) -> !torch.vtensor<[256],f32> 
  return %0 : !torch.vtensor<[256],f32>
}
