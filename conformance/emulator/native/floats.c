// Elementwise float operations on contiguous arrays of one shape. See floats.py.

#include "common.h"

#define COUNT(x) ((x)->shape[0] * (x)->shape[1])
#define DATA(type, name, array) type *restrict name = (type *)(array)->data

void widen_half(const Array *x, Array *out) { widen_halves((uint16_t *)x->data, (float *)out->data, COUNT(out)); }

// To nearest, ties to even. Like x86's conversion, it makes a NaN quiet and keeps the upper bits of its payload.
INLINE uint16_t half_of_float(float x) {
  uint32_t sign = bits_of(x) >> 16 & 0x8000, rest = bits_of(x) & 0x7FFFFFFF;
  if (rest > 0x7F800000) return sign | 0x7E00 | (rest >> 13 & 0x3FF);
  if (rest >= bits_of(65520.0f)) return sign | 0x7C00;
  // Floats next to 0.5 are as far apart as subnormal halves, so this sum does the rounding.
  if (rest < bits_of(0x1p-14f)) return sign | (bits_of(float_of(rest) + 0.5f) - bits_of(0.5f));
  return sign | (rest - ((127 - 15) << 23) + 0xFFF + (rest >> 13 & 1)) >> 13;
}

void narrow_half(const Array *x, Array *out) {
  DATA(float, from, x);
  DATA(uint16_t, to, out);
  ptrdiff_t n = 0, count = COUNT(out);
#ifdef __AVX2__
  for (; n + 8 <= count; n += 8)
    _mm_storeu_si128((void *)(to + n), _mm256_cvtps_ph(_mm256_loadu_ps(from + n), _MM_FROUND_TO_NEAREST_INT));
#endif
  for (; n < count; n++) to[n] = half_of_float(from[n]);
}

void flush_float(const Array *x, Array *out) {
  DATA(uint32_t, from, x);
  DATA(uint32_t, to, out);
  for (ptrdiff_t n = 0, count = COUNT(out); n < count; n++) to[n] = from[n] & (from[n] & 0x7F800000 ? ~0u : 1u << 31);
}

// Which operand's NaN a fused multiply-add returns depends on the host's instruction, so all NaNs become one.
#define FUSED(type, function)                                                       \
  void fused_##type(const Array *as, const Array *bs, const Array *cs, Array *out) { \
    const type *a = (type *)as->data, *b = (type *)bs->data, *c = (type *)cs->data; \
    DATA(type, to, out);                                                            \
    for (ptrdiff_t n = 0, count = COUNT(out); n < count; n++) {                     \
      type result = function(a[n], b[n], c[n]);                                     \
      to[n] = result == result ? result : NAN;                                      \
    }                                                                               \
  }
FUSED(float, fmaf)
FUSED(double, fma)

// Works on the bits. Inverting all but the sign of negative floats orders them as signed integers, with -0 below +0.
#define EXTREME(bits)                                                                                            \
  void extreme_##bits(const Array *as, const Array *bs, ptrdiff_t infinity, ptrdiff_t is_max, ptrdiff_t keeps_nan, \
                      Array *out) {                                                                              \
    const int##bits##_t *a = (void *)as->data, *b = (void *)bs->data, magnitude = INT##bits##_MAX, inf = infinity; \
    const int##bits##_t reversed = is_max ? -1 : 0, keeps = keeps_nan != 0;                                      \
    DATA(int##bits##_t, to, out);                                                                                \
    for (ptrdiff_t n = 0, count = COUNT(out); n < count; n++) {                                                  \
      int##bits##_t x = a[n], y = b[n], x_nan = (x & magnitude) > inf, y_nan = (y & magnitude) > inf;            \
      int##bits##_t x_rank = x ^ (x < 0 ? magnitude : 0) ^ reversed, y_rank = y ^ (y < 0 ? magnitude : 0) ^ reversed; \
      to[n] = ((x_nan & keeps) | (y_nan & ~keeps) | ((x_rank < y_rank) & ~(x_nan | y_nan))) ? x : y;             \
    }                                                                                                            \
  }
EXTREME(16)
EXTREME(32)
EXTREME(64)
