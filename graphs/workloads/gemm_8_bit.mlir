// iree-conformance graphs, format 1
// case: workloads/gemm_8_bit/128x256x256-nt-i8
func.func @main(%arg0: !torch.vtensor<[128,256],si8>, %arg1: !torch.vtensor<[256,256],si8>) -> !torch.vtensor<[128,256],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,256],si8>, !torch.int, !torch.int -> !torch.vtensor<[256,256],si8>
  %1 = torch.aten._int_mm %arg0, %0 : !torch.vtensor<[128,256],si8>, !torch.vtensor<[256,256],si8> -> !torch.vtensor<[128,256],si32>
  return %1 : !torch.vtensor<[128,256],si32>
}

// -----
// case: workloads/gemm_8_bit/128x256x256-nt-f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[128,256],f8E4M3FNUZ>, %arg1: !torch.vtensor<[256,256],f8E4M3FNUZ>) -> !torch.vtensor<[128,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[128,256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,256],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,256],f8E4M3FNUZ>, !torch.int, !torch.int -> !torch.vtensor<[256,256],f8E4M3FNUZ>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[256,256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256,256],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[128,256],f32>, !torch.vtensor<[256,256],f32> -> !torch.vtensor<[128,256],f32>
  return %3 : !torch.vtensor<[128,256],f32>
}

// -----
// case: workloads/gemm_8_bit/128x256x256-nt-f8e4m3fn
func.func @main(%arg0: !torch.vtensor<[128,256],f8E4M3FN>, %arg1: !torch.vtensor<[256,256],f8E4M3FN>) -> !torch.vtensor<[128,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[128,256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,256],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,256],f8E4M3FN>, !torch.int, !torch.int -> !torch.vtensor<[256,256],f8E4M3FN>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[256,256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256,256],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[128,256],f32>, !torch.vtensor<[256,256],f32> -> !torch.vtensor<[128,256],f32>
  return %3 : !torch.vtensor<[128,256],f32>
}

// -----
// case: workloads/gemm_8_bit/128x256x256-nn-i8
func.func @main(%arg0: !torch.vtensor<[128,256],si8>, %arg1: !torch.vtensor<[256,256],si8>) -> !torch.vtensor<[128,256],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten._int_mm %arg0, %arg1 : !torch.vtensor<[128,256],si8>, !torch.vtensor<[256,256],si8> -> !torch.vtensor<[128,256],si32>
  return %0 : !torch.vtensor<[128,256],si32>
}

// -----
// case: workloads/gemm_8_bit/128x256x256-nn-f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[128,256],f8E4M3FNUZ>, %arg1: !torch.vtensor<[256,256],f8E4M3FNUZ>) -> !torch.vtensor<[128,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[128,256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,256],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[256,256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256,256],f32>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[128,256],f32>, !torch.vtensor<[256,256],f32> -> !torch.vtensor<[128,256],f32>
  return %2 : !torch.vtensor<[128,256],f32>
}

// -----
// case: workloads/gemm_8_bit/128x256x256-nn-f8e4m3fn
func.func @main(%arg0: !torch.vtensor<[128,256],f8E4M3FN>, %arg1: !torch.vtensor<[256,256],f8E4M3FN>) -> !torch.vtensor<[128,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[128,256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[128,256],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[256,256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[256,256],f32>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[128,256],f32>, !torch.vtensor<[256,256],f32> -> !torch.vtensor<[128,256],f32>
  return %2 : !torch.vtensor<[128,256],f32>
}

// -----
// case: workloads/gemm_8_bit/77x200x136-nt-i8
func.func @main(%arg0: !torch.vtensor<[77,136],si8>, %arg1: !torch.vtensor<[200,136],si8>) -> !torch.vtensor<[77,200],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[200,136],si8>, !torch.int, !torch.int -> !torch.vtensor<[136,200],si8>
  %1 = torch.aten._int_mm %arg0, %0 : !torch.vtensor<[77,136],si8>, !torch.vtensor<[136,200],si8> -> !torch.vtensor<[77,200],si32>
  return %1 : !torch.vtensor<[77,200],si32>
}

// -----
// case: workloads/gemm_8_bit/77x200x136-nt-f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[77,136],f8E4M3FNUZ>, %arg1: !torch.vtensor<[200,136],f8E4M3FNUZ>) -> !torch.vtensor<[77,200],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[77,136],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[77,136],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[200,136],f8E4M3FNUZ>, !torch.int, !torch.int -> !torch.vtensor<[136,200],f8E4M3FNUZ>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[136,200],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[136,200],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[77,136],f32>, !torch.vtensor<[136,200],f32> -> !torch.vtensor<[77,200],f32>
  return %3 : !torch.vtensor<[77,200],f32>
}

// -----
// case: workloads/gemm_8_bit/77x200x136-nt-f8e4m3fn
func.func @main(%arg0: !torch.vtensor<[77,136],f8E4M3FN>, %arg1: !torch.vtensor<[200,136],f8E4M3FN>) -> !torch.vtensor<[77,200],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[77,136],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[77,136],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[200,136],f8E4M3FN>, !torch.int, !torch.int -> !torch.vtensor<[136,200],f8E4M3FN>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[136,200],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[136,200],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[77,136],f32>, !torch.vtensor<[136,200],f32> -> !torch.vtensor<[77,200],f32>
  return %3 : !torch.vtensor<[77,200],f32>
}

// -----
// case: workloads/gemm_8_bit/77x200x136-nn-i8
func.func @main(%arg0: !torch.vtensor<[77,136],si8>, %arg1: !torch.vtensor<[136,200],si8>) -> !torch.vtensor<[77,200],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten._int_mm %arg0, %arg1 : !torch.vtensor<[77,136],si8>, !torch.vtensor<[136,200],si8> -> !torch.vtensor<[77,200],si32>
  return %0 : !torch.vtensor<[77,200],si32>
}

// -----
// case: workloads/gemm_8_bit/77x200x136-nn-f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[77,136],f8E4M3FNUZ>, %arg1: !torch.vtensor<[136,200],f8E4M3FNUZ>) -> !torch.vtensor<[77,200],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[77,136],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[77,136],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[136,200],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[136,200],f32>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[77,136],f32>, !torch.vtensor<[136,200],f32> -> !torch.vtensor<[77,200],f32>
  return %2 : !torch.vtensor<[77,200],f32>
}

// -----
// case: workloads/gemm_8_bit/77x200x136-nn-f8e4m3fn
func.func @main(%arg0: !torch.vtensor<[77,136],f8E4M3FN>, %arg1: !torch.vtensor<[136,200],f8E4M3FN>) -> !torch.vtensor<[77,200],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[77,136],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[77,136],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[136,200],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[136,200],f32>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[77,136],f32>, !torch.vtensor<[136,200],f32> -> !torch.vtensor<[77,200],f32>
  return %2 : !torch.vtensor<[77,200],f32>
}

// -----
// case: workloads/gemm_8_bit/4x256x1024-nt-i8
func.func @main(%arg0: !torch.vtensor<[4,1024],si8>, %arg1: !torch.vtensor<[256,1024],si8>) -> !torch.vtensor<[4,256],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %0 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,1024],si8>, !torch.int, !torch.int -> !torch.vtensor<[1024,256],si8>
  %1 = torch.aten._int_mm %arg0, %0 : !torch.vtensor<[4,1024],si8>, !torch.vtensor<[1024,256],si8> -> !torch.vtensor<[4,256],si32>
  return %1 : !torch.vtensor<[4,256],si32>
}

// -----
// case: workloads/gemm_8_bit/4x256x1024-nt-f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[4,1024],f8E4M3FNUZ>, %arg1: !torch.vtensor<[256,1024],f8E4M3FNUZ>) -> !torch.vtensor<[4,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[4,1024],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,1024],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,1024],f8E4M3FNUZ>, !torch.int, !torch.int -> !torch.vtensor<[1024,256],f8E4M3FNUZ>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[1024,256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1024,256],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[4,1024],f32>, !torch.vtensor<[1024,256],f32> -> !torch.vtensor<[4,256],f32>
  return %3 : !torch.vtensor<[4,256],f32>
}

// -----
// case: workloads/gemm_8_bit/4x256x1024-nt-f8e4m3fn
func.func @main(%arg0: !torch.vtensor<[4,1024],f8E4M3FN>, %arg1: !torch.vtensor<[256,1024],f8E4M3FN>) -> !torch.vtensor<[4,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[4,1024],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,1024],f32>
  %int-2 = torch.constant.int -2
  %int-1 = torch.constant.int -1
  %1 = torch.aten.transpose.int %arg1, %int-2, %int-1 : !torch.vtensor<[256,1024],f8E4M3FN>, !torch.int, !torch.int -> !torch.vtensor<[1024,256],f8E4M3FN>
  %2 = torch.aten.to.dtype %1, %int6, %false, %false, %none : !torch.vtensor<[1024,256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1024,256],f32>
  %3 = torch.aten.mm %0, %2 : !torch.vtensor<[4,1024],f32>, !torch.vtensor<[1024,256],f32> -> !torch.vtensor<[4,256],f32>
  return %3 : !torch.vtensor<[4,256],f32>
}

// -----
// case: workloads/gemm_8_bit/4x256x1024-nn-i8
func.func @main(%arg0: !torch.vtensor<[4,1024],si8>, %arg1: !torch.vtensor<[1024,256],si8>) -> !torch.vtensor<[4,256],si32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.aten._int_mm %arg0, %arg1 : !torch.vtensor<[4,1024],si8>, !torch.vtensor<[1024,256],si8> -> !torch.vtensor<[4,256],si32>
  return %0 : !torch.vtensor<[4,256],si32>
}

// -----
// case: workloads/gemm_8_bit/4x256x1024-nn-f8e4m3fnuz
func.func @main(%arg0: !torch.vtensor<[4,1024],f8E4M3FNUZ>, %arg1: !torch.vtensor<[1024,256],f8E4M3FNUZ>) -> !torch.vtensor<[4,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[4,1024],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,1024],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[1024,256],f8E4M3FNUZ>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1024,256],f32>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[4,1024],f32>, !torch.vtensor<[1024,256],f32> -> !torch.vtensor<[4,256],f32>
  return %2 : !torch.vtensor<[4,256],f32>
}

// -----
// case: workloads/gemm_8_bit/4x256x1024-nn-f8e4m3fn
func.func @main(%arg0: !torch.vtensor<[4,1024],f8E4M3FN>, %arg1: !torch.vtensor<[1024,256],f8E4M3FN>) -> !torch.vtensor<[4,256],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %false = torch.constant.bool false
  %none = torch.constant.none
  %0 = torch.aten.to.dtype %arg0, %int6, %false, %false, %none : !torch.vtensor<[4,1024],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[4,1024],f32>
  %1 = torch.aten.to.dtype %arg1, %int6, %false, %false, %none : !torch.vtensor<[1024,256],f8E4M3FN>, !torch.int, !torch.bool, !torch.bool, !torch.none -> !torch.vtensor<[1024,256],f32>
  %2 = torch.aten.mm %0, %1 : !torch.vtensor<[4,1024],f32>, !torch.vtensor<[1024,256],f32> -> !torch.vtensor<[4,256],f32>
  return %2 : !torch.vtensor<[4,256],f32>
}
