// Finds races on shared memory between the waves of a workgroup, with vector clocks. A wave's lanes run in lockstep.
//
// Each wave counts ticks, and stamps its accesses with its tick and its number. A release fence ends a tick. The next
// barrier hands that tick to the other waves, and after an acquire fence they know it: see barriers.c. Two accesses
// race if the wave of the later one does not know the tick of the earlier one, and one of them is a write that changes
// the byte. A wave's `floor` is the latest tick that it knows of every wave. An access after that tick is "recent".

#include "engine.h"

enum { WAVE_BITS = 5, MAX_UNSTAMPED = 512 };
typedef u16 Stamps __attribute__((vector_size(16)));

typedef struct {
  u16 stamp;
  Span span;
} Read;

struct History {
  // For each byte: its last write, whether that write changed it, its last read, and the last read by any other wave.
  // The three arrays of stamps are contiguous.
  u16 *writers, *readers, *other_readers;
  u8 *changed;
  i64 size;
  i32 newest_write, newest_stamped, newest_unstamped;  // ticks
  // Most reads are known to every wave before the next write, and so never need stamping.
  int unstamped_count;
  Read unstamped[MAX_UNSTAMPED];
};

size_t history_size(i64 bytes) { return sizeof(History) + 7 * bytes; }

// `h` must point to `history_size(bytes)` bytes of zeros.
void start_history(History *h, i64 bytes) {
  h->size = bytes, h->writers = (u16 *)(h + 1);
  h->readers = h->writers + bytes, h->other_readers = h->readers + bytes, h->changed = (u8 *)(h->other_readers + bytes);
}

INLINE u16 stamp_of(const Wave *w) { return w->tick << WAVE_BITS | w->number; }
INLINE int wave_of(u16 stamp) { return stamp & (MAX_WAVES - 1); }
INLINE int tick_of(u16 stamp) { return stamp >> WAVE_BITS; }
INLINE int is_known(const Wave *w, u16 s) { return wave_of(s) == w->number || tick_of(s) <= w->known[wave_of(s)]; }

// A stamp's top bit is free. Adding this bias sets that bit in the stamps that are later than the wave's floor.
INLINE Stamps bias_for(const Wave *w) { return (Stamps){0} + (u16)(0x8000 - ((w->floor + 1) << WAVE_BITS)); }

INLINE Stamps biased(const u16 *stamps, int count, Stamps bias) {
  Stamps found = {0};
  EACH_16(2 * count, n, size) found |= (Stamps)get_bytes((const u8 *)stamps + n, size) + bias;
  return found;
}

INLINE int has_recent(Stamps biased) { return (any_of((Bytes)biased) & 0x8000800080008000) != 0; }

static void report(Wave *w, const Span *span, int lane, int byte, int is_write, u16 other, int other_wrote) {
  int kind = tick_of(other) <= w->group->last_barrier[wave_of(other)] ? UNFENCED : SHARED_RACE;
  Fault fault = fault_at(w, span, kind, lane, byte, is_write);
  fault.other = wave_of(other), fault.other_wrote = other_wrote;
  raise_fault(w->group, fault);
}

// Reads

INLINE void stamp_read(u16 *readers, u16 *others, u16 stamp, int length) {
  EACH_16(2 * length, n, size) {
    Stamps last = (Stamps)get_bytes((u8 *)readers + n, size), other = (Stamps)get_bytes((u8 *)others + n, size);
    Stamps is_own = (Stamps)(((last ^ stamp) & (MAX_WAVES - 1)) == 0);
    put_bytes((u8 *)others + n, (Bytes)((other & is_own) | (last & ~is_own)), size);
    put_bytes((u8 *)readers + n, (Bytes)((Stamps){0} + stamp), size);
  }
}

static void stamp_reads(History *h) {
  for (const Read *read = h->unstamped; read < h->unstamped + h->unstamped_count; read++) {
    const Span *span = &read->span;
    u16 *readers = h->readers + span->start, *others = h->other_readers + span->start, stamp = read->stamp;
#define STAMP(length) EACH_OF(span->pieces, i) stamp_read(readers + span->at[i], others + span->at[i], stamp, length)
    FOR_LENGTH(span->length, STAMP)
  }
  if (h->newest_unstamped > h->newest_stamped) h->newest_stamped = h->newest_unstamped;
  h->unstamped_count = h->newest_unstamped = 0;
}

static int is_seen_by_all(const Group *group, i32 tick) {
  for (int n = 0; n < group->launch->waves; n++)
    if (group->waves[n].floor < tick) return 0;
  return 1;
}

static void check_reads(Wave *w, const Span *span) {
  const History *h = span->region->history;
  EACH_OF(span->pieces, lane) {
    for (i64 n = 0, at = span->start + span->at[lane]; n < span->length; n++, at++)
      if (!is_known(w, h->writers[at]) && h->changed[at]) report(w, span, lane, n, 0, h->writers[at], 1);
  }
}

void record_shared_read(Wave *w, const Span *span) {
  History *h = span->region->history;
  if (h->newest_write > w->floor) {
    const u16 *writers = h->writers + span->start;
    Stamps bias = bias_for(w), found = {0};
#define LOOK(length) EACH_OF(span->pieces, lane) found |= biased(writers + span->at[lane], length, bias)
    FOR_LENGTH(span->length, LOOK)
    if (has_recent(found)) check_reads(w, span);
  }
  if (h->newest_unstamped <= w->floor && is_seen_by_all(w->group, h->newest_unstamped)) h->unstamped_count = 0;
  if (h->unstamped_count == MAX_UNSTAMPED) stamp_reads(h);
  Read *read = h->unstamped + h->unstamped_count++;
  read->stamp = stamp_of(w), read->span = *span;
  if (w->tick > h->newest_unstamped) h->newest_unstamped = w->tick;
}

// Writes

// The slow path, for a piece with a recent access.
static void write_bytewise(Wave *w, const Span *span, int lane, int is_tainted) {
  History *h = span->region->history;
  const Storage *s = span->region->storage;
  for (i64 n = 0, at = span->start + span->at[lane]; n < span->length; n++, at++) {
    int changes = is_change(s->data[at], s->states[at], span->bytes[lane * span->stride + n], is_tainted);
    u16 writer = h->writers[at];
    if (changes) {
      if (!is_known(w, writer)) report(w, span, lane, n, 1, writer, 1);
      if (!is_known(w, h->readers[at])) report(w, span, lane, n, 1, h->readers[at], 0);
      if (!is_known(w, h->other_readers[at])) report(w, span, lane, n, 1, h->other_readers[at], 0);
    } else if (!is_known(w, writer)) {  // Both wrote this value, so the first write counts as a read.
      stamp_read(h->readers + at, h->other_readers + at, writer, 1);
      if (tick_of(writer) > h->newest_stamped) h->newest_stamped = tick_of(writer);
    }
    h->changed[at] = changes || (h->changed[at] && tick_of(writer) > w->floor);
    h->writers[at] = stamp_of(w);
  }
}

// Returns whether any piece had a recent access.
INLINE int write_pieces(Wave *w, const Span *span, Lanes pieces, int length) {
  const History *h = span->region->history;
  const u8 *memory = span->region->storage->data + span->start, *states = span->region->storage->states + span->start;
  u8 *changed = h->changed + span->start;
  u16 *writers = h->writers + span->start;
  const u16 *readers = h->readers + span->start, *others = h->other_readers + span->start;
  Stamps bias = bias_for(w), stamps = (Stamps){0} + stamp_of(w);
  int has_reads = h->newest_stamped > w->floor;
  int was_recent = 0;
  EACH_OF(pieces, lane) {
    size_t at = span->at[lane];
    Stamps found = biased(writers + at, length, bias);
    if (has_reads) found |= biased(readers + at, length, bias) | biased(others + at, length, bias);
    if (UNLIKELY(has_recent(found))) {
      write_bytewise(w, span, lane, 0), was_recent = 1;
      continue;
    }
    const u8 *new = span->bytes + lane * span->stride;
    EACH_16(length, n, size) {
      Bytes differences = get_bytes(memory + at + n, size) ^ get_bytes(new + n, size);
      put_bytes(changed + at + n, differences | (get_bytes(states + at + n, size) & NEVER_WRITTEN), size);
    }
    EACH_16(2 * length, n, size) put_bytes((u8 *)(writers + at) + n, (Bytes)stamps, size);
  }
  return was_recent;
}

// Called before the data is stored. Returns whether two lanes may overlap, which shows as one meeting the other's
// stamp.
int record_shared_write(Wave *w, const Span *span, Lanes tainted) {
  History *h = span->region->history;
  if (h->newest_unstamped > w->floor) stamp_reads(h);
  EACH_OF(tainted, lane) write_bytewise(w, span, lane, 1);
  int may_overlap;
#define WRITE(length) may_overlap = write_pieces(w, span, span->pieces & ~tainted, length)
  FOR_LENGTH(span->length, WRITE)
  if (w->tick > h->newest_write) h->newest_write = w->tick;
  return may_overlap || w->tick <= w->floor;
}

// An asynchronous load counts as writing at the time of the wait for it.
void record_arrival(Wave *w, const Span *span) {
  History *h = span->region->history;
  const u8 *states = span->region->storage->states;
  u16 stamp = stamp_of(w);
  u16 *restrict writers = h->writers;
  u8 *restrict changed = h->changed;
  EACH_OF(span->pieces, lane) {
    for (i64 at = span->start + span->at[lane], end = at + span->length; at < end; at++) {
      writers[at] = states[at] == IN_FLIGHT ? stamp : writers[at];
      changed[at] |= states[at] == IN_FLIGHT;
    }
  }
  if (w->tick > h->newest_write) h->newest_write = w->tick;
}

// Keeps ticks from overflowing, by subtracting the same number from all of them. Older accesses then count as known.
void rewind_ticks(Group *group) {
  enum { BY = LAST_TICK / 2 };
#define REWIND(tick, by) (tick = tick > (by) ? tick - (by) : 0)
  for (const Region *region = group->regions; region < group->regions + group->launch->region_count; region++) {
    History *h = region->history;
    if (!h) continue;
    stamp_reads(h);
    for (i64 n = 0; n < 3 * h->size; n++) REWIND(h->writers[n], BY << WAVE_BITS);
    REWIND(h->newest_write, BY), REWIND(h->newest_stamped, BY);
  }
  for (Wave *w = group->waves; w < group->waves + group->launch->waves; w++) {
    REWIND(w->tick, BY), REWIND(w->released, BY), REWIND(w->signalled, BY), REWIND(w->floor, BY);
    REWIND(group->last_barrier[w->number], BY);
    for (int n = 0; n < MAX_WAVES; n++) REWIND(w->arrived[n], BY), REWIND(w->known[n], BY);
  }
}
