// Fences and barriers. Checks that all threads of a workgroup pass equally many barriers, and advances the waves'
// ticks.
//
// Hardware counts the waves that have arrived, whichever barrier instruction each wave is at. IREE's ping-pong kernels
// rely on that to keep half of their waves one barrier ahead. A barrier is a signal and a wait, and by itself it orders
// no memory access.

#include "engine.h"

enum { OF_SHARED = 1, OF_GLOBAL = 2, BY_COUNTER = 4 };  // x of a fence, as in instructions/memory.py

INLINE i32 max_tick(i32 a, i32 b) { return a > b ? a : b; }

static void learn_arrivals(Wave *w) {
  w->floor = LAST_TICK;
  for (int n = 0; n < w->group->launch->waves; n++) {
    w->known[n] = w->arrived[n];
    if (w->known[n] < w->floor) w->floor = w->known[n];
  }
}

PRIMITIVE(release) {
  if (op->x & OF_SHARED) w->released = w->tick, w->tick += w->tick < LAST_TICK;
  if (op->x & OF_GLOBAL) w->released_global = 1;
  if (op->x & BY_COUNTER) w->needs_no_acquire = 1;
  return op + 1;
}

PRIMITIVE(acquire) {
  if (op->x & OF_SHARED) learn_arrivals(w);
  return op + 1;
}

PRIMITIVE(signal_barrier) { return w->signals++, w->signalled = w->released, op + 1; }

// Suspends the wave at a barrier in block x.
PRIMITIVE(wait_barrier) { return w->barrier_block = op->x, w->resume = op + 1, NULL; }

static void start_ticks(Group *group) {
  i32 tick = 0;
  Wave *end = group->waves + group->launch->waves;
  for (Wave *w = group->waves; w < end; w++) group->last_barrier[w->number] = w->tick, tick = max_tick(tick, w->tick);
  for (Wave *w = group->waves; w < end; w++) w->tick = tick + (tick < LAST_TICK);
  if (tick > LAST_TICK * 3 / 4) rewind_ticks(group);
}

// Ticks continue from the previous workgroup, whose accesses all count as known.
void start_barriers(Group *group) {
  start_ticks(group);
  for (Wave *w = group->waves; w < group->waves + group->launch->waves; w++) {
    w->released = w->tick - 1;
    for (int n = 0; n < group->launch->waves; n++) w->arrived[n] = w->released;
    learn_arrivals(w);
    w->signals = w->needs_no_acquire = w->released_global = w->global_phase = 0;
  }
  group->missed.kind = NO_FAULT, group->has_split_wave = 0;
}

// Records the first barrier that some thread is not at. From then on, each thread's arrivals are counted.
static void count_arrivals(Group *group, const Wave *first) {
  Wave *end = group->waves + group->launch->waves;
  if (!group->missed.kind) {
    Fault missed = {NO_FAULT, .subject = first->barrier_block};
    for (Wave *w = group->waves; w < end; w++) {
      Lanes here = w->resume == first->resume ? w->active : 0;
      missed.other += __builtin_popcountll(here);
      if (here != w->live && !missed.kind)
        missed.kind = DIVERGENT_BARRIER, missed.thread = thread_of(w, __builtin_ctzll(w->live & ~here));
    }
    if (!missed.kind) return;
    group->missed = missed;
    for (Wave *w = group->waves; w < end; w++) memset(w->arrivals, 0, sizeof w->arrivals);
  }
  for (Wave *w = group->waves; w < end; w++) {
    if (!w->resume) continue;
    if (w->active != w->live) group->has_split_wave = 1;
    EACH_OF(w->active, lane) w->arrivals[lane]++;
  }
}

static void check_arrivals(Group *group) {
  for (Wave *w = group->waves; w < group->waves + group->launch->waves; w++)
    EACH_OF(w->live, lane) if (w->arrivals[lane] != group->waves->arrivals[0]) raise_fault(group, group->missed);
  if (group->has_split_wave) raise_fault(group, (Fault){SPLIT_WAVE});
}

// Called once every wave waits or has ended. Releases the waiting waves, and returns whether there are any.
int pass_barrier(Group *group) {
  Wave *end = group->waves + group->launch->waves, *first = group->waves;
  while (first < end && !first->resume) first++;
  if (first == end) {
    if (group->missed.kind) check_arrivals(group);
    return 0;
  }
  count_arrivals(group, first);
  int orders_global = 1;
  for (Wave *w = group->waves; w < end; w++) {
    if (!w->resume && !group->has_split_wave) raise_fault(group, group->missed);
    if (w->resume && w->signals != 1)
      raise_fault(group, (Fault){DIVERGENT_BARRIER, .thread = thread_of(w, 0), .other = -1,
                                 .subject = w->barrier_block});
    orders_global &= w->released_global;
  }
  for (Wave *w = group->waves; w < end; w++) {
    for (Wave *other = group->waves; other < end; other++) w->arrived[other->number] = other->signalled;
    if (w->needs_no_acquire) learn_arrivals(w);
    if (orders_global) w->global_phase += w->global_phase < INT32_MAX, w->released_global = 0;
    w->signals = w->needs_no_acquire = 0;
  }
  start_ticks(group);
  return 1;
}
