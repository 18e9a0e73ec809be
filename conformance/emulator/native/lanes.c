// Primitives that choose the active lanes, and that move values between lanes.
//
// The blocks are ordered so that every branch leads forward, except one to the header of a loop. Lanes that branch to a
// block wait there, so divergent lanes reconverge as early as they can. In a jump, y is the distance to the target and
// x is the jump's own block.

#include "engine.h"

INLINE const Op *take_jump(Wave *w, const Op *op) {
  if (UNLIKELY(w->group->steps > w->group->next_poll)) poll_limits(w->group, op->x);
  return op + op->y;
}

// Starts block x, which has d ops, or jumps if no lane waits there.
PRIMITIVE(enter) {
  Lanes lanes = w->waiting[op->x];
  if (!lanes) return take_jump(w, op);
  w->active = w->entered[op->x] = lanes, w->waiting[op->x] = w->rest = 0;
  w->group->steps += op->d;
  if (w->has_taint) EACH_OF(lanes, i) if (w->branch_taint_ends[i] == op->x) w->branch_taints[i] = 0;
  return op + 1;
}

PRIMITIVE(jump) { return take_jump(w, op); }

// Keeps only the lanes where a holds active, until the next `go`. All paths from here join at block x.
PRIMITIVE(branch) {
  if (w->has_taint) {
    const u64 *taints = taints_of(w, op->a);
    EACH_OF(w->active, i)
      if (taints[i] && !w->branch_taints[i])
        w->branch_taints[i] = if_any_byte(taints[i]), w->branch_taint_ends[i] = op->x;
  }
  Lanes taken = lanes_where(w, reg(w, op->a));
  w->rest = w->active & ~taken, w->active &= taken;
  return op + 1;
}

// The active lanes leave for block x.
PRIMITIVE(go) {
  w->waiting[op->x] |= w->active;
  w->active = w->rest, w->rest = 0;
  return op + 1;
}

PRIMITIVE(end_wave) { return w->resume = NULL; }

// A loop within one instruction. Each lane repeats for as long as a holds, and then all lanes go on together.
PRIMITIVE(start_repeat) { return w->before_repeat = w->active, op + 1; }

PRIMITIVE(repeat_while) {
  w->group->steps -= op->y;
  if ((w->active &= lanes_where(w, reg(w, op->a)))) return take_jump(w, op);
  return w->active = w->before_repeat, op + 1;
}

PRIMITIVE(reach_unreachable) {
  raise_fault(w->group, (Fault){UNREACHABLE, .thread = thread_of(w, __builtin_ctzll(w->active)), .subject = op->x});
}

// An llvm.assume of a, in block x.
PRIMITIVE(assume) {
  EACH_OF(w->active & ~lanes_where(w, reg(w, op->a)), lane)
    if (!w->has_taint || !taints_of(w, op->a)[lane])
      raise_fault(w->group, (Fault){FALSE_ASSUMPTION, .thread = thread_of(w, lane), .subject = op->x});
  return op + 1;
}

// Raises a fault for requirement x, unless a holds in every active lane.
PRIMITIVE(require) {
  if (w->active & ~lanes_where(w, reg(w, op->a))) raise_fault(w->group, (Fault){UNMET_REQUIREMENT, .subject = op->x});
  return op + 1;
}

static void assign_taints(Wave *w, const Op *op) {
  const u64 *new = taints_of(w, op->a), *old = taints_of(w, op->b);
  u64 taints[MAX_LANES];
  for (size_t i = 0; i < w->size; i++)
    taints[i] = w->active >> i & 1 ? w->branch_taints[i] ? w->branch_taints[i] : new[i] : old[i];
  set_taints(w, op->b, taints, w->size);
}

static void shuffle_taints(Wave *w, const Op *op, Lanes readable) {
  const u64 *values = taints_of(w, op->a), *of_sources = taints_of(w, op->b), *fallbacks = taints_of(w, op->c);
  const u32 *sources = reg(w, op->b);
  u64 taints[MAX_LANES];
  for (size_t i = 0; i < w->size; i++) {
    u64 moved = sources[i] < w->size && readable >> sources[i] & 1 ? values[sources[i]] : fallbacks[i];
    taints[i] = of_sources[i] ? if_any_byte(of_sources[i]) : moved;
  }
  set_taints(w, op->d, taints, w->size);
}

// `uniform` gives every lane the launch's uniform number x.
// `assign` copies a to the variable b, in the active lanes only.
// `shuffle` gives each lane the a of lane b, or its own c if lane b is inactive. If y is set, the lanes that last ran
// block x can be read as well.
#define MOVES(N)                                                                            \
  PRIMITIVE(uniform_##N) {                                                                  \
    u##N *to = reg(w, op->d), value = w->group->uniforms[op->x];                            \
    EACH_LANE(i) to[i] = value;                                                             \
    return op + 1;                                                                          \
  }                                                                                         \
  PRIMITIVE(assign_##N) {                                                                   \
    u##N *to = reg(w, op->b), *from = reg(w, op->a);                                        \
    if (w->active == w->live) EACH_LANE(i) to[i] = from[i];                                 \
    else EACH_OF(w->active, i) to[i] = from[i];                                             \
    if (w->has_taint && w->active) assign_taints(w, op);                                    \
    return op + 1;                                                                          \
  }                                                                                         \
  PRIMITIVE(shuffle_##N) {                                                                  \
    u##N *to = reg(w, op->d), *values = reg(w, op->a), *fallbacks = reg(w, op->c);          \
    const u32 *sources = reg(w, op->b);                                                     \
    Lanes readable = w->active | (op->y ? w->entered[op->x] : 0);                           \
    for (size_t i = 0, size = w->size; i < size; i++)                                       \
      to[i] = sources[i] < size && readable >> sources[i] & 1 ? values[sources[i]] : fallbacks[i]; \
    if (w->has_taint) shuffle_taints(w, op, readable);                                      \
    return op + 1;                                                                          \
  }

MOVES(32)
MOVES(64)

// Every lane gets the mask of the active lanes where a holds.
PRIMITIVE(ballot) {
  u64 *to = reg(w, op->d), votes = w->active & lanes_where(w, reg(w, op->a));
  EACH_LANE(i) to[i] = votes;
  // A lane's result is tainted only by its own vote, since the others' bits are often masked off.
  if (w->has_taint) set_taints(w, op->d, taints_of(w, op->a), w->size);
  return op + 1;
}
