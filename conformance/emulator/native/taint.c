// Follows values that depend on unwritten memory through a wave's registers. Using such a value is a hazard only once
// it reaches a result. None of this code runs until the wave has read unwritten memory.

#include "engine.h"

// `TaintRule` in builder.py. A CUSTOM primitive sets the taint of its result itself.
enum { CUSTOM, INTEGER, FLOAT, AND, OR, SELECT, FIELD, PACK };

static const u64 clean[64 * MAX_LANES];  // as large as the largest register, which is a factor of a matrix product

void start_tainting(Wave *w) {
  if (w->has_taint) return;
  w->has_taint = 1;
  memset(w->is_tainted, 0, w->group->launch->registers_size / SMALLEST_REGISTER);
  memset(w->branch_taints, 0, sizeof w->branch_taints);
}

const u64 *taints_of(const Wave *w, i64 offset) {
  return w->is_tainted[offset / SMALLEST_REGISTER] ? w->taints + offset / sizeof(u32) : clean;
}

void set_taints(Wave *w, i64 offset, const u64 *taints, size_t count) {
  u64 any = 0, *to = w->taints + offset / sizeof(u32);
  for (size_t i = 0; i < count; i++) any |= to[i] = taints[i];
  w->is_tainted[offset / SMALLEST_REGISTER] = any != 0;
}

// The taint of a value of `size` bytes, in which the bytes of the mask `bytes` are tainted.
u64 taint_with_bytes(u64 taint, unsigned bytes, int size) {
  unsigned every = (1u << size) - 1;
  bytes &= every;
  return bytes ? (taint & ~(u64)EVERY_BYTE) | (bytes == every ? EVERY_BYTE : bytes) : 0;
}

u64 taint_of_field(u64 taint, int shift, int bits) {
  if ((u8)taint == EVERY_BYTE || !taint) return taint;
  return taint_with_bytes(taint, (u8)taint >> shift / 8, (shift % 8 + bits + 7) / 8);
}

static u64 taint_of_pack(u64 low, u64 high, int shift, int bits) {
  if (shift % 8 || bits % 8 || bits > 64) return low && high ? if_any_byte(max_taint(low, high)) : 0;
  return taint_with_bytes(max_taint(low, high), ((u8)low & ((1u << shift / 8) - 1)) | (u8)high << shift / 8, bits / 8);
}

// Whether a lane's operand of `and` or `or` decides the result, whatever the other operand is.
static int decides(const Wave *w, const Op *op, i64 operand, size_t lane) {
  if (op->y > 64) return 0;
  u64 value = op->y > 32 ? ((u64 *)reg(w, operand))[lane] : ((u32 *)reg(w, operand))[lane];
  return value == (op->taint_rule == AND ? 0 : ~(u64)0 >> (64 - op->y));
}

void follow_taint(Wave *w, const Op *op) {
  if (op->taint_rule == CUSTOM) return;
  const u64 *a = taints_of(w, op->a), *b = taints_of(w, op->b), *c = taints_of(w, op->c);
  if (a == clean && b == clean && c == clean) {
    w->is_tainted[op->d / SMALLEST_REGISTER] = 0;
    return;
  }
  u64 d[MAX_LANES];
  const u32 *condition = reg(w, op->a);
  switch (op->taint_rule) {
    case INTEGER:
      // A partly tainted integer may hold several fields, of which only the written ones are used. If the others are
      // used too, the filler makes the result wrong.
      EACH_LANE(i) d[i] = max_taint(if_every_byte(a[i]), max_taint(if_every_byte(b[i]), if_every_byte(c[i])));
      break;
    case FLOAT:
      EACH_LANE(i) d[i] = if_any_byte(max_taint(a[i], max_taint(b[i], c[i])));
      break;
    case AND:
    case OR:
      for (size_t i = 0; i < w->size; i++) {
        int is_settled = (!a[i] && decides(w, op, op->a, i)) || (!b[i] && decides(w, op, op->b, i));
        d[i] = is_settled ? 0 : max_taint(if_every_byte(a[i]), if_every_byte(b[i]));
      }
      break;
    case SELECT:
      EACH_LANE(i) d[i] = a[i] ? if_any_byte(a[i]) : condition[i] ? b[i] : c[i];
      break;
    case FIELD:
      for (size_t i = 0; i < w->size; i++) d[i] = taint_of_field(a[i], op->x, op->y);
      break;
    case PACK:
      for (size_t i = 0; i < w->size; i++) d[i] = taint_of_pack(a[i], b[i], op->x, op->y);
  }
  set_taints(w, op->d, d, w->size);
}

PRIMITIVE(is_tainted) {
  u32 *to = reg(w, op->d);
  const u64 *taints = w->has_taint ? taints_of(w, op->a) : clean;
  EACH_LANE(i) to[i] = if_every_byte(taints[i]) != 0;
  if (w->has_taint) set_taints(w, op->d, clean, w->size);
  return op + 1;
}

// Copies a, which has x bytes in each lane, without its taint.
PRIMITIVE(untainted) {
  memcpy(reg(w, op->d), reg(w, op->a), w->size * op->x);
  if (w->has_taint) set_taints(w, op->d, clean, w->size);
  return op + 1;
}
