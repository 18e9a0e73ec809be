// iree-conformance graphs, format 1
// case: large/normalization/softmax-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> !torch.vtensor<[2,3,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.softmax.int %arg0, %int-1, %none : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4096],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f32>
  return %1 : !torch.vtensor<[2,3,64],f32>
}

// -----
// case: large/normalization/softmax-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> !torch.vtensor<[2,3,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.softmax.int %arg0, %int-1, %none : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4096],f16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f16>
  return %1 : !torch.vtensor<[2,3,64],f16>
}

// -----
// case: large/normalization/softmax-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> !torch.vtensor<[2,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.softmax.int %arg0, %int-1, %none : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4096],bf16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],bf16>
  return %1 : !torch.vtensor<[2,3,64],bf16>
}

// -----
// case: large/normalization/log_softmax-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> !torch.vtensor<[2,3,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int-1, %none : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4096],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f32>
  return %1 : !torch.vtensor<[2,3,64],f32>
}

// -----
// case: large/normalization/log_softmax-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> !torch.vtensor<[2,3,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int-1, %none : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4096],f16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f16>
  return %1 : !torch.vtensor<[2,3,64],f16>
}

// -----
// case: large/normalization/log_softmax-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> !torch.vtensor<[2,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int-1 = torch.constant.int -1
  %none = torch.constant.none
  %0 = torch.aten.log_softmax.int %arg0, %int-1, %none : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.none -> !torch.vtensor<[2,3,4096],bf16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],bf16>
  return %1 : !torch.vtensor<[2,3,64],bf16>
}

// -----
// case: large/normalization/layer_norm-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> !torch.vtensor<[2,3,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %1 = torch.aten.layer_norm %arg0, %0, %none, %none, %float1.000000e-05, %false : !torch.vtensor<[2,3,4096],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4096],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f32>
  return %2 : !torch.vtensor<[2,3,64],f32>
}

// -----
// case: large/normalization/layer_norm-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> !torch.vtensor<[2,3,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %1 = torch.aten.layer_norm %arg0, %0, %none, %none, %float1.000000e-05, %false : !torch.vtensor<[2,3,4096],f16>, !torch.list<int>, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4096],f16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f16>
  return %2 : !torch.vtensor<[2,3,64],f16>
}

// -----
// case: large/normalization/layer_norm-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> !torch.vtensor<[2,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %1 = torch.aten.layer_norm %arg0, %0, %none, %none, %float1.000000e-05, %false : !torch.vtensor<[2,3,4096],bf16>, !torch.list<int>, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4096],bf16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],bf16>
  return %2 : !torch.vtensor<[2,3,64],bf16>
}

// -----
// case: large/normalization/rms_norm-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> !torch.vtensor<[2,3,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.aten.rms_norm %arg0, %0, %none, %none : !torch.vtensor<[2,3,4096],f32>, !torch.list<int>, !torch.none, !torch.none -> !torch.vtensor<[2,3,4096],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f32>
  return %2 : !torch.vtensor<[2,3,64],f32>
}

// -----
// case: large/normalization/rms_norm-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> !torch.vtensor<[2,3,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.aten.rms_norm %arg0, %0, %none, %none : !torch.vtensor<[2,3,4096],f16>, !torch.list<int>, !torch.none, !torch.none -> !torch.vtensor<[2,3,4096],f16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f16>
  return %2 : !torch.vtensor<[2,3,64],f16>
}

// -----
// case: large/normalization/rms_norm-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> !torch.vtensor<[2,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %1 = torch.aten.rms_norm %arg0, %0, %none, %none : !torch.vtensor<[2,3,4096],bf16>, !torch.list<int>, !torch.none, !torch.none -> !torch.vtensor<[2,3,4096],bf16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %2 = torch.aten.slice.Tensor %1, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],bf16>
  return %2 : !torch.vtensor<[2,3,64],bf16>
}

// -----
// case: large/normalization/group_norm-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> !torch.vtensor<[2,3,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.group_norm %arg0, %int1, %none, %none, %float1.000000e-05, %false : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4096],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f32>
  return %1 : !torch.vtensor<[2,3,64],f32>
}

// -----
// case: large/normalization/group_norm-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> !torch.vtensor<[2,3,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.group_norm %arg0, %int1, %none, %none, %float1.000000e-05, %false : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4096],f16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f16>
  return %1 : !torch.vtensor<[2,3,64],f16>
}

// -----
// case: large/normalization/group_norm-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> !torch.vtensor<[2,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.group_norm %arg0, %int1, %none, %none, %float1.000000e-05, %false : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.none, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4096],bf16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],bf16>
  return %1 : !torch.vtensor<[2,3,64],bf16>
}

// -----
// case: large/normalization/instance_norm-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> !torch.vtensor<[2,3,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[2,3,4096],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4096],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f32>
  return %1 : !torch.vtensor<[2,3,64],f32>
}

// -----
// case: large/normalization/instance_norm-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> !torch.vtensor<[2,3,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[2,3,4096],f16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4096],f16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f16>
  return %1 : !torch.vtensor<[2,3,64],f16>
}

// -----
// case: large/normalization/instance_norm-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> !torch.vtensor<[2,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.instance_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[2,3,4096],bf16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4096],bf16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],bf16>
  return %1 : !torch.vtensor<[2,3,64],bf16>
}

// -----
// case: large/normalization/native_batch_norm-f32
func.func @main(%arg0: !torch.vtensor<[1,3,4096],f32>) -> !torch.vtensor<[1,3,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[1,3,4096],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[1,3,4096],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[3],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %0 = torch.aten.slice.Tensor %result0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[1,3,4096],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3,64],f32>
  return %0 : !torch.vtensor<[1,3,64],f32>
}

// -----
// case: large/normalization/native_batch_norm-f16
func.func @main(%arg0: !torch.vtensor<[1,3,4096],f16>) -> !torch.vtensor<[1,3,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[1,3,4096],f16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[1,3,4096],f16>, !torch.vtensor<[3],f16>, !torch.vtensor<[3],f16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %0 = torch.aten.slice.Tensor %result0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[1,3,4096],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3,64],f16>
  return %0 : !torch.vtensor<[1,3,64],f16>
}

// -----
// case: large/normalization/native_batch_norm-bf16
func.func @main(%arg0: !torch.vtensor<[1,3,4096],bf16>) -> !torch.vtensor<[1,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_batch_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05 : !torch.vtensor<[1,3,4096],bf16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float -> !torch.vtensor<[1,3,4096],bf16>, !torch.vtensor<[3],bf16>, !torch.vtensor<[3],bf16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %0 = torch.aten.slice.Tensor %result0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[1,3,4096],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3,64],bf16>
  return %0 : !torch.vtensor<[1,3,64],bf16>
}

// -----
// case: large/normalization/native_layer_norm-f32
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f32>) -> !torch.vtensor<[2,3,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %none, %none, %float1.000000e-05 : !torch.vtensor<[2,3,4096],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.float -> !torch.vtensor<[2,3,4096],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %result0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f32>
  return %1 : !torch.vtensor<[2,3,64],f32>
}

// -----
// case: large/normalization/native_layer_norm-f16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],f16>) -> !torch.vtensor<[2,3,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %none, %none, %float1.000000e-05 : !torch.vtensor<[2,3,4096],f16>, !torch.list<int>, !torch.none, !torch.none, !torch.float -> !torch.vtensor<[2,3,4096],f16>, !torch.vtensor<[2,3,1],f16>, !torch.vtensor<[2,3,1],f16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %result0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],f16>
  return %1 : !torch.vtensor<[2,3,64],f16>
}

// -----
// case: large/normalization/native_layer_norm-bf16
func.func @main(%arg0: !torch.vtensor<[2,3,4096],bf16>) -> !torch.vtensor<[2,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int4096 = torch.constant.int 4096
  %0 = torch.prim.ListConstruct %int4096 : (!torch.int) -> !torch.list<int>
  %none = torch.constant.none
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %arg0, %0, %none, %none, %float1.000000e-05 : !torch.vtensor<[2,3,4096],bf16>, !torch.list<int>, !torch.none, !torch.none, !torch.float -> !torch.vtensor<[2,3,4096],bf16>, !torch.vtensor<[2,3,1],bf16>, !torch.vtensor<[2,3,1],bf16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %result0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[2,3,4096],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[2,3,64],bf16>
  return %1 : !torch.vtensor<[2,3,64],bf16>
}

// -----
// case: large/normalization/batch_norm-f32
func.func @main(%arg0: !torch.vtensor<[1,3,4096],f32>) -> !torch.vtensor<[1,3,64],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.batch_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[1,3,4096],f32>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,3,4096],f32>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[1,3,4096],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3,64],f32>
  return %1 : !torch.vtensor<[1,3,64],f32>
}

// -----
// case: large/normalization/batch_norm-f16
func.func @main(%arg0: !torch.vtensor<[1,3,4096],f16>) -> !torch.vtensor<[1,3,64],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.batch_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[1,3,4096],f16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,3,4096],f16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[1,3,4096],f16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3,64],f16>
  return %1 : !torch.vtensor<[1,3,64],f16>
}

// -----
// case: large/normalization/batch_norm-bf16
func.func @main(%arg0: !torch.vtensor<[1,3,4096],bf16>) -> !torch.vtensor<[1,3,64],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %true = torch.constant.bool true
  %float1.000000e-01 = torch.constant.float 1.000000e-01
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %false = torch.constant.bool false
  %0 = torch.aten.batch_norm %arg0, %none, %none, %none, %none, %true, %float1.000000e-01, %float1.000000e-05, %false : !torch.vtensor<[1,3,4096],bf16>, !torch.none, !torch.none, !torch.none, !torch.none, !torch.bool, !torch.float, !torch.float, !torch.bool -> !torch.vtensor<[1,3,4096],bf16>
  %int2 = torch.constant.int 2
  %int0 = torch.constant.int 0
  %int9223372036854775807 = torch.constant.int 9223372036854775807
  %int64 = torch.constant.int 64
  %1 = torch.aten.slice.Tensor %0, %int2, %int0, %int9223372036854775807, %int64 : !torch.vtensor<[1,3,4096],bf16>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[1,3,64],bf16>
  return %1 : !torch.vtensor<[1,3,64],bf16>
}
