"""A GPU in software: executes the LLVM IR of kernels, and checks what hardware would let pass.

It knows LLVM IR and GPUs, and nothing of cases or of IREE's compiler. It touches a socket and a C compiler.

    driver/        stands in for libamdhip64.so and libcuda.so, and hands their calls to `gpu.py`
    ir/            reads LLVM's text
    lowering.py    turns a kernel into primitives, with the meaning of each instruction from `instructions/`
    code/          builds the primitives, gives them registers and encodes them
    native/        the engine, in C, which executes them a wave at a time and checks each access
    execution.py   hands it a launch, and `faults.py` says why it stopped
    archs.py       how GPUs differ, as a table
"""
