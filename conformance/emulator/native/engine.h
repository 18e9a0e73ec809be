// The data structures that the C files share: the code, the waves that execute it, and their memory.
//
// The code is an array of ops, and each op calls a primitive. A register has one element for each lane of a wave, so
// most primitives are one loop that the C compiler vectorizes. Inactive lanes compute too, on whatever their registers
// hold, but they touch no memory and nothing uses their results. library.py mirrors the structs that Python fills in.

#include <math.h>
#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#define INLINE static inline __attribute__((always_inline))
#define INTERNAL __attribute__((visibility("hidden")))
#define UNLIKELY(x) __builtin_expect(!!(x), 0)

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef unsigned __int128 u128;
typedef int32_t i32;
typedef int64_t i64;
typedef __int128 i128;

typedef u64 Lanes;  // a bit for each lane of a wave
enum { MAX_LANES = 64, MAX_WAVES = 32, RUN = 8, SMALLEST_REGISTER = 32 * sizeof(u32), FILLER = 0xCD };

typedef struct Op Op;
typedef struct Wave Wave;
typedef struct History History;

struct Op {
  const Op *(*run)(Wave *, const Op *);  // returns the next op, or NULL if the wave waits or has ended
  i64 x;                                 // x and y are immediates
  i32 y, taint_rule;
  i32 d, a, b, c;  // the result and the operands, as offsets in the wave's registers
};

// The state of a byte of memory.
enum { WRITTEN = 0, NEVER_WRITTEN = 1, TAINTED = 2, IN_FLIGHT = 4 };

typedef struct {
  u8 *data, *states;
  u64 *taints;           // valid for the bytes that are TAINTED
  u32 *owners;           // see global_races.c. NULL if the kernel only reads this memory
  i64 may_be_unwritten;  // if not, every byte is WRITTEN
} Storage;

enum { GLOBAL, SHARED, PRIVATE };

typedef struct {
  i64 start, end;
} Part;

// The memory that a pointer was derived from. An access is checked against it, whatever else lies at the address.
typedef struct {
  Storage *storage;  // each workgroup has its own for shared and private memory
  i64 space, size;
  const Part *parts;  // the ranges that may be accessed, in order
  i64 part_count;
  History *history;  // see shared_races.c. NULL unless waves share this memory
} Region;

enum { FIRST_ARGUMENT = 9, MAX_UNIFORMS = 512 };

typedef struct {
  const Op *code;
  const i64 *details;   // extra operands, for the ops that need more than their own fields
  const u8 *constants;  // the initial bytes of the first registers
  i64 constants_size, registers_size, blocks;
  const Region *regions;
  const u64 *uniforms;  // room for the workgroup's id, then the grid, the workgroup's size and the arguments
  i64 region_count, uniform_count, wave_size, waves, threads;
  i64 granule_bits;  // global memory is checked for races in pieces of 1 << granule_bits bytes
  i64 first_site;    // see `taint_of_read`
  i64 max_steps;     // for a workgroup, since it last changed global memory
  i64 group_nanoseconds, deadline, is_parallel;
  i64 next_group, end_group, has_stored_taint;  // the host's threads share these
} Launch;

enum {
  NO_FAULT, READ_OUT_OF_BOUNDS, WRITE_OUT_OF_BOUNDS, SHARED_RACE, UNFENCED, GLOBAL_RACE, LANE_CONFLICT,
  DIVERGENT_BARRIER, UNREACHABLE, FALSE_ASSUMPTION, ENDLESS, SLOW_GROUP, SLOW_CALL, SPLIT_WAVE, UNMET_REQUIREMENT,
  NO_MEMORY, CANCELLED
};

// Why a workgroup ended early. launch.py turns it into a message.
typedef struct {
  i64 kind, group, thread;
  i64 region, offset, length, is_write;
  i64 other, other_group, other_wrote;  // `other` is a wave, a thread or a count
  i64 subject;                          // a block or a requirement
} Fault;

// A thread of the host, and the workgroup that it is executing.
typedef struct {
  Launch *launch;
  Region *regions;
  Wave *waves;
  u64 uniforms[MAX_UNIFORMS];
  i64 number, steps, next_poll, last_change, started;
  i32 last_barrier[MAX_WAVES];  // each wave's tick at the last barrier
  int has_split_wave;           // if so, lanes no longer wait for each other, and races are not checked
  Fault missed;                 // for the first barrier that only part of the workgroup reached
  Fault *fault;
  jmp_buf exit;
} Group;

// An access of some lanes of a wave to one region. Each lane accesses `start + at[lane]` in the region's storage.
typedef struct {
  u32 at[MAX_LANES];
  const Region *region;
  i64 start;
  Lanes lanes;
  int size;  // for each lane: 1, 2, 4, 8 or 16 bytes
  // The same access as pieces of `length` bytes, each named by its first lane. Where lanes are neighbours in memory,
  // one piece covers RUN lanes.
  Lanes pieces;
  int length;
  u8 *bytes;  // what is loaded or stored, `stride` bytes for each lane
  int stride;
  const i64 *data;  // the registers for those bytes, one for each dword
} Span;

typedef struct {
  Span span;
  i64 marks_before;
} AsyncLoad;

struct Wave {
  u8 *registers;
  const i64 *details;
  Group *group;
  size_t size;
  int number;
  const Op *resume;  // NULL once the wave has ended

  Lanes live, active, rest, before_repeat;  // `rest` have yet to leave the block
  Lanes *waiting, *entered;                 // for each block: the lanes on their way to it, and those that last ran it

  int has_taint;  // the next four fields are valid only once this is set
  u8 *is_tainted;
  u64 *taints;
  u64 branch_taints[MAX_LANES];      // the taint of the condition of a branch that the lane is still under
  i32 branch_taint_ends[MAX_LANES];  // the block at which the paths of that branch join

  int signals, barrier_block;  // the signals since the last wait
  i64 arrivals[MAX_LANES];
  i32 tick, released, signalled, floor, arrived[MAX_WAVES], known[MAX_WAVES];  // see shared_races.c
  int needs_no_acquire, released_global, global_phase;

  AsyncLoad *async_loads;
  i64 async_count, async_room, marks;
};

#define PRIMITIVE(name) const Op *name(Wave *w, const Op *op)

#define EACH_LANE(i)                                              \
  for (size_t half = 0, size_ = w->size; half < size_; half += 32) \
  _Pragma("GCC ivdep") for (size_t i = half; i < half + 32; i++)

#define EACH_OF(lanes, i) for (Lanes left_ = (lanes), i; left_ && (i = __builtin_ctzll(left_), 1); left_ &= left_ - 1)

// Defines a primitive whose result, in each lane, is an expression of the operands a, b, c and the immediates x, y.
#define LANEWISE(name, D, A, B, C, value) \
  PRIMITIVE(name) {                       \
    D *ds = reg(w, op->d);                \
    const A *as = reg(w, op->a);          \
    const B *bs = reg(w, op->b);          \
    const C *cs = reg(w, op->c);          \
    const i64 x = op->x;                  \
    const int y = op->y;                  \
    EACH_LANE(i) {                        \
      A a = as[i];                        \
      B b = bs[i];                        \
      C c = cs[i];                        \
      ds[i] = value;                      \
    }                                     \
    return op + 1;                        \
  }

// Expands CALL once for each length of a piece, so that its loops and copies are compiled for that length.
#define FOR_LENGTH(length, CALL) \
  switch (length) {              \
    case 1: CALL(1); break;      \
    case 2: CALL(2); break;      \
    case 4: CALL(4); break;      \
    case 8: CALL(8); break;      \
    case 16: CALL(16); break;    \
    case 32: CALL(32); break;    \
    case 64: CALL(64); break;    \
    default: CALL(128);          \
  }

INLINE void *reg(const Wave *w, i64 offset) { return w->registers + offset; }
INLINE Lanes all_lanes(const Wave *w) { return ~(Lanes)0 >> (64 - w->size); }
INLINE i64 thread_of(const Wave *w, int lane) { return w->number * w->size + lane; }

INLINE Lanes lanes_where(const Wave *w, const u32 *condition) {
  Lanes lanes = 0;
#ifdef __AVX2__
  for (size_t i = 0; i < w->size; i += 8) {
    __m256i in_sign = _mm256_slli_epi32(_mm256_loadu_si256((const void *)(condition + i)), 31);
    lanes |= (Lanes)_mm256_movemask_ps(_mm256_castsi256_ps(in_sign)) << i;
  }
#else
  for (size_t i = 0; i < w->size; i++) lanes |= (Lanes)(condition[i] & 1) << i;
#endif
  return lanes;
}

INLINE u64 get(const void *from, size_t size) {
  u64 word = 0;
  return memcpy(&word, from, size), word;
}

INLINE void put(void *to, u64 word, size_t size) { memcpy(to, &word, size); }

// A vector of 16 bytes. For a shorter piece, only the first bytes are used.
typedef u8 Bytes __attribute__((vector_size(16)));
typedef u64 Words __attribute__((vector_size(16)));

#define EACH_16(length, n, size) for (size_t n = 0, size = (length) < 16 ? (length) : 16; n < (size_t)(length); n += 16)

INLINE Bytes get_bytes(const void *from, size_t size) {
  Bytes bytes;
  return size < 16 ? (Bytes)(Words){get(from, size)} : (memcpy(&bytes, from, 16), bytes);
}

INLINE void put_bytes(void *to, Bytes bytes, size_t size) {
  if (size < 16) put(to, ((Words)bytes)[0], size);
  else memcpy(to, &bytes, 16);
}

INLINE u64 any_of(Bytes bytes) { return ((Words)bytes)[0] | ((Words)bytes)[1]; }

// Whether a store changes a byte. Storing the value that is already there changes no result, and neither does storing a
// tainted value over an unwritten one.
INLINE int is_change(u8 old, u8 state, u8 new, int is_tainted) {
  return is_tainted ? old != new && state == WRITTEN : old != new || state == NEVER_WRITTEN;
}

// A taint is 0, or identifies a read of unwritten memory. Its lowest 8 bits say which bytes of the value depend on that
// read.
enum { EVERY_BYTE = 0xFF };
INLINE u64 max_taint(u64 a, u64 b) { return a > b ? a : b; }
INLINE u64 if_any_byte(u64 taint) { return taint ? taint | EVERY_BYTE : 0; }
INLINE u64 if_every_byte(u64 taint) { return (u8)taint == EVERY_BYTE ? taint : 0; }

// taint.c
INTERNAL void start_tainting(Wave *w);
INTERNAL void follow_taint(Wave *w, const Op *op);
INTERNAL const u64 *taints_of(const Wave *w, i64 offset);
INTERNAL void set_taints(Wave *w, i64 offset, const u64 *taints, size_t count);
INTERNAL u64 taint_of_field(u64 taint, int shift, int bits);
INTERNAL u64 taint_with_bytes(u64 taint, unsigned bytes, int size);

// workgroups.c
INTERNAL __attribute__((noreturn)) void raise_fault(Group *group, Fault fault);
INTERNAL void poll_limits(Group *group, int block);

// barriers.c
INTERNAL void start_barriers(Group *group);
INTERNAL int pass_barrier(Group *group);

// memory.c
INTERNAL Fault fault_at(const Wave *w, const Span *span, int kind, int lane, int byte, int is_write);

// shared_races.c
INTERNAL size_t history_size(i64 bytes);
INTERNAL void start_history(History *history, i64 bytes);
INTERNAL void record_shared_read(Wave *w, const Span *span);
INTERNAL int record_shared_write(Wave *w, const Span *span, Lanes tainted);
INTERNAL void record_arrival(Wave *w, const Span *span);
INTERNAL void rewind_ticks(Group *group);
enum { LAST_TICK = 1023 };

// global_races.c
INTERNAL void record_global_read(Wave *w, const Span *span);
INTERNAL void record_global_write(Wave *w, const Span *span, Lanes tainted);
INTERNAL void lock_span(const Wave *w, const Span *span);
INTERNAL void unlock_spans(void);
