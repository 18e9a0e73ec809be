// What the C files share: access to numpy arrays, and conversions between float formats.

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#include <immintrin.h>
#endif

#define INLINE static inline __attribute__((always_inline))
#define UNLIKELY(x) __builtin_expect(!!(x), 0)

// The leading fields of a numpy array. They are part of numpy's ABI, and declaring them here saves needing its headers.
typedef struct {
  char python_header[PYTHON_HEADER_SIZE];
  uint8_t *data;
  int dimensions;
  const ptrdiff_t *shape, *strides;
} Array;

// A 2-D array that broadcasts as in numpy: an axis of length 1 has a stride of 0. An empty array has no data.
typedef struct {
  uint8_t *data;
  ptrdiff_t row, column;
} Rows;

INLINE Rows rows_of(const Array *x) {
  return (Rows){x->shape[0] ? x->data : NULL, x->shape[0] > 1 ? x->strides[0] : 0, x->shape[1] > 1 ? x->strides[1] : 0};
}

INLINE uint8_t *element(Rows x, ptrdiff_t row, ptrdiff_t column) { return x.data + row * x.row + column * x.column; }

// Expands CALL once for each common size, so that its memcpy of that many bytes compiles to a move.
#define FOR_SIZE(size, CALL) \
  switch (size) {            \
    case 1: CALL(1); break;  \
    case 2: CALL(2); break;  \
    case 4: CALL(4); break;  \
    case 8: CALL(8); break;  \
    case 16: CALL(16); break;\
    default: CALL(size);     \
  }

INLINE float float_of(uint32_t bits) {
  float x;
  return memcpy(&x, &bits, sizeof x), x;
}

INLINE uint32_t bits_of(float x) {
  uint32_t bits;
  return memcpy(&bits, &x, sizeof x), bits;
}

// Like x86's conversion, it makes a NaN quiet.
INLINE float float_of_half(uint16_t half) {
  uint32_t sign = (uint32_t)(half & 0x8000) << 16, rest = half & 0x7FFF;
  if (rest < 0x400) return float_of(sign | bits_of(rest * 0x1p-24f));
  if (rest < 0x7C00) return float_of(sign | ((rest << 13) + ((127 - 15) << 23)));
  return float_of(sign | 0x7F800000 | rest << 13 | (rest > 0x7C00) << 22);
}

INLINE void widen_halves(const uint16_t *restrict from, float *restrict to, ptrdiff_t count) {
  ptrdiff_t n = 0;
#ifdef __AVX2__
  for (; n + 8 <= count; n += 8) _mm256_storeu_ps(to + n, _mm256_cvtph_ps(_mm_loadu_si128((const void *)(from + n))));
#endif
  for (; n < count; n++) to[n] = float_of_half(from[n]);
}
