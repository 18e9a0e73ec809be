// Stands in for libamdhip64.so: the functions that IREE's HIP driver looks up.

#include <elf.h>

#include "link.h"

enum { PROPERTIES_SIZE = 792, ARCH_OFFSET = 396 };  // of hipDeviceProp_tR0000
enum { MAX_BLOCK_X = 26, MAX_BLOCK_Z = 28, MAX_SHARED_MEMORY = 74 };

int hipInit(void) { return connect_to_emulator(); }
const char *hipGetErrorName(int error) {
  return error == NO_DEVICE       ? "hipErrorNoDevice"
         : error == OUT_OF_MEMORY ? "hipErrorOutOfMemory"
         : error                  ? "hipErrorInvalidValue"
                                  : "hipSuccess";
}
const char *hipGetErrorString(int error) { return hipGetErrorName(error); }

int hipGetDeviceCount(int *out) { return *out = 1, 0; }
int hipDeviceGet(int *out, int number) { return *out = 0, number ? INVALID_VALUE : 0; }
int hipDeviceGetName(char *out, int size) { return snprintf(out, size, "emulated %s", arch), 0; }
int hipDeviceGetUuid(char *out) { return memset(out, 0xEE, 16), 0; }
int hipDeviceCanAccessPeer(int *out) { return *out = 0, 0; }
int hipGetDeviceProperties(char *out) { return memset(out, 0, PROPERTIES_SIZE), strcpy(out + ARCH_OFFSET, arch), 0; }
int hipDeviceGetAttribute(int *out, int attribute) {
  *out = attribute >= MAX_BLOCK_X && attribute <= MAX_BLOCK_Z ? 1024 : attribute == MAX_SHARED_MEMORY ? 65536 : 1;
  return 0;
}

// As in the real driver, an allocation of 0 bytes succeeds and gives NULL.
int hipMalloc(void **out, size_t size) { return allocate(out, size); }
int hipMallocAsync(void **out, size_t size) { return allocate(out, size); }
int hipMallocFromPoolAsync(void **out, size_t size) { return allocate(out, size); }
int hipMallocManaged(void **out, size_t size) { return allocate_host(out, size); }
int hipHostMalloc(void **out, size_t size) { return allocate_host(out, size); }
int hipHostGetDevicePointer(void **out, void *host) { return *out = host, 0; }
int hipHostRegister(void *start, size_t size) { return map(start, size); }
int hipHostUnregister(void *start) { return unmap(start); }
int hipFree(void *pointer) { return release(pointer); }
int hipFreeAsync(void *pointer) { return release(pointer); }
int hipHostFree(void *pointer) { return release(pointer); }

int hipMemcpy(void *to, const void *from, size_t size) { return copy(to, from, size); }
int hipMemcpyAsync(void *to, const void *from, size_t size) { return copy(to, from, size); }
int hipMemcpyHtoDAsync(void *to, const void *from, size_t size) { return copy(to, from, size); }
int hipMemset(void *to, int byte, size_t count) { return fill(to, byte, 1, count); }
int hipMemsetAsync(void *to, int byte, size_t count) { return fill(to, byte, 1, count); }
int hipMemsetD8Async(void *to, uint8_t pattern, size_t count) { return fill(to, pattern, 1, count); }
int hipMemsetD16Async(void *to, uint16_t pattern, size_t count) { return fill(to, pattern, 2, count); }
int hipMemsetD32Async(void *to, uint32_t pattern, size_t count) { return fill(to, pattern, 4, count); }

// The size of a code object is not passed, but the object ends with its section headers.
int hipModuleLoadData(void **out, const void *code) {
  Elf64_Ehdr header;
  memcpy(&header, code, sizeof header);
  if (memcmp(header.e_ident, ELFMAG, SELFMAG)) return unsupported("a code object that is not ELF");
  return load(out, code, header.e_shoff + header.e_shnum * header.e_shentsize);
}
int hipModuleLoadDataEx(void **out, const void *code) { return hipModuleLoadData(out, code); }
int hipModuleUnload(void *module) { return unload(module); }
int hipModuleGetFunction(Function **out, void *module, const char *name) { return find_function(out, module, name); }
int hipFuncGetAttribute(int *out, int attribute) { return *out = attribute == 0 ? 1024 : 0, 0; }
int hipModuleLaunchKernel(Function *function, unsigned x, unsigned y, unsigned z, unsigned block_x, unsigned block_y,
                          unsigned block_z, unsigned shared, void *stream, void **arguments) {
  return launch(function, x, y, z, block_x, block_y, block_z, shared, arguments);
}
int hipLaunchHostFunc(void *stream, void (*function)(void *), void *data) { return function(data), 0; }

CREATES(hipCtxGetCurrent) CREATES(hipDevicePrimaryCtxRetain) CREATES(hipEventCreate) CREATES(hipEventCreateWithFlags)
CREATES(hipMemPoolCreate) CREATES(hipStreamCreateWithFlags)

NO_OP(hipCtxPopCurrent) NO_OP(hipCtxPushCurrent) NO_OP(hipCtxSetCurrent) NO_OP(hipDeviceEnablePeerAccess)
NO_OP(hipDevicePrimaryCtxRelease) NO_OP(hipEventDestroy) NO_OP(hipEventQuery) NO_OP(hipEventRecord)
NO_OP(hipEventSynchronize) NO_OP(hipFuncSetAttribute) NO_OP(hipGetLastError) NO_OP(hipMemPoolDestroy)
NO_OP(hipMemPoolGetAttribute) NO_OP(hipMemPoolSetAttribute) NO_OP(hipMemPoolTrimTo) NO_OP(hipMemPrefetchAsync)
NO_OP(hipSetDevice) NO_OP(hipStreamDestroy) NO_OP(hipStreamSynchronize) NO_OP(hipStreamWaitEvent)

MISSING(hipEventElapsedTime) MISSING(hipGraphAddEmptyNode) MISSING(hipGraphAddEventRecordNode)
MISSING(hipGraphAddKernelNode) MISSING(hipGraphAddMemsetNode) MISSING(hipGraphCreate) MISSING(hipGraphDestroy)
MISSING(hipGraphExecDestroy) MISSING(hipGraphInstantiate) MISSING(hipGraphLaunch) MISSING(hipLaunchKernel)
MISSING(hipModuleGetGlobal)
