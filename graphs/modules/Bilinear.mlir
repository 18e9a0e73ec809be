// iree-conformance graphs, format 1
// case: modules/Bilinear/f32-0
func.func @main(%arg0: !torch.vtensor<[8,2],f32>, %arg1: !torch.vtensor<[8,3],f32>) -> !torch.vtensor<[8,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_382d8622f706db17> : tensor<4x2x3xf32>) : !torch.vtensor<[4,2,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_93b2f5a81ffd89be> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %2 = torch.aten.bilinear %arg0, %arg1, %0, %1 : !torch.vtensor<[8,2],f32>, !torch.vtensor<[8,3],f32>, !torch.vtensor<[4,2,3],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[8,4],f32>
  return %2 : !torch.vtensor<[8,4],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_382d8622f706db17: "0x040000002476333B64ED823C00E6003ED630013F764937BE8C49E43E7997903E8455123F3AFC403E386F16BFFE04873E753E48BE6C2CAB3E9D7F183FF8C9323FC3832BBF761D453E5F29F3BE0D52C13D10CE5EBA5AA60DBFC724733E23FCAFBE36D7F53E",
      w_93b2f5a81ffd89be: "0x04000000CD7329BFDDAB17BF309B31BF1AA1193E"
    }
  }
#-}

// -----
// case: modules/Bilinear/f32-1
func.func @main(%arg0: !torch.vtensor<[2],f32>, %arg1: !torch.vtensor<[3],f32>) -> !torch.vtensor<[4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_9b0304cff4f7e74b> : tensor<4x2x3xf32>) : !torch.vtensor<[4,2,3],f32>
  %1 = torch.vtensor.literal(dense_resource<w_c6e5fda9b1e1ac92> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %2 = torch.aten.bilinear %arg0, %arg1, %0, %1 : !torch.vtensor<[2],f32>, !torch.vtensor<[3],f32>, !torch.vtensor<[4,2,3],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[4],f32>
  return %2 : !torch.vtensor<[4],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_9b0304cff4f7e74b: "0x0400000099E9BC3DA3E782BEAF893ABEFA392C3F59DDDBBE1FDE0A3F0E1136BEE21AE73E2B351BBFE7F2AF3E051AF63EF243C2BE30B2A53E433E0ABFAB42133EB10E143EB6CC00BF0B5012BEE26729BF8059C7BE441CE5BEE5B1C8BDA36FA63E59EE01BE",
      w_c6e5fda9b1e1ac92: "0x0400000073F143BDF4FAE23ED82624BF72E59E3E"
    }
  }
#-}

// -----
// case: modules/Bilinear/f16-2
func.func @main(%arg0: !torch.vtensor<[8,2],f16>, %arg1: !torch.vtensor<[8,3],f16>) -> !torch.vtensor<[8,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_6b6a60bc504a0da2> : tensor<4x2x3xf16>) : !torch.vtensor<[4,2,3],f16>
  %none = torch.constant.none
  %1 = torch.aten.bilinear %arg0, %arg1, %0, %none : !torch.vtensor<[8,2],f16>, !torch.vtensor<[8,3],f16>, !torch.vtensor<[4,2,3],f16>, !torch.none -> !torch.vtensor<[8,4],f16>
  return %1 : !torch.vtensor<[8,4],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_6b6a60bc504a0da2: "0x02000000FDB526317D397CB764B8013857388AB678B505B6043871B8EDB8F4B448B712B665B944396231F132DCB63A355925A8AB"
    }
  }
#-}

// -----
// case: modules/Bilinear/bf16-0
func.func @main(%arg0: !torch.vtensor<[8,2],bf16>, %arg1: !torch.vtensor<[8,3],bf16>) -> !torch.vtensor<[8,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_c9c28a06d9f217b8> : tensor<4x2x3xbf16>) : !torch.vtensor<[4,2,3],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_f4c22c7b6e9f0e70> : tensor<4xbf16>) : !torch.vtensor<[4],bf16>
  %2 = torch.aten.bilinear %arg0, %arg1, %0, %1 : !torch.vtensor<[8,2],bf16>, !torch.vtensor<[8,3],bf16>, !torch.vtensor<[4,2,3],bf16>, !torch.vtensor<[4],bf16> -> !torch.vtensor<[8,4],bf16>
  return %2 : !torch.vtensor<[8,4],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_c9c28a06d9f217b8: "0x020000000F3EF3BEAEBEE1BDE8BE023EC9BEABBE313FEFBE653E38BE8D3EAF3D073F1C3CB73E83BEDD3B1A3F9ABE27BFFA3EFD3E",
      w_f4c22c7b6e9f0e70: "0x0200000022BF283F35BFE8BE"
    }
  }
#-}

// -----
// case: modules/Bilinear/f32-grad
func.func @main(%arg0: !torch.vtensor<[8,2],f32>, %arg1: !torch.vtensor<[8,3],f32>, %arg2: !torch.vtensor<[8,4],f32>) -> (!torch.vtensor<[8,4],f32>, !torch.vtensor<[8,2],f32>, !torch.vtensor<[8,3],f32>, !torch.vtensor<[4,2,3],f32>, !torch.vtensor<[4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[8,2],f32>, !torch.none -> !torch.vtensor<[8,2],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[8,3],f32>, !torch.none -> !torch.vtensor<[8,3],f32>
  %int-1 = torch.constant.int -1
  %int2 = torch.constant.int 2
  %2 = torch.prim.ListConstruct %int-1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %3 = torch.aten.view %0, %2 : !torch.vtensor<[8,2],f32>, !torch.list<int> -> !torch.vtensor<[8,2],f32>
  %int3 = torch.constant.int 3
  %4 = torch.prim.ListConstruct %int-1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %5 = torch.aten.view %1, %4 : !torch.vtensor<[8,3],f32>, !torch.list<int> -> !torch.vtensor<[8,3],f32>
  %int0 = torch.constant.int 0
  %6 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %7 = torch.aten.sum.dim_IntList %arg2, %6, %true, %none : !torch.vtensor<[8,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,4],f32>
  %int4 = torch.constant.int 4
  %8 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %9 = torch.aten.view %7, %8 : !torch.vtensor<[1,4],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %int8 = torch.constant.int 8
  %10 = torch.prim.ListConstruct %int8, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %11 = torch.aten.view %arg2, %10 : !torch.vtensor<[8,4],f32>, !torch.list<int> -> !torch.vtensor<[8,4],f32>
  %12 = torch.vtensor.literal(dense_resource<w_5b351591ae8d17bf> : tensor<4x2x3xf32>) : !torch.vtensor<[4,2,3],f32>
  %13 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %14 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %int1 = torch.constant.int 1
  %15 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %17 = torch.aten._trilinear %11, %12, %5, %13, %14, %15, %16, %int1 : !torch.vtensor<[8,4],f32>, !torch.vtensor<[4,2,3],f32>, !torch.vtensor<[8,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[8,2],f32>
  %18 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %20 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %22 = torch.aten._trilinear %3, %11, %5, %18, %19, %20, %21, %int1 : !torch.vtensor<[8,2],f32>, !torch.vtensor<[8,4],f32>, !torch.vtensor<[8,3],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[4,2,3],f32>
  %23 = torch.prim.ListConstruct %int1, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %25 = torch.prim.ListConstruct %int2, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.prim.ListConstruct %int1, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten._trilinear %3, %12, %11, %23, %24, %25, %26, %int1 : !torch.vtensor<[8,2],f32>, !torch.vtensor<[4,2,3],f32>, !torch.vtensor<[8,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.int -> !torch.vtensor<[8,3],f32>
  %28 = torch.prim.ListConstruct %int8, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.view %27, %28 : !torch.vtensor<[8,3],f32>, !torch.list<int> -> !torch.vtensor<[8,3],f32>
  %30 = torch.prim.ListConstruct %int8, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.view %17, %30 : !torch.vtensor<[8,2],f32>, !torch.list<int> -> !torch.vtensor<[8,2],f32>
  %32 = torch.vtensor.literal(dense_resource<w_27c63acab82f4e30> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %33 = torch.aten.bilinear %arg0, %arg1, %12, %32 : !torch.vtensor<[8,2],f32>, !torch.vtensor<[8,3],f32>, !torch.vtensor<[4,2,3],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[8,4],f32>
  return %33, %31, %29, %22, %9 : !torch.vtensor<[8,4],f32>, !torch.vtensor<[8,2],f32>, !torch.vtensor<[8,3],f32>, !torch.vtensor<[4,2,3],f32>, !torch.vtensor<[4],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_5b351591ae8d17bf: "0x04000000841158BD8C7C21BFB15DFDBECBBEBABEFDC3D1BC0933A4BE4039CBBD568D63BEF64417BF502739BEE7E80BBE66B406BFD116913DC597ABBD6105BC3EEDD42A3FAB3E12BFF0B74A3E3AAC13BF463FD9BD4BBA1FBF4329E43E34679E3ECD7D953E",
      w_27c63acab82f4e30: "0x040000008DF215BFD3F31BBE413CA13E544ADC3D"
    }
  }
#-}
