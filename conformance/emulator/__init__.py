"""A GPU in software: executes the LLVM IR of kernels, and checks what hardware would let pass.

It knows LLVM IR and GPUs, and nothing of cases or of IREE's compiler. It touches a socket and a C compiler.

    driver/        stands in for libamdhip64.so and libcuda.so, and hands their calls to `gpu.py`
    ir/            reads LLVM's text
    instructions/  the meaning of each instruction and intrinsic
    native/        the inner loops, in C
    archs.py       how GPUs differ, as a table
    execution.py   runs a launch, all lanes in lockstep, on `memory.py`
"""
