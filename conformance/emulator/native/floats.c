// Primitives on float and double, and conversions. instructions/floats.py builds the narrower formats on them.

#include "engine.h"
#include "halves.h"

typedef float f32;
typedef double f64;

// Which of two NaNs an instruction returns depends on how the C compiler orders its operands. To be the same on every
// host, a sum or a product returns its first NaN, and a fused multiply-add returns the canonical NaN.
#define UNLESS_NAN(a, b) (a != a ? a : b)
INLINE f32 canonical_nan_32(f32 x) { return x == x ? x : NAN; }
INLINE f64 canonical_nan_64(f64 x) { return x == x ? x : NAN; }

enum { IF_LESS = 1, IF_EQUAL = 2, IF_GREATER = 4, IF_UNORDERED = 8 };  // x of `fcmp`
enum { IS_MAX = 1, KEEPS_NAN = 2 };                                    // x of `extreme`

// `extreme` works on the bits. Inverting all but the sign of a negative float orders floats as signed integers, with
// -0 below +0.
#define ARITHMETIC(N, fma, infinity)                                                                      \
  LANEWISE(fadd_##N, f##N, f##N, f##N, u32, a + UNLESS_NAN(a, b))                                         \
  LANEWISE(fmul_##N, f##N, f##N, f##N, u32, a * UNLESS_NAN(a, b))                                         \
  LANEWISE(fsub_##N, f##N, f##N, f##N, u32, a - b)                                                        \
  LANEWISE(fdiv_##N, f##N, f##N, f##N, u32, a / b)                                                        \
  LANEWISE(fma_##N, f##N, f##N, f##N, f##N, canonical_nan_##N(fma(a, b, c)))                              \
  LANEWISE(fcmp_##N, u32, f##N, f##N, u32,                                                                \
           ((a < b ? IF_LESS : a == b ? IF_EQUAL : a > b ? IF_GREATER : IF_UNORDERED) & (int)x) != 0)     \
  INLINE i##N extreme_of_##N(i##N a, i##N b, i##N reversed, i##N keeps_nan) {                             \
    const i##N magnitude = INT##N##_MAX;                                                                  \
    i##N a_is_nan = (a & magnitude) > infinity, b_is_nan = (b & magnitude) > infinity;                    \
    i##N a_rank = a ^ (a < 0 ? magnitude : 0) ^ reversed, b_rank = b ^ (b < 0 ? magnitude : 0) ^ reversed; \
    i##N is_a = (a_is_nan & keeps_nan) | (b_is_nan & ~keeps_nan) | ((a_rank < b_rank) & ~(a_is_nan | b_is_nan)); \
    return is_a ? a : b;                                                                                  \
  }                                                                                                       \
  LANEWISE(extreme_##N, i##N, i##N, i##N, u32, extreme_of_##N(a, b, -(i##N)(x & IS_MAX), x / KEEPS_NAN))

ARITHMETIC(32, fmaf, 0x7F800000)
ARITHMETIC(64, fma, 0x7FF0000000000000)

// A subnormal becomes a zero of its sign.
LANEWISE(flush_32, u32, u32, u32, u32, a & (a & 0x7F800000 ? ~0u : 1u << 31))

// a * b + c, rounded down, up or towards 0 as `direction` is -1, 1 or 0. A product of floats is exact in a double, and
// Knuth's two-sum gives what the sum loses there.
static f32 fma_towards(f64 a, f64 b, f64 c, int direction) {
  f64 product = a * b, total = product + c;
  f64 lost = (product - (total - (total - product))) + (c - (total - product));
  f32 nearest = total;
  f64 excess = (nearest - total) - (lost == lost ? lost : 0);
  int is_beyond = excess * (direction ? -direction : total > 0 ? 1 : -1) > 0;
  return canonical_nan_32(is_beyond ? nextafterf(nearest, direction ? direction * INFINITY : 0) : nearest);
}
LANEWISE(fma_towards_32, f32, f32, f32, f32, fma_towards(a, b, c, x))

// Functions, on double only

#define FUNCTION(name) LANEWISE(name##_64, f64, f64, u32, u32, name(a))
FUNCTION(sqrt) FUNCTION(exp) FUNCTION(exp2) FUNCTION(log) FUNCTION(log2) FUNCTION(log10)
FUNCTION(sin) FUNCTION(cos) FUNCTION(tan) FUNCTION(tanh)
FUNCTION(floor) FUNCTION(ceil) FUNCTION(trunc) FUNCTION(rint) FUNCTION(round)
LANEWISE(pow_64, f64, f64, f64, u32, pow(a, b))
LANEWISE(frem_64, f64, f64, f64, u32, fmod(a, b))
LANEWISE(ldexp_64, f64, f64, i32, u32, ldexp(a, b))

INLINE i32 exponent_of(f64 a) {
  int exponent = 0;
  return isfinite(a) ? (frexp(a, &exponent), exponent) : 0;
}
LANEWISE(fraction_64, f64, f64, u32, u32, frexp(a, &(int){0}))
LANEWISE(exponent_64, i32, f64, u32, u32, exponent_of(a))

// Conversions

#define CONVERSION(name, TO, FROM, value) LANEWISE(name, TO, FROM, u32, u32, value)
CONVERSION(float_to_double, f64, f32, a)
CONVERSION(double_to_float, f32, f64, a)
CONVERSION(bfloat_to_float, u32, u32, a << 16)
CONVERSION(float_to_bfloat, u32, f32, bfloat_of_float(a))
CONVERSION(i32_to_float, f32, i32, a)
CONVERSION(i32_to_double, f64, i32, a)
CONVERSION(i64_to_float, f32, i64, a)
CONVERSION(i64_to_double, f64, i64, a)
CONVERSION(u64_to_float, f32, u64, a)
CONVERSION(u64_to_double, f64, u64, a)

// Rounds to odd: towards zero, with the last bit set if that is inexact. A further rounding then acts as the only one.
CONVERSION(double_to_odd_float, u32, f64, (bits_of(a) - (fabs((f32)a) > fabs(a))) | ((f32)a != a))

PRIMITIVE(half_to_float) {
  for (size_t i = 0; i < w->size; i += 8) widen_8_halves((u32 *)reg(w, op->a) + i, 0, (f32 *)reg(w, op->d) + i);
  return op + 1;
}

PRIMITIVE(float_to_half) {
  for (size_t i = 0; i < w->size; i += 8) narrow_8_floats((f32 *)reg(w, op->a) + i, (u32 *)reg(w, op->d) + i);
  return op + 1;
}

// Truncates to an integer, clamped to the range of that many bits. NaN gives 0.
INLINE u64 saturated(f64 a, int is_signed, int bits) {
  u64 highest = (~(u64)0 >> (64 - bits)) >> is_signed;
  f64 beyond = (f64)highest + 1;
  if (a >= beyond) return highest;
  if (a >= 0) return (u64)a;
  return a != a || !is_signed ? 0 : a <= -beyond ? ~highest : (u64)(i64)a;
}
CONVERSION(double_to_integer, u64, f64, saturated(a, x, y))
