// Executes the workgroups of a launch, one after another. Several of the host's threads may do so at once.
//
// The waves of a workgroup take turns, each running until it waits at a barrier or ends.

#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

#include "engine.h"

enum { STEPS_BETWEEN_POLLS = 1 << 16, FIRST_THREAD_ID = 1 };  // the latter is a register, as in builder.py

static i64 now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * (i64)1000000000 + time.tv_nsec;
}

static i64 end_of(const Launch *launch) { return __atomic_load_n(&launch->end_group, __ATOMIC_RELAXED); }

void raise_fault(Group *group, Fault fault) {
  unlock_spans();
  if (group->has_split_wave && fault.kind <= FALSE_ASSUMPTION) fault = group->missed;
  *group->fault = fault, group->fault->group = group->number;
  longjmp(group->exit, 1);
}

void poll_limits(Group *group, int block) {
  const Launch *launch = group->launch;
  group->next_poll = group->steps + STEPS_BETWEEN_POLLS;
  if (group->number >= end_of(launch)) raise_fault(group, (Fault){CANCELLED});
  if (group->steps - group->last_change > launch->max_steps) raise_fault(group, (Fault){ENDLESS, .subject = block});
  if (now() > launch->deadline) raise_fault(group, (Fault){SLOW_CALL});
  if (now() - group->started > launch->group_nanoseconds) raise_fault(group, (Fault){SLOW_GROUP});
}

// Each host thread allocates all that it needs from one mapping. While `start` is NULL, `take` only adds up the size.
typedef struct {
  u8 *start;
  size_t used;
} Arena;

static void *take(Arena *arena, size_t size) {
  size_t offset = arena->used;
  arena->used += (size + 127) & -64;
  return arena->start ? arena->start + offset : NULL;
}

static i64 storage_size(const Launch *launch, const Region *region) {
  return region->size * (region->space == PRIVATE ? launch->waves * launch->wave_size : 1);
}

static void lay_out_region(const Launch *launch, Arena *arena, Region *region) {
  i64 size = storage_size(launch, region);
  Storage *storage = take(arena, sizeof *storage), fields = {.may_be_unwritten = 1};
  fields.data = take(arena, size), fields.states = take(arena, size), fields.taints = take(arena, size * sizeof(u64));
  region->storage = storage;
  if (region->space == SHARED && launch->waves > 1) region->history = take(arena, history_size(size));
  if (storage) *storage = fields;
  if (region->history) start_history(region->history, size);
}

static void lay_out_wave(const Launch *launch, Arena *arena, Wave *w) {
  w->registers = take(arena, launch->registers_size);
  w->waiting = take(arena, launch->blocks * sizeof(Lanes)), w->entered = take(arena, launch->blocks * sizeof(Lanes));
  w->is_tainted = take(arena, launch->registers_size / SMALLEST_REGISTER);
  w->taints = take(arena, 2 * launch->registers_size);
  if (!arena->start) return;
  memcpy(w->registers, launch->constants, launch->constants_size);
  const u64 *block = launch->uniforms + 6;
  u32 *ids = (u32 *)w->registers + FIRST_THREAD_ID * w->size;
  for (size_t lane = 0; lane < w->size; lane++) {
    u32 thread = thread_of(w, lane);
    w->live |= (Lanes)(thread < launch->threads) << lane;
    for (int axis = 0; axis < 3; thread /= block[axis++]) ids[axis * w->size + lane] = thread % block[axis];
  }
}

static Group *lay_out(Launch *launch, Arena *arena) {
  Group *group = take(arena, sizeof *group);
  Region *regions = take(arena, launch->region_count * sizeof *regions);
  Wave *waves = take(arena, launch->waves * sizeof *waves);
  for (int n = 0; n < launch->region_count; n++) {
    Region region = launch->regions[n];
    if (region.space != GLOBAL) lay_out_region(launch, arena, &region);
    if (group) regions[n] = region;
  }
  for (int n = 0; n < launch->waves; n++) {
    Wave wave = {.details = launch->details, .group = group, .size = launch->wave_size, .number = n};
    lay_out_wave(launch, arena, &wave);
    if (group) waves[n] = wave;
  }
  if (!group) return NULL;
  group->launch = launch, group->regions = regions, group->waves = waves;
  memcpy(group->uniforms, launch->uniforms, launch->uniform_count * sizeof(u64));
  return group;
}

static void run_wave(Wave *w) {
  for (const Op *op = w->resume; op; op = op->run(w, op))
    if (UNLIKELY(w->has_taint)) follow_taint(w, op);
}

static void run_group(Group *group) {
  const Launch *launch = group->launch;
  Wave *end = group->waves + launch->waves;
  u64 *ids = group->uniforms, *grid = ids + 3, number = group->number;
  for (int axis = 0; axis < 3; number /= grid[axis++]) ids[axis] = number % grid[axis];
  for (const Region *region = group->regions; region < group->regions + launch->region_count; region++) {
    if (region->space == GLOBAL) continue;
    memset(region->storage->data, FILLER, storage_size(launch, region));
    memset(region->storage->states, NEVER_WRITTEN, storage_size(launch, region));
  }
  for (Wave *w = group->waves; w < end; w++)
    w->resume = launch->code, w->waiting[0] = w->live, w->has_taint = w->async_count = w->marks = 0;
  group->steps = group->last_change = 0, group->next_poll = STEPS_BETWEEN_POLLS;
  start_barriers(group);
  if ((group->started = now()) > launch->deadline) raise_fault(group, (Fault){SLOW_CALL});
  do {
    for (Wave *w = group->waves; w < end; w++) run_wave(w);
  } while (pass_barrier(group));
}

// Cancels the workgroups after one that has a fault. Earlier workgroups go on, so the first fault is always found.
static void end_after(Launch *launch, i64 number) {
  for (i64 end = end_of(launch); number < end;)
    if (__atomic_compare_exchange_n(&launch->end_group, &end, number, 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED)) break;
}

// The entry point for each host thread. Executes workgroups until none is left.
void run_groups(Launch *launch, Fault *fault) {
  Arena arena = {0};
  lay_out(launch, &arena);
  size_t size = arena.used;
  arena = (Arena){mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)};
  if (arena.start == MAP_FAILED) {
    fault->kind = NO_MEMORY;
    return;
  }
  Group *group = lay_out(launch, &arena);
  group->fault = fault;
  if (setjmp(group->exit)) {
    end_after(launch, group->number);
  } else {
    while ((group->number = __atomic_fetch_add(&launch->next_group, 1, __ATOMIC_RELAXED)) < end_of(launch))
      run_group(group);
  }
  for (int n = 0; n < launch->waves; n++) free(group->waves[n].async_loads);
  munmap(arena.start, size);
}
