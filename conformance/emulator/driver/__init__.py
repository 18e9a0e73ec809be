"""The shim libraries that IREE's HIP and CUDA drivers load in place of the vendors', and their server."""
