"""A GPU in software. It executes the LLVM IR of kernels, and reports undefined behaviour that hardware lets pass.

It knows LLVM IR and GPUs, and nothing of cases or of IREE's compiler. It uses a socket and the host's C compiler.
A launch goes through these modules, in this order:

    driver/        stands in for libamdhip64.so and libcuda.so, and forwards their calls
    gpu.py         is the device: its buffers (`storage.py`), its modules and its launches
    llvm_ir.py     parses the kernel's LLVM IR
    lowering.py    lowers that IR to primitives, with `control_flow.py`, `instructions/`, `builder.py` and `values.py`
    assembler.py   allocates registers and encodes the primitives
    launch.py      runs that code, and explains a fault
    native/        is the engine, in C, which executes one wave at a time and checks each access
"""
