// iree-conformance graphs, format 1
// case: opinfo/embedding_bag/f32-0
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],f32>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int25 = torch.constant.int 25
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange.start_step %int0, %int25, %int5, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.reshape %arg1, %1 : !torch.vtensor<[5,5],si64>, !torch.list<int> -> !torch.vtensor<[25],si64>
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.reshape %arg2, %3 : !torch.vtensor<[5,5],f32>, !torch.list<int> -> !torch.vtensor<[25],f32>
  %result0, %result1, %result2, %result3 = torch.aten.embedding_bag.padding_idx %arg0, %2, %0, %false, %int0, %false, %4, %false, %none : !torch.vtensor<[10,5],f32>, !torch.vtensor<[25],si64>, !torch.vtensor<[5],si64>, !torch.bool, !torch.int, !torch.bool, !torch.vtensor<[25],f32>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[5],si64>, !torch.vtensor<[5],si64>
  return %result0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/embedding_bag/f32-1
func.func @main(%arg0: !torch.tensor<[5,5],f32>, %arg1: !torch.vtensor<[6],si64>, %arg2: !torch.vtensor<[2],si64>) -> !torch.vtensor<[2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %float2.000000e00 = torch.constant.float 2.000000e+00
  %1 = torch.operator "torch.aten.embedding_renorm"(%0, %arg1, %float1.000000e00, %float2.000000e00) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[6],si64>, !torch.float, !torch.float) -> !torch.vtensor<[5,5],f32> 
  torch.overwrite.tensor.contents %1 overwrites %arg0 : !torch.vtensor<[5,5],f32>, !torch.tensor<[5,5],f32>
  %true = torch.constant.bool true
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %result0, %result1, %result2, %result3 = torch.aten.embedding_bag.padding_idx %1, %arg1, %arg2, %true, %int1, %true, %none, %false, %int0 : !torch.vtensor<[5,5],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[2],si64>, !torch.bool, !torch.int, !torch.bool, !torch.none, !torch.bool, !torch.int -> !torch.vtensor<[2,5],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>
  return %result0 : !torch.vtensor<[2,5],f32>
}

// -----
// case: opinfo/embedding_bag/f16-2
func.func @main(%arg0: !torch.vtensor<[5,5],f16>, %arg1: !torch.vtensor<[6],si64>, %arg2: !torch.vtensor<[2],si64>, %arg3: !torch.vtensor<[6],f16>) -> !torch.vtensor<[2,5],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %int-1 = torch.constant.int -1
  %result0, %result1, %result2, %result3 = torch.aten.embedding_bag.padding_idx %arg0, %arg1, %arg2, %false, %int0, %false, %arg3, %false, %int-1 : !torch.vtensor<[5,5],f16>, !torch.vtensor<[6],si64>, !torch.vtensor<[2],si64>, !torch.bool, !torch.int, !torch.bool, !torch.vtensor<[6],f16>, !torch.bool, !torch.int -> !torch.vtensor<[2,5],f16>, !torch.vtensor<[6],si64>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>
  return %result0 : !torch.vtensor<[2,5],f16>
}

// -----
// case: opinfo/embedding_bag/bf16-0
func.func @main(%arg0: !torch.vtensor<[10,5],bf16>, %arg1: !torch.vtensor<[5,5],si64>, %arg2: !torch.vtensor<[5,5],bf16>) -> !torch.vtensor<[5,5],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int25 = torch.constant.int 25
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange.start_step %int0, %int25, %int5, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.reshape %arg1, %1 : !torch.vtensor<[5,5],si64>, !torch.list<int> -> !torch.vtensor<[25],si64>
  %3 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %4 = torch.aten.reshape %arg2, %3 : !torch.vtensor<[5,5],bf16>, !torch.list<int> -> !torch.vtensor<[25],bf16>
  %result0, %result1, %result2, %result3 = torch.aten.embedding_bag.padding_idx %arg0, %2, %0, %false, %int0, %false, %4, %false, %none : !torch.vtensor<[10,5],bf16>, !torch.vtensor<[25],si64>, !torch.vtensor<[5],si64>, !torch.bool, !torch.int, !torch.bool, !torch.vtensor<[25],bf16>, !torch.bool, !torch.none -> !torch.vtensor<[5,5],bf16>, !torch.vtensor<[25],si64>, !torch.vtensor<[5],si64>, !torch.vtensor<[5],si64>
  return %result0 : !torch.vtensor<[5,5],bf16>
}

// -----
// case: opinfo/embedding_bag/f32-plain
func.func @main(%arg0: !torch.vtensor<[10,5],f32>, %arg1: !torch.vtensor<[5,5],si64>) -> !torch.vtensor<[5,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %int25 = torch.constant.int 25
  %int5 = torch.constant.int 5
  %int4 = torch.constant.int 4
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %0 = torch.aten.arange.start_step %int0, %int25, %int5, %int4, %none, %cpu, %false : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[5],si64>
  %int-1 = torch.constant.int -1
  %1 = torch.prim.ListConstruct %int-1 : (!torch.int) -> !torch.list<int>
  %2 = torch.aten.reshape %arg1, %1 : !torch.vtensor<[5,5],si64>, !torch.list<int> -> !torch.vtensor<[25],si64>
  %result0, %result1, %result2, %result3 = torch.aten.embedding_bag.padding_idx %arg0, %2, %0, %false, %int0, %false, %none, %false, %none : !torch.vtensor<[10,5],f32>, !torch.vtensor<[25],si64>, !torch.vtensor<[5],si64>, !torch.bool, !torch.int, !torch.bool, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[5,5],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[5],si64>, !torch.vtensor<[5],si64>
  return %result0 : !torch.vtensor<[5,5],f32>
}

// -----
// case: opinfo/embedding_bag/f32-4
func.func @main(%arg0: !torch.tensor<[5,5],f32>, %arg1: !torch.vtensor<[6],si64>, %arg2: !torch.vtensor<[2],si64>, %arg3: !torch.vtensor<[6],f32>) -> !torch.vtensor<[2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.copy.to_vtensor %arg0 : !torch.vtensor<[5,5],f32>
  %float1.000000e00 = torch.constant.float 1.000000e+00
  %1 = torch.operator "torch.aten.embedding_renorm"(%0, %arg1, %float1.000000e00, %float1.000000e00) : (!torch.vtensor<[5,5],f32>, !torch.vtensor<[6],si64>, !torch.float, !torch.float) -> !torch.vtensor<[5,5],f32> 
  torch.overwrite.tensor.contents %1 overwrites %arg0 : !torch.vtensor<[5,5],f32>, !torch.tensor<[5,5],f32>
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %result0, %result1, %result2, %result3 = torch.aten.embedding_bag.padding_idx %1, %arg1, %arg2, %false, %int0, %false, %arg3, %false, %none : !torch.vtensor<[5,5],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[2],si64>, !torch.bool, !torch.int, !torch.bool, !torch.vtensor<[6],f32>, !torch.bool, !torch.none -> !torch.vtensor<[2,5],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[2],si64>, !torch.vtensor<[2],si64>
  return %result0 : !torch.vtensor<[2,5],f32>
}

// -----
// case: opinfo/embedding_bag/f32-5
func.func @main(%arg0: !torch.vtensor<[5,5],f32>, %arg1: !torch.vtensor<[6],si64>, %arg2: !torch.vtensor<[3],si64>) -> !torch.vtensor<[2,5],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %false = torch.constant.bool false
  %int0 = torch.constant.int 0
  %none = torch.constant.none
  %true = torch.constant.bool true
  %result0, %result1, %result2, %result3 = torch.aten.embedding_bag.padding_idx %arg0, %arg1, %arg2, %false, %int0, %false, %none, %true, %none : !torch.vtensor<[5,5],f32>, !torch.vtensor<[6],si64>, !torch.vtensor<[3],si64>, !torch.bool, !torch.int, !torch.bool, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[2,5],f32>, !torch.vtensor<[0],si64>, !torch.vtensor<[3],si64>, !torch.vtensor<[2],si64>
  return %result0 : !torch.vtensor<[2,5],f32>
}
