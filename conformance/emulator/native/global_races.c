// Finds races on global memory within one launch: between workgroups, and between waves with no barrier in between.
//
// Each granule of a writable buffer has an owner, which is the wave that changed the granule or, if none has, the wave
// that read it. A granule is as large as the smallest element that the kernel stores. A write of the value that is
// already there races only with a write that changes the value. So whichever of two workgroups comes first, the second
// one finds the race.

#include <sched.h>

#include "engine.h"

// The fields of an owner, which is 0 for none. A field with all its bits set stands for several workgroups or waves.
// The phase counts the barriers that order global memory.
#define CHANGED 0x80000000u
enum { GROUP = 0x7FFFC000, GROUP_SHIFT = 14, WAVE = 0x3F00, WAVE_SHIFT = 8, PHASE = 0xFF };
enum { GROUPS = (GROUP >> GROUP_SHIFT) - 1 };  // the number of workgroups that can be told apart

INLINE u32 owner_for(const Wave *w) {
  u32 phase = w->global_phase < PHASE ? w->global_phase : PHASE;
  return (w->group->number % GROUPS + 1) << GROUP_SHIFT | w->number << WAVE_SHIFT | phase;
}

// After the last phase, the waves of a workgroup are no longer told apart.
INLINE int happens_before(u32 owner, u32 me) {
  u32 differences = owner ^ me;
  return !owner || (!(differences & GROUP) && (!(differences & WAVE) || differences & PHASE || (me & PHASE) == PHASE));
}

INLINE u32 add_owner(u32 owner, u32 me) {
  if (happens_before(owner, me)) return owner & CHANGED ? owner : me;
  return (owner ^ me) & GROUP ? (owner & CHANGED) | GROUP : owner | WAVE;
}

// Whether the wave may be one of several that wrote the same value, and so may be reading its own write.
INLINE int may_be_among(u32 owner, u32 me) {
  return (owner & GROUP) == GROUP || ((owner & WAVE) == WAVE && !((owner ^ me) & GROUP));
}

static void report(Wave *w, const Span *span, int lane, int byte, int is_write, u32 owner) {
  Fault fault = fault_at(w, span, GLOBAL_RACE, lane, byte, is_write);
  const u64 *grid = w->group->uniforms + 3;
  int is_own_group = !((owner ^ owner_for(w)) & GROUP);
  int is_named = (owner & GROUP) != GROUP && grid[0] * grid[1] * grid[2] <= GROUPS;
  fault.other_group = is_own_group ? w->group->number : is_named ? (i64)((owner & GROUP) >> GROUP_SHIFT) - 1 : -1;
  fault.other_wrote = (owner & CHANGED) != 0;
  raise_fault(w->group, fault);
}

INLINE u32 *owners_of(const Wave *w, const Span *span, int lane) {
  return span->region->storage->owners + ((span->start + span->at[lane]) >> w->group->launch->granule_bits);
}

// Whether a read would change no owner, and race with none.
INLINE int is_recorded(const Wave *w, const Span *span, u32 me, int count) {
  EACH_OF(span->pieces, lane) {
    const u32 *owners = owners_of(w, span, lane);
    u32 is_new = 0;
#pragma GCC unroll 1
    for (int n = 0; n < count; n++) is_new |= (owners[n] != GROUP) & ((owners[n] & ~CHANGED) != me);
    if (is_new) return 0;
  }
  return 1;
}

void record_global_read(Wave *w, const Span *span) {
  u32 me = owner_for(w);
  int bits = w->group->launch->granule_bits, count = span->length >> bits ? span->length >> bits : 1;
#define LOOK(count) if (is_recorded(w, span, me, count)) return
  FOR_LENGTH(count, LOOK)
  if (w->group->launch->is_parallel) lock_span(w, span);
  EACH_OF(span->pieces, lane) {
    u32 *owners = owners_of(w, span, lane), flags = 0;
    for (int n = 0; n < count; n++) {
      flags |= owners[n];
      owners[n] = owners[n] & CHANGED ? owners[n] : add_owner(owners[n], me);
    }
    for (int n = 0; flags & CHANGED && n < count; n++)
      if (owners[n] & CHANGED && !happens_before(owners[n], me) && !may_be_among(owners[n], me))
        report(w, span, lane, n << bits, 0, owners[n]);
  }
  unlock_spans();
}

// The fast path, for a piece that no other wave owns. Returns whether the piece changes. T is as large as a granule.
#define CLAIM(T)                                                                                        \
  INLINE u32 claim_##T(u32 *restrict owners, const T *old, const T *states, const T *new, int count, u32 me) { \
    u32 any = 0;                                                                                        \
    for (int n = 0; n < count; n++) {                                                                   \
      u32 changed = (old[n] ^ new[n]) | (states[n] & (T)(0x01010101 * NEVER_WRITTEN)) ? CHANGED : 0;    \
      owners[n] |= me | changed, any |= changed;                                                        \
    }                                                                                                   \
    return any;                                                                                         \
  }
CLAIM(u8) CLAIM(u16) CLAIM(u32)

static u32 write_bytewise(Wave *w, const Span *span, int lane, int is_tainted) {
  const Storage *s = span->region->storage;
  const u8 *new = span->bytes + lane * span->stride;
  u32 me = owner_for(w), *owners = owners_of(w, span, lane), any = 0;
  i64 bits = w->group->launch->granule_bits, at = span->start + span->at[lane];
  for (i64 n = 0; n < span->length >> bits; n++) {
    int changes = 0;
    for (i64 byte = n << bits; byte < (n + 1) << bits; byte++)
      changes |= is_change(s->data[at + byte], s->states[at + byte], new[byte], is_tainted);
    if (changes && !happens_before(owners[n], me)) report(w, span, lane, n << bits, 1, owners[n]);
    owners[n] = changes ? me | CHANGED : add_owner(owners[n], me), any |= changes;
  }
  return any;
}

// Called before the data is stored, with the span locked.
void record_global_write(Wave *w, const Span *span, Lanes tainted) {
  static const u32 all_written[RUN * 4];
  const Storage *s = span->region->storage;
  u32 me = owner_for(w), changes = 0;
  int bits = w->group->launch->granule_bits, count = span->length >> bits;
  EACH_OF(span->pieces, lane) {
    i64 at = span->start + span->at[lane];
    if (at & ((1 << bits) - 1)) continue;  // a misaligned piece shares granules with its neighbours
    u32 *owners = owners_of(w, span, lane), is_foreign = tainted >> lane & 1;
    for (int n = 0; n < count; n++) is_foreign |= (owners[n] != 0) & ((owners[n] & ~CHANGED) != me);
    const void *old = s->data + at, *new = span->bytes + lane * span->stride;
    const void *states = s->may_be_unwritten ? s->states + at : (const void *)all_written;
    changes |= is_foreign  ? write_bytewise(w, span, lane, tainted >> lane & 1)
               : bits == 2 ? claim_u32(owners, old, states, new, count, me)
               : bits == 1 ? claim_u16(owners, old, states, new, count, me)
                           : claim_u8(owners, old, states, new, count, me);
  }
  if (changes) w->group->last_change = w->group->steps;
}

// Locks between the host's threads. Each lock covers every 64th range of 64 kB, and locks are taken in ascending order.

static struct { _Alignas(64) char is_taken; } locks[64];
static _Thread_local u64 held;

void lock_span(const Wave *w, const Span *span) {
  u64 wanted = 0;
  EACH_OF(span->pieces, lane) {
    i64 at = span->start + span->at[lane];
    wanted |= (u64)1 << (at >> 16 & 63) | (u64)1 << ((at + span->length - 1) >> 16 & 63);
  }
  EACH_OF(wanted, n) while (__atomic_test_and_set(&locks[n].is_taken, __ATOMIC_ACQUIRE)) sched_yield();
  held = wanted;
}

void unlock_spans(void) {
  EACH_OF(held, n) __atomic_clear(&locks[n].is_taken, __ATOMIC_RELEASE);
  held = 0;
}
