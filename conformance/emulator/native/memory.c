// Loads and stores, checked for bounds, for unwritten bytes and for lanes that overwrite each other.
//
// The operands a, b and c are the offset, the region, and whether the lane takes part. x is the index of an Access.

#include <stdlib.h>

#include "engine.h"

enum { PLAIN, ATOMIC, ASYNC };  // `AccessKind` in instructions/memory.py

typedef struct {
  i64 size, displacement, is_wide, kind;  // `is_wide`: offsets have 64 bits, not 32
  i64 is_masked, is_uniform;              // `is_uniform`: all lanes are known to have one region and one descriptor
  i64 has_descriptor, base, limit;        // the last two are registers: an AMD buffer's start, and its size
  i64 data[4];
} Access;

static i64 offset_in_region(const Span *span, int lane, int byte) {
  i64 at = span->start + span->at[lane] + byte;
  return span->region->space == PRIVATE ? at % span->region->size : at;
}

Fault fault_at(const Wave *w, const Span *span, int kind, int lane, int byte, int is_write) {
  lane += byte / span->size, byte %= span->size;  // within a piece
  return (Fault){kind, .thread = thread_of(w, lane), .region = span->region - w->group->regions,
                 .offset = offset_in_region(span, lane, byte), .length = span->size, .is_write = is_write};
}

// Loads

// From the highest bit, a taint holds the site (11 bits), the thread in the launch (20), the offset (24), and whether
// an asynchronous load was in flight (1). A site is a region in a launch. Where two taints meet the greater one stays,
// so thread and offset count down, which keeps the first read. Each of the two is 0 if it is too large for its field.
// `Launcher.describe_taint` in launch.py decodes a taint.
static u64 taint_of_read(const Wave *w, const Span *span, int lane, int byte, int is_in_flight) {
  const Launch *launch = w->group->launch;
  const u64 last_site = (1 << 11) - 1, last_thread = (1 << 20) - 1, last_offset = (1 << 24) - 1;
  u64 site = launch->first_site + (span->region - w->group->regions), offset = offset_in_region(span, lane, byte);
  u64 thread = w->group->number * launch->threads + thread_of(w, lane);
  return (site < last_site ? site : last_site) << 53 | (thread < last_thread ? last_thread - thread : 0) << 33 |
         (offset < last_offset ? last_offset - offset : 0) << 9 | is_in_flight << 8;
}

static void load_taints(Wave *w, const Span *span) {
  const Storage *s = span->region->storage;
  int size = span->size < 4 ? span->size : 4;
  start_tainting(w);
  for (int skip = 0; skip < span->size; skip += 4) {
    u64 taints[MAX_LANES];
    memcpy(taints, taints_of(w, span->data[skip / 4]), w->size * sizeof *taints);
    EACH_OF(span->lanes, lane) {
      i64 at = span->start + span->at[lane] + skip;
      u64 taint = 0, bytes = 0;
      for (int n = 0; n < size; n++) {
        int state = s->states[at + n];
        if (state == WRITTEN) continue;
        bytes |= 1 << n;
        taint = max_taint(taint, state & TAINTED ? s->taints[at + n]
                                               : taint_of_read(w, span, lane, skip + n, state == IN_FLIGHT));
      }
      taints[lane] = taint_with_bytes(taint, bytes, size);
    }
    set_taints(w, span->data[skip / 4], taints, w->size);
  }
}

// Copies the span's bytes from memory. Returns whether any of them is unwritten or tainted.
INLINE int gather(const Span *span, int may_be_unwritten, int length) {
  const u8 *memory = span->region->storage->data + span->start, *states = span->region->storage->states + span->start;
  u8 *bytes = span->bytes;
  size_t stride = span->stride;
  u64 unwritten = 0;
  Bytes more_unwritten = {0};
  EACH_OF(span->pieces, lane) {
    size_t at = span->at[lane];
    memcpy(bytes + lane * stride, memory + at, length);
    if (may_be_unwritten && length < 16) unwritten |= get(states + at, length);
    else if (may_be_unwritten) EACH_16(length, n, size) more_unwritten |= get_bytes(states + at + n, size);
  }
  return unwritten || any_of(more_unwritten);
}

static void load_span(Wave *w, const Op *op, const Access *access, Span *span) {
  if (access->kind != ATOMIC && !w->group->has_split_wave) {
    if (span->region->history) record_shared_read(w, span);
    else if (span->region->storage->owners) record_global_read(w, span);
  }
#define GATHER(length) \
  if (span->region->storage->may_be_unwritten ? gather(span, 1, length) : gather(span, 0, length)) load_taints(w, span)
  FOR_LENGTH(span->length, GATHER)
}

// Stores

// The taint of the operands that decide whether and where a lane accesses memory.
static u64 taint_of_address(const Wave *w, const Op *op, const Access *access, int lane) {
  u64 taint = max_taint(taints_of(w, op->a)[lane], max_taint(taints_of(w, op->b)[lane], taints_of(w, op->c)[lane]));
  return if_every_byte(access->has_descriptor ? max_taint(taint, taints_of(w, access->base)[lane]) : taint);
}

static u64 taint_of_store(const Wave *w, const Op *op, const Access *access, const Span *span, int lane, int byte) {
  u64 taint = max_taint(taint_of_address(w, op, access, lane), w->branch_taints[lane]);
  u64 of_value = taints_of(w, span->data[byte / 4])[lane];
  return taint ? taint : of_value >> byte % 4 & 1 ? of_value | EVERY_BYTE : 0;
}

static Lanes tainted_lanes(const Wave *w, const Op *op, const Access *access, const Span *span) {
  Lanes lanes = 0;
  EACH_OF(span->lanes, lane) {
    u64 any = taint_of_address(w, op, access, lane) | w->branch_taints[lane];
    for (int skip = 0; skip < span->size; skip += 4) any |= taints_of(w, span->data[skip / 4])[lane];
    lanes |= (Lanes)(any != 0) << lane;
  }
  return lanes;
}

static void store_taints(Wave *w, const Op *op, const Access *access, const Span *span, Lanes tainted) {
  Storage *s = span->region->storage;
  if (span->region->space == GLOBAL) s->may_be_unwritten = w->group->launch->has_stored_taint = 1;
  EACH_OF(tainted, lane) {
    i64 at = span->start + span->at[lane];
    for (int n = 0; n < span->size; n++)
      if ((s->taints[at + n] = taint_of_store(w, op, access, span, lane, n))) s->states[at + n] = TAINTED;
  }
}

// An asynchronous load puts its data in place at once. The bytes that it changes are IN_FLIGHT until the wave waits.
INLINE void scatter(const Span *span, int is_async, int length) {
  const Storage *s = span->region->storage;
  u8 *memory = s->data + span->start, *states = s->states + span->start;
  const u8 *bytes = span->bytes;
  size_t stride = span->stride, may_be_unwritten = s->may_be_unwritten;
  EACH_OF(span->pieces, lane) {
    size_t at = span->at[lane];
    EACH_16(length, n, size) {
      Bytes new = get_bytes(bytes + lane * stride + n, size), state = {WRITTEN};
      if (is_async) state = (Bytes)(((get_bytes(memory + at + n, size) ^ new) | get_bytes(states + at + n, size)) != 0);
      if (may_be_unwritten) put_bytes(states + at + n, state & IN_FLIGHT, size);
      put_bytes(memory + at + n, new, size);
    }
  }
}

// Whether memory holds what each of those pieces stored.
INLINE int memory_matches_stores(const Span *span, Lanes pieces, int length) {
  const u8 *memory = span->region->storage->data + span->start;
  Bytes differences = {0};
  EACH_OF(pieces, lane) {
    const u8 *found = memory + span->at[lane], *stored = span->bytes + lane * span->stride;
    EACH_16(length, n, size) differences |= get_bytes(found + n, size) ^ get_bytes(stored + n, size);
  }
  return !any_of(differences);
}

static int is_ascending(const Span *span) {
  u32 end = 0;
  EACH_OF(span->pieces, lane) {
    if (span->at[lane] < end) return 0;
    end = span->at[lane] + span->length;
  }
  return 1;
}

// Raises a fault if two lanes have stored different values to one place, since hardware lets either lane win.
static void check_lane_conflicts(Wave *w, const Span *span, Lanes tainted) {
  if (span->region->space == PRIVATE || is_ascending(span)) return;
#define CHECK(length) if (memory_matches_stores(span, span->pieces & ~tainted, length)) return
  FOR_LENGTH(span->length, CHECK)
  const u8 *memory = span->region->storage->data + span->start;
  EACH_OF(span->lanes & ~tainted, lane) {
    if (!memcmp(memory + span->at[lane], span->bytes + lane * span->stride, span->size)) continue;
    Fault fault = fault_at(w, span, LANE_CONFLICT, lane, 0, 1);
    EACH_OF(span->lanes, other)
      if (llabs((i64)span->at[other] - span->at[lane]) < span->size) fault.other = thread_of(w, other);
    raise_fault(w->group, fault);
  }
}

static void keep_async_load(Wave *w, const Span *span) {
  if (w->async_count == w->async_room) {
    AsyncLoad *larger = realloc(w->async_loads, (w->async_room = 2 * w->async_room + 16) * sizeof *larger);
    if (!larger) raise_fault(w->group, (Fault){NO_MEMORY});
    w->async_loads = larger;
  }
  w->async_loads[w->async_count++] = (AsyncLoad){*span, w->marks};
}

static void store_span(Wave *w, const Op *op, const Access *access, Span *span) {
  Lanes tainted = w->has_taint ? tainted_lanes(w, op, access, span) : 0;
  if (tainted) span->pieces = span->lanes, span->length = span->size;
  int is_checked = access->kind != ATOMIC && !w->group->has_split_wave;
  int is_locked = w->group->launch->is_parallel && span->region->storage->owners;
  if (is_locked) lock_span(w, span);
  int may_overlap = is_checked;
  if (is_checked && span->region->history) may_overlap = record_shared_write(w, span, tainted);
  else if (is_checked && span->region->storage->owners) record_global_write(w, span, tainted);
#define SCATTER(length) scatter(span, access->kind == ASYNC, length)
  FOR_LENGTH(span->length, SCATTER)
  if (tainted) store_taints(w, op, access, span, tainted);
  if (may_overlap) check_lane_conflicts(w, span, tainted);
  if (is_locked) unlock_spans();
  if (access->kind == ASYNC) keep_async_load(w, span);
}

// Finding the addresses

typedef void Visit(Wave *, const Op *, const Access *, Span *);

// The only part of the region that could hold that offset.
INLINE Part part_at(const Region *region, i64 offset) {
  const Part *part = region->parts + region->part_count - 1;
  while (part > region->parts && part->start > offset) part--;
  return *part;
}

// The slow path: makes the access of one lane, with all the rules on bounds.
static void visit_lane(Wave *w, const Op *op, const Access *access, int lane, u8 *bytes, Visit *visit) {
  u32 number = ((u32 *)reg(w, op->b))[lane], narrow = ((u32 *)reg(w, op->a))[lane] + access->displacement;
  Span span;
  span.region = w->group->regions + (number < w->group->launch->region_count ? number : 0);
  span.lanes = span.pieces = (Lanes)1 << lane, span.at[lane] = 0, span.stride = access->size;
  // AMD's hardware drops each dword that is beyond a buffer's size. A negative offset is beyond it for all of them.
  span.size = span.length = access->has_descriptor && access->size > 4 ? 4 : access->size;
  for (int skip = 0; skip < access->size; skip += span.size) {
    i64 offset = access->is_wide ? ((i64 *)reg(w, op->a))[lane] + access->displacement : (i32)narrow;
    if (access->has_descriptor) {
      if ((i64)narrow + skip + span.size > ((u32 *)reg(w, access->limit))[lane]) return;
      offset = ((i64 *)reg(w, access->base))[lane] + narrow + skip;
    }
    Part part = part_at(span.region, offset);
    if (offset < part.start || offset > part.end - span.size) {
      int kind = visit == store_span ? WRITE_OUT_OF_BOUNDS : READ_OUT_OF_BOUNDS;
      raise_fault(w->group, (Fault){kind, .thread = thread_of(w, lane), .region = span.region - w->group->regions,
                             .offset = offset, .length = span.size});
    }
    span.start = offset + (span.region->space == PRIVATE ? thread_of(w, lane) * span.region->size : 0);
    span.data = access->data + skip / 4, span.bytes = bytes + skip;
    visit(w, op, access, &span);
  }
}

// The lanes that have the region and the descriptor of the lane `leader`.
static Lanes lanes_like(const Wave *w, const Op *op, const Access *access, int leader) {
  const u32 *regions = reg(w, op->b), *limits = reg(w, access->limit);
  const u64 *bases = reg(w, access->base);
  u32 is_alike[MAX_LANES];
  EACH_LANE(i) is_alike[i] = regions[i] == regions[leader];
  if (access->has_descriptor) EACH_LANE(i) is_alike[i] &= (limits[i] == limits[leader]) & (bases[i] == bases[leader]);
  return lanes_where(w, is_alike);
}

INLINE void find_pieces(const Wave *w, Span *span) {
  const Lanes firsts = span->lanes & 0x0101010101010101;
  span->pieces = span->lanes, span->length = span->size;
  if (firsts * 0xFF != span->lanes || !firsts) return;
  const u32 *first = span->at + __builtin_ctzll(firsts);
  if (first[1] != first[0] + span->size) return;
  typedef u32 Run __attribute__((vector_size(RUN * sizeof(u32)), aligned(4)));
  Run steps = (Run){0, 1, 2, 3, 4, 5, 6, 7} * (u32)span->size, gaps = {0};
  EACH_OF(firsts, lane) gaps |= *(Run *)(span->at + lane) - steps - span->at[lane];
  if (!any_of(get_bytes(&gaps, 16) | get_bytes((u8 *)&gaps + 16, 16))) span->pieces = firsts, span->length *= RUN;
}

// The fast path: makes a span of the lanes that are wholly in bounds of the first lane's region, as nearly all are.
INLINE void find_span(const Wave *w, const Op *op, const Access *access, Lanes lanes, Span *span) {
  int leader = __builtin_ctzll(lanes);
  u32 number = ((u32 *)reg(w, op->b))[leader], is_inside[MAX_LANES];
  const Region *region = span->region = w->group->regions + (number < w->group->launch->region_count ? number : 0);
  span->size = span->stride = access->size, span->data = access->data, span->lanes = 0;
  i64 base = access->has_descriptor ? ((i64 *)reg(w, access->base))[leader] : 0;
  Part part = part_at(region, access->is_wide ? ((i64 *)reg(w, op->a))[leader] + access->displacement : base);
  span->start = access->has_descriptor ? base : part.start;
  if (span->start < part.start || span->start > part.end) return;
  i64 room = part.end - span->start;
  i64 limit = access->has_descriptor ? ((u32 *)reg(w, access->limit))[leader] : INT32_MAX;
  i64 last = (room < limit ? room : limit) - access->size, shift = access->displacement + base - span->start;
  if (last < 0) return;
  if (access->is_wide) {
    const u64 *offsets = reg(w, op->a);
    EACH_LANE(i) span->at[i] = offsets[i] + shift, is_inside[i] = offsets[i] + shift <= (u64)last;
  } else {
    const u32 *offsets = reg(w, op->a);
    EACH_LANE(i) span->at[i] = offsets[i] + (u32)shift, is_inside[i] = span->at[i] <= (u32)last;
  }
  span->lanes = lanes & lanes_where(w, is_inside) & (access->is_uniform ? lanes : lanes_like(w, op, access, leader));
  if (region->space == PRIVATE) EACH_LANE(i) span->at[i] += (u32)thread_of(w, i) * (u32)region->size;
  find_pieces(w, span);
}

// Moves data between the registers, which hold one dword each, and a buffer with each lane's bytes side by side.
INLINE void transpose(const Wave *w, const Access *access, void *bytes, int is_load, int size) {
  u32 *dwords[4];
  for (int n = 0; 4 * n < size; n++) dwords[n] = reg(w, access->data[n]);
#define MOVE(element, dword) is_load ? (dword = element) : (element = dword)
  EACH_LANE(i) {
    if (size == 1) MOVE(((u8 *)bytes)[i], dwords[0][i]);
    if (size == 2) MOVE(((u16 *)bytes)[i], dwords[0][i]);
    if (size >= 4) MOVE(((u32 *)bytes)[i * (size / 4)], dwords[0][i]);
    if (size >= 8) MOVE(((u32 *)bytes)[i * (size / 4) + 1], dwords[1][i]);
    if (size == 16) MOVE(((u32 *)bytes)[i * 4 + 2], dwords[2][i]), MOVE(((u32 *)bytes)[i * 4 + 3], dwords[3][i]);
  }
}

// A lane that reads nothing gets zeros.
PRIMITIVE(load) {
  const Access *access = (const Access *)(w->details + op->x);
  Lanes lanes = w->active & (access->is_masked ? lanes_where(w, reg(w, op->c)) : w->active);
  _Alignas(64) u8 bytes[16 * MAX_LANES];
  _Alignas(64) Span span;
  span.lanes = 0, span.bytes = bytes;
  if (lanes) find_span(w, op, access, lanes, &span);
  if (span.lanes != all_lanes(w)) memset(bytes, 0, access->size * w->size);
  for (int n = 0; w->has_taint && 4 * n < access->size; n++) w->is_tainted[access->data[n] / SMALLEST_REGISTER] = 0;
  EACH_OF(lanes & ~span.lanes, lane) visit_lane(w, op, access, lane, bytes, load_span);
  if (span.lanes) load_span(w, op, access, &span);
#define TO_REGISTERS(size) if (size <= 16) transpose(w, access, bytes, 1, size)
  FOR_LENGTH(access->size, TO_REGISTERS)
  if (!w->has_taint) return op + 1;
  u64 of_address[MAX_LANES], taints[MAX_LANES], any = 0;
  for (size_t i = 0; i < w->size; i++) any |= of_address[i] = taint_of_address(w, op, access, i);
  for (int n = 0; any && 4 * n < access->size; n++) {
    const u64 *loaded = taints_of(w, access->data[n]);
    for (size_t i = 0; i < w->size; i++) taints[i] = of_address[i] ? of_address[i] : loaded[i];
    set_taints(w, access->data[n], taints, w->size);
  }
  return op + 1;
}

PRIMITIVE(store) {
  const Access *access = (const Access *)(w->details + op->x);
  Lanes lanes = w->active & (access->is_masked ? lanes_where(w, reg(w, op->c)) : w->active);
  if (!lanes) return op + 1;
  _Alignas(64) u8 bytes[16 * MAX_LANES];
  _Alignas(64) Span span;
#define FROM_REGISTERS(size) if (size <= 16) transpose(w, access, bytes, 0, size)
  FOR_LENGTH(access->size, FROM_REGISTERS)
  span.bytes = bytes;
  find_span(w, op, access, lanes, &span);
  EACH_OF(lanes & ~span.lanes, lane) visit_lane(w, op, access, lane, bytes, store_span);
  if (span.lanes) store_span(w, op, access, &span);
  return op + 1;
}

// Asynchronous loads to shared memory. A wave puts marks between them, and waits until at most x marks are outstanding.

PRIMITIVE(mark_async) { return w->marks++, op + 1; }

PRIMITIVE(wait_async) {
  i64 done = 0;
  for (; done < w->async_count && w->async_loads[done].marks_before < w->marks - op->x; done++) {
    const Span *span = &w->async_loads[done].span;
    if (span->region->history) record_arrival(w, span);
    EACH_OF(span->pieces, lane) {
      u8 *states = span->region->storage->states + span->start + span->at[lane];
      for (int n = 0, length = span->length; n < length; n++) states[n] &= ~IN_FLIGHT;
    }
  }
  if (done) memmove(w->async_loads, w->async_loads + done, (w->async_count -= done) * sizeof *w->async_loads);
  return op + 1;
}

PRIMITIVE(require_none_in_flight) {
  if (w->async_count) raise_fault(w->group, (Fault){UNMET_REQUIREMENT, .subject = op->x});
  return op + 1;
}
