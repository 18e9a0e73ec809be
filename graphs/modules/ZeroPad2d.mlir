// iree-conformance graphs, format 1
// case: modules/ZeroPad2d/f32-0
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],f32>) -> !torch.vtensor<[1,2,10,7],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %1 = torch.aten.pad %arg0, %0, %str, %float0.000000e00 : !torch.vtensor<[1,2,3,4],f32>, !torch.list<int>, !torch.str, !torch.float -> !torch.vtensor<[1,2,10,7],f32>
  return %1 : !torch.vtensor<[1,2,10,7],f32>
}

// -----
// case: modules/ZeroPad2d/f32-1
func.func @main(%arg0: !torch.vtensor<[1,2,3],f32>) -> !torch.vtensor<[1,4,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.prim.ListConstruct %int1, %int1, %int1, %int1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %1 = torch.aten.pad %arg0, %0, %str, %float0.000000e00 : !torch.vtensor<[1,2,3],f32>, !torch.list<int>, !torch.str, !torch.float -> !torch.vtensor<[1,4,5],f32>
  return %1 : !torch.vtensor<[1,4,5],f32>
}

// -----
// case: modules/ZeroPad2d/f16-2
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],f16>) -> !torch.vtensor<[1,2,10,7],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %1 = torch.aten.pad %arg0, %0, %str, %float0.000000e00 : !torch.vtensor<[1,2,3,4],f16>, !torch.list<int>, !torch.str, !torch.float -> !torch.vtensor<[1,2,10,7],f16>
  return %1 : !torch.vtensor<[1,2,10,7],f16>
}

// -----
// case: modules/ZeroPad2d/bf16-0
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],bf16>) -> !torch.vtensor<[1,2,10,7],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %0 = torch.prim.ListConstruct %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %1 = torch.aten.pad %arg0, %0, %str, %float0.000000e00 : !torch.vtensor<[1,2,3,4],bf16>, !torch.list<int>, !torch.str, !torch.float -> !torch.vtensor<[1,2,10,7],bf16>
  return %1 : !torch.vtensor<[1,2,10,7],bf16>
}

// -----
// case: modules/ZeroPad2d/f32-grad
func.func @main(%arg0: !torch.vtensor<[1,2,3,4],f32>, %arg1: !torch.vtensor<[1,2,10,7],f32>) -> (!torch.vtensor<[1,2,10,7],f32>, !torch.vtensor<[1,2,3,4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %int-2 = torch.constant.int -2
  %int-3 = torch.constant.int -3
  %int-4 = torch.constant.int -4
  %0 = torch.prim.ListConstruct %int-1, %int-2, %int-3, %int-4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int0 = torch.constant.int 0
  %1 = torch.aten.constant_pad_nd %arg1, %0, %int0 : !torch.vtensor<[1,2,10,7],f32>, !torch.list<int>, !torch.int -> !torch.vtensor<[1,2,3,4],f32>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %2 = torch.prim.ListConstruct %int1, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %str = torch.constant.str "constant"
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %3 = torch.aten.pad %arg0, %2, %str, %float0.000000e00 : !torch.vtensor<[1,2,3,4],f32>, !torch.list<int>, !torch.str, !torch.float -> !torch.vtensor<[1,2,10,7],f32>
  return %3, %1 : !torch.vtensor<[1,2,10,7],f32>, !torch.vtensor<[1,2,3,4],f32>
}
