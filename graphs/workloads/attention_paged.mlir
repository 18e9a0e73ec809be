// iree-conformance graphs, format 1
// case: workloads/attention_paged/1-f16
func.func @main(%arg0: !torch.vtensor<[2,4,1,64],f16>, %arg1: !torch.vtensor<[19,2,2,32,64],f16>, %arg2: !torch.vtensor<[2,8],si64>, %arg3: !torch.vtensor<[2,1,1,256],f16>) -> !torch.vtensor<[2,4,1,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[2,8],si64>, !torch.int, !torch.int -> !torch.vtensor<[16],si64>
  %1 = torch.aten.index_select %arg1, %int0, %0 : !torch.vtensor<[19,2,2,32,64],f16>, !torch.int, !torch.vtensor<[16],si64> -> !torch.vtensor<[16,2,2,32,64],f16>
  %int2 = torch.constant.int 2
  %int8 = torch.constant.int 8
  %2 = torch.prim.ListConstruct %int2, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.unflatten.int %1, %int0, %2 : !torch.vtensor<[16,2,2,32,64],f16>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,8,2,2,32,64],f16>
  %4 = torch.aten.select.int %3, %int2, %int0 : !torch.vtensor<[2,8,2,2,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,8,2,32,64],f16>
  %int1 = torch.constant.int 1
  %5 = torch.aten.transpose.int %4, %int1, %int2 : !torch.vtensor<[2,8,2,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,8,32,64],f16>
  %int3 = torch.constant.int 3
  %6 = torch.aten.flatten.using_ints %5, %int2, %int3 : !torch.vtensor<[2,2,8,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,256,64],f16>
  %7 = torch.aten.select.int %3, %int2, %int1 : !torch.vtensor<[2,8,2,2,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,8,2,32,64],f16>
  %8 = torch.aten.transpose.int %7, %int1, %int2 : !torch.vtensor<[2,8,2,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,8,32,64],f16>
  %9 = torch.aten.flatten.using_ints %8, %int2, %int3 : !torch.vtensor<[2,2,8,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,256,64],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %10 = torch.aten.scaled_dot_product_attention %arg0, %6, %9, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,1,64],f16>, !torch.vtensor<[2,2,256,64],f16>, !torch.vtensor<[2,2,256,64],f16>, !torch.vtensor<[2,1,1,256],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,1,64],f16>
  return %10 : !torch.vtensor<[2,4,1,64],f16>
}

// -----
// case: workloads/attention_paged/1-bf16
func.func @main(%arg0: !torch.vtensor<[2,4,1,64],bf16>, %arg1: !torch.vtensor<[19,2,2,32,64],bf16>, %arg2: !torch.vtensor<[2,8],si64>, %arg3: !torch.vtensor<[2,1,1,256],bf16>) -> !torch.vtensor<[2,4,1,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[2,8],si64>, !torch.int, !torch.int -> !torch.vtensor<[16],si64>
  %1 = torch.aten.index_select %arg1, %int0, %0 : !torch.vtensor<[19,2,2,32,64],bf16>, !torch.int, !torch.vtensor<[16],si64> -> !torch.vtensor<[16,2,2,32,64],bf16>
  %int2 = torch.constant.int 2
  %int8 = torch.constant.int 8
  %2 = torch.prim.ListConstruct %int2, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.unflatten.int %1, %int0, %2 : !torch.vtensor<[16,2,2,32,64],bf16>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,8,2,2,32,64],bf16>
  %4 = torch.aten.select.int %3, %int2, %int0 : !torch.vtensor<[2,8,2,2,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,8,2,32,64],bf16>
  %int1 = torch.constant.int 1
  %5 = torch.aten.transpose.int %4, %int1, %int2 : !torch.vtensor<[2,8,2,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,8,32,64],bf16>
  %int3 = torch.constant.int 3
  %6 = torch.aten.flatten.using_ints %5, %int2, %int3 : !torch.vtensor<[2,2,8,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,256,64],bf16>
  %7 = torch.aten.select.int %3, %int2, %int1 : !torch.vtensor<[2,8,2,2,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,8,2,32,64],bf16>
  %8 = torch.aten.transpose.int %7, %int1, %int2 : !torch.vtensor<[2,8,2,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,8,32,64],bf16>
  %9 = torch.aten.flatten.using_ints %8, %int2, %int3 : !torch.vtensor<[2,2,8,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,256,64],bf16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %10 = torch.aten.scaled_dot_product_attention %arg0, %6, %9, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,1,64],bf16>, !torch.vtensor<[2,2,256,64],bf16>, !torch.vtensor<[2,2,256,64],bf16>, !torch.vtensor<[2,1,1,256],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,1,64],bf16>
  return %10 : !torch.vtensor<[2,4,1,64],bf16>
}

// -----
// case: workloads/attention_paged/32-f16
func.func @main(%arg0: !torch.vtensor<[2,4,32,64],f16>, %arg1: !torch.vtensor<[19,2,2,32,64],f16>, %arg2: !torch.vtensor<[2,8],si64>, %arg3: !torch.vtensor<[2,1,32,256],f16>) -> !torch.vtensor<[2,4,32,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[2,8],si64>, !torch.int, !torch.int -> !torch.vtensor<[16],si64>
  %1 = torch.aten.index_select %arg1, %int0, %0 : !torch.vtensor<[19,2,2,32,64],f16>, !torch.int, !torch.vtensor<[16],si64> -> !torch.vtensor<[16,2,2,32,64],f16>
  %int2 = torch.constant.int 2
  %int8 = torch.constant.int 8
  %2 = torch.prim.ListConstruct %int2, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.unflatten.int %1, %int0, %2 : !torch.vtensor<[16,2,2,32,64],f16>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,8,2,2,32,64],f16>
  %4 = torch.aten.select.int %3, %int2, %int0 : !torch.vtensor<[2,8,2,2,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,8,2,32,64],f16>
  %int1 = torch.constant.int 1
  %5 = torch.aten.transpose.int %4, %int1, %int2 : !torch.vtensor<[2,8,2,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,8,32,64],f16>
  %int3 = torch.constant.int 3
  %6 = torch.aten.flatten.using_ints %5, %int2, %int3 : !torch.vtensor<[2,2,8,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,256,64],f16>
  %7 = torch.aten.select.int %3, %int2, %int1 : !torch.vtensor<[2,8,2,2,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,8,2,32,64],f16>
  %8 = torch.aten.transpose.int %7, %int1, %int2 : !torch.vtensor<[2,8,2,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,8,32,64],f16>
  %9 = torch.aten.flatten.using_ints %8, %int2, %int3 : !torch.vtensor<[2,2,8,32,64],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,256,64],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %10 = torch.aten.scaled_dot_product_attention %arg0, %6, %9, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,32,64],f16>, !torch.vtensor<[2,2,256,64],f16>, !torch.vtensor<[2,2,256,64],f16>, !torch.vtensor<[2,1,32,256],f16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,32,64],f16>
  return %10 : !torch.vtensor<[2,4,32,64],f16>
}

// -----
// case: workloads/attention_paged/32-bf16
func.func @main(%arg0: !torch.vtensor<[2,4,32,64],bf16>, %arg1: !torch.vtensor<[19,2,2,32,64],bf16>, %arg2: !torch.vtensor<[2,8],si64>, %arg3: !torch.vtensor<[2,1,32,256],bf16>) -> !torch.vtensor<[2,4,32,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %0 = torch.aten.flatten.using_ints %arg2, %int0, %int-1 : !torch.vtensor<[2,8],si64>, !torch.int, !torch.int -> !torch.vtensor<[16],si64>
  %1 = torch.aten.index_select %arg1, %int0, %0 : !torch.vtensor<[19,2,2,32,64],bf16>, !torch.int, !torch.vtensor<[16],si64> -> !torch.vtensor<[16,2,2,32,64],bf16>
  %int2 = torch.constant.int 2
  %int8 = torch.constant.int 8
  %2 = torch.prim.ListConstruct %int2, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.unflatten.int %1, %int0, %2 : !torch.vtensor<[16,2,2,32,64],bf16>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,8,2,2,32,64],bf16>
  %4 = torch.aten.select.int %3, %int2, %int0 : !torch.vtensor<[2,8,2,2,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,8,2,32,64],bf16>
  %int1 = torch.constant.int 1
  %5 = torch.aten.transpose.int %4, %int1, %int2 : !torch.vtensor<[2,8,2,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,8,32,64],bf16>
  %int3 = torch.constant.int 3
  %6 = torch.aten.flatten.using_ints %5, %int2, %int3 : !torch.vtensor<[2,2,8,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,256,64],bf16>
  %7 = torch.aten.select.int %3, %int2, %int1 : !torch.vtensor<[2,8,2,2,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,8,2,32,64],bf16>
  %8 = torch.aten.transpose.int %7, %int1, %int2 : !torch.vtensor<[2,8,2,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,8,32,64],bf16>
  %9 = torch.aten.flatten.using_ints %8, %int2, %int3 : !torch.vtensor<[2,2,8,32,64],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,2,256,64],bf16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %none = torch.constant.none
  %true = torch.constant.bool true
  %10 = torch.aten.scaled_dot_product_attention %arg0, %6, %9, %arg3, %float0.000000e00, %false, %none, %true : !torch.vtensor<[2,4,32,64],bf16>, !torch.vtensor<[2,2,256,64],bf16>, !torch.vtensor<[2,2,256,64],bf16>, !torch.vtensor<[2,1,32,256],bf16>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[2,4,32,64],bf16>
  return %10 : !torch.vtensor<[2,4,32,64],bf16>
}
