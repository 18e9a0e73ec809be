// iree-conformance graphs, format 1
// case: modules/RNN/f32-0
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[4,3],f32>) -> (!torch.vtensor<[3,6],f32>, !torch.vtensor<[4,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %1 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[4,3],f32>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %int0 = torch.constant.int 0
  %2 = torch.aten.unbind.int %1, %int0 : !torch.vtensor<[4,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %3:4 = torch.prim.ListUnpack %2 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %4 = torch.vtensor.literal(dense_resource<w_4c8ecb25fe7b1696> : tensor<3x2xf32>) : !torch.vtensor<[3,2],f32>
  %none = torch.constant.none
  %5 = torch.aten.linear %0, %4, %none : !torch.vtensor<[3,1,2],f32>, !torch.vtensor<[3,2],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %6 = torch.aten.unsqueeze %3#0, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %7 = torch.aten.unbind.int %5, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %8:3 = torch.prim.ListUnpack %7 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %9 = torch.vtensor.literal(dense_resource<w_609c7d26e71c00cf> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %10 = torch.aten.linear %6, %9, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %11 = torch.aten.add.Tensor %10, %8#0, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %12 = torch.aten.relu %11 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %13 = torch.aten.linear %12, %9, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %14 = torch.aten.add.Tensor %13, %8#1, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %15 = torch.aten.relu %14 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %16 = torch.aten.linear %15, %9, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %17 = torch.aten.add.Tensor %16, %8#2, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %18 = torch.aten.relu %17 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %19 = torch.prim.ListConstruct %12, %15, %18 : (!torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %20 = torch.aten.cat %19, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %21 = torch.aten.squeeze.dim %18, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %22 = torch.vtensor.literal(dense_resource<w_c05e8e8ad8bc714b> : tensor<3x2xf32>) : !torch.vtensor<[3,2],f32>
  %23 = torch.aten.linear %0, %22, %none : !torch.vtensor<[3,1,2],f32>, !torch.vtensor<[3,2],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %24 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %25 = torch.aten.flip %23, %24 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %26 = torch.aten.unsqueeze %3#1, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %27 = torch.aten.unbind.int %25, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %28:3 = torch.prim.ListUnpack %27 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %29 = torch.vtensor.literal(dense_resource<w_1390d873bb5d8449> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %30 = torch.aten.linear %26, %29, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %31 = torch.aten.add.Tensor %30, %28#0, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %32 = torch.aten.relu %31 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %33 = torch.aten.linear %32, %29, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %34 = torch.aten.add.Tensor %33, %28#1, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %35 = torch.aten.relu %34 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %36 = torch.aten.linear %35, %29, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %37 = torch.aten.add.Tensor %36, %28#2, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %38 = torch.aten.relu %37 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %39 = torch.prim.ListConstruct %38, %35, %32 : (!torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %40 = torch.aten.cat %39, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %41 = torch.aten.squeeze.dim %38, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %42 = torch.prim.ListConstruct %20, %40 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,1,3],f32>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %43 = torch.aten.cat %42, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],f32>
  %44 = torch.vtensor.literal(dense_resource<w_d935210bebff6f21> : tensor<3x6xf32>) : !torch.vtensor<[3,6],f32>
  %45 = torch.aten.linear %43, %44, %none : !torch.vtensor<[3,1,6],f32>, !torch.vtensor<[3,6],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %46 = torch.aten.unsqueeze %3#2, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %47 = torch.aten.unbind.int %45, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %48:3 = torch.prim.ListUnpack %47 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %49 = torch.vtensor.literal(dense_resource<w_2e4981fd6a70ae69> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %50 = torch.aten.linear %46, %49, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %51 = torch.aten.add.Tensor %50, %48#0, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %52 = torch.aten.relu %51 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %53 = torch.aten.linear %52, %49, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %54 = torch.aten.add.Tensor %53, %48#1, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %55 = torch.aten.relu %54 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %56 = torch.aten.linear %55, %49, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %57 = torch.aten.add.Tensor %56, %48#2, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %58 = torch.aten.relu %57 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %59 = torch.prim.ListConstruct %52, %55, %58 : (!torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %60 = torch.aten.cat %59, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %61 = torch.aten.squeeze.dim %58, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %62 = torch.vtensor.literal(dense_resource<w_27d2264a2cd6ca1a> : tensor<3x6xf32>) : !torch.vtensor<[3,6],f32>
  %63 = torch.aten.linear %43, %62, %none : !torch.vtensor<[3,1,6],f32>, !torch.vtensor<[3,6],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %64 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %65 = torch.aten.flip %63, %64 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %66 = torch.aten.unsqueeze %3#3, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %67 = torch.aten.unbind.int %65, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %68:3 = torch.prim.ListUnpack %67 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %69 = torch.vtensor.literal(dense_resource<w_1443e2ee76c22657> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %70 = torch.aten.linear %66, %69, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %71 = torch.aten.add.Tensor %70, %68#0, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %72 = torch.aten.relu %71 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %73 = torch.aten.linear %72, %69, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %74 = torch.aten.add.Tensor %73, %68#1, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %75 = torch.aten.relu %74 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %76 = torch.aten.linear %75, %69, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %77 = torch.aten.add.Tensor %76, %68#2, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %78 = torch.aten.relu %77 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %79 = torch.prim.ListConstruct %78, %75, %72 : (!torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %80 = torch.aten.cat %79, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %81 = torch.aten.squeeze.dim %78, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %82 = torch.prim.ListConstruct %60, %80 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,1,3],f32>) -> !torch.list<vtensor>
  %83 = torch.aten.cat %82, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],f32>
  %84 = torch.prim.ListConstruct %21, %41, %61, %81 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %85 = torch.aten.stack %84, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %86 = torch.aten.squeeze.dim %83, %int1 : !torch.vtensor<[3,1,6],f32>, !torch.int -> !torch.vtensor<[3,6],f32>
  %87 = torch.aten.squeeze.dim %85, %int1 : !torch.vtensor<[4,1,3],f32>, !torch.int -> !torch.vtensor<[4,3],f32>
  return %86, %87 : !torch.vtensor<[3,6],f32>, !torch.vtensor<[4,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_4c8ecb25fe7b1696: "0x040000000970B23EF3E49DBE16F6E23EBE3F7C3E02E7113E4B40893E",
      w_609c7d26e71c00cf: "0x0400000048F81A3E8B6A7EBE4E899C3E33B8BABDF4DF8F3D6F53A03D1A27F6BE1393DB3E7B95B23E",
      w_c05e8e8ad8bc714b: "0x0400000085FE2CBE10F28A3E2205BC3E2D10D63E6D62C4BECE79F4BE",
      w_1390d873bb5d8449: "0x040000009F6BFBBEA232033FF2CAE13E01F42F3EE8BB0EBF94D9DF3E824E87BEC1ABB4BE343C11BE",
      w_d935210bebff6f21: "0x04000000C971FD3E7E01273E3E69E4BD8089E4BDC8710ABEEC4ACE3E6059063F2727303E8462503E0C7E9A3D24DE103FE2F188BE4D77ABBE8C5C09BFBEF768BE03FC2C3E080652BDDF9BE9BE",
      w_2e4981fd6a70ae69: "0x0400000035768E3CFD486B3EDD1706BF9A39D83DEC288F3EC4AB1EBDC1B69F3E85B28DBDF725DB3E",
      w_27d2264a2cd6ca1a: "0x0400000042C95FBE0C41EB3E23CFCBBE39B5EABE64445ABEB3C32BBEACEB67BE0CAD4D3E6D8C9CBEF3EF0DBF8BF3B1BEEB55A53E2756653E5114AFBD2E79E3BEF617C8BC8D3AC3BE7DAC923E",
      w_1443e2ee76c22657: "0x0400000034EE403EC7FD903D9371E2BC428082BE8D9D093DABD5843EB9189C3E60B18F3E1396F03E"
    }
  }
#-}

// -----
// case: modules/RNN/f32-1
func.func @main(%arg0: !torch.vtensor<[3,2],f32>) -> (!torch.vtensor<[3,2],f32>, !torch.vtensor<[2,2],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[1,3,2],f32>
  %int2 = torch.constant.int 2
  %int1 = torch.constant.int 1
  %1 = torch.prim.ListConstruct %int2, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %cpu = torch.constant.device "cpu"
  %false = torch.constant.bool false
  %2 = torch.aten.zeros %1, %int6, %none, %cpu, %false : !torch.list<int>, !torch.int, !torch.none, !torch.Device, !torch.bool -> !torch.vtensor<[2,1,2],f32>
  %3 = torch.aten.unbind.int %2, %int0 : !torch.vtensor<[2,1,2],f32>, !torch.int -> !torch.list<vtensor>
  %4:2 = torch.prim.ListUnpack %3 : !torch.list<vtensor> -> !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],f32>
  %5 = torch.aten.transpose.int %0, %int0, %int1 : !torch.vtensor<[1,3,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %6 = torch.vtensor.literal(dense_resource<w_9e5d6cf087112ec9> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>
  %7 = torch.vtensor.literal(dense_resource<w_f5a627cc505a652c> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %8 = torch.aten.linear %5, %6, %7 : !torch.vtensor<[3,1,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[3,1,2],f32>
  %9 = torch.aten.unsqueeze %4#0, %int0 : !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %10 = torch.aten.unbind.int %8, %int0 : !torch.vtensor<[3,1,2],f32>, !torch.int -> !torch.list<vtensor>
  %11:3 = torch.prim.ListUnpack %10 : !torch.list<vtensor> -> !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],f32>
  %12 = torch.vtensor.literal(dense_resource<w_7f8be746da4c06fb> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>
  %13 = torch.vtensor.literal(dense_resource<w_f26db2ddde249604> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %14 = torch.aten.linear %9, %12, %13 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[1,1,2],f32>
  %15 = torch.aten.add.Tensor %14, %11#0, %int1 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %16 = torch.aten.tanh %15 : !torch.vtensor<[1,1,2],f32> -> !torch.vtensor<[1,1,2],f32>
  %17 = torch.aten.linear %16, %12, %13 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[1,1,2],f32>
  %18 = torch.aten.add.Tensor %17, %11#1, %int1 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %19 = torch.aten.tanh %18 : !torch.vtensor<[1,1,2],f32> -> !torch.vtensor<[1,1,2],f32>
  %20 = torch.aten.linear %19, %12, %13 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[1,1,2],f32>
  %21 = torch.aten.add.Tensor %20, %11#2, %int1 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %22 = torch.aten.tanh %21 : !torch.vtensor<[1,1,2],f32> -> !torch.vtensor<[1,1,2],f32>
  %23 = torch.prim.ListConstruct %16, %19, %22 : (!torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32>) -> !torch.list<vtensor>
  %24 = torch.aten.cat %23, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %25 = torch.aten.squeeze.dim %22, %int0 : !torch.vtensor<[1,1,2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %26 = torch.vtensor.literal(dense_resource<w_8bbb6d095f391f35> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>
  %27 = torch.vtensor.literal(dense_resource<w_aaf0bdbadbf6de33> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %28 = torch.aten.linear %24, %26, %27 : !torch.vtensor<[3,1,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[3,1,2],f32>
  %29 = torch.aten.unsqueeze %4#1, %int0 : !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %30 = torch.aten.unbind.int %28, %int0 : !torch.vtensor<[3,1,2],f32>, !torch.int -> !torch.list<vtensor>
  %31:3 = torch.prim.ListUnpack %30 : !torch.list<vtensor> -> !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],f32>
  %32 = torch.vtensor.literal(dense_resource<w_360d1e7ad6b2cdea> : tensor<2x2xf32>) : !torch.vtensor<[2,2],f32>
  %33 = torch.vtensor.literal(dense_resource<w_5dfd86060d36da16> : tensor<2xf32>) : !torch.vtensor<[2],f32>
  %34 = torch.aten.linear %29, %32, %33 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[1,1,2],f32>
  %35 = torch.aten.add.Tensor %34, %31#0, %int1 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %36 = torch.aten.tanh %35 : !torch.vtensor<[1,1,2],f32> -> !torch.vtensor<[1,1,2],f32>
  %37 = torch.aten.linear %36, %32, %33 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[1,1,2],f32>
  %38 = torch.aten.add.Tensor %37, %31#1, %int1 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %39 = torch.aten.tanh %38 : !torch.vtensor<[1,1,2],f32> -> !torch.vtensor<[1,1,2],f32>
  %40 = torch.aten.linear %39, %32, %33 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[2,2],f32>, !torch.vtensor<[2],f32> -> !torch.vtensor<[1,1,2],f32>
  %41 = torch.aten.add.Tensor %40, %31#2, %int1 : !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,2],f32>, !torch.int -> !torch.vtensor<[1,1,2],f32>
  %42 = torch.aten.tanh %41 : !torch.vtensor<[1,1,2],f32> -> !torch.vtensor<[1,1,2],f32>
  %43 = torch.prim.ListConstruct %36, %39, %42 : (!torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32>, !torch.vtensor<[1,1,2],f32>) -> !torch.list<vtensor>
  %44 = torch.aten.cat %43, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %45 = torch.aten.squeeze.dim %42, %int0 : !torch.vtensor<[1,1,2],f32>, !torch.int -> !torch.vtensor<[1,2],f32>
  %46 = torch.aten.transpose.int %44, %int0, %int1 : !torch.vtensor<[3,1,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3,2],f32>
  %47 = torch.prim.ListConstruct %25, %45 : (!torch.vtensor<[1,2],f32>, !torch.vtensor<[1,2],f32>) -> !torch.list<vtensor>
  %48 = torch.aten.stack %47, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,1,2],f32>
  %49 = torch.aten.squeeze.dim %46, %int0 : !torch.vtensor<[1,3,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %50 = torch.aten.squeeze.dim %48, %int1 : !torch.vtensor<[2,1,2],f32>, !torch.int -> !torch.vtensor<[2,2],f32>
  return %49, %50 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[2,2],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_9e5d6cf087112ec9: "0x04000000BED4583EA9FFD7BD2576243FB8611EBF",
      w_f5a627cc505a652c: "0x0400000086D4B83E5F65A8BE",
      w_7f8be746da4c06fb: "0x04000000230630BFC75D25BE3E165D3BFC84B03E",
      w_f26db2ddde249604: "0x04000000A1CC1A3F320FE3BE",
      w_8bbb6d095f391f35: "0x040000002FF4B13ED5B4CEBE3E387CBE93670C3F",
      w_aaf0bdbadbf6de33: "0x040000009E96133F297021BF",
      w_360d1e7ad6b2cdea: "0x0400000082F742BEBEDDBE3E33AB4CBBA1A7353E",
      w_5dfd86060d36da16: "0x040000003F01BABEC630F3BE"
    }
  }
#-}

// -----
// case: modules/RNN/f16-2
func.func @main(%arg0: !torch.vtensor<[3,2],f16>, %arg1: !torch.vtensor<[4,3],f16>) -> (!torch.vtensor<[3,6],f16>, !torch.vtensor<[4,3],f16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int0 = torch.constant.int 0
  %0 = torch.aten.unsqueeze %arg0, %int0 : !torch.vtensor<[3,2],f16>, !torch.int -> !torch.vtensor<[1,3,2],f16>
  %int1 = torch.constant.int 1
  %1 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[4,3],f16>, !torch.int -> !torch.vtensor<[4,1,3],f16>
  %2 = torch.aten.unbind.int %1, %int0 : !torch.vtensor<[4,1,3],f16>, !torch.int -> !torch.list<vtensor>
  %3:4 = torch.prim.ListUnpack %2 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>
  %4 = torch.aten.transpose.int %0, %int0, %int1 : !torch.vtensor<[1,3,2],f16>, !torch.int, !torch.int -> !torch.vtensor<[3,1,2],f16>
  %5 = torch.vtensor.literal(dense_resource<w_bc2ae4565e443375> : tensor<3x2xf16>) : !torch.vtensor<[3,2],f16>
  %none = torch.constant.none
  %6 = torch.aten.linear %4, %5, %none : !torch.vtensor<[3,1,2],f16>, !torch.vtensor<[3,2],f16>, !torch.none -> !torch.vtensor<[3,1,3],f16>
  %7 = torch.aten.unsqueeze %3#0, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %8 = torch.aten.unbind.int %6, %int0 : !torch.vtensor<[3,1,3],f16>, !torch.int -> !torch.list<vtensor>
  %9:3 = torch.prim.ListUnpack %8 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>
  %10 = torch.vtensor.literal(dense_resource<w_6b058b2c0fa38c7b> : tensor<3x3xf16>) : !torch.vtensor<[3,3],f16>
  %11 = torch.aten.linear %7, %10, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %12 = torch.aten.add.Tensor %11, %9#0, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %13 = torch.aten.relu %12 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %14 = torch.aten.linear %13, %10, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %15 = torch.aten.add.Tensor %14, %9#1, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %16 = torch.aten.relu %15 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %17 = torch.aten.linear %16, %10, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %18 = torch.aten.add.Tensor %17, %9#2, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %19 = torch.aten.relu %18 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %20 = torch.prim.ListConstruct %13, %16, %19 : (!torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %21 = torch.aten.cat %20, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %22 = torch.aten.squeeze.dim %19, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %23 = torch.vtensor.literal(dense_resource<w_d77450a0fc647c35> : tensor<3x2xf16>) : !torch.vtensor<[3,2],f16>
  %24 = torch.aten.linear %4, %23, %none : !torch.vtensor<[3,1,2],f16>, !torch.vtensor<[3,2],f16>, !torch.none -> !torch.vtensor<[3,1,3],f16>
  %25 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %26 = torch.aten.flip %24, %25 : !torch.vtensor<[3,1,3],f16>, !torch.list<int> -> !torch.vtensor<[3,1,3],f16>
  %27 = torch.aten.unsqueeze %3#1, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %28 = torch.aten.unbind.int %26, %int0 : !torch.vtensor<[3,1,3],f16>, !torch.int -> !torch.list<vtensor>
  %29:3 = torch.prim.ListUnpack %28 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>
  %30 = torch.vtensor.literal(dense_resource<w_6d74f9b93b42e965> : tensor<3x3xf16>) : !torch.vtensor<[3,3],f16>
  %31 = torch.aten.linear %27, %30, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %32 = torch.aten.add.Tensor %31, %29#0, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %33 = torch.aten.relu %32 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %34 = torch.aten.linear %33, %30, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %35 = torch.aten.add.Tensor %34, %29#1, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %36 = torch.aten.relu %35 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %37 = torch.aten.linear %36, %30, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %38 = torch.aten.add.Tensor %37, %29#2, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %39 = torch.aten.relu %38 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %40 = torch.prim.ListConstruct %39, %36, %33 : (!torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %41 = torch.aten.cat %40, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %42 = torch.aten.squeeze.dim %39, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %43 = torch.prim.ListConstruct %21, %41 : (!torch.vtensor<[3,1,3],f16>, !torch.vtensor<[3,1,3],f16>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %44 = torch.aten.cat %43, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],f16>
  %45 = torch.vtensor.literal(dense_resource<w_0fc8f59cf1116646> : tensor<3x6xf16>) : !torch.vtensor<[3,6],f16>
  %46 = torch.aten.linear %44, %45, %none : !torch.vtensor<[3,1,6],f16>, !torch.vtensor<[3,6],f16>, !torch.none -> !torch.vtensor<[3,1,3],f16>
  %47 = torch.aten.unsqueeze %3#2, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %48 = torch.aten.unbind.int %46, %int0 : !torch.vtensor<[3,1,3],f16>, !torch.int -> !torch.list<vtensor>
  %49:3 = torch.prim.ListUnpack %48 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>
  %50 = torch.vtensor.literal(dense_resource<w_068c53cab61b00ad> : tensor<3x3xf16>) : !torch.vtensor<[3,3],f16>
  %51 = torch.aten.linear %47, %50, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %52 = torch.aten.add.Tensor %51, %49#0, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %53 = torch.aten.relu %52 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %54 = torch.aten.linear %53, %50, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %55 = torch.aten.add.Tensor %54, %49#1, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %56 = torch.aten.relu %55 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %57 = torch.aten.linear %56, %50, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %58 = torch.aten.add.Tensor %57, %49#2, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %59 = torch.aten.relu %58 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %60 = torch.prim.ListConstruct %53, %56, %59 : (!torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %61 = torch.aten.cat %60, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %62 = torch.aten.squeeze.dim %59, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %63 = torch.vtensor.literal(dense_resource<w_7dfd4324298adba5> : tensor<3x6xf16>) : !torch.vtensor<[3,6],f16>
  %64 = torch.aten.linear %44, %63, %none : !torch.vtensor<[3,1,6],f16>, !torch.vtensor<[3,6],f16>, !torch.none -> !torch.vtensor<[3,1,3],f16>
  %65 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %66 = torch.aten.flip %64, %65 : !torch.vtensor<[3,1,3],f16>, !torch.list<int> -> !torch.vtensor<[3,1,3],f16>
  %67 = torch.aten.unsqueeze %3#3, %int0 : !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %68 = torch.aten.unbind.int %66, %int0 : !torch.vtensor<[3,1,3],f16>, !torch.int -> !torch.list<vtensor>
  %69:3 = torch.prim.ListUnpack %68 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>
  %70 = torch.vtensor.literal(dense_resource<w_de42873ad46ed29c> : tensor<3x3xf16>) : !torch.vtensor<[3,3],f16>
  %71 = torch.aten.linear %67, %70, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %72 = torch.aten.add.Tensor %71, %69#0, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %73 = torch.aten.relu %72 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %74 = torch.aten.linear %73, %70, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %75 = torch.aten.add.Tensor %74, %69#1, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %76 = torch.aten.relu %75 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %77 = torch.aten.linear %76, %70, %none : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[3,3],f16>, !torch.none -> !torch.vtensor<[1,1,3],f16>
  %78 = torch.aten.add.Tensor %77, %69#2, %int1 : !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.int -> !torch.vtensor<[1,1,3],f16>
  %79 = torch.aten.relu %78 : !torch.vtensor<[1,1,3],f16> -> !torch.vtensor<[1,1,3],f16>
  %80 = torch.prim.ListConstruct %79, %76, %73 : (!torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>, !torch.vtensor<[1,1,3],f16>) -> !torch.list<vtensor>
  %81 = torch.aten.cat %80, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f16>
  %82 = torch.aten.squeeze.dim %79, %int0 : !torch.vtensor<[1,1,3],f16>, !torch.int -> !torch.vtensor<[1,3],f16>
  %83 = torch.prim.ListConstruct %61, %81 : (!torch.vtensor<[3,1,3],f16>, !torch.vtensor<[3,1,3],f16>) -> !torch.list<vtensor>
  %84 = torch.aten.cat %83, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],f16>
  %85 = torch.aten.transpose.int %84, %int0, %int1 : !torch.vtensor<[3,1,6],f16>, !torch.int, !torch.int -> !torch.vtensor<[1,3,6],f16>
  %86 = torch.prim.ListConstruct %22, %42, %62, %82 : (!torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>, !torch.vtensor<[1,3],f16>) -> !torch.list<vtensor>
  %87 = torch.aten.stack %86, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f16>
  %88 = torch.aten.squeeze.dim %85, %int0 : !torch.vtensor<[1,3,6],f16>, !torch.int -> !torch.vtensor<[3,6],f16>
  %89 = torch.aten.squeeze.dim %87, %int1 : !torch.vtensor<[4,1,3],f16>, !torch.int -> !torch.vtensor<[4,3],f16>
  return %88, %89 : !torch.vtensor<[3,6],f16>, !torch.vtensor<[4,3],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_bc2ae4565e443375: "0x020000004EB84F31712673B024355E37",
      w_6b058b2c0fa38c7b: "0x02000000D1AC96B7F93557365AB8CBB689B50AB7632D",
      w_d77450a0fc647c35: "0x0200000060325C22CDB39F2E05B349AD",
      w_6d74f9b93b42e965: "0x0200000066348F2A343773B3AB35DC2A0AB105B71FB8",
      w_0fc8f59cf1116646: "0x02000000C936093789B8F2324AAFD035E4B62D315BA637ACA4B5CA3447B841A7993870B8592D05B6",
      w_068c53cab61b00ad: "0x02000000993015B4953713B4B935223249324E2F00B8",
      w_7dfd4324298adba5: "0x02000000A2B1C4AA2E38BDB1FDB12BB0F8A60AB01BB4F6B727B823B8EC36F135CAAD1D2BD6B49B31",
      w_de42873ad46ed29c: "0x02000000A9A162B3F131802C5E349C36DE354BB87DB4"
    }
  }
#-}

// -----
// case: modules/RNN/bf16-0
func.func @main(%arg0: !torch.vtensor<[3,2],bf16>, %arg1: !torch.vtensor<[4,3],bf16>) -> (!torch.vtensor<[3,6],bf16>, !torch.vtensor<[4,3],bf16>) attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,2],bf16>, !torch.int -> !torch.vtensor<[3,1,2],bf16>
  %1 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[4,3],bf16>, !torch.int -> !torch.vtensor<[4,1,3],bf16>
  %int0 = torch.constant.int 0
  %2 = torch.aten.unbind.int %1, %int0 : !torch.vtensor<[4,1,3],bf16>, !torch.int -> !torch.list<vtensor>
  %3:4 = torch.prim.ListUnpack %2 : !torch.list<vtensor> -> !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>
  %4 = torch.vtensor.literal(dense_resource<w_faa97e7f862afc36> : tensor<3x2xbf16>) : !torch.vtensor<[3,2],bf16>
  %none = torch.constant.none
  %5 = torch.aten.linear %0, %4, %none : !torch.vtensor<[3,1,2],bf16>, !torch.vtensor<[3,2],bf16>, !torch.none -> !torch.vtensor<[3,1,3],bf16>
  %6 = torch.aten.unsqueeze %3#0, %int0 : !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %7 = torch.aten.unbind.int %5, %int0 : !torch.vtensor<[3,1,3],bf16>, !torch.int -> !torch.list<vtensor>
  %8:3 = torch.prim.ListUnpack %7 : !torch.list<vtensor> -> !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>
  %9 = torch.vtensor.literal(dense_resource<w_00b438a1b72c6a07> : tensor<3x3xbf16>) : !torch.vtensor<[3,3],bf16>
  %10 = torch.aten.linear %6, %9, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %11 = torch.aten.add.Tensor %10, %8#0, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %12 = torch.aten.relu %11 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %13 = torch.aten.linear %12, %9, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %14 = torch.aten.add.Tensor %13, %8#1, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %15 = torch.aten.relu %14 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %16 = torch.aten.linear %15, %9, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %17 = torch.aten.add.Tensor %16, %8#2, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %18 = torch.aten.relu %17 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %19 = torch.prim.ListConstruct %12, %15, %18 : (!torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>) -> !torch.list<vtensor>
  %20 = torch.aten.cat %19, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],bf16>
  %21 = torch.aten.squeeze.dim %18, %int0 : !torch.vtensor<[1,1,3],bf16>, !torch.int -> !torch.vtensor<[1,3],bf16>
  %22 = torch.vtensor.literal(dense_resource<w_79525c206ebdab7e> : tensor<3x2xbf16>) : !torch.vtensor<[3,2],bf16>
  %23 = torch.aten.linear %0, %22, %none : !torch.vtensor<[3,1,2],bf16>, !torch.vtensor<[3,2],bf16>, !torch.none -> !torch.vtensor<[3,1,3],bf16>
  %24 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %25 = torch.aten.flip %23, %24 : !torch.vtensor<[3,1,3],bf16>, !torch.list<int> -> !torch.vtensor<[3,1,3],bf16>
  %26 = torch.aten.unsqueeze %3#1, %int0 : !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %27 = torch.aten.unbind.int %25, %int0 : !torch.vtensor<[3,1,3],bf16>, !torch.int -> !torch.list<vtensor>
  %28:3 = torch.prim.ListUnpack %27 : !torch.list<vtensor> -> !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>
  %29 = torch.vtensor.literal(dense_resource<w_682eff8d990da013> : tensor<3x3xbf16>) : !torch.vtensor<[3,3],bf16>
  %30 = torch.aten.linear %26, %29, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %31 = torch.aten.add.Tensor %30, %28#0, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %32 = torch.aten.relu %31 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %33 = torch.aten.linear %32, %29, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %34 = torch.aten.add.Tensor %33, %28#1, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %35 = torch.aten.relu %34 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %36 = torch.aten.linear %35, %29, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %37 = torch.aten.add.Tensor %36, %28#2, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %38 = torch.aten.relu %37 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %39 = torch.prim.ListConstruct %38, %35, %32 : (!torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>) -> !torch.list<vtensor>
  %40 = torch.aten.cat %39, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],bf16>
  %41 = torch.aten.squeeze.dim %38, %int0 : !torch.vtensor<[1,1,3],bf16>, !torch.int -> !torch.vtensor<[1,3],bf16>
  %42 = torch.prim.ListConstruct %20, %40 : (!torch.vtensor<[3,1,3],bf16>, !torch.vtensor<[3,1,3],bf16>) -> !torch.list<vtensor>
  %int2 = torch.constant.int 2
  %43 = torch.aten.cat %42, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],bf16>
  %44 = torch.vtensor.literal(dense_resource<w_b0081f6fa9d063a7> : tensor<3x6xbf16>) : !torch.vtensor<[3,6],bf16>
  %45 = torch.aten.linear %43, %44, %none : !torch.vtensor<[3,1,6],bf16>, !torch.vtensor<[3,6],bf16>, !torch.none -> !torch.vtensor<[3,1,3],bf16>
  %46 = torch.aten.unsqueeze %3#2, %int0 : !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %47 = torch.aten.unbind.int %45, %int0 : !torch.vtensor<[3,1,3],bf16>, !torch.int -> !torch.list<vtensor>
  %48:3 = torch.prim.ListUnpack %47 : !torch.list<vtensor> -> !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>
  %49 = torch.vtensor.literal(dense_resource<w_b963c82fa46e6c81> : tensor<3x3xbf16>) : !torch.vtensor<[3,3],bf16>
  %50 = torch.aten.linear %46, %49, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %51 = torch.aten.add.Tensor %50, %48#0, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %52 = torch.aten.relu %51 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %53 = torch.aten.linear %52, %49, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %54 = torch.aten.add.Tensor %53, %48#1, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %55 = torch.aten.relu %54 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %56 = torch.aten.linear %55, %49, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %57 = torch.aten.add.Tensor %56, %48#2, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %58 = torch.aten.relu %57 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %59 = torch.prim.ListConstruct %52, %55, %58 : (!torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>) -> !torch.list<vtensor>
  %60 = torch.aten.cat %59, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],bf16>
  %61 = torch.aten.squeeze.dim %58, %int0 : !torch.vtensor<[1,1,3],bf16>, !torch.int -> !torch.vtensor<[1,3],bf16>
  %62 = torch.vtensor.literal(dense_resource<w_2b446280529f77c2> : tensor<3x6xbf16>) : !torch.vtensor<[3,6],bf16>
  %63 = torch.aten.linear %43, %62, %none : !torch.vtensor<[3,1,6],bf16>, !torch.vtensor<[3,6],bf16>, !torch.none -> !torch.vtensor<[3,1,3],bf16>
  %64 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %65 = torch.aten.flip %63, %64 : !torch.vtensor<[3,1,3],bf16>, !torch.list<int> -> !torch.vtensor<[3,1,3],bf16>
  %66 = torch.aten.unsqueeze %3#3, %int0 : !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %67 = torch.aten.unbind.int %65, %int0 : !torch.vtensor<[3,1,3],bf16>, !torch.int -> !torch.list<vtensor>
  %68:3 = torch.prim.ListUnpack %67 : !torch.list<vtensor> -> !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>
  %69 = torch.vtensor.literal(dense_resource<w_74aaa2bd4c969d03> : tensor<3x3xbf16>) : !torch.vtensor<[3,3],bf16>
  %70 = torch.aten.linear %66, %69, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %71 = torch.aten.add.Tensor %70, %68#0, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %72 = torch.aten.relu %71 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %73 = torch.aten.linear %72, %69, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %74 = torch.aten.add.Tensor %73, %68#1, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %75 = torch.aten.relu %74 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %76 = torch.aten.linear %75, %69, %none : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[3,3],bf16>, !torch.none -> !torch.vtensor<[1,1,3],bf16>
  %77 = torch.aten.add.Tensor %76, %68#2, %int1 : !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.int -> !torch.vtensor<[1,1,3],bf16>
  %78 = torch.aten.relu %77 : !torch.vtensor<[1,1,3],bf16> -> !torch.vtensor<[1,1,3],bf16>
  %79 = torch.prim.ListConstruct %78, %75, %72 : (!torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>, !torch.vtensor<[1,1,3],bf16>) -> !torch.list<vtensor>
  %80 = torch.aten.cat %79, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],bf16>
  %81 = torch.aten.squeeze.dim %78, %int0 : !torch.vtensor<[1,1,3],bf16>, !torch.int -> !torch.vtensor<[1,3],bf16>
  %82 = torch.prim.ListConstruct %60, %80 : (!torch.vtensor<[3,1,3],bf16>, !torch.vtensor<[3,1,3],bf16>) -> !torch.list<vtensor>
  %83 = torch.aten.cat %82, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],bf16>
  %84 = torch.prim.ListConstruct %21, %41, %61, %81 : (!torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>, !torch.vtensor<[1,3],bf16>) -> !torch.list<vtensor>
  %85 = torch.aten.stack %84, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],bf16>
  %86 = torch.aten.squeeze.dim %83, %int1 : !torch.vtensor<[3,1,6],bf16>, !torch.int -> !torch.vtensor<[3,6],bf16>
  %87 = torch.aten.squeeze.dim %85, %int1 : !torch.vtensor<[4,1,3],bf16>, !torch.int -> !torch.vtensor<[4,3],bf16>
  return %86, %87 : !torch.vtensor<[3,6],bf16>, !torch.vtensor<[4,3],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_faa97e7f862afc36: "0x0200000088BED83ED3BEB23EA1BE60BD",
      w_00b438a1b72c6a07: "0x02000000DCBEF33E06BFB4BEB03EDE3E03BF2D3E7DBD",
      w_79525c206ebdab7e: "0x020000004C3E893EC8BB1ABEF03EFBBE",
      w_682eff8d990da013: "0x02000000FCBE27BEAB3ED03E0FBFFA3E3B3EF13E9BBD",
      w_b0081f6fa9d063a7: "0x020000000B3D55BEA3BEE23AE7BE083F42BEEDBE023FA0BE3C3EA83ECE3A0A3F383CBA3E133F08BF",
      w_b963c82fa46e6c81: "0x02000000D3BDE13EC6BD0B3F943E973D883E823EDEBE",
      w_2b446280529f77c2: "0x0200000014BF0E3FC73E85BDA1BE883EA0BEB9BB923ECE3D083FC33E663EADBDB6BE583E133FC9BE",
      w_74aaa2bd4c969d03: "0x0200000008BF0B3DCFBE51BEDCBE5C3E12BF0A3F0C3F"
    }
  }
#-}

// -----
// case: modules/RNN/f32-grad
func.func @main(%arg0: !torch.vtensor<[3,2],f32>, %arg1: !torch.vtensor<[4,3],f32>, %arg2: !torch.vtensor<[3,6],f32>, %arg3: !torch.vtensor<[4,3],f32>) -> (!torch.vtensor<[3,6],f32>, !torch.vtensor<[4,3],f32>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[4,3],f32>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,6],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,6],f32>, !torch.vtensor<[3,3],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[3,2],f32>, !torch.none -> !torch.vtensor<[3,2],f32>
  %1 = torch.aten.clone %arg1, %none : !torch.vtensor<[4,3],f32>, !torch.none -> !torch.vtensor<[4,3],f32>
  %int1 = torch.constant.int 1
  %2 = torch.aten.unsqueeze %0, %int1 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %3 = torch.aten.unsqueeze %1, %int1 : !torch.vtensor<[4,3],f32>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %int0 = torch.constant.int 0
  %4 = torch.aten.unbind.int %3, %int0 : !torch.vtensor<[4,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %5:4 = torch.prim.ListUnpack %4 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %6 = torch.vtensor.literal(dense_resource<w_bf563b423546683a> : tensor<3x2xf32>) : !torch.vtensor<[3,2],f32>
  %7 = torch.aten.t %6 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,3],f32>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %8 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %9 = torch.aten.view %2, %8 : !torch.vtensor<[3,1,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %10 = torch.aten.mm %9, %7 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,3],f32>
  %11 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %12 = torch.aten._unsafe_view %10, %11 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %13 = torch.aten.unbind.int %12, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %14:3 = torch.prim.ListUnpack %13 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %15 = torch.vtensor.literal(dense_resource<w_ba0700221f13aa9d> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %16 = torch.aten.t %15 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %17 = torch.aten.mm %5#0, %16 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %18 = torch.aten.add.Tensor %17, %14#0, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %19 = torch.aten.relu %18 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %20 = torch.aten.t %15 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %21 = torch.aten.mm %19, %20 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %22 = torch.aten.add.Tensor %21, %14#1, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %23 = torch.aten.relu %22 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %24 = torch.aten.t %15 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %25 = torch.aten.mm %23, %24 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %26 = torch.aten.add.Tensor %25, %14#2, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %27 = torch.aten.relu %26 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %28 = torch.prim.ListConstruct %19, %23, %27 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %29 = torch.aten.stack %28, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %30 = torch.vtensor.literal(dense_resource<w_ca854482b8e482d8> : tensor<3x2xf32>) : !torch.vtensor<[3,2],f32>
  %31 = torch.aten.t %30 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,3],f32>
  %32 = torch.prim.ListConstruct %int3, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %33 = torch.aten.view %2, %32 : !torch.vtensor<[3,1,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2],f32>
  %34 = torch.aten.mm %33, %31 : !torch.vtensor<[3,2],f32>, !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,3],f32>
  %35 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %36 = torch.aten._unsafe_view %34, %35 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %37 = torch.aten.unbind.int %36, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %38:3 = torch.prim.ListUnpack %37 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %39 = torch.vtensor.literal(dense_resource<w_4876b255939ae478> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %40 = torch.aten.t %39 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %41 = torch.aten.mm %5#1, %40 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %42 = torch.aten.add.Tensor %41, %38#2, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %43 = torch.aten.relu %42 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %44 = torch.aten.t %39 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %45 = torch.aten.mm %43, %44 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %46 = torch.aten.add.Tensor %45, %38#1, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %47 = torch.aten.relu %46 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %48 = torch.aten.t %39 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %49 = torch.aten.mm %47, %48 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %50 = torch.aten.add.Tensor %49, %38#0, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %51 = torch.aten.relu %50 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %52 = torch.prim.ListConstruct %51, %47, %43 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %53 = torch.aten.stack %52, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %54 = torch.prim.ListConstruct %29, %53 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,1,3],f32>) -> !torch.list<vtensor>
  %55 = torch.aten.cat %54, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],f32>
  %56 = torch.vtensor.literal(dense_resource<w_6c2ed9c53e1f00ff> : tensor<3x6xf32>) : !torch.vtensor<[3,6],f32>
  %57 = torch.aten.t %56 : !torch.vtensor<[3,6],f32> -> !torch.vtensor<[6,3],f32>
  %int6 = torch.constant.int 6
  %58 = torch.prim.ListConstruct %int3, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %59 = torch.aten.view %55, %58 : !torch.vtensor<[3,1,6],f32>, !torch.list<int> -> !torch.vtensor<[3,6],f32>
  %60 = torch.aten.mm %59, %57 : !torch.vtensor<[3,6],f32>, !torch.vtensor<[6,3],f32> -> !torch.vtensor<[3,3],f32>
  %61 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %62 = torch.aten._unsafe_view %60, %61 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %63 = torch.aten.unbind.int %62, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %64:3 = torch.prim.ListUnpack %63 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %65 = torch.vtensor.literal(dense_resource<w_31a2e910b881c660> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %66 = torch.aten.t %65 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %67 = torch.aten.mm %5#2, %66 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %68 = torch.aten.add.Tensor %67, %64#0, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %69 = torch.aten.relu %68 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %70 = torch.aten.t %65 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %71 = torch.aten.mm %69, %70 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %72 = torch.aten.add.Tensor %71, %64#1, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %73 = torch.aten.relu %72 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %74 = torch.aten.t %65 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %75 = torch.aten.mm %73, %74 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %76 = torch.aten.add.Tensor %75, %64#2, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %77 = torch.aten.relu %76 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %78 = torch.vtensor.literal(dense_resource<w_6c2adc5c0832ef46> : tensor<3x6xf32>) : !torch.vtensor<[3,6],f32>
  %79 = torch.aten.t %78 : !torch.vtensor<[3,6],f32> -> !torch.vtensor<[6,3],f32>
  %80 = torch.prim.ListConstruct %int3, %int6 : (!torch.int, !torch.int) -> !torch.list<int>
  %81 = torch.aten.view %55, %80 : !torch.vtensor<[3,1,6],f32>, !torch.list<int> -> !torch.vtensor<[3,6],f32>
  %82 = torch.aten.mm %81, %79 : !torch.vtensor<[3,6],f32>, !torch.vtensor<[6,3],f32> -> !torch.vtensor<[3,3],f32>
  %83 = torch.prim.ListConstruct %int3, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %84 = torch.aten._unsafe_view %82, %83 : !torch.vtensor<[3,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %85 = torch.aten.unbind.int %84, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %86:3 = torch.prim.ListUnpack %85 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %87 = torch.vtensor.literal(dense_resource<w_0a80d1763efec28f> : tensor<3x3xf32>) : !torch.vtensor<[3,3],f32>
  %88 = torch.aten.t %87 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %89 = torch.aten.mm %5#3, %88 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %90 = torch.aten.add.Tensor %89, %86#2, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %91 = torch.aten.relu %90 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %92 = torch.aten.t %87 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %93 = torch.aten.mm %91, %92 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %94 = torch.aten.add.Tensor %93, %86#1, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %95 = torch.aten.relu %94 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %96 = torch.aten.t %87 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %97 = torch.aten.mm %95, %96 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %98 = torch.aten.add.Tensor %97, %86#0, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %99 = torch.aten.relu %98 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[1,3],f32>
  %100 = torch.aten.unsqueeze %arg3, %int1 : !torch.vtensor<[4,3],f32>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %101 = torch.aten.unsqueeze %arg2, %int1 : !torch.vtensor<[3,6],f32>, !torch.int -> !torch.vtensor<[3,1,6],f32>
  %102 = torch.aten.select.int %100, %int0, %int0 : !torch.vtensor<[4,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %103 = torch.aten.select.int %100, %int0, %int1 : !torch.vtensor<[4,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %104 = torch.aten.select.int %100, %int0, %int2 : !torch.vtensor<[4,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %105 = torch.aten.select.int %100, %int0, %int3 : !torch.vtensor<[4,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %106 = torch.aten.slice.Tensor %101, %int2, %int0, %int3, %int1 : !torch.vtensor<[3,1,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %107 = torch.aten.slice.Tensor %101, %int2, %int3, %int6, %int1 : !torch.vtensor<[3,1,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %108 = torch.aten.select.int %107, %int0, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %109 = torch.aten.select.int %107, %int0, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %110 = torch.aten.select.int %107, %int0, %int2 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %111 = torch.aten.add.Tensor %105, %108, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %112 = torch.aten.threshold_backward %111, %99, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %113 = torch.aten.t %112 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %114 = torch.aten.mm %113, %95 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %115 = torch.aten.t %114 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %116 = torch.aten.t %96 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %117 = torch.aten.mm %112, %116 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %118 = torch.aten.add.Tensor %109, %117, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %119 = torch.aten.t %115 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %120 = torch.aten.threshold_backward %118, %95, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %121 = torch.aten.t %120 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %122 = torch.aten.mm %121, %91 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %123 = torch.aten.t %122 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %124 = torch.aten.t %92 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %125 = torch.aten.mm %120, %124 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %126 = torch.aten.add.Tensor %110, %125, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %127 = torch.aten.t %123 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %128 = torch.aten.add.Tensor %119, %127, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %129 = torch.aten.threshold_backward %126, %91, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %130 = torch.aten.t %129 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %131 = torch.aten.mm %130, %5#3 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %132 = torch.aten.t %131 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %133 = torch.aten.t %88 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %134 = torch.aten.mm %129, %133 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %135 = torch.aten.t %132 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %136 = torch.aten.add.Tensor %128, %135, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %137 = torch.prim.ListConstruct %112, %120, %129 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %138 = torch.aten.stack %137, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %139 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %140 = torch.aten.view %138, %139 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %141 = torch.aten.t %140 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %142 = torch.aten.mm %141, %81 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,6],f32> -> !torch.vtensor<[3,6],f32>
  %143 = torch.aten.t %142 : !torch.vtensor<[3,6],f32> -> !torch.vtensor<[6,3],f32>
  %144 = torch.aten.t %79 : !torch.vtensor<[6,3],f32> -> !torch.vtensor<[3,6],f32>
  %145 = torch.aten.mm %140, %144 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,6],f32> -> !torch.vtensor<[3,6],f32>
  %146 = torch.prim.ListConstruct %int3, %int1, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %147 = torch.aten.view %145, %146 : !torch.vtensor<[3,6],f32>, !torch.list<int> -> !torch.vtensor<[3,1,6],f32>
  %148 = torch.aten.t %143 : !torch.vtensor<[6,3],f32> -> !torch.vtensor<[3,6],f32>
  %149 = torch.aten.select.int %106, %int0, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %150 = torch.aten.select.int %106, %int0, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %151 = torch.aten.select.int %106, %int0, %int2 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %152 = torch.aten.add.Tensor %104, %151, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %153 = torch.aten.threshold_backward %152, %77, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %154 = torch.aten.t %153 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %155 = torch.aten.mm %154, %73 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %156 = torch.aten.t %155 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %157 = torch.aten.t %74 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %158 = torch.aten.mm %153, %157 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %159 = torch.aten.add.Tensor %150, %158, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %160 = torch.aten.t %156 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %161 = torch.aten.threshold_backward %159, %73, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %162 = torch.aten.t %161 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %163 = torch.aten.mm %162, %69 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %164 = torch.aten.t %163 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %165 = torch.aten.t %70 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %166 = torch.aten.mm %161, %165 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %167 = torch.aten.add.Tensor %149, %166, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %168 = torch.aten.t %164 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %169 = torch.aten.add.Tensor %160, %168, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %170 = torch.aten.threshold_backward %167, %69, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %171 = torch.aten.t %170 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %172 = torch.aten.mm %171, %5#2 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %173 = torch.aten.t %172 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %174 = torch.aten.t %66 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %175 = torch.aten.mm %170, %174 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %176 = torch.aten.t %173 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %177 = torch.aten.add.Tensor %169, %176, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %178 = torch.prim.ListConstruct %170, %161, %153 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %179 = torch.aten.stack %178, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %180 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %181 = torch.aten.view %179, %180 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %182 = torch.aten.t %181 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %183 = torch.aten.mm %182, %59 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,6],f32> -> !torch.vtensor<[3,6],f32>
  %184 = torch.aten.t %183 : !torch.vtensor<[3,6],f32> -> !torch.vtensor<[6,3],f32>
  %185 = torch.aten.t %57 : !torch.vtensor<[6,3],f32> -> !torch.vtensor<[3,6],f32>
  %186 = torch.aten.mm %181, %185 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,6],f32> -> !torch.vtensor<[3,6],f32>
  %187 = torch.prim.ListConstruct %int3, %int1, %int6 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %188 = torch.aten.view %186, %187 : !torch.vtensor<[3,6],f32>, !torch.list<int> -> !torch.vtensor<[3,1,6],f32>
  %189 = torch.aten.add.Tensor %147, %188, %int1 : !torch.vtensor<[3,1,6],f32>, !torch.vtensor<[3,1,6],f32>, !torch.int -> !torch.vtensor<[3,1,6],f32>
  %190 = torch.aten.t %184 : !torch.vtensor<[6,3],f32> -> !torch.vtensor<[3,6],f32>
  %191 = torch.aten.slice.Tensor %189, %int2, %int0, %int3, %int1 : !torch.vtensor<[3,1,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %192 = torch.aten.slice.Tensor %189, %int2, %int3, %int6, %int1 : !torch.vtensor<[3,1,6],f32>, !torch.int, !torch.int, !torch.int, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %193 = torch.aten.select.int %192, %int0, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %194 = torch.aten.select.int %192, %int0, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %195 = torch.aten.select.int %192, %int0, %int2 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %196 = torch.aten.add.Tensor %103, %193, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %197 = torch.aten.threshold_backward %196, %51, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %198 = torch.aten.t %197 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %199 = torch.aten.mm %198, %47 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %200 = torch.aten.t %199 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %201 = torch.aten.t %48 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %202 = torch.aten.mm %197, %201 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %203 = torch.aten.add.Tensor %194, %202, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %204 = torch.aten.t %200 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %205 = torch.aten.threshold_backward %203, %47, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %206 = torch.aten.t %205 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %207 = torch.aten.mm %206, %43 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %208 = torch.aten.t %207 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %209 = torch.aten.t %44 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %210 = torch.aten.mm %205, %209 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %211 = torch.aten.add.Tensor %195, %210, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %212 = torch.aten.t %208 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %213 = torch.aten.add.Tensor %204, %212, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %214 = torch.aten.threshold_backward %211, %43, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %215 = torch.aten.t %214 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %216 = torch.aten.mm %215, %5#1 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %217 = torch.aten.t %216 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %218 = torch.aten.t %40 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %219 = torch.aten.mm %214, %218 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %220 = torch.aten.t %217 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %221 = torch.aten.add.Tensor %213, %220, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %222 = torch.prim.ListConstruct %197, %205, %214 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %223 = torch.aten.stack %222, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %224 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %225 = torch.aten.view %223, %224 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %226 = torch.aten.t %225 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %227 = torch.aten.mm %226, %33 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %228 = torch.aten.t %227 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,3],f32>
  %229 = torch.aten.t %31 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,2],f32>
  %230 = torch.aten.mm %225, %229 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %231 = torch.prim.ListConstruct %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %232 = torch.aten.view %230, %231 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,1,2],f32>
  %233 = torch.aten.t %228 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,2],f32>
  %234 = torch.aten.select.int %191, %int0, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %235 = torch.aten.select.int %191, %int0, %int1 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %236 = torch.aten.select.int %191, %int0, %int2 : !torch.vtensor<[3,1,3],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,3],f32>
  %237 = torch.aten.add.Tensor %102, %236, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %238 = torch.aten.threshold_backward %237, %27, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %239 = torch.aten.t %238 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %240 = torch.aten.mm %239, %23 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %241 = torch.aten.t %240 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %242 = torch.aten.t %24 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %243 = torch.aten.mm %238, %242 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %244 = torch.aten.add.Tensor %235, %243, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %245 = torch.aten.t %241 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %246 = torch.aten.threshold_backward %244, %23, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %247 = torch.aten.t %246 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %248 = torch.aten.mm %247, %19 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %249 = torch.aten.t %248 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %250 = torch.aten.t %20 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %251 = torch.aten.mm %246, %250 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %252 = torch.aten.add.Tensor %234, %251, %int1 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %253 = torch.aten.t %249 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %254 = torch.aten.add.Tensor %245, %253, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %255 = torch.aten.threshold_backward %252, %19, %int0 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %256 = torch.aten.t %255 : !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,1],f32>
  %257 = torch.aten.mm %256, %5#0 : !torch.vtensor<[3,1],f32>, !torch.vtensor<[1,3],f32> -> !torch.vtensor<[3,3],f32>
  %258 = torch.aten.t %257 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %259 = torch.aten.t %16 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %260 = torch.aten.mm %255, %259 : !torch.vtensor<[1,3],f32>, !torch.vtensor<[3,3],f32> -> !torch.vtensor<[1,3],f32>
  %261 = torch.aten.t %258 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %262 = torch.aten.add.Tensor %254, %261, %int1 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[3,3],f32>
  %263 = torch.prim.ListConstruct %255, %246, %238 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %264 = torch.aten.stack %263, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %265 = torch.prim.ListConstruct %int3, %int3 : (!torch.int, !torch.int) -> !torch.list<int>
  %266 = torch.aten.view %264, %265 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,3],f32>
  %267 = torch.aten.t %266 : !torch.vtensor<[3,3],f32> -> !torch.vtensor<[3,3],f32>
  %268 = torch.aten.mm %267, %9 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %269 = torch.aten.t %268 : !torch.vtensor<[3,2],f32> -> !torch.vtensor<[2,3],f32>
  %270 = torch.aten.t %7 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,2],f32>
  %271 = torch.aten.mm %266, %270 : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32> -> !torch.vtensor<[3,2],f32>
  %272 = torch.prim.ListConstruct %int3, %int1, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %273 = torch.aten.view %271, %272 : !torch.vtensor<[3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,1,2],f32>
  %274 = torch.aten.add.Tensor %232, %273, %int1 : !torch.vtensor<[3,1,2],f32>, !torch.vtensor<[3,1,2],f32>, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %275 = torch.aten.t %269 : !torch.vtensor<[2,3],f32> -> !torch.vtensor<[3,2],f32>
  %276 = torch.prim.ListConstruct %260, %219, %175, %134 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %277 = torch.aten.stack %276, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %278 = torch.aten.squeeze.dim %277, %int1 : !torch.vtensor<[4,1,3],f32>, !torch.int -> !torch.vtensor<[4,3],f32>
  %279 = torch.aten.squeeze.dim %274, %int1 : !torch.vtensor<[3,1,2],f32>, !torch.int -> !torch.vtensor<[3,2],f32>
  %280 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,2],f32>, !torch.int -> !torch.vtensor<[3,1,2],f32>
  %281 = torch.aten.unsqueeze %arg1, %int1 : !torch.vtensor<[4,3],f32>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %282 = torch.aten.unbind.int %281, %int0 : !torch.vtensor<[4,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %283:4 = torch.prim.ListUnpack %282 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %284 = torch.aten.linear %280, %6, %none : !torch.vtensor<[3,1,2],f32>, !torch.vtensor<[3,2],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %285 = torch.aten.unsqueeze %283#0, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %286 = torch.aten.unbind.int %284, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %287:3 = torch.prim.ListUnpack %286 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %288 = torch.aten.linear %285, %15, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %289 = torch.aten.add.Tensor %288, %287#0, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %290 = torch.aten.relu %289 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %291 = torch.aten.linear %290, %15, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %292 = torch.aten.add.Tensor %291, %287#1, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %293 = torch.aten.relu %292 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %294 = torch.aten.linear %293, %15, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %295 = torch.aten.add.Tensor %294, %287#2, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %296 = torch.aten.relu %295 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %297 = torch.prim.ListConstruct %290, %293, %296 : (!torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %298 = torch.aten.cat %297, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %299 = torch.aten.squeeze.dim %296, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %300 = torch.aten.linear %280, %30, %none : !torch.vtensor<[3,1,2],f32>, !torch.vtensor<[3,2],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %301 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %302 = torch.aten.flip %300, %301 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %303 = torch.aten.unsqueeze %283#1, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %304 = torch.aten.unbind.int %302, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %305:3 = torch.prim.ListUnpack %304 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %306 = torch.aten.linear %303, %39, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %307 = torch.aten.add.Tensor %306, %305#0, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %308 = torch.aten.relu %307 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %309 = torch.aten.linear %308, %39, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %310 = torch.aten.add.Tensor %309, %305#1, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %311 = torch.aten.relu %310 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %312 = torch.aten.linear %311, %39, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %313 = torch.aten.add.Tensor %312, %305#2, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %314 = torch.aten.relu %313 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %315 = torch.prim.ListConstruct %314, %311, %308 : (!torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %316 = torch.aten.cat %315, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %317 = torch.aten.squeeze.dim %314, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %318 = torch.prim.ListConstruct %298, %316 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,1,3],f32>) -> !torch.list<vtensor>
  %319 = torch.aten.cat %318, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],f32>
  %320 = torch.aten.linear %319, %56, %none : !torch.vtensor<[3,1,6],f32>, !torch.vtensor<[3,6],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %321 = torch.aten.unsqueeze %283#2, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %322 = torch.aten.unbind.int %320, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %323:3 = torch.prim.ListUnpack %322 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %324 = torch.aten.linear %321, %65, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %325 = torch.aten.add.Tensor %324, %323#0, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %326 = torch.aten.relu %325 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %327 = torch.aten.linear %326, %65, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %328 = torch.aten.add.Tensor %327, %323#1, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %329 = torch.aten.relu %328 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %330 = torch.aten.linear %329, %65, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %331 = torch.aten.add.Tensor %330, %323#2, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %332 = torch.aten.relu %331 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %333 = torch.prim.ListConstruct %326, %329, %332 : (!torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %334 = torch.aten.cat %333, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %335 = torch.aten.squeeze.dim %332, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %336 = torch.aten.linear %319, %78, %none : !torch.vtensor<[3,1,6],f32>, !torch.vtensor<[3,6],f32>, !torch.none -> !torch.vtensor<[3,1,3],f32>
  %337 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %338 = torch.aten.flip %336, %337 : !torch.vtensor<[3,1,3],f32>, !torch.list<int> -> !torch.vtensor<[3,1,3],f32>
  %339 = torch.aten.unsqueeze %283#3, %int0 : !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %340 = torch.aten.unbind.int %338, %int0 : !torch.vtensor<[3,1,3],f32>, !torch.int -> !torch.list<vtensor>
  %341:3 = torch.prim.ListUnpack %340 : !torch.list<vtensor> -> !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>
  %342 = torch.aten.linear %339, %87, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %343 = torch.aten.add.Tensor %342, %341#0, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %344 = torch.aten.relu %343 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %345 = torch.aten.linear %344, %87, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %346 = torch.aten.add.Tensor %345, %341#1, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %347 = torch.aten.relu %346 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %348 = torch.aten.linear %347, %87, %none : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[3,3],f32>, !torch.none -> !torch.vtensor<[1,1,3],f32>
  %349 = torch.aten.add.Tensor %348, %341#2, %int1 : !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.int -> !torch.vtensor<[1,1,3],f32>
  %350 = torch.aten.relu %349 : !torch.vtensor<[1,1,3],f32> -> !torch.vtensor<[1,1,3],f32>
  %351 = torch.prim.ListConstruct %350, %347, %344 : (!torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>, !torch.vtensor<[1,1,3],f32>) -> !torch.list<vtensor>
  %352 = torch.aten.cat %351, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,3],f32>
  %353 = torch.aten.squeeze.dim %350, %int0 : !torch.vtensor<[1,1,3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %354 = torch.prim.ListConstruct %334, %352 : (!torch.vtensor<[3,1,3],f32>, !torch.vtensor<[3,1,3],f32>) -> !torch.list<vtensor>
  %355 = torch.aten.cat %354, %int2 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[3,1,6],f32>
  %356 = torch.prim.ListConstruct %299, %317, %335, %353 : (!torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>, !torch.vtensor<[1,3],f32>) -> !torch.list<vtensor>
  %357 = torch.aten.stack %356, %int0 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[4,1,3],f32>
  %358 = torch.aten.squeeze.dim %355, %int1 : !torch.vtensor<[3,1,6],f32>, !torch.int -> !torch.vtensor<[3,6],f32>
  %359 = torch.aten.squeeze.dim %357, %int1 : !torch.vtensor<[4,1,3],f32>, !torch.int -> !torch.vtensor<[4,3],f32>
  return %358, %359, %279, %278, %275, %262, %233, %221, %190, %177, %148, %136 : !torch.vtensor<[3,6],f32>, !torch.vtensor<[4,3],f32>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[4,3],f32>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,2],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,6],f32>, !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,6],f32>, !torch.vtensor<[3,3],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_bf563b423546683a: "0x040000006B7747BEFDC9543EEA6FBC3E909800BF73AC4A3EA72586BE",
      w_ba0700221f13aa9d: "0x0400000006E0E83E326E40BE984932BE3923353ECC87E53EECBD543E423C93BE6BBD26BE7FA9ED3D",
      w_ca854482b8e482d8: "0x04000000460156BD6DA7003FC6CAC5BCE5A1CCBE2CA8EDBE9587F4BE",
      w_4876b255939ae478: "0x0400000072BA0D3F31CA11BFC2B49B3EA48F3A3EA317803E90F891BC5B26F63D72EF233D2046743E",
      w_6c2ed9c53e1f00ff: "0x04000000A84D1CBE4509DBBCA2AF0EBF0060E03B5548B03DD77A6E3E02BF593E57EB2EBEA141B23EA8370FBE78C3A1BEFE56A53E61C5EA3E96F4F6BE859825BEFD2EA2BB0C74FABC6B27413E",
      w_31a2e910b881c660: "0x040000004C70FCBD953F98BE4073F73E085CC9BD6E9F54BC0055683EBCA282BE67A9F4BE32E1EF3E",
      w_6c2adc5c0832ef46: "0x04000000182E13BD8D3710BF677CFDBD5F4BEEBE5C82E7BE916DF53A58CBA0BBAC91EF3EDFDA19BE2800753D911F113FF0C9563E0047E63E0983093F26BDCF3EE5AF073F88B80BBF5F4AE33D",
      w_0a80d1763efec28f: "0x0400000079FC0BBE33EBA7BEEE8D06BFC394B5BEF4D736BE45AA843D082CD2BD0048FE3EEE1D933E"
    }
  }
#-}
