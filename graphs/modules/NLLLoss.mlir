// iree-conformance graphs, format 1
// case: modules/NLLLoss/f32-0
func.func @main(%arg0: !torch.vtensor<[2,4,5,5,2,2],f32>, %arg1: !torch.vtensor<[2,5,5,2,2],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int2, %int4, %int1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2,4,5,5,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4,1,100],f32>
  %2 = torch.prim.ListConstruct %int2, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %arg1, %2 : !torch.vtensor<[2,5,5,2,2],si64>, !torch.list<int> -> !torch.vtensor<[2,1,100],si64>
  %4 = torch.vtensor.literal(dense_resource<w_317e8cd487245408> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %int-100 = torch.constant.int -100
  %output, %total_weight = torch.aten.nll_loss2d_forward %1, %3, %4, %int1, %int-100 : !torch.vtensor<[2,4,1,100],f32>, !torch.vtensor<[2,1,100],si64>, !torch.vtensor<[4],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %output : !torch.vtensor<[],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_317e8cd487245408: "0x0400000041C8B93F9031694069265F40CFB11C40"
    }
  }
#-}

// -----
// case: modules/NLLLoss/f32-1
func.func @main(%arg0: !torch.vtensor<[2,4,5,5],f32>, %arg1: !torch.vtensor<[2,5,5],si64>) -> !torch.vtensor<[],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_81687eebc6ab75e9> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %output, %total_weight = torch.aten.nll_loss2d_forward %arg0, %arg1, %0, %int1, %int2 : !torch.vtensor<[2,4,5,5],f32>, !torch.vtensor<[2,5,5],si64>, !torch.vtensor<[4],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %output : !torch.vtensor<[],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_81687eebc6ab75e9: "0x04000000186A5040C707CF4026153D40991CBF3F"
    }
  }
#-}

// -----
// case: modules/NLLLoss/f16-2
func.func @main(%arg0: !torch.vtensor<[15,4],f16>, %arg1: !torch.vtensor<[15],si64>) -> !torch.vtensor<[],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_ef1b1dc52b1fa9a4> : tensor<4xf16>) : !torch.vtensor<[4],f16>
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %output, %total_weight = torch.aten.nll_loss_forward %arg0, %arg1, %0, %int1, %int-1 : !torch.vtensor<[15,4],f16>, !torch.vtensor<[15],si64>, !torch.vtensor<[4],f16>, !torch.int, !torch.int -> !torch.vtensor<[],f16>, !torch.vtensor<[],f16>
  return %output : !torch.vtensor<[],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_ef1b1dc52b1fa9a4: "0x020000003F46D94306479945"
    }
  }
#-}

// -----
// case: modules/NLLLoss/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,4,5,5,2,2],bf16>, %arg1: !torch.vtensor<[2,5,5,2,2],si64>) -> !torch.vtensor<[],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %0 = torch.prim.ListConstruct %int2, %int4, %int1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %1 = torch.aten.view %arg0, %0 : !torch.vtensor<[2,4,5,5,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[2,4,1,100],bf16>
  %2 = torch.prim.ListConstruct %int2, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %arg1, %2 : !torch.vtensor<[2,5,5,2,2],si64>, !torch.list<int> -> !torch.vtensor<[2,1,100],si64>
  %4 = torch.vtensor.literal(dense_resource<w_f86ffb0827090755> : tensor<4xbf16>) : !torch.vtensor<[4],bf16>
  %int-100 = torch.constant.int -100
  %output, %total_weight = torch.aten.nll_loss2d_forward %1, %3, %4, %int1, %int-100 : !torch.vtensor<[2,4,1,100],bf16>, !torch.vtensor<[2,1,100],si64>, !torch.vtensor<[4],bf16>, !torch.int, !torch.int -> !torch.vtensor<[],bf16>, !torch.vtensor<[],bf16>
  return %output : !torch.vtensor<[],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_f86ffb0827090755: "0x020000007A3F633F2640C940"
    }
  }
#-}

// -----
// case: modules/NLLLoss/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,4,5,5,2,2],f32>, %arg1: !torch.vtensor<[2,5,5,2,2],si64>, %arg2: !torch.vtensor<[],f32>) -> (!torch.vtensor<[],f32>, !torch.vtensor<[2,4,5,5,2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,4,5,5,2,2],f32>, !torch.none -> !torch.vtensor<[2,4,5,5,2,2],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[2,5,5,2,2],si64>, !torch.none -> !torch.vtensor<[2,5,5,2,2],si64>
  %int2 = torch.constant.int 2
  %int4 = torch.constant.int 4
  %int1 = torch.constant.int 1
  %int-1 = torch.constant.int -1
  %2 = torch.prim.ListConstruct %int2, %int4, %int1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %0, %2 : !torch.vtensor<[2,4,5,5,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4,1,100],f32>
  %4 = torch.prim.ListConstruct %int2, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %1, %4 : !torch.vtensor<[2,5,5,2,2],si64>, !torch.list<int> -> !torch.vtensor<[2,1,100],si64>
  %6 = torch.vtensor.literal(dense_resource<w_9061487ab6d61c26> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %int-100 = torch.constant.int -100
  %output, %total_weight = torch.aten.nll_loss2d_forward %3, %5, %6, %int1, %int-100 : !torch.vtensor<[2,4,1,100],f32>, !torch.vtensor<[2,1,100],si64>, !torch.vtensor<[4],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  %7 = torch.aten.nll_loss2d_backward %arg2, %3, %5, %6, %int1, %int-100, %total_weight : !torch.vtensor<[],f32>, !torch.vtensor<[2,4,1,100],f32>, !torch.vtensor<[2,1,100],si64>, !torch.vtensor<[4],f32>, !torch.int, !torch.int, !torch.vtensor<[],f32> -> !torch.vtensor<[2,4,1,100],f32>
  %int5 = torch.constant.int 5
  %8 = torch.prim.ListConstruct %int2, %int4, %int5, %int5, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[2,4,1,100],f32>, !torch.list<int> -> !torch.vtensor<[2,4,5,5,2,2],f32>
  %10 = torch.prim.ListConstruct %int2, %int4, %int1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %arg0, %10 : !torch.vtensor<[2,4,5,5,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,4,1,100],f32>
  %12 = torch.prim.ListConstruct %int2, %int1, %int-1 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %arg1, %12 : !torch.vtensor<[2,5,5,2,2],si64>, !torch.list<int> -> !torch.vtensor<[2,1,100],si64>
  %output_0, %total_weight_1 = torch.aten.nll_loss2d_forward %11, %13, %6, %int1, %int-100 : !torch.vtensor<[2,4,1,100],f32>, !torch.vtensor<[2,1,100],si64>, !torch.vtensor<[4],f32>, !torch.int, !torch.int -> !torch.vtensor<[],f32>, !torch.vtensor<[],f32>
  return %output_0, %9 : !torch.vtensor<[],f32>, !torch.vtensor<[2,4,5,5,2,2],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_9061487ab6d61c26: "0x040000004E389040F64E07418CDD3E4052D65240"
    }
  }
#-}
