// D = A x B + C for each wave. Tables from instructions/matrix.py say which lane and register hold each element.
//
// Each element is summed in float64 along K, in order, then added to C and rounded once. The vectors run across the
// columns of B, so their width does not change a result.

#include "common.h"

#if defined(__AVX512F__)
enum { WIDTH = 8 };
#elif defined(__AVX2__)
enum { WIDTH = 4 };
#else
enum { WIDTH = 2 };
#endif
typedef double Vector __attribute__((vector_size(8 * WIDTH), aligned(8), may_alias));

INLINE Vector multiply_add(double a, Vector b, Vector c) {
#if defined(__AVX512F__)
  return _mm512_fmadd_pd(_mm512_set1_pd(a), b, c);
#elif defined(__AVX2__)
  return _mm256_fmadd_pd(_mm256_set1_pd(a), b, c);
#else
  return (Vector){fma(a, b[0], c[0]), fma(a, b[1], c[1])};
#endif
}

enum { HALF, BFLOAT, FLOAT, DOUBLE, INT32, BYTE };  // as in matrix.py
enum { ROWS = 8 };                                  // the most of D that are summed together

// `values` has the value of each byte, for the 8-bit formats.
static void widen(const void *from, ptrdiff_t format, const double *values, double *restrict to, ptrdiff_t count) {
  float floats[count];
  switch (format) {
    case HALF:
      widen_halves(from, floats, count);
      for (ptrdiff_t n = 0; n < count; n++) to[n] = floats[n];
      break;
    case BFLOAT:
      for (ptrdiff_t n = 0; n < count; n++) to[n] = float_of((uint32_t)((const uint16_t *)from)[n] << 16);
      break;
    case FLOAT:
      for (ptrdiff_t n = 0; n < count; n++) to[n] = ((const float *)from)[n];
      break;
    case DOUBLE:
      memcpy(to, from, count * sizeof *to);
      break;
    case BYTE:
      for (ptrdiff_t n = 0; n < count; n++) to[n] = values[((const uint8_t *)from)[n]];
  }
}

// Without the attribute, GCC uses the host's gather instructions, which are slower than this.
__attribute__((noinline, optimize("no-tree-vectorize"))) static void gather(const double *from, const int32_t *places,
                                                                            double *restrict to, ptrdiff_t count) {
  for (ptrdiff_t n = 0; n < count; n += 4) {
    typedef double Pair __attribute__((vector_size(16), aligned(8), may_alias));
    *(Pair *)(to + n) = (Pair){from[places[n]], from[places[n + 1]]};
    *(Pair *)(to + n + 2) = (Pair){from[places[n + 2]], from[places[n + 3]]};
  }
}

// Some rows of the product, by `vectors` vectors of its columns. `a_places` is indexed by row, then along K.
INLINE void tile(const double *a, const int32_t *a_places, const double *b, double *out, ptrdiff_t n, ptrdiff_t k,
                 int rows, int vectors) {
  Vector sums[2 * ROWS];
#pragma GCC unroll 16
  for (int sum = 0; sum < rows * vectors; sum++) sums[sum] = (Vector){0};
  for (ptrdiff_t step = 0; step < k; step++, b += n) {
#pragma GCC unroll 16
    for (int sum = 0; sum < rows * vectors; sum++)
      sums[sum] = multiply_add(a[a_places[sum / vectors * k + step]], ((const Vector *)b)[sum % vectors], sums[sum]);
  }
#pragma GCC unroll 16
  for (int sum = 0; sum < rows * vectors; sum++) ((Vector *)(out + sum / vectors * n))[sum % vectors] = sums[sum];
}

// A tile is `columns` wide, and as high as the host has registers for.
INLINE void dense(const double *a, const int32_t *a_places, const double *b, double *out, ptrdiff_t m, ptrdiff_t n,
                  ptrdiff_t k, int columns) {
  int vectors = columns / WIDTH, rows = WIDTH == 8 ? ROWS : ROWS / vectors;
  for (ptrdiff_t row = 0; row < m; row += rows)
    for (ptrdiff_t column = 0; column < n; column += columns)
      tile(a, a_places + row * k, b + column, out + row * n + column, n, k, rows, vectors);
}

// For blocks of 4 by 4, which are too small for a tile.
static void small(const double *a, const int32_t *a_places, const double *b, double *out, ptrdiff_t m, ptrdiff_t n,
                  ptrdiff_t k) {
  for (ptrdiff_t row = 0; row < m; row++) {
    for (ptrdiff_t column = 0; column < n; column++) {
      double sum = 0;
      for (ptrdiff_t step = 0; step < k; step++) sum = fma(a[a_places[row * k + step]], b[step * n + column], sum);
      out[row * n + column] = sum;
    }
  }
}

// A has two of every four elements along K, and `positions` says which, for each element that it has.
static void sparse(const double *a, const uint8_t *positions, const int32_t *a_places, const double *b, double *out,
                   ptrdiff_t m, ptrdiff_t n, ptrdiff_t k) {
  for (ptrdiff_t first = 0; first < m; first += ROWS) {
    for (ptrdiff_t column = 0; column < n; column += WIDTH) {
      Vector sums[ROWS] = {{0}};
      for (ptrdiff_t step = 0; step < k / 2; step++) {
#pragma GCC unroll 8
        for (int row = 0; row < ROWS; row++) {
          int32_t place = a_places[(first + row) * (k / 2) + step];
          const double *from = b + (step / 2 * 4 + (positions[place] & 3)) * n + column;
          sums[row] = multiply_add(a[place], *(const Vector *)from, sums[row]);
        }
      }
      for (int row = 0; row < ROWS; row++) *(Vector *)(out + (first + row) * n + column) = sums[row];
    }
  }
}

// Which NaN a sum returns depends on the host's instructions, so all NaNs become one.
static void accumulate(const double *products, const void *c, ptrdiff_t format, void *restrict d, ptrdiff_t count) {
  if (format == INT32) {
    for (ptrdiff_t n = 0; n < count; n++) ((uint32_t *)d)[n] = ((const uint32_t *)c)[n] + (int32_t)products[n];
  } else if (format == FLOAT) {
    for (ptrdiff_t n = 0; n < count; n++) {
      float sum = products[n] + ((const float *)c)[n];
      ((float *)d)[n] = sum == sum ? sum : NAN;
    }
  } else {
    for (ptrdiff_t n = 0; n < count; n++) {
      double sum = products[n] + ((const double *)c)[n];
      ((double *)d)[n] = sum == sum ? sum : NAN;
    }
  }
}

// Operands are contiguous, with a row for each wave or one for all. `a_places` is indexed by block, row and K, and
// `b_places` by block, K and column. `d_places` gives for each element of `d` its index by block, row and column.
// `positions` is empty unless A is sparse. Returns 1 if a wave is only partly active.
int multiply(const Array *a, ptrdiff_t a_format, const Array *a_values, const Array *a_places, const Array *positions,
             const Array *b, ptrdiff_t b_format, const Array *b_values, const Array *b_places, const Array *c,
             ptrdiff_t c_format, const Array *d_places, const Array *active, Array *d) {
  ptrdiff_t blocks = a_places->shape[0], m = a_places->shape[1], k = b_places->shape[1], n = b_places->shape[2];
  ptrdiff_t waves = d->shape[0], wave_size = active->shape[0] / waves, count = d->shape[1];
  ptrdiff_t d_size = count * (c_format == DOUBLE ? 8 : 4);
  double space[a->shape[1] + b->shape[1] + blocks * k * n + 2 * count + 8];
  double *a_wide = (double *)(((uintptr_t)space + 63) & -64), *b_wide = a_wide + a->shape[1];
  double *b_rows = b_wide + b->shape[1], *products = b_rows + blocks * k * n, *placed = products + count;
  for (ptrdiff_t wave = 0; wave < waves; wave++) {
    const uint8_t *lanes = active->data + wave * wave_size;
    if (memcmp(lanes, lanes + 1, wave_size - 1)) return 1;
    if (!*lanes) {
      memset(d->data + wave * d_size, 0, d_size);
      continue;
    }
    widen(element(rows_of(a), wave, 0), a_format, (double *)a_values->data, a_wide, a->shape[1]);
    widen(element(rows_of(b), wave, 0), b_format, (double *)b_values->data, b_wide, b->shape[1]);
    gather(b_wide, (int32_t *)b_places->data, b_rows, blocks * k * n);
    for (ptrdiff_t block = 0; block < blocks; block++) {
      const int32_t *places = (int32_t *)a_places->data + block * m * a_places->shape[2];
      const double *rows = b_rows + block * k * n;
      double *out = products + block * m * n;
      if (positions->shape[0]) sparse(a_wide, element(rows_of(positions), wave, 0), places, rows, out, m, n, k);
      else if (m % ROWS) small(a_wide, places, rows, out, m, n, k);
      else if (n == 16 && k == 16) dense(a_wide, places, rows, out, m, 16, 16, 16);  // the commonest, with constants
      else if (n % 16 == 0) dense(a_wide, places, rows, out, m, n, k, 16);
      else dense(a_wide, places, rows, out, m, n, k, 8);
    }
    gather(products, (int32_t *)d_places->data, placed, count);
    accumulate(placed, element(rows_of(c), wave, 0), c_format, d->data + wave * d_size, count);
  }
  return 0;
}
