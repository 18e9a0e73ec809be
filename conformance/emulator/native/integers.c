// Primitives on integers of y bits. A register has 32, 64 or 128 bits for each lane, and its unused bits are zeros.

#include "engine.h"

#define WRAPPED(N, value) ((u##N)(value) & (u##N)-1 >> (N - y))
#define SIGNED(N, value, bits) ((i##N)((value) << (N - (int)(bits))) >> (N - (int)(bits)))
#define S(N, value) SIGNED(N, value, y)

#define BINARY(name, N, value) LANEWISE(name##_##N, u##N, u##N, u##N, u32, value)
#define TEST(name, N, value) LANEWISE(name##_##N, u32, u##N, u##N, u32, value)

// Dividing by 0 gives what dividing by 1 does. A quotient of doubles is exact here, and has a vector instruction.
INLINE u32 quotient_32(u32 a, u32 b) { return (double)a / (b ? b : 1); }
INLINE u64 quotient_64(u64 a, u64 b) { return a / (b ? b : 1); }
INLINE u128 quotient_128(u128 a, u128 b) { return a / (b ? b : 1); }

INLINE int ones(u128 a) { return __builtin_popcountll(a) + __builtin_popcountll(a >> 64); }
INLINE int length(u128 a) { return a >> 64 ? 128 - __builtin_clzll(a >> 64) : a ? 64 - __builtin_clzll(a) : 0; }

// A shift by y or more bits shifts every bit out.
#define ARITHMETIC(N)                                            \
  BINARY(add, N, WRAPPED(N, a + b))                              \
  BINARY(sub, N, WRAPPED(N, a - b))                              \
  BINARY(mul, N, WRAPPED(N, a * b))                              \
  BINARY(udiv, N, quotient_##N(a, b))                            \
  BINARY(and, N, a & b)                                          \
  BINARY(or, N, a | b)                                           \
  BINARY(xor, N, a ^ b)                                          \
  BINARY(shl, N, WRAPPED(N, a << (b & (N - 1))) & -(u##N)(b < y)) \
  BINARY(lshr, N, a >> (b & (N - 1)) & -(u##N)(b < y))           \
  BINARY(ashr, N, WRAPPED(N, S(N, a) >> (b < y ? b : y - 1)))    \
  BINARY(umin, N, a < b ? a : b)                                 \
  BINARY(umax, N, a > b ? a : b)                                 \
  BINARY(smin, N, S(N, a) < S(N, b) ? a : b)                     \
  BINARY(smax, N, S(N, a) > S(N, b) ? a : b)                     \
  BINARY(ctpop, N, ones(a))                                      \
  BINARY(ctlz, N, y - length(a))                                 \
  BINARY(pack, N, a | b << (int)x)                               \
  TEST(eq, N, a == b)                                            \
  TEST(ne, N, a != b)                                            \
  TEST(ult, N, a < b)                                            \
  TEST(ule, N, a <= b)                                           \
  TEST(slt, N, S(N, a) < S(N, b))                                \
  TEST(sle, N, S(N, a) <= S(N, b))                               \
  LANEWISE(select_##N, u##N, u32, u##N, u##N, a ? b : c)

ARITHMETIC(32)
ARITHMETIC(64)
ARITHMETIC(128)

// `field` takes y bits from bit x on. `sext` extends x bits to y.
#define FIELD(FROM, TO) LANEWISE(field_##FROM##_##TO, u##TO, u##FROM, u32, u32, WRAPPED(TO, a >> (int)x))
#define SEXT(FROM, TO) LANEWISE(sext_##FROM##_##TO, u##TO, u##FROM, u32, u32, WRAPPED(TO, (i##TO)SIGNED(FROM, a, x)))

FIELD(32, 32) FIELD(32, 64) FIELD(32, 128)
FIELD(64, 32) FIELD(64, 64) FIELD(64, 128)
FIELD(128, 32) FIELD(128, 64) FIELD(128, 128)
SEXT(32, 32) SEXT(32, 64) SEXT(32, 128) SEXT(64, 64) SEXT(64, 128) SEXT(128, 128)

// x is the address of a table, which has an entry for every index of y bits.
LANEWISE(lookup_32, u32, u32, u32, u32, ((const u32 *)x)[WRAPPED(32, a)])
LANEWISE(lookup_64, u64, u32, u32, u32, ((const u64 *)x)[WRAPPED(32, a)])
