"""Libraries that IREE's HIP and CUDA drivers load in place of the vendors', and the emulator's end of their socket."""
