// The code that both shims share: the socket to the emulator. shim.py is the other end.
//
// Every call is complete when it returns, so streams and events have nothing to order. The error codes that are used
// here have the same numbers in HIP and CUDA.

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

enum { INVALID_VALUE = 1, OUT_OF_MEMORY = 2, NO_DEVICE = 100 };
enum { ALLOCATE, FREE, UPLOAD, DOWNLOAD, COPY, FILL, LOAD, UNLOAD, PARAMETERS, LAUNCH, UNSUPPORTED };

typedef struct { uint64_t call, size, numbers[8]; } Request;  // then `size` bytes
typedef struct { uint64_t error, value; } Reply;              // then, for DOWNLOAD, the bytes
typedef struct { uint64_t module; uint32_t parameters, pointers; char name[]; } Function;
// Host memory that kernels may access, and its copy on the device during a launch.
typedef struct Mapping { char *start, *mirror; size_t size; struct Mapping *next; } Mapping;

static int emulator = -1, dummy_handle;
static char arch[64];
static Mapping *mappings;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER, mappings_lock = PTHREAD_MUTEX_INITIALIZER;

// The variable holds the arch and a folder. A socket's path has a short limit, so the folder is reached through /proc.
static int connect_to_emulator(void) {
  const char *given = getenv("IREE_CONFORMANCE_EMULATOR");
  struct sockaddr_un address = {AF_UNIX};
  if (emulator >= 0) return 0;
  if (!given || sscanf(given, "%63s", arch) != 1 || !strchr(given, ' ')) return NO_DEVICE;
  snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/link", open(strchr(given, ' ') + 1, O_RDONLY));
  emulator = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  return connect(emulator, (struct sockaddr *)&address, sizeof address) ? NO_DEVICE : 0;
}

static void transfer(int sending, const void *data, size_t size) {
  while (size) {
    ssize_t done = sending ? write(emulator, data, size) : read(emulator, (void *)data, size);
    if (done < 0 && errno == EINTR) continue;
    if (done <= 0) _exit(125);  // the emulator has given up, and reports the reason itself
    data = (const char *)data + done, size -= done;
  }
}

static Reply round_trip(Request request, const void *data, void *answer, size_t answer_size) {
  Reply reply;
  pthread_mutex_lock(&lock);
  transfer(1, &request, sizeof request);
  transfer(1, data, request.size);
  transfer(0, &reply, sizeof reply);
  if (!reply.error) transfer(0, answer, answer_size);
  pthread_mutex_unlock(&lock);
  return reply;
}

static int submit(Request request, const void *data) { return round_trip(request, data, NULL, 0).error; }
static int unsupported(const char *name) { return submit((Request){UNSUPPORTED, strlen(name)}, name); }

// Memory. Device addresses start at 1 << 60, and the host can't read them.

static int on_device(const void *pointer) { return (uintptr_t)pointer >> 60 != 0; }

static int map(void *start, size_t size) {
  Mapping *new = malloc(sizeof *new);
  if (!new) return OUT_OF_MEMORY;
  pthread_mutex_lock(&mappings_lock);
  *new = (Mapping){start, NULL, size, mappings}, mappings = new;
  return pthread_mutex_unlock(&mappings_lock);
}

static int unmap(void *start) {
  pthread_mutex_lock(&mappings_lock);
  Mapping **at = &mappings, *old;
  while (*at && (*at)->start != start) at = &(*at)->next;
  if ((old = *at)) *at = old->next, free(old);
  return pthread_mutex_unlock(&mappings_lock);
}

static int allocate_host(void **out, size_t size) {
  return posix_memalign(out, 4096, size) ? OUT_OF_MEMORY : map(*out, size);
}

static int allocate(void **out, size_t size) {
  Reply reply = size ? round_trip((Request){ALLOCATE, 0, {size}}, NULL, NULL, 0) : (Reply){0, 0};
  return *out = (void *)reply.value, reply.error;
}

static int release(void *pointer) {
  if (on_device(pointer)) return submit((Request){FREE, 0, {(uintptr_t)pointer}}, NULL);
  return unmap(pointer), free(pointer), 0;
}

static int copy(void *to, const void *from, size_t size) {
  uint64_t target = (uintptr_t)to, source = (uintptr_t)from;
  if (!size) return 0;
  if (on_device(to) && on_device(from)) return submit((Request){COPY, 0, {target, source, size}}, NULL);
  if (on_device(to)) return submit((Request){UPLOAD, size, {target}}, from);
  if (on_device(from)) return round_trip((Request){DOWNLOAD, 0, {source, size}}, NULL, to, size).error;
  return memmove(to, from, size), 0;
}

static int fill(void *to, uint32_t pattern, size_t width, size_t count) {
  if (count && on_device(to)) return submit((Request){FILL, width, {(uintptr_t)to, count}}, &pattern);
  while (count--) memcpy((char *)to + count * width, &pattern, width);
  return 0;
}

// Kernels

static int load(void **out, const void *code, size_t size) {
  Reply reply = round_trip((Request){LOAD, size}, code, NULL, 0);
  return *out = (void *)reply.value, reply.error;
}

static int unload(void *module) { return submit((Request){UNLOAD, 0, {(uintptr_t)module}}, NULL); }

static int find_function(Function **out, void *module, const char *name) {
  if (!(*out = calloc(1, sizeof(Function) + strlen(name) + 1))) return OUT_OF_MEMORY;
  return (*out)->module = (uintptr_t)module, strcpy((*out)->name, name), 0;
}

// The emulator can't reach the host's memory, so a kernel works on a copy.
static char *mirrored(char *pointer) {
  for (Mapping *m = mappings; m; m = m->next) {
    if (pointer < m->start || pointer >= m->start + m->size) continue;
    if (!m->mirror && !allocate((void **)&m->mirror, m->size)) copy(m->mirror, m->start, m->size);
    return m->mirror + (pointer - m->start);
  }
  return pointer;
}

static void write_back(void) {
  for (Mapping *m = mappings; m; m = m->next) {
    char *now = m->mirror ? malloc(m->size) : NULL;
    if (!now) continue;
    // Unchanged memory is not written, since it may be read-only.
    if (!copy(now, m->mirror, m->size) && memcmp(now, m->start, m->size)) memcpy(m->start, now, m->size);
    release(m->mirror), free(now), m->mirror = NULL;
  }
}

// IREE gives each argument a slot of 8 bytes, the pointers first.
static int launch(Function *function, unsigned x, unsigned y, unsigned z, unsigned block_x, unsigned block_y,
                  unsigned block_z, unsigned shared, void **arguments) {
  size_t length = strlen(function->name);
  if (!function->parameters) {
    uint64_t counts = round_trip((Request){PARAMETERS, length, {function->module}}, function->name, NULL, 0).value;
    function->parameters = counts >> 32, function->pointers = counts;
  }
  char data[length + 1 + 8 * function->parameters];
  strcpy(data, function->name);
  pthread_mutex_lock(&mappings_lock);
  for (size_t n = 0; n < function->parameters; n++) {
    char *slot = n < function->pointers ? mirrored(*(char **)arguments[n]) : *(char **)arguments[n];
    memcpy(data + length + 1 + 8 * n, &slot, 8);
  }
  int error = submit((Request){LAUNCH, sizeof data, {function->module, x, y, z, block_x, block_y, block_z, shared}},
                     data);
  write_back();
  pthread_mutex_unlock(&mappings_lock);
  return error;
}

// Define a function that does nothing, one that returns a handle with nothing behind it, and one that is not modelled.
#define NO_OP(name) int name(void) { return 0; }
#define CREATES(name) int name(void **out) { return *out = &dummy_handle, 0; }
#define MISSING(name) int name(void) { return unsupported(#name); }
