// Stands in for libcuda.so: the functions that IREE's CUDA driver looks up.

#define _GNU_SOURCE
#include <dlfcn.h>

#include "link.h"

enum { MAX_BLOCK_X = 2, MAX_BLOCK_Y = 3, MAX_BLOCK_Z = 4, MAJOR = 75, MINOR = 76, MAX_SHARED_MEMORY = 97 };

static int unknown(void) { return unsupported("a function of libcuda.so"); }

int cuGetProcAddress(const char *name, void **out) {
  Dl_info self;
  dladdr((void *)unknown, &self);
  void *found = dlsym(dlopen(self.dli_fname, RTLD_NOW), name);
  return *out = found ? found : (void *)unknown, 0;
}

int cuInit(void) { return connect_to_emulator(); }
int cuDriverGetVersion(int *out) { return *out = 12080, 0; }
int cuGetErrorName(int error, const char **out) {
  *out = error == NO_DEVICE       ? "CUDA_ERROR_NO_DEVICE"
         : error == OUT_OF_MEMORY ? "CUDA_ERROR_OUT_OF_MEMORY"
         : error                  ? "CUDA_ERROR_INVALID_VALUE"
                                  : "CUDA_SUCCESS";
  return 0;
}
int cuGetErrorString(int error, const char **out) {  // NVIDIA's words, since they are part of a signature
  *out = error == NO_DEVICE       ? "no CUDA-capable device is detected"
         : error == OUT_OF_MEMORY ? "out of memory"
         : error                  ? "invalid argument"
                                  : "no error";
  return 0;
}

int cuDeviceGetCount(int *out) { return *out = 1, 0; }
int cuDeviceGet(int *out, int number) { return *out = 0, number ? INVALID_VALUE : 0; }
int cuDeviceGetName(char *out, int size) { return snprintf(out, size, "emulated %s", arch), 0; }
int cuDeviceGetUuid(char *out) { return memset(out, 0xEE, 16), 0; }
int cuDeviceGetAttribute(int *out, int attribute) {
  int sm = atoi(arch + strlen("sm_"));
  switch (attribute) {
    case MAX_BLOCK_X: case MAX_BLOCK_Y: return *out = 1024, 0;
    case MAX_BLOCK_Z: return *out = 64, 0;
    case MAJOR: return *out = sm / 10, 0;
    case MINOR: return *out = sm % 10, 0;
    case MAX_SHARED_MEMORY: return *out = 1024 * (sm < 70 ? 48 : sm < 75 ? 96 : sm < 80 ? 64 : sm == 80 ? 163 : 99), 0;
    default: return *out = 1, 0;
  }
}

// As in the real driver, the first of these refuses 0 bytes, and the second gives NULL for 0 bytes.
int cuMemAlloc(void **out, size_t size) { return size ? allocate(out, size) : INVALID_VALUE; }
int cuMemAllocFromPoolAsync(void **out, size_t size) { return allocate(out, size); }
int cuMemAllocManaged(void **out, size_t size) { return allocate_host(out, size); }
int cuMemHostAlloc(void **out, size_t size) { return allocate_host(out, size); }
int cuMemHostGetDevicePointer(void **out, void *host) { return *out = host, 0; }
int cuMemHostRegister(void *start, size_t size) { return map(start, size); }
int cuMemHostUnregister(void *start) { return unmap(start); }
int cuMemFree(void *pointer) { return release(pointer); }
int cuMemFreeAsync(void *pointer) { return release(pointer); }
int cuMemFreeHost(void *pointer) { return release(pointer); }

int cuMemcpyAsync(void *to, const void *from, size_t size) { return copy(to, from, size); }
int cuMemcpyHtoDAsync(void *to, const void *from, size_t size) { return copy(to, from, size); }
int cuMemsetD8Async(void *to, uint8_t pattern, size_t count) { return fill(to, pattern, 1, count); }
int cuMemsetD16Async(void *to, uint16_t pattern, size_t count) { return fill(to, pattern, 2, count); }
int cuMemsetD32Async(void *to, uint32_t pattern, size_t count) { return fill(to, pattern, 4, count); }

int cuModuleLoadDataEx(void **out, const char *ptx) { return load(out, ptx, strlen(ptx)); }
int cuModuleUnload(void *module) { return unload(module); }
int cuModuleGetFunction(Function **out, void *module, const char *name) { return find_function(out, module, name); }
int cuLaunchKernel(Function *function, unsigned x, unsigned y, unsigned z, unsigned block_x, unsigned block_y,
                   unsigned block_z, unsigned shared, void *stream, void **arguments) {
  return launch(function, x, y, z, block_x, block_y, block_z, shared, arguments);
}
int cuLaunchHostFunc(void *stream, void (*function)(void *), void *data) { return function(data), 0; }

CREATES(cuCtxCreate) CREATES(cuDevicePrimaryCtxRetain) CREATES(cuEventCreate) CREATES(cuMemPoolCreate)
CREATES(cuStreamCreate)

NO_OP(cuCtxDestroy) NO_OP(cuCtxPopCurrent) NO_OP(cuCtxPushCurrent) NO_OP(cuCtxSetCurrent)
NO_OP(cuDevicePrimaryCtxRelease) NO_OP(cuEventDestroy) NO_OP(cuEventQuery) NO_OP(cuEventRecord)
NO_OP(cuEventSynchronize) NO_OP(cuFuncSetAttribute) NO_OP(cuMemPoolDestroy) NO_OP(cuMemPoolGetAttribute)
NO_OP(cuMemPoolSetAccess) NO_OP(cuMemPoolSetAttribute) NO_OP(cuMemPoolTrimTo) NO_OP(cuMemPrefetchAsync)
NO_OP(cuStreamDestroy) NO_OP(cuStreamSynchronize) NO_OP(cuStreamWaitEvent)

MISSING(cuGraphCreate) MISSING(cuModuleGetGlobal)
