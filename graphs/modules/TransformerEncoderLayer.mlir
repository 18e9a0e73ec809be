// iree-conformance graphs, format 1
// case: modules/TransformerEncoderLayer/f32-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>) -> !torch.vtensor<[2,3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_446e54a35f27dd02> : tensor<12x4xf32>) : !torch.vtensor<[12,4],f32>
  %1 = torch.vtensor.literal(dense_resource<w_0b5115535f2ef9e3> : tensor<12xf32>) : !torch.vtensor<[12],f32>
  %2 = torch.aten.linear %arg0, %0, %1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[12,4],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[2,3,12],f32>
  %int-1 = torch.constant.int -1
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.unflatten.int %2, %int-1, %3 : !torch.vtensor<[2,3,12],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,3,3,4],f32>
  %int0 = torch.constant.int 0
  %5 = torch.aten.unsqueeze %4, %int0 : !torch.vtensor<[2,3,3,4],f32>, !torch.int -> !torch.vtensor<[1,2,3,3,4],f32>
  %int-2 = torch.constant.int -2
  %6 = torch.aten.transpose.int %5, %int0, %int-2 : !torch.vtensor<[1,2,3,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2,3,1,4],f32>
  %7 = torch.aten.squeeze.dim %6, %int-2 : !torch.vtensor<[3,2,3,1,4],f32>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %8 = torch.aten.contiguous %7, %int0 : !torch.vtensor<[3,2,3,4],f32>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %9 = torch.aten.select.int %8, %int0, %int0 : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %int1 = torch.constant.int 1
  %10 = torch.aten.select.int %8, %int0, %int1 : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %int2 = torch.constant.int 2
  %11 = torch.aten.select.int %8, %int0, %int2 : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %int6 = torch.constant.int 6
  %12 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %9, %12 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,6,2],f32>
  %14 = torch.aten.transpose.int %13, %int0, %int1 : !torch.vtensor<[2,6,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %15 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.view %10, %15 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,6,2],f32>
  %17 = torch.aten.transpose.int %16, %int0, %int1 : !torch.vtensor<[2,6,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %18 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.view %11, %18 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,6,2],f32>
  %20 = torch.aten.transpose.int %19, %int0, %int1 : !torch.vtensor<[2,6,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %21 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %14, %21 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %23 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten.view %17, %23 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %25 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %20, %25 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %27 = torch.aten.scaled_dot_product_attention %22, %24, %26, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[3,2,2,2],f32>, !torch.vtensor<[3,2,2,2],f32>, !torch.vtensor<[3,2,2,2],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[3,2,2,2],f32>
  %28 = torch.prim.ListConstruct %int2, %int0, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.permute %27, %28 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,2],f32>
  %30 = torch.prim.ListConstruct %int6, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.reshape %29, %30 : !torch.vtensor<[2,3,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  %32 = torch.vtensor.literal(dense_resource<w_de2182220fbb4311> : tensor<4x4xf32>) : !torch.vtensor<[4,4],f32>
  %33 = torch.vtensor.literal(dense_resource<w_1e87706632e0ac4f> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %34 = torch.aten.linear %31, %32, %33 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[6,4],f32>
  %35 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %36 = torch.aten.view %34, %35 : !torch.vtensor<[6,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %37 = torch.aten.dropout %36, %float0.000000e00, %false : !torch.vtensor<[2,3,4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %38 = torch.aten.add.Tensor %arg0, %37, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %39 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %40 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %41 = torch.vtensor.literal(dense_resource<w_1e87706632e0ac4f> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %42 = torch.aten.layer_norm %38, %39, %40, %41, %float1.000000e-05, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %43 = torch.vtensor.literal(dense_resource<w_69acf046f70ece9b> : tensor<16x4xf32>) : !torch.vtensor<[16,4],f32>
  %44 = torch.vtensor.literal(dense_resource<w_540850db1c098d7b> : tensor<16xf32>) : !torch.vtensor<[16],f32>
  %45 = torch.aten.linear %42, %43, %44 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[16,4],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[2,3,16],f32>
  %46 = torch.aten.relu %45 : !torch.vtensor<[2,3,16],f32> -> !torch.vtensor<[2,3,16],f32>
  %47 = torch.aten.dropout %46, %float0.000000e00, %false : !torch.vtensor<[2,3,16],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,16],f32>
  %48 = torch.vtensor.literal(dense_resource<w_1a8fb92d7705ca82> : tensor<4x16xf32>) : !torch.vtensor<[4,16],f32>
  %49 = torch.vtensor.literal(dense_resource<w_c46d0d190a57eea2> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %50 = torch.aten.linear %47, %48, %49 : !torch.vtensor<[2,3,16],f32>, !torch.vtensor<[4,16],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[2,3,4],f32>
  %51 = torch.aten.dropout %50, %float0.000000e00, %false : !torch.vtensor<[2,3,4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %52 = torch.aten.add.Tensor %42, %51, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %53 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %54 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %55 = torch.vtensor.literal(dense_resource<w_1e87706632e0ac4f> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %56 = torch.aten.layer_norm %52, %53, %54, %55, %float1.000000e-05, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  return %56 : !torch.vtensor<[2,3,4],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_446e54a35f27dd02: "0x04000000B17ABB3D0346AF3E2F03053F3D75F7BE0D203E3D9132133E41EDF7BEF2110E3EC257F3BE0D0B75BD88F314BF4BD9ECBC6F3F1B3F5955063F28728ABE4137563D0090273D39BD44BE0CF28EBEAC05D8BE501229BE13F746BDCF55C8BD3365EB3D3E672F3EA186B13E0BD3B8BE5A68613E0C0F07BEAF8F8DBEA46AE4BE67870C3F1A4379BED9C90CBE27167FBE7BC1E4BE7314CCBE177B67BEB261B9BE6E1648BD41E9123E8BFB163FBE53FD3E45ADF2BE13BB0CBE82A7EDBE68F2033FC9AB70BD",
      w_0b5115535f2ef9e3: "0x04000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      w_de2182220fbb4311: "0x04000000E0B8BC3CD09D01BDF8EFDEBD00D62FBC306794BE307DAD3D741AF53EAC65A2BED8C165BECAFDF03E9280C0BEE0F49D3C96A7D33EF4B701BECE99B43E8CFC1E3E",
      w_1e87706632e0ac4f: "0x0400000000000000000000000000000000000000",
      w_cb48b95fd661b675: "0x040000000000803F0000803F0000803F0000803F",
      w_69acf046f70ece9b: "0x04000000140821BE8A92BDBE9489ECBE10F007BE6872D7BE186BBFBDF81620BEB40FFE3EA4BBB7BE60C41ABE8A86C6BE0214E03E5CE703BE6C0F5F3E5866D7BD789FFA3DFE3D923EAAABD53E9CC79C3E30FFD3BEFE28DEBE7A84A83EF8C286BD202E7F3DA8DACFBD2804AFBED0C17E3D00A22F3C000C92BCF6C99D3E4CF10D3E1858DD3D968ADBBEA24BA33EC01136BCC06997BD40CC613C00F8A93B420982BE342FAA3E1C13313EB0B3BEBE4E0DA3BE70735CBDB63D8ABEB4D8A9BEC07AE1BE9864B9BD162CD93EFAC5D4BE74F663BE8088653E48F9F73ED42C42BE14A5DF3E00CF1F3D9AD7CFBE00F8A03B50B64FBE5C55C03E661DFA3E68C485BD5C0F4B3E36C0D9BE",
      w_540850db1c098d7b: "0x040000003AC49B3E2690FEBE20DAB73D34B001BEA6AAE73E9CF62B3EF8D7A8BE6A48863E0C15B93E5C71C1BE4C3CF93EC4ABD7BE401D21BD52D0AD3EB069B13E88BD97BE",
      w_1a8fb92d7705ca82: "0x04000000D4F4E53D4C18B4BD22A771BE00498A3D9A8972BEFAAC7A3E500DBDBC206474BD6E482FBEC09169BEB8D9533D8030833D8094CF3D3A5C393EE0E04BBD40BC1E3EBC8B0FBEF89A02BE00B0C6B8209001BE40F77E3E3864283D90346D3D824F08BEA4CD283E10F25F3EF82C64BD1A4F1A3E3AFE743E425F1C3EC61B6BBE02A3203EF67511BEAE815F3E10C459BDA8F60C3E9CE53D3E667C5C3E403301BCA2D45D3E0C6918BE3C23AD3DB2A5143E1091A0BC6864D3BD68FB37BE3002DDBD8426E33DD0353FBDFC15553E7027B9BD58E4603DC22E473EB8F245BDA4DD44BEE6C76D3ED0990FBD963B7B3E82AC01BE4E65113E5C69403EC4EA10BEA8CB1CBED09DC5BC",
      w_c46d0d190a57eea2: "0x0400000004FA423E800010BEE2F3223E38ADA7BD"
    }
  }
#-}

// -----
// case: modules/TransformerEncoderLayer/f32-1
func.func @main(%arg0: !torch.vtensor<[3,4],f32>, %arg1: !torch.vtensor<[3,3],i1>, %arg2: !torch.vtensor<[3],i1>) -> !torch.vtensor<[3,4],f32> attributes {torch.assume_strict_symbolic_shapes} {
  %int6 = torch.constant.int 6
  %none = torch.constant.none
  %false = torch.constant.bool false
  %0 = torch.aten.zeros_like %arg2, %int6, %none, %none, %false, %none : !torch.vtensor<[3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3],f32>
  %float-Inf = torch.constant.float 0xFFF0000000000000
  %1 = torch.aten.masked_fill.Scalar %0, %arg2, %float-Inf : !torch.vtensor<[3],f32>, !torch.vtensor<[3],i1>, !torch.float -> !torch.vtensor<[3],f32>
  %2 = torch.aten.zeros_like %arg1, %int6, %none, %none, %false, %none : !torch.vtensor<[3,3],i1>, !torch.int, !torch.none, !torch.none, !torch.bool, !torch.none -> !torch.vtensor<[3,3],f32>
  %3 = torch.aten.masked_fill.Scalar %2, %arg1, %float-Inf : !torch.vtensor<[3,3],f32>, !torch.vtensor<[3,3],i1>, !torch.float -> !torch.vtensor<[3,3],f32>
  %int4 = torch.constant.int 4
  %4 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %5 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %6 = torch.vtensor.literal(dense_resource<w_1e87706632e0ac4f> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %7 = torch.aten.layer_norm %arg0, %4, %5, %6, %float1.000000e-05, %false : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f32>
  %int1 = torch.constant.int 1
  %8 = torch.aten.unsqueeze %7, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %9 = torch.aten.unsqueeze %7, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %10 = torch.aten.unsqueeze %7, %int1 : !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,1,4],f32>
  %11 = torch.vtensor.literal(dense_resource<w_3f9a78f750b4b94a> : tensor<12x4xf32>) : !torch.vtensor<[12,4],f32>
  %int0 = torch.constant.int 0
  %12 = torch.aten.split.Tensor %11, %int4, %int0 : !torch.vtensor<[12,4],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %13:3 = torch.prim.ListUnpack %12 : !torch.list<vtensor> -> !torch.vtensor<[4,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4,4],f32>
  %14 = torch.vtensor.literal(dense_resource<w_0b5115535f2ef9e3> : tensor<12xf32>) : !torch.vtensor<[12],f32>
  %15 = torch.aten.split.Tensor %14, %int4, %int0 : !torch.vtensor<[12],f32>, !torch.int, !torch.int -> !torch.list<vtensor>
  %16:3 = torch.prim.ListUnpack %15 : !torch.list<vtensor> -> !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>
  %17 = torch.aten.linear %8, %13#0, %16#0 : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[3,1,4],f32>
  %18 = torch.aten.linear %9, %13#1, %16#1 : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[3,1,4],f32>
  %19 = torch.aten.linear %10, %13#2, %16#2 : !torch.vtensor<[3,1,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[3,1,4],f32>
  %int3 = torch.constant.int 3
  %int2 = torch.constant.int 2
  %20 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %17, %20 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %22 = torch.aten.transpose.int %21, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %23 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten.view %18, %23 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %25 = torch.aten.transpose.int %24, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %26 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %27 = torch.aten.view %19, %26 : !torch.vtensor<[3,1,4],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2],f32>
  %28 = torch.aten.transpose.int %27, %int0, %int1 : !torch.vtensor<[3,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f32>
  %29 = torch.aten.unsqueeze %3, %int0 : !torch.vtensor<[3,3],f32>, !torch.int -> !torch.vtensor<[1,3,3],f32>
  %30 = torch.aten.unsqueeze %1, %int0 : !torch.vtensor<[3],f32>, !torch.int -> !torch.vtensor<[1,3],f32>
  %31 = torch.prim.ListConstruct %int1, %int1, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.view %30, %31 : !torch.vtensor<[1,3],f32>, !torch.list<int> -> !torch.vtensor<[1,1,1,3],f32>
  %int-1 = torch.constant.int -1
  %33 = torch.prim.ListConstruct %int-1, %int2, %int-1, %int-1 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %34 = torch.aten.expand %32, %33, %false : !torch.vtensor<[1,1,1,3],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[1,2,1,3],f32>
  %35 = torch.prim.ListConstruct %int2, %int1, %int3 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %36 = torch.aten.view %34, %35 : !torch.vtensor<[1,2,1,3],f32>, !torch.list<int> -> !torch.vtensor<[2,1,3],f32>
  %37 = torch.aten.add.Tensor %29, %36, %int1 : !torch.vtensor<[1,3,3],f32>, !torch.vtensor<[2,1,3],f32>, !torch.int -> !torch.vtensor<[2,3,3],f32>
  %38 = torch.prim.ListConstruct %int1, %int2, %int-1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %39 = torch.aten.view %37, %38 : !torch.vtensor<[2,3,3],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,3],f32>
  %40 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %41 = torch.aten.view %22, %40 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %42 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %43 = torch.aten.view %25, %42 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %44 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %45 = torch.aten.view %28, %44 : !torch.vtensor<[2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %46 = torch.aten.scaled_dot_product_attention %41, %43, %45, %39, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,3,2],f32>, !torch.vtensor<[1,2,3,3],f32>, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,3,2],f32>
  %47 = torch.prim.ListConstruct %int2, %int0, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %48 = torch.aten.permute %46, %47 : !torch.vtensor<[1,2,3,2],f32>, !torch.list<int> -> !torch.vtensor<[3,1,2,2],f32>
  %49 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %50 = torch.aten.view %48, %49 : !torch.vtensor<[3,1,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,4],f32>
  %51 = torch.vtensor.literal(dense_resource<w_df770c9c538ee569> : tensor<4x4xf32>) : !torch.vtensor<[4,4],f32>
  %52 = torch.vtensor.literal(dense_resource<w_1e87706632e0ac4f> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %53 = torch.aten.linear %50, %51, %52 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[3,4],f32>
  %54 = torch.prim.ListConstruct %int3, %int1, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %55 = torch.aten.view %53, %54 : !torch.vtensor<[3,4],f32>, !torch.list<int> -> !torch.vtensor<[3,1,4],f32>
  %56 = torch.aten.squeeze.dim %55, %int1 : !torch.vtensor<[3,1,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %57 = torch.aten.clone %56, %none : !torch.vtensor<[3,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %58 = torch.aten.add.Tensor %arg0, %57, %int1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  %59 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %60 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %61 = torch.vtensor.literal(dense_resource<w_1e87706632e0ac4f> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %62 = torch.aten.layer_norm %58, %59, %60, %61, %float1.000000e-05, %false : !torch.vtensor<[3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f32>
  %63 = torch.vtensor.literal(dense_resource<w_2fd3c3b195060b64> : tensor<8x4xf32>) : !torch.vtensor<[8,4],f32>
  %64 = torch.vtensor.literal(dense_resource<w_92a7c04ccf667044> : tensor<8xf32>) : !torch.vtensor<[8],f32>
  %65 = torch.aten.linear %62, %63, %64 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[8,4],f32>, !torch.vtensor<[8],f32> -> !torch.vtensor<[3,8],f32>
  %66 = torch.aten.relu %65 : !torch.vtensor<[3,8],f32> -> !torch.vtensor<[3,8],f32>
  %67 = torch.aten.clone %66, %none : !torch.vtensor<[3,8],f32>, !torch.none -> !torch.vtensor<[3,8],f32>
  %68 = torch.vtensor.literal(dense_resource<w_502476cfc3a5e568> : tensor<4x8xf32>) : !torch.vtensor<[4,8],f32>
  %69 = torch.vtensor.literal(dense_resource<w_17fba52098c0201d> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %70 = torch.aten.linear %67, %68, %69 : !torch.vtensor<[3,8],f32>, !torch.vtensor<[4,8],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[3,4],f32>
  %71 = torch.aten.clone %70, %none : !torch.vtensor<[3,4],f32>, !torch.none -> !torch.vtensor<[3,4],f32>
  %72 = torch.aten.add.Tensor %58, %71, %int1 : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32>, !torch.int -> !torch.vtensor<[3,4],f32>
  return %72 : !torch.vtensor<[3,4],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_cb48b95fd661b675: "0x040000000000803F0000803F0000803F0000803F",
      w_1e87706632e0ac4f: "0x0400000000000000000000000000000000000000",
      w_3f9a78f750b4b94a: "0x040000004A9BB8BE8072C03EB7997B3EFAB71CBF8334173F1A4669BD09FB1C3E3BAA82BB58A7063E1FCFA1BE0EA7153FF8D7B23E2926FBBE112A883E2A94AE3E28BF5DBD7C2371BE221900BFA404B03E0D4310BF618E05BEB89C0FBEBAD7DCBEAA140B3F63D4B0BEB2610DBFCC4BF13EF36E063E28EAF9BE42B8133F106B83BEF372253EB76CC6BE1450E0BED86265BD621DDFBEC968B33E18CF23BEB8FB8E3D2A644CBC6412CB3EF7039FBEF29E72BE52CF033FAEAF6BBDC1FCDA3EA63126BE47201A3F",
      w_0b5115535f2ef9e3: "0x04000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      w_df770c9c538ee569: "0x04000000C4C6C53E2249ACBE90779DBE0EF1B6BE3C2ACABECE7C8ABE16AFF03EE4092EBE20BD0E3E704ED83DA8EAEE3E8087B73D729292BE18BA123EEC9B9F3E6E7EC3BE",
      w_2fd3c3b195060b64: "0x040000002000D83CB86E9DBEF0C956BD54A7C9BE94C9003EF696FE3E7884E4BD5CBA2B3E18E15CBE9445EE3EE83B9FBD608F7E3DF2F987BE1C4A07BE38DA083E006CF9BD2C04CFBE20A7453DD0CB3D3DC218FB3EDE78DB3ED0C32CBE42578DBE44D4A6BE54A2143E0877D53E9AA1F13EA049F83E0076F5BA904424BD545034BE8247863E",
      w_92a7c04ccf667044: "0x040000003A29BF3EEABBEBBEA21C8D3E88055ABE200149BE80ADF0BD348ED5BECCE3233E",
      w_502476cfc3a5e568: "0x04000000BED6823EBC354B3E6932A7BDBD8DA4BEA317413E6A8B873EE59B2DBEF03C36BE0DC834BD5463A6BE17FDA0BE5CD0EFBDF46FAA3EE36744BE062810BE4843A7BE554999BCB1E8A7BD92C993BCD7AA3C3D7C059F3D515A9A3E41A080BE6DA9ABBEC60EE53DD54637BDBF666D3EDA5F1D3D86A9B4BEA355593ED7C745BEAEF468BB",
      w_17fba52098c0201d: "0x040000003D1B173E737C6CBE2B32F73D1F90873E"
    }
  }
#-}

// -----
// case: modules/TransformerEncoderLayer/f16-2
func.func @main(%arg0: !torch.vtensor<[3,4],f16>) -> !torch.vtensor<[3,4],f16> attributes {torch.assume_strict_symbolic_shapes} {
  %int1 = torch.constant.int 1
  %0 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,4],f16>, !torch.int -> !torch.vtensor<[3,1,4],f16>
  %1 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,4],f16>, !torch.int -> !torch.vtensor<[3,1,4],f16>
  %2 = torch.aten.unsqueeze %arg0, %int1 : !torch.vtensor<[3,4],f16>, !torch.int -> !torch.vtensor<[3,1,4],f16>
  %3 = torch.vtensor.literal(dense_resource<w_b352f1fe8990ae48> : tensor<12x4xf16>) : !torch.vtensor<[12,4],f16>
  %int3 = torch.constant.int 3
  %int0 = torch.constant.int 0
  %4 = torch.aten.chunk %3, %int3, %int0 : !torch.vtensor<[12,4],f16>, !torch.int, !torch.int -> !torch.list<vtensor>
  %5:3 = torch.prim.ListUnpack %4 : !torch.list<vtensor> -> !torch.vtensor<[4,4],f16>, !torch.vtensor<[4,4],f16>, !torch.vtensor<[4,4],f16>
  %none = torch.constant.none
  %6 = torch.aten.linear %0, %5#0, %none : !torch.vtensor<[3,1,4],f16>, !torch.vtensor<[4,4],f16>, !torch.none -> !torch.vtensor<[3,1,4],f16>
  %7 = torch.aten.linear %1, %5#1, %none : !torch.vtensor<[3,1,4],f16>, !torch.vtensor<[4,4],f16>, !torch.none -> !torch.vtensor<[3,1,4],f16>
  %8 = torch.aten.linear %2, %5#2, %none : !torch.vtensor<[3,1,4],f16>, !torch.vtensor<[4,4],f16>, !torch.none -> !torch.vtensor<[3,1,4],f16>
  %int2 = torch.constant.int 2
  %9 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %6, %9 : !torch.vtensor<[3,1,4],f16>, !torch.list<int> -> !torch.vtensor<[3,2,2],f16>
  %11 = torch.aten.transpose.int %10, %int0, %int1 : !torch.vtensor<[3,2,2],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f16>
  %12 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %7, %12 : !torch.vtensor<[3,1,4],f16>, !torch.list<int> -> !torch.vtensor<[3,2,2],f16>
  %14 = torch.aten.transpose.int %13, %int0, %int1 : !torch.vtensor<[3,2,2],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f16>
  %15 = torch.prim.ListConstruct %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.view %8, %15 : !torch.vtensor<[3,1,4],f16>, !torch.list<int> -> !torch.vtensor<[3,2,2],f16>
  %17 = torch.aten.transpose.int %16, %int0, %int1 : !torch.vtensor<[3,2,2],f16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,2],f16>
  %18 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.view %11, %18 : !torch.vtensor<[2,3,2],f16>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f16>
  %20 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %21 = torch.aten.view %14, %20 : !torch.vtensor<[2,3,2],f16>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f16>
  %22 = torch.prim.ListConstruct %int1, %int2, %int3, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %23 = torch.aten.view %17, %22 : !torch.vtensor<[2,3,2],f16>, !torch.list<int> -> !torch.vtensor<[1,2,3,2],f16>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %24 = torch.aten.scaled_dot_product_attention %19, %21, %23, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[1,2,3,2],f16>, !torch.vtensor<[1,2,3,2],f16>, !torch.vtensor<[1,2,3,2],f16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[1,2,3,2],f16>
  %25 = torch.prim.ListConstruct %int2, %int0, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.permute %24, %25 : !torch.vtensor<[1,2,3,2],f16>, !torch.list<int> -> !torch.vtensor<[3,1,2,2],f16>
  %int4 = torch.constant.int 4
  %27 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.reshape %26, %27 : !torch.vtensor<[3,1,2,2],f16>, !torch.list<int> -> !torch.vtensor<[3,4],f16>
  %29 = torch.vtensor.literal(dense_resource<w_891a61d72e88b275> : tensor<4x4xf16>) : !torch.vtensor<[4,4],f16>
  %30 = torch.aten.linear %28, %29, %none : !torch.vtensor<[3,4],f16>, !torch.vtensor<[4,4],f16>, !torch.none -> !torch.vtensor<[3,4],f16>
  %31 = torch.prim.ListConstruct %int3, %int1, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.view %30, %31 : !torch.vtensor<[3,4],f16>, !torch.list<int> -> !torch.vtensor<[3,1,4],f16>
  %33 = torch.aten.squeeze.dim %32, %int1 : !torch.vtensor<[3,1,4],f16>, !torch.int -> !torch.vtensor<[3,4],f16>
  %34 = torch.aten.dropout %33, %float0.000000e00, %false : !torch.vtensor<[3,4],f16>, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f16>
  %35 = torch.aten.add.Tensor %arg0, %34, %int1 : !torch.vtensor<[3,4],f16>, !torch.vtensor<[3,4],f16>, !torch.int -> !torch.vtensor<[3,4],f16>
  %36 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %37 = torch.vtensor.literal(dense_resource<w_3b3228f1c523f289> : tensor<4xf16>) : !torch.vtensor<[4],f16>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %38 = torch.aten.layer_norm %35, %36, %37, %none, %float1.000000e-05, %false : !torch.vtensor<[3,4],f16>, !torch.list<int>, !torch.vtensor<[4],f16>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f16>
  %39 = torch.vtensor.literal(dense_resource<w_bbb92889e64c5e94> : tensor<8x4xf16>) : !torch.vtensor<[8,4],f16>
  %40 = torch.aten.linear %38, %39, %none : !torch.vtensor<[3,4],f16>, !torch.vtensor<[8,4],f16>, !torch.none -> !torch.vtensor<[3,8],f16>
  %41 = torch.aten.relu %40 : !torch.vtensor<[3,8],f16> -> !torch.vtensor<[3,8],f16>
  %42 = torch.aten.dropout %41, %float0.000000e00, %false : !torch.vtensor<[3,8],f16>, !torch.float, !torch.bool -> !torch.vtensor<[3,8],f16>
  %43 = torch.vtensor.literal(dense_resource<w_b302df22f451bc32> : tensor<4x8xf16>) : !torch.vtensor<[4,8],f16>
  %44 = torch.aten.linear %42, %43, %none : !torch.vtensor<[3,8],f16>, !torch.vtensor<[4,8],f16>, !torch.none -> !torch.vtensor<[3,4],f16>
  %45 = torch.aten.dropout %44, %float0.000000e00, %false : !torch.vtensor<[3,4],f16>, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f16>
  %46 = torch.aten.add.Tensor %38, %45, %int1 : !torch.vtensor<[3,4],f16>, !torch.vtensor<[3,4],f16>, !torch.int -> !torch.vtensor<[3,4],f16>
  %47 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %48 = torch.vtensor.literal(dense_resource<w_3b3228f1c523f289> : tensor<4xf16>) : !torch.vtensor<[4],f16>
  %49 = torch.aten.layer_norm %46, %47, %48, %none, %float1.000000e-05, %false : !torch.vtensor<[3,4],f16>, !torch.list<int>, !torch.vtensor<[4],f16>, !torch.none, !torch.float, !torch.bool -> !torch.vtensor<[3,4],f16>
  return %49 : !torch.vtensor<[3,4],f16>
}

{-#
  dialect_resources: {
    builtin: {
      w_b352f1fe8990ae48: "0x02000000CD2D2EB440A910B13DB4E1B721B84FB7CB38FA3628B887B5313726354AB8DDB4D4B76AAEBE36E638E0A5603435B71AB77C30263820B8C436E3340E305DB82EB8243641B458AC30382137842D12323BB106303E9CFBAF7637C33890317AB4E632",
      w_891a61d72e88b275: "0x020000007EA816371F3720ACF3AA0CB7151C143147370CB194A6FE11A832B7A332345924",
      w_3b3228f1c523f289: "0x02000000003C003C003C003C",
      w_bbb92889e64c5e94: "0x02000000D4A9F0348D31F0B58CAF71A7022682B5FFB362B3733777374121A5B6AF199D2CD034862D93B41EB7513792B7E0B464B497362131AD35D3AC4E37EFB56A3754B0",
      w_b302df22f451bc32: "0x02000000E5AD6A337B331C2B0CB5442A7F324631F6B068B5973395B05B341EB4F930AC33741875B0543243B401B496A1CF2BA82F7BB1761CD8A742310CB525B1C6B008B4"
    }
  }
#-}

// -----
// case: modules/TransformerEncoderLayer/bf16-0
func.func @main(%arg0: !torch.vtensor<[2,3,4],bf16>) -> !torch.vtensor<[2,3,4],bf16> attributes {torch.assume_strict_symbolic_shapes} {
  %0 = torch.vtensor.literal(dense_resource<w_10f1664f220b4485> : tensor<12x4xbf16>) : !torch.vtensor<[12,4],bf16>
  %1 = torch.vtensor.literal(dense_resource<w_e295aa56aa2649f7> : tensor<12xbf16>) : !torch.vtensor<[12],bf16>
  %2 = torch.aten.linear %arg0, %0, %1 : !torch.vtensor<[2,3,4],bf16>, !torch.vtensor<[12,4],bf16>, !torch.vtensor<[12],bf16> -> !torch.vtensor<[2,3,12],bf16>
  %int-1 = torch.constant.int -1
  %int3 = torch.constant.int 3
  %int4 = torch.constant.int 4
  %3 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %4 = torch.aten.unflatten.int %2, %int-1, %3 : !torch.vtensor<[2,3,12],bf16>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,3,3,4],bf16>
  %int0 = torch.constant.int 0
  %5 = torch.aten.unsqueeze %4, %int0 : !torch.vtensor<[2,3,3,4],bf16>, !torch.int -> !torch.vtensor<[1,2,3,3,4],bf16>
  %int-2 = torch.constant.int -2
  %6 = torch.aten.transpose.int %5, %int0, %int-2 : !torch.vtensor<[1,2,3,3,4],bf16>, !torch.int, !torch.int -> !torch.vtensor<[3,2,3,1,4],bf16>
  %7 = torch.aten.squeeze.dim %6, %int-2 : !torch.vtensor<[3,2,3,1,4],bf16>, !torch.int -> !torch.vtensor<[3,2,3,4],bf16>
  %8 = torch.aten.contiguous %7, %int0 : !torch.vtensor<[3,2,3,4],bf16>, !torch.int -> !torch.vtensor<[3,2,3,4],bf16>
  %9 = torch.aten.select.int %8, %int0, %int0 : !torch.vtensor<[3,2,3,4],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],bf16>
  %int1 = torch.constant.int 1
  %10 = torch.aten.select.int %8, %int0, %int1 : !torch.vtensor<[3,2,3,4],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],bf16>
  %int2 = torch.constant.int 2
  %11 = torch.aten.select.int %8, %int0, %int2 : !torch.vtensor<[3,2,3,4],bf16>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],bf16>
  %int6 = torch.constant.int 6
  %12 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %13 = torch.aten.view %9, %12 : !torch.vtensor<[2,3,4],bf16>, !torch.list<int> -> !torch.vtensor<[2,6,2],bf16>
  %14 = torch.aten.transpose.int %13, %int0, %int1 : !torch.vtensor<[2,6,2],bf16>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],bf16>
  %15 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %16 = torch.aten.view %10, %15 : !torch.vtensor<[2,3,4],bf16>, !torch.list<int> -> !torch.vtensor<[2,6,2],bf16>
  %17 = torch.aten.transpose.int %16, %int0, %int1 : !torch.vtensor<[2,6,2],bf16>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],bf16>
  %18 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.view %11, %18 : !torch.vtensor<[2,3,4],bf16>, !torch.list<int> -> !torch.vtensor<[2,6,2],bf16>
  %20 = torch.aten.transpose.int %19, %int0, %int1 : !torch.vtensor<[2,6,2],bf16>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],bf16>
  %21 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %14, %21 : !torch.vtensor<[6,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],bf16>
  %23 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %24 = torch.aten.view %17, %23 : !torch.vtensor<[6,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],bf16>
  %25 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %26 = torch.aten.view %20, %25 : !torch.vtensor<[6,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],bf16>
  %none = torch.constant.none
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %false = torch.constant.bool false
  %27 = torch.aten.scaled_dot_product_attention %22, %24, %26, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[3,2,2,2],bf16>, !torch.vtensor<[3,2,2,2],bf16>, !torch.vtensor<[3,2,2,2],bf16>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[3,2,2,2],bf16>
  %28 = torch.prim.ListConstruct %int2, %int0, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %29 = torch.aten.permute %27, %28 : !torch.vtensor<[3,2,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,2,2],bf16>
  %30 = torch.prim.ListConstruct %int6, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %31 = torch.aten.reshape %29, %30 : !torch.vtensor<[2,3,2,2],bf16>, !torch.list<int> -> !torch.vtensor<[6,4],bf16>
  %32 = torch.vtensor.literal(dense_resource<w_c6b4b6e17f658fbb> : tensor<4x4xbf16>) : !torch.vtensor<[4,4],bf16>
  %33 = torch.vtensor.literal(dense_resource<w_29e31681452597f1> : tensor<4xbf16>) : !torch.vtensor<[4],bf16>
  %34 = torch.aten.linear %31, %32, %33 : !torch.vtensor<[6,4],bf16>, !torch.vtensor<[4,4],bf16>, !torch.vtensor<[4],bf16> -> !torch.vtensor<[6,4],bf16>
  %35 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %36 = torch.aten.view %34, %35 : !torch.vtensor<[6,4],bf16>, !torch.list<int> -> !torch.vtensor<[2,3,4],bf16>
  %37 = torch.aten.dropout %36, %float0.000000e00, %false : !torch.vtensor<[2,3,4],bf16>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],bf16>
  %38 = torch.aten.add.Tensor %arg0, %37, %int1 : !torch.vtensor<[2,3,4],bf16>, !torch.vtensor<[2,3,4],bf16>, !torch.int -> !torch.vtensor<[2,3,4],bf16>
  %39 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %40 = torch.vtensor.literal(dense_resource<w_4d1ae3861bf2fcf0> : tensor<4xbf16>) : !torch.vtensor<[4],bf16>
  %41 = torch.vtensor.literal(dense_resource<w_29e31681452597f1> : tensor<4xbf16>) : !torch.vtensor<[4],bf16>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %42 = torch.aten.layer_norm %38, %39, %40, %41, %float1.000000e-05, %false : !torch.vtensor<[2,3,4],bf16>, !torch.list<int>, !torch.vtensor<[4],bf16>, !torch.vtensor<[4],bf16>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],bf16>
  %43 = torch.vtensor.literal(dense_resource<w_60f54d52dea5f3fa> : tensor<16x4xbf16>) : !torch.vtensor<[16,4],bf16>
  %44 = torch.vtensor.literal(dense_resource<w_dc6f40480e6b2a6b> : tensor<16xbf16>) : !torch.vtensor<[16],bf16>
  %45 = torch.aten.linear %42, %43, %44 : !torch.vtensor<[2,3,4],bf16>, !torch.vtensor<[16,4],bf16>, !torch.vtensor<[16],bf16> -> !torch.vtensor<[2,3,16],bf16>
  %46 = torch.aten.relu %45 : !torch.vtensor<[2,3,16],bf16> -> !torch.vtensor<[2,3,16],bf16>
  %47 = torch.aten.dropout %46, %float0.000000e00, %false : !torch.vtensor<[2,3,16],bf16>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,16],bf16>
  %48 = torch.vtensor.literal(dense_resource<w_b706115f9e7ed61e> : tensor<4x16xbf16>) : !torch.vtensor<[4,16],bf16>
  %49 = torch.vtensor.literal(dense_resource<w_9044c6e34a017048> : tensor<4xbf16>) : !torch.vtensor<[4],bf16>
  %50 = torch.aten.linear %47, %48, %49 : !torch.vtensor<[2,3,16],bf16>, !torch.vtensor<[4,16],bf16>, !torch.vtensor<[4],bf16> -> !torch.vtensor<[2,3,4],bf16>
  %51 = torch.aten.dropout %50, %float0.000000e00, %false : !torch.vtensor<[2,3,4],bf16>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],bf16>
  %52 = torch.aten.add.Tensor %42, %51, %int1 : !torch.vtensor<[2,3,4],bf16>, !torch.vtensor<[2,3,4],bf16>, !torch.int -> !torch.vtensor<[2,3,4],bf16>
  %53 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %54 = torch.vtensor.literal(dense_resource<w_4d1ae3861bf2fcf0> : tensor<4xbf16>) : !torch.vtensor<[4],bf16>
  %55 = torch.vtensor.literal(dense_resource<w_29e31681452597f1> : tensor<4xbf16>) : !torch.vtensor<[4],bf16>
  %56 = torch.aten.layer_norm %52, %53, %54, %55, %float1.000000e-05, %false : !torch.vtensor<[2,3,4],bf16>, !torch.list<int>, !torch.vtensor<[4],bf16>, !torch.vtensor<[4],bf16>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],bf16>
  return %56 : !torch.vtensor<[2,3,4],bf16>
}

{-#
  dialect_resources: {
    builtin: {
      w_10f1664f220b4485: "0x02000000E03B3E3E933E94BE9F3DEBBE7D3E143FAE3EFFBB773EAE3E453E0CBF13BFC03E833E09BF0DBF953DFCBEB5BD023FF53EDCBD063FE9BD3B3EEFBEF0BEA13D19BFDA3EF3BD043F1EBE04BFC73E483DBFBECABE733EBA3E11BF07BFCD3E843EEC3D",
      w_e295aa56aa2649f7: "0x02000000000000000000000000000000000000000000000000000000",
      w_c6b4b6e17f658fbb: "0x02000000CABC2E3ECFBE273EFBBEC3BD2C3EC13EDDBEB5BE99BEDCBEAFBE0C3E6EBE133E",
      w_29e31681452597f1: "0x020000000000000000000000",
      w_4d1ae3861bf2fcf0: "0x02000000803F803F803F803F",
      w_60f54d52dea5f3fa: "0x020000004EBE07BB383E8F3E943D41BE87BDF33DA53E653ECE3E8DBE8B3EA6BA85BEABBEE73BBEBD7CBEA4BEBEBDF9BE2B3E2E3CC03E3CBE2A3C33BEE83D993E3C3E963DF4BE63BEFF3EF33E483D903E673E94BE88BD133B26BE51BEBEBEAF3E7BBE26BD1FBC06BDA4BD50BEBEBC23BEE5BE7C3BC7BDF83ECFBE37BCFF3EAC3E9FBEDC3E",
      w_dc6f40480e6b2a6b: "0x02000000823EA13DDA3E193EFD3EF73E9FBE9BBEE6BEF8BC5F3E69BDE6BE9DBEA23E663E",
      w_b706115f9e7ed61e: "0x02000000FB3D503E8E3DF03D133DF4BD93BDF4BD4E3E25BE663E03BE4ABE7E3E57BD213EC3BD413D2CBD0BBE563E843DCEBC603E6B3CDCBD2A3E18BE033E93BD8A3C91BD92BD343E593D94BD393E2B3E133E99BD0C3E463E1CBC5D3E4CBD70BE133E5EBE153EAC3DDF3D703B1E3E1BBE49BE7DBE0B3D693E04BD1F3D60BCA2BC54BE863D",
      w_9044c6e34a017048: "0x02000000333E60BE0DBD533E"
    }
  }
#-}

// -----
// case: modules/TransformerEncoderLayer/f32-grad
func.func @main(%arg0: !torch.vtensor<[2,3,4],f32>, %arg1: !torch.vtensor<[2,3,4],f32>) -> (!torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[12,4],f32>, !torch.vtensor<[12],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[16,4],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[4,16],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>) attributes {torch.assume_strict_symbolic_shapes} {
  %none = torch.constant.none
  %0 = torch.aten.clone %arg0, %none : !torch.vtensor<[2,3,4],f32>, !torch.none -> !torch.vtensor<[2,3,4],f32>
  %int6 = torch.constant.int 6
  %int4 = torch.constant.int 4
  %1 = torch.prim.ListConstruct %int6, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %2 = torch.aten.view %0, %1 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  %3 = torch.vtensor.literal(dense_resource<w_459e67b1447bac6a> : tensor<12x4xf32>) : !torch.vtensor<[12,4],f32>
  %4 = torch.aten.t %3 : !torch.vtensor<[12,4],f32> -> !torch.vtensor<[4,12],f32>
  %5 = torch.vtensor.literal(dense_resource<w_0b5115535f2ef9e3> : tensor<12xf32>) : !torch.vtensor<[12],f32>
  %int1 = torch.constant.int 1
  %6 = torch.aten.addmm %5, %2, %4, %int1, %int1 : !torch.vtensor<[12],f32>, !torch.vtensor<[6,4],f32>, !torch.vtensor<[4,12],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,12],f32>
  %int2 = torch.constant.int 2
  %int3 = torch.constant.int 3
  %int12 = torch.constant.int 12
  %7 = torch.prim.ListConstruct %int2, %int3, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %8 = torch.aten.view %6, %7 : !torch.vtensor<[6,12],f32>, !torch.list<int> -> !torch.vtensor<[2,3,12],f32>
  %9 = torch.prim.ListConstruct %int2, %int3, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %10 = torch.aten.view %8, %9 : !torch.vtensor<[2,3,12],f32>, !torch.list<int> -> !torch.vtensor<[2,3,3,4],f32>
  %int0 = torch.constant.int 0
  %11 = torch.aten.unsqueeze %10, %int0 : !torch.vtensor<[2,3,3,4],f32>, !torch.int -> !torch.vtensor<[1,2,3,3,4],f32>
  %int-2 = torch.constant.int -2
  %12 = torch.aten.transpose.int %11, %int0, %int-2 : !torch.vtensor<[1,2,3,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2,3,1,4],f32>
  %13 = torch.aten.squeeze.dim %12, %int-2 : !torch.vtensor<[3,2,3,1,4],f32>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %14 = torch.aten.clone %13, %int0 : !torch.vtensor<[3,2,3,4],f32>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %15 = torch.aten.select.int %14, %int0, %int0 : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %16 = torch.aten.select.int %14, %int0, %int1 : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %17 = torch.aten.select.int %14, %int0, %int2 : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %18 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %19 = torch.aten.view %15, %18 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,6,2],f32>
  %20 = torch.aten.transpose.int %19, %int0, %int1 : !torch.vtensor<[2,6,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %21 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %22 = torch.aten.view %16, %21 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,6,2],f32>
  %23 = torch.aten.transpose.int %22, %int0, %int1 : !torch.vtensor<[2,6,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %24 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %25 = torch.aten.view %17, %24 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,6,2],f32>
  %26 = torch.aten.transpose.int %25, %int0, %int1 : !torch.vtensor<[2,6,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %27 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %28 = torch.aten.view %20, %27 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %29 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %30 = torch.aten.view %23, %29 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %31 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %32 = torch.aten.view %26, %31 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %float8.408960e-01 = torch.constant.float 0.8408964152537145
  %33 = torch.aten.mul.Scalar %28, %float8.408960e-01 : !torch.vtensor<[3,2,2,2],f32>, !torch.float -> !torch.vtensor<[3,2,2,2],f32>
  %int-1 = torch.constant.int -1
  %34 = torch.aten.transpose.int %30, %int-2, %int-1 : !torch.vtensor<[3,2,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2,2,2],f32>
  %35 = torch.aten.mul.Scalar %34, %float8.408960e-01 : !torch.vtensor<[3,2,2,2],f32>, !torch.float -> !torch.vtensor<[3,2,2,2],f32>
  %36 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %false = torch.constant.bool false
  %37 = torch.aten.expand %33, %36, %false : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,2,2,2],f32>
  %38 = torch.prim.ListConstruct %int6, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %39 = torch.aten.view %37, %38 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2,2],f32>
  %40 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %41 = torch.aten.expand %35, %40, %false : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,2,2,2],f32>
  %42 = torch.prim.ListConstruct %int6, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %43 = torch.aten.view %41, %42 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2,2],f32>
  %44 = torch.aten.bmm %39, %43 : !torch.vtensor<[6,2,2],f32>, !torch.vtensor<[6,2,2],f32> -> !torch.vtensor<[6,2,2],f32>
  %45 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %46 = torch.aten._unsafe_view %44, %45 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %47 = torch.aten._safe_softmax %46, %int-1, %none : !torch.vtensor<[3,2,2,2],f32>, !torch.int, !torch.none -> !torch.vtensor<[3,2,2,2],f32>
  %48 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %49 = torch.aten.expand %47, %48, %false : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,2,2,2],f32>
  %50 = torch.prim.ListConstruct %int6, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %51 = torch.aten.view %49, %50 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2,2],f32>
  %52 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %53 = torch.aten.expand %32, %52, %false : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int>, !torch.bool -> !torch.vtensor<[3,2,2,2],f32>
  %54 = torch.prim.ListConstruct %int6, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %55 = torch.aten.view %53, %54 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2,2],f32>
  %56 = torch.aten.bmm %51, %55 : !torch.vtensor<[6,2,2],f32>, !torch.vtensor<[6,2,2],f32> -> !torch.vtensor<[6,2,2],f32>
  %57 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %58 = torch.aten._unsafe_view %56, %57 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %59 = torch.prim.ListConstruct %int2, %int0, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %60 = torch.aten.permute %58, %59 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,2],f32>
  %61 = torch.aten.clone %60, %int0 : !torch.vtensor<[2,3,2,2],f32>, !torch.int -> !torch.vtensor<[2,3,2,2],f32>
  %62 = torch.prim.ListConstruct %int6, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %63 = torch.aten._unsafe_view %61, %62 : !torch.vtensor<[2,3,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  %64 = torch.vtensor.literal(dense_resource<w_bc0830c07b4e161c> : tensor<4x4xf32>) : !torch.vtensor<[4,4],f32>
  %65 = torch.aten.t %64 : !torch.vtensor<[4,4],f32> -> !torch.vtensor<[4,4],f32>
  %66 = torch.vtensor.literal(dense_resource<w_1e87706632e0ac4f> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %67 = torch.aten.addmm %66, %63, %65, %int1, %int1 : !torch.vtensor<[4],f32>, !torch.vtensor<[6,4],f32>, !torch.vtensor<[4,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,4],f32>
  %68 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %69 = torch.aten.view %67, %68 : !torch.vtensor<[6,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %70 = torch.aten.add.Tensor %0, %69, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %71 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %72 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %73 = torch.vtensor.literal(dense_resource<w_1e87706632e0ac4f> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %float1.000000e-05 = torch.constant.float 1.000000e-05
  %result0, %result1, %result2 = torch.aten.native_layer_norm %70, %71, %72, %73, %float1.000000e-05 : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.float -> !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>
  %74 = torch.prim.ListConstruct %int6, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %75 = torch.aten.view %result0, %74 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  %76 = torch.vtensor.literal(dense_resource<w_ba283d41f62f4163> : tensor<16x4xf32>) : !torch.vtensor<[16,4],f32>
  %77 = torch.aten.t %76 : !torch.vtensor<[16,4],f32> -> !torch.vtensor<[4,16],f32>
  %78 = torch.vtensor.literal(dense_resource<w_724aed5edab263e8> : tensor<16xf32>) : !torch.vtensor<[16],f32>
  %79 = torch.aten.addmm %78, %75, %77, %int1, %int1 : !torch.vtensor<[16],f32>, !torch.vtensor<[6,4],f32>, !torch.vtensor<[4,16],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,16],f32>
  %int16 = torch.constant.int 16
  %80 = torch.prim.ListConstruct %int2, %int3, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %81 = torch.aten.view %79, %80 : !torch.vtensor<[6,16],f32>, !torch.list<int> -> !torch.vtensor<[2,3,16],f32>
  %82 = torch.aten.relu %81 : !torch.vtensor<[2,3,16],f32> -> !torch.vtensor<[2,3,16],f32>
  %83 = torch.prim.ListConstruct %int6, %int16 : (!torch.int, !torch.int) -> !torch.list<int>
  %84 = torch.aten.view %82, %83 : !torch.vtensor<[2,3,16],f32>, !torch.list<int> -> !torch.vtensor<[6,16],f32>
  %85 = torch.vtensor.literal(dense_resource<w_9337e7b3c26fc312> : tensor<4x16xf32>) : !torch.vtensor<[4,16],f32>
  %86 = torch.aten.t %85 : !torch.vtensor<[4,16],f32> -> !torch.vtensor<[16,4],f32>
  %87 = torch.vtensor.literal(dense_resource<w_4ff3cdc4c73ee120> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %88 = torch.aten.addmm %87, %84, %86, %int1, %int1 : !torch.vtensor<[4],f32>, !torch.vtensor<[6,16],f32>, !torch.vtensor<[16,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,4],f32>
  %89 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %90 = torch.aten.view %88, %89 : !torch.vtensor<[6,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %91 = torch.aten.add.Tensor %result0, %90, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %92 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %93 = torch.vtensor.literal(dense_resource<w_cb48b95fd661b675> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %94 = torch.vtensor.literal(dense_resource<w_1e87706632e0ac4f> : tensor<4xf32>) : !torch.vtensor<[4],f32>
  %result0_0, %result1_1, %result2_2 = torch.aten.native_layer_norm %91, %92, %93, %94, %float1.000000e-05 : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.float -> !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>
  %95 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %true = torch.constant.bool true
  %96 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_3, %result1_4, %result2_5 = torch.aten.native_layer_norm_backward %arg1, %91, %95, %result1_1, %result2_2, %93, %94, %96 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.list<bool> -> !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>
  %97 = torch.prim.ListConstruct %int6, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %98 = torch.aten.view %result0_3, %97 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  %99 = torch.aten.t %86 : !torch.vtensor<[16,4],f32> -> !torch.vtensor<[4,16],f32>
  %100 = torch.aten.mm %98, %99 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[4,16],f32> -> !torch.vtensor<[6,16],f32>
  %101 = torch.aten.t %98 : !torch.vtensor<[6,4],f32> -> !torch.vtensor<[4,6],f32>
  %102 = torch.aten.mm %101, %84 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[6,16],f32> -> !torch.vtensor<[4,16],f32>
  %103 = torch.aten.t %102 : !torch.vtensor<[4,16],f32> -> !torch.vtensor<[16,4],f32>
  %104 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %105 = torch.aten.sum.dim_IntList %98, %104, %true, %none : !torch.vtensor<[6,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,4],f32>
  %106 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %107 = torch.aten.view %105, %106 : !torch.vtensor<[1,4],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %108 = torch.aten.t %103 : !torch.vtensor<[16,4],f32> -> !torch.vtensor<[4,16],f32>
  %109 = torch.prim.ListConstruct %int2, %int3, %int16 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %110 = torch.aten.view %100, %109 : !torch.vtensor<[6,16],f32>, !torch.list<int> -> !torch.vtensor<[2,3,16],f32>
  %111 = torch.aten.threshold_backward %110, %82, %int0 : !torch.vtensor<[2,3,16],f32>, !torch.vtensor<[2,3,16],f32>, !torch.int -> !torch.vtensor<[2,3,16],f32>
  %112 = torch.prim.ListConstruct %int6, %int16 : (!torch.int, !torch.int) -> !torch.list<int>
  %113 = torch.aten.view %111, %112 : !torch.vtensor<[2,3,16],f32>, !torch.list<int> -> !torch.vtensor<[6,16],f32>
  %114 = torch.aten.t %77 : !torch.vtensor<[4,16],f32> -> !torch.vtensor<[16,4],f32>
  %115 = torch.aten.mm %113, %114 : !torch.vtensor<[6,16],f32>, !torch.vtensor<[16,4],f32> -> !torch.vtensor<[6,4],f32>
  %116 = torch.aten.t %113 : !torch.vtensor<[6,16],f32> -> !torch.vtensor<[16,6],f32>
  %117 = torch.aten.mm %116, %75 : !torch.vtensor<[16,6],f32>, !torch.vtensor<[6,4],f32> -> !torch.vtensor<[16,4],f32>
  %118 = torch.aten.t %117 : !torch.vtensor<[16,4],f32> -> !torch.vtensor<[4,16],f32>
  %119 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %120 = torch.aten.sum.dim_IntList %113, %119, %true, %none : !torch.vtensor<[6,16],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,16],f32>
  %121 = torch.prim.ListConstruct %int16 : (!torch.int) -> !torch.list<int>
  %122 = torch.aten.view %120, %121 : !torch.vtensor<[1,16],f32>, !torch.list<int> -> !torch.vtensor<[16],f32>
  %123 = torch.aten.t %118 : !torch.vtensor<[4,16],f32> -> !torch.vtensor<[16,4],f32>
  %124 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %125 = torch.aten.view %115, %124 : !torch.vtensor<[6,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %126 = torch.aten.add.Tensor %result0_3, %125, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %127 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %128 = torch.prim.ListConstruct %true, %true, %true : (!torch.bool, !torch.bool, !torch.bool) -> !torch.list<bool>
  %result0_6, %result1_7, %result2_8 = torch.aten.native_layer_norm_backward %126, %70, %127, %result1, %result2, %72, %73, %128 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[2,3,1],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.list<bool> -> !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>
  %129 = torch.prim.ListConstruct %int6, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %130 = torch.aten.view %result0_6, %129 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  %131 = torch.aten.t %65 : !torch.vtensor<[4,4],f32> -> !torch.vtensor<[4,4],f32>
  %132 = torch.aten.mm %130, %131 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[4,4],f32> -> !torch.vtensor<[6,4],f32>
  %133 = torch.aten.t %130 : !torch.vtensor<[6,4],f32> -> !torch.vtensor<[4,6],f32>
  %134 = torch.aten.mm %133, %63 : !torch.vtensor<[4,6],f32>, !torch.vtensor<[6,4],f32> -> !torch.vtensor<[4,4],f32>
  %135 = torch.aten.t %134 : !torch.vtensor<[4,4],f32> -> !torch.vtensor<[4,4],f32>
  %136 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %137 = torch.aten.sum.dim_IntList %130, %136, %true, %none : !torch.vtensor<[6,4],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,4],f32>
  %138 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %139 = torch.aten.view %137, %138 : !torch.vtensor<[1,4],f32>, !torch.list<int> -> !torch.vtensor<[4],f32>
  %140 = torch.aten.t %135 : !torch.vtensor<[4,4],f32> -> !torch.vtensor<[4,4],f32>
  %141 = torch.prim.ListConstruct %int2, %int3, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %142 = torch.aten.view %132, %141 : !torch.vtensor<[6,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,2],f32>
  %143 = torch.prim.ListConstruct %int1, %int2, %int0, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %144 = torch.aten.permute %142, %143 : !torch.vtensor<[2,3,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %145 = torch.prim.ListConstruct %int6, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %146 = torch.aten.view %144, %145 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2,2],f32>
  %147 = torch.aten.transpose.int %51, %int1, %int2 : !torch.vtensor<[6,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %148 = torch.aten.bmm %147, %146 : !torch.vtensor<[6,2,2],f32>, !torch.vtensor<[6,2,2],f32> -> !torch.vtensor<[6,2,2],f32>
  %149 = torch.aten.transpose.int %55, %int1, %int2 : !torch.vtensor<[6,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %150 = torch.aten.bmm %146, %149 : !torch.vtensor<[6,2,2],f32>, !torch.vtensor<[6,2,2],f32> -> !torch.vtensor<[6,2,2],f32>
  %151 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %152 = torch.aten.view %148, %151 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %153 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %154 = torch.aten.view %150, %153 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %155 = torch.aten._softmax_backward_data %154, %47, %int-1, %int6 : !torch.vtensor<[3,2,2,2],f32>, !torch.vtensor<[3,2,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2,2,2],f32>
  %156 = torch.prim.ListConstruct %int6, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %157 = torch.aten.view %155, %156 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2,2],f32>
  %158 = torch.aten.transpose.int %39, %int1, %int2 : !torch.vtensor<[6,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %159 = torch.aten.bmm %158, %157 : !torch.vtensor<[6,2,2],f32>, !torch.vtensor<[6,2,2],f32> -> !torch.vtensor<[6,2,2],f32>
  %160 = torch.aten.transpose.int %43, %int1, %int2 : !torch.vtensor<[6,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %161 = torch.aten.bmm %157, %160 : !torch.vtensor<[6,2,2],f32>, !torch.vtensor<[6,2,2],f32> -> !torch.vtensor<[6,2,2],f32>
  %162 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %163 = torch.aten.view %159, %162 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %164 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %165 = torch.aten.view %161, %164 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %166 = torch.aten.mul.Scalar %163, %float8.408960e-01 : !torch.vtensor<[3,2,2,2],f32>, !torch.float -> !torch.vtensor<[3,2,2,2],f32>
  %167 = torch.aten.transpose.int %166, %int-2, %int-1 : !torch.vtensor<[3,2,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2,2,2],f32>
  %168 = torch.aten.mul.Scalar %165, %float8.408960e-01 : !torch.vtensor<[3,2,2,2],f32>, !torch.float -> !torch.vtensor<[3,2,2,2],f32>
  %169 = torch.prim.ListConstruct %int6, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %170 = torch.aten.view %152, %169 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2,2],f32>
  %171 = torch.prim.ListConstruct %int6, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %172 = torch.aten.view %167, %171 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2,2],f32>
  %173 = torch.prim.ListConstruct %int6, %int2, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %174 = torch.aten.view %168, %173 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,2,2],f32>
  %175 = torch.aten.transpose.int %170, %int0, %int1 : !torch.vtensor<[6,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,6,2],f32>
  %176 = torch.aten.clone %175, %int0 : !torch.vtensor<[2,6,2],f32>, !torch.int -> !torch.vtensor<[2,6,2],f32>
  %177 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %178 = torch.aten._unsafe_view %176, %177 : !torch.vtensor<[2,6,2],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %179 = torch.aten.transpose.int %172, %int0, %int1 : !torch.vtensor<[6,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,6,2],f32>
  %180 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %181 = torch.aten.view %179, %180 : !torch.vtensor<[2,6,2],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %182 = torch.aten.transpose.int %174, %int0, %int1 : !torch.vtensor<[6,2,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,6,2],f32>
  %183 = torch.aten.clone %182, %int0 : !torch.vtensor<[2,6,2],f32>, !torch.int -> !torch.vtensor<[2,6,2],f32>
  %184 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %185 = torch.aten._unsafe_view %183, %184 : !torch.vtensor<[2,6,2],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %186 = torch.prim.ListConstruct %int3, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %187 = torch.aten.new_zeros %178, %186, %none, %none, %none, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,2,3,4],f32>
  %188 = torch.aten.select_scatter %187, %178, %int0, %int2 : !torch.vtensor<[3,2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %189 = torch.prim.ListConstruct %int3, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %190 = torch.aten.new_zeros %181, %189, %none, %none, %none, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,2,3,4],f32>
  %191 = torch.aten.select_scatter %190, %181, %int0, %int1 : !torch.vtensor<[3,2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %192 = torch.aten.add.Tensor %188, %191, %int1 : !torch.vtensor<[3,2,3,4],f32>, !torch.vtensor<[3,2,3,4],f32>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %193 = torch.prim.ListConstruct %int3, %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %194 = torch.aten.new_zeros %185, %193, %none, %none, %none, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.none, !torch.none, !torch.none, !torch.bool -> !torch.vtensor<[3,2,3,4],f32>
  %195 = torch.aten.select_scatter %194, %185, %int0, %int0 : !torch.vtensor<[3,2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %196 = torch.aten.add.Tensor %192, %195, %int1 : !torch.vtensor<[3,2,3,4],f32>, !torch.vtensor<[3,2,3,4],f32>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %197 = torch.aten.unsqueeze %196, %int3 : !torch.vtensor<[3,2,3,4],f32>, !torch.int -> !torch.vtensor<[3,2,3,1,4],f32>
  %198 = torch.aten.transpose.int %197, %int0, %int-2 : !torch.vtensor<[3,2,3,1,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[1,2,3,3,4],f32>
  %199 = torch.aten.squeeze.dim %198, %int0 : !torch.vtensor<[1,2,3,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,3,4],f32>
  %200 = torch.aten.clone %199, %int0 : !torch.vtensor<[2,3,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,3,4],f32>
  %201 = torch.prim.ListConstruct %int2, %int3, %int12 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %202 = torch.aten._unsafe_view %200, %201 : !torch.vtensor<[2,3,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,12],f32>
  %203 = torch.prim.ListConstruct %int6, %int12 : (!torch.int, !torch.int) -> !torch.list<int>
  %204 = torch.aten.view %202, %203 : !torch.vtensor<[2,3,12],f32>, !torch.list<int> -> !torch.vtensor<[6,12],f32>
  %205 = torch.aten.t %4 : !torch.vtensor<[4,12],f32> -> !torch.vtensor<[12,4],f32>
  %206 = torch.aten.mm %204, %205 : !torch.vtensor<[6,12],f32>, !torch.vtensor<[12,4],f32> -> !torch.vtensor<[6,4],f32>
  %207 = torch.aten.t %204 : !torch.vtensor<[6,12],f32> -> !torch.vtensor<[12,6],f32>
  %208 = torch.aten.mm %207, %2 : !torch.vtensor<[12,6],f32>, !torch.vtensor<[6,4],f32> -> !torch.vtensor<[12,4],f32>
  %209 = torch.aten.t %208 : !torch.vtensor<[12,4],f32> -> !torch.vtensor<[4,12],f32>
  %210 = torch.prim.ListConstruct %int0 : (!torch.int) -> !torch.list<int>
  %211 = torch.aten.sum.dim_IntList %204, %210, %true, %none : !torch.vtensor<[6,12],f32>, !torch.list<int>, !torch.bool, !torch.none -> !torch.vtensor<[1,12],f32>
  %212 = torch.prim.ListConstruct %int12 : (!torch.int) -> !torch.list<int>
  %213 = torch.aten.view %211, %212 : !torch.vtensor<[1,12],f32>, !torch.list<int> -> !torch.vtensor<[12],f32>
  %214 = torch.aten.t %209 : !torch.vtensor<[4,12],f32> -> !torch.vtensor<[12,4],f32>
  %215 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %216 = torch.aten.view %206, %215 : !torch.vtensor<[6,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %217 = torch.aten.add.Tensor %result0_6, %216, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %218 = torch.aten.linear %arg0, %3, %5 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[12,4],f32>, !torch.vtensor<[12],f32> -> !torch.vtensor<[2,3,12],f32>
  %219 = torch.prim.ListConstruct %int3, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %220 = torch.aten.unflatten.int %218, %int-1, %219 : !torch.vtensor<[2,3,12],f32>, !torch.int, !torch.list<int> -> !torch.vtensor<[2,3,3,4],f32>
  %221 = torch.aten.unsqueeze %220, %int0 : !torch.vtensor<[2,3,3,4],f32>, !torch.int -> !torch.vtensor<[1,2,3,3,4],f32>
  %222 = torch.aten.transpose.int %221, %int0, %int-2 : !torch.vtensor<[1,2,3,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[3,2,3,1,4],f32>
  %223 = torch.aten.squeeze.dim %222, %int-2 : !torch.vtensor<[3,2,3,1,4],f32>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %224 = torch.aten.contiguous %223, %int0 : !torch.vtensor<[3,2,3,4],f32>, !torch.int -> !torch.vtensor<[3,2,3,4],f32>
  %225 = torch.aten.select.int %224, %int0, %int0 : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %226 = torch.aten.select.int %224, %int0, %int1 : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %227 = torch.aten.select.int %224, %int0, %int2 : !torch.vtensor<[3,2,3,4],f32>, !torch.int, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %228 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %229 = torch.aten.view %225, %228 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,6,2],f32>
  %230 = torch.aten.transpose.int %229, %int0, %int1 : !torch.vtensor<[2,6,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %231 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %232 = torch.aten.view %226, %231 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,6,2],f32>
  %233 = torch.aten.transpose.int %232, %int0, %int1 : !torch.vtensor<[2,6,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %234 = torch.prim.ListConstruct %int2, %int6, %int2 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %235 = torch.aten.view %227, %234 : !torch.vtensor<[2,3,4],f32>, !torch.list<int> -> !torch.vtensor<[2,6,2],f32>
  %236 = torch.aten.transpose.int %235, %int0, %int1 : !torch.vtensor<[2,6,2],f32>, !torch.int, !torch.int -> !torch.vtensor<[6,2,2],f32>
  %237 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %238 = torch.aten.view %230, %237 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %239 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %240 = torch.aten.view %233, %239 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %241 = torch.prim.ListConstruct %int3, %int2, %int2, %int2 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %242 = torch.aten.view %236, %241 : !torch.vtensor<[6,2,2],f32>, !torch.list<int> -> !torch.vtensor<[3,2,2,2],f32>
  %float0.000000e00 = torch.constant.float 0.000000e+00
  %243 = torch.aten.scaled_dot_product_attention %238, %240, %242, %none, %float0.000000e00, %false, %none, %false : !torch.vtensor<[3,2,2,2],f32>, !torch.vtensor<[3,2,2,2],f32>, !torch.vtensor<[3,2,2,2],f32>, !torch.none, !torch.float, !torch.bool, !torch.none, !torch.bool -> !torch.vtensor<[3,2,2,2],f32>
  %244 = torch.prim.ListConstruct %int2, %int0, %int1, %int3 : (!torch.int, !torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %245 = torch.aten.permute %243, %244 : !torch.vtensor<[3,2,2,2],f32>, !torch.list<int> -> !torch.vtensor<[2,3,2,2],f32>
  %246 = torch.prim.ListConstruct %int6, %int4 : (!torch.int, !torch.int) -> !torch.list<int>
  %247 = torch.aten.reshape %245, %246 : !torch.vtensor<[2,3,2,2],f32>, !torch.list<int> -> !torch.vtensor<[6,4],f32>
  %248 = torch.aten.linear %247, %64, %66 : !torch.vtensor<[6,4],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[6,4],f32>
  %249 = torch.prim.ListConstruct %int2, %int3, %int4 : (!torch.int, !torch.int, !torch.int) -> !torch.list<int>
  %250 = torch.aten.view %248, %249 : !torch.vtensor<[6,4],f32>, !torch.list<int> -> !torch.vtensor<[2,3,4],f32>
  %251 = torch.aten.dropout %250, %float0.000000e00, %false : !torch.vtensor<[2,3,4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %252 = torch.aten.add.Tensor %arg0, %251, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %253 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %254 = torch.aten.layer_norm %252, %253, %72, %73, %float1.000000e-05, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %255 = torch.aten.linear %254, %76, %78 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[16,4],f32>, !torch.vtensor<[16],f32> -> !torch.vtensor<[2,3,16],f32>
  %256 = torch.aten.relu %255 : !torch.vtensor<[2,3,16],f32> -> !torch.vtensor<[2,3,16],f32>
  %257 = torch.aten.dropout %256, %float0.000000e00, %false : !torch.vtensor<[2,3,16],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,16],f32>
  %258 = torch.aten.linear %257, %85, %87 : !torch.vtensor<[2,3,16],f32>, !torch.vtensor<[4,16],f32>, !torch.vtensor<[4],f32> -> !torch.vtensor<[2,3,4],f32>
  %259 = torch.aten.dropout %258, %float0.000000e00, %false : !torch.vtensor<[2,3,4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  %260 = torch.aten.add.Tensor %254, %259, %int1 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.int -> !torch.vtensor<[2,3,4],f32>
  %261 = torch.prim.ListConstruct %int4 : (!torch.int) -> !torch.list<int>
  %262 = torch.aten.layer_norm %260, %261, %93, %94, %float1.000000e-05, %false : !torch.vtensor<[2,3,4],f32>, !torch.list<int>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.float, !torch.bool -> !torch.vtensor<[2,3,4],f32>
  return %262, %217, %214, %213, %140, %139, %123, %122, %108, %107, %result1_7, %result2_8, %result1_4, %result2_5 : !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[2,3,4],f32>, !torch.vtensor<[12,4],f32>, !torch.vtensor<[12],f32>, !torch.vtensor<[4,4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[16,4],f32>, !torch.vtensor<[16],f32>, !torch.vtensor<[4,16],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>, !torch.vtensor<[4],f32>
}

{-#
  dialect_resources: {
    builtin: {
      w_459e67b1447bac6a: "0x04000000B50A91BEB0812BBE1885903E78CBAB3E9FE20B3EA9B5F4BD2D08BEBE362DFF3EE4900F3FEE13E2BD3EB7DE3DF3325CBD2449963DA54B8D3E9FA808BF5673923E29E5C23E69C70DBF17800EBF26151C3DD69C9E3EDC09873E716EBBBE961FCD3E2D160C3ECAD9A03EA0A1F0BE28D2103FEBA334BEBBE7153FD414BE3E47DB93BEDA7E0C3D0793C8BEAE5C983D5D04B43ECB18B5BEE90701BF2AC1C1BE75B1893EB846993D682B503E45109A3DB0D2D33E51EC1ABF20CE6B3E8EC1773E26F7E1BE",
      w_0b5115535f2ef9e3: "0x04000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000",
      w_bc0830c07b4e161c: "0x0400000006F68F3EA055C83D0072A9BEE83016BEE88FE23D1083CB3D684BB83D70F6453EFAA2B0BE7838DE3EA8DFB93D60DDE63ECEDDA73E0880DB3D008514BBD8C5CCBD",
      w_1e87706632e0ac4f: "0x0400000000000000000000000000000000000000",
      w_cb48b95fd661b675: "0x040000000000803F0000803F0000803F0000803F",
      w_ba283d41f62f4163: "0x04000000907C403E10545B3D8055D43BDEFA8DBEDE93A53EA059AE3E101A72BD40688EBE66BF8EBE96D7BB3E1A13DC3E3479D53E60D4CF3DBC4D5D3E9E58ED3E78C0A53EA291C03EF271EDBEE01E12BD286A6F3E946D76BE44CF1BBE38C79BBED4BACF3E6243A43ECCB3D33E8031B73B6869C1BE70C9413DCC30383EC8B8843E04F8643EB850993DC49572BEB8CEBD3E3876513E6C3CD63E908655BE20B1033DFCEC953EDC96763E082F96BD16ADF43EDCA7BC3E52ACC6BEEC3CD5BE206210BE50901CBEC082363DB48A97BE10E6A23EB0AA893EE687DDBE94BD2C3EA424B83EA0942ABE003EC6BB6028493ED05B143E0007423E68B3243EF213E23E58D9073E8C56CDBE",
      w_724aed5edab263e8: "0x04000000F025FCBD9C091FBEE893773EBE76E13ED0528BBE306EEFBD40FAF13E3E9E9FBE005EEDBEBA42B63E34E6D5BEECC3013E0C00FABE98AABC3D92A1AC3E0024C93C",
      w_9337e7b3c26fc312: "0x04000000FC01F6BD62F5153EDC9F1FBE8E19463EB07276BE740117BEE49FA93D006CABBC7459A33DA47E663EC0DE27BD10A483BDD447F73D987CE5BD2443023EE0F56ABC1A7C46BEC494773ED0F3903DDE8F6A3E5E5F1F3E30ECACBDCC4590BD805A1E3EE85A1C3D3241103EA81C463DE02322BDE0F77BBEE0FA7ABCB0A543BD102A453DB41EC83D00C686BDF8D266BE40D7A8BB02592B3E38A03EBDF00519BD80F8CEBCCCAA62BE78546EBD7A856ABE14D15DBE147E00BE84CF46BEC63070BE60E7863D860D093EFCCBD8BD00DD43BEC8261FBEC2C4113EB4CE873D80EAE6BCE6145EBE7801EABD00B5FF3B68747FBE62BB023EFC53623E1809733E62C51BBEA2EC533E",
      w_4ff3cdc4c73ee120: "0x04000000E22E3EBE7034DE3D40C053BEFC7FC1BD"
    }
  }
#-}
