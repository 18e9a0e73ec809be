// D = A x B + C for a wave. Tables from instructions/matrix.py say which lane and register hold each element.
//
// `factor` collects A or B into one register of doubles, which serves every product that uses it. `multiply` sums each
// element along K, in order, then adds it to C and rounds once. The vectors run across the columns of B, so their width
// does not change a result.

#include "engine.h"
#include "halves.h"

#if defined(__AVX512F__)
enum { WIDTH = 8 };
#elif defined(__AVX2__)
enum { WIDTH = 4 };
#else
enum { WIDTH = 2 };
#endif
typedef double Vector __attribute__((vector_size(8 * WIDTH), aligned(8)));

INLINE Vector multiply_add(double a, Vector b, Vector c) {
#if defined(__AVX512F__)
  return _mm512_fmadd_pd(_mm512_set1_pd(a), b, c);
#elif defined(__AVX2__)
  return _mm256_fmadd_pd(_mm256_set1_pd(a), b, c);
#else
  return (Vector){fma(a, b[0], c[0]), fma(a, b[1], c[1])};
#endif
}

enum { HALF, BFLOAT, FLOAT, DOUBLE, INT32 };  // as in matrix.py
enum { MAX_ELEMENTS = 64 * MAX_LANES };

// A place is a source's index times MAX_LANES, plus a lane. With `has_runs`, every RUN places are neighbours.
typedef struct {
  i64 format, count, has_runs;
  const i32 *places;  // the place of each element, by block, K, and row of A or column of B
  struct { i64 at, shift; } sources[];  // a register, and where in it an element of 16 bits starts
} Factor;

typedef struct {
  i64 blocks, m, n, k, is_sparse, format, has_runs, count;
  const i32 *elements;  // for each register of D and each lane, the element's index by block, row and column
  struct { i64 c, d; } sums[];
} Product;

INLINE void widen(const Wave *w, const Factor *f, int format, int run, double *restrict to) {
  const i32 *places = f->places;
  for (i64 n = 0, count = f->count; n < count; n += run) {
    u32 source = (u32)places[n] / MAX_LANES, lane = (u32)places[n] % MAX_LANES, shift = f->sources[source].shift;
    const u32 *words = (u32 *)reg(w, f->sources[source].at) + lane;
    float floats[RUN];
    if (format == DOUBLE) memcpy(to + n, words + lane, run * sizeof *to);
    else if (format == HALF && run == RUN) widen_8_halves(words, shift, floats);
    else if (format == HALF) floats[0] = float_of_half(*words >> shift);
    else for (int i = 0; i < run; i++) floats[i] = float_of(format == BFLOAT ? words[i] >> shift << 16 : words[i]);
    if (format != DOUBLE) for (int i = 0; i < run; i++) to[n + i] = floats[i];
  }
}

static void factor_taints(Wave *w, const Op *op, const Factor *f) {
  u64 taints[MAX_ELEMENTS];
  for (i64 n = 0; n < f->count; n++) {
    i32 source = f->places[n] / MAX_LANES;
    u64 taint = taints_of(w, f->sources[source].at)[f->places[n] % MAX_LANES];
    taints[n] = if_any_byte(f->format <= BFLOAT && taint ? taint_of_field(taint, f->sources[source].shift, 16) : taint);
  }
  set_taints(w, op->d, taints, f->count);
}

PRIMITIVE(factor) {
  const Factor *f = (const Factor *)(w->details + op->x);
#define WIDEN(format) f->has_runs ? widen(w, f, format, RUN, reg(w, op->d)) : widen(w, f, format, 1, reg(w, op->d))
  if (f->format == HALF) WIDEN(HALF);
  else if (f->format == BFLOAT) WIDEN(BFLOAT);
  else if (f->format == FLOAT) WIDEN(FLOAT);
  else WIDEN(DOUBLE);
  if (w->has_taint) factor_taints(w, op, f);
  return op + 1;
}

// Multiplies tile by tile. A tile is 8 columns wide, and WIDTH rows high so that it fills 8 vectors.
INLINE void dense(const double *a, const double *b, double *restrict out, i64 m, i64 n, i64 k) {
  enum { VECTORS = 8 / WIDTH };
  for (i64 row = 0; row < m; row += WIDTH) {
    for (i64 column = 0; column < n; column += 8) {
      Vector sums[8];
#pragma GCC unroll 8
      for (int s = 0; s < 8; s++) sums[s] = (Vector){0};
#pragma GCC unroll 4
      for (i64 step = 0; step < k; step++) {
        const Vector *from = (const Vector *)(b + step * n + column);
#pragma GCC unroll 8
        for (int s = 0; s < 8; s++) sums[s] = multiply_add(a[step * m + row + s / VECTORS], from[s % VECTORS], sums[s]);
      }
#pragma GCC unroll 8
      for (int s = 0; s < 8; s++) ((Vector *)(out + (row + s / VECTORS) * n + column))[s % VECTORS] = sums[s];
    }
  }
}

// For blocks of 4 by 4, which are too small for a tile.
static void small(const double *a, const double *b, double *out, i64 m, i64 n, i64 k) {
  for (i64 row = 0; row < m; row++) {
    for (i64 column = 0; column < n; column++) {
      double sum = 0;
      for (i64 step = 0; step < k; step++) sum = fma(a[step * m + row], b[step * n + column], sum);
      out[row * n + column] = sum;
    }
  }
}

// A holds two of every four elements along K, and `positions` gives the position of each among its four.
static void sparse(const double *a, const double *positions, const double *b, double *out, i64 m, i64 n, i64 k) {
  enum { VECTORS = 16 / WIDTH };
  for (i64 row = 0; row < m; row++) {
    for (i64 column = 0; column < n; column += 16) {
      Vector sums[VECTORS] = {{0}};
      for (i64 step = 0; step < k / 2; step++) {
        i64 dense_step = step / 2 * 4 + ((int)positions[step * m + row] & 3);
        const Vector *from = (const Vector *)(b + dense_step * n + column);
        for (int s = 0; s < VECTORS; s++) sums[s] = multiply_add(a[step * m + row], from[s], sums[s]);
      }
      memcpy(out + row * n + column, sums, sizeof sums);
    }
  }
}

// Which NaN a sum returns depends on the host's instructions, so every NaN is made canonical.
INLINE void accumulate(const Wave *w, const Product *p, const double *products, int format, int run) {
  for (i64 r = 0, count = p->count, size = w->size; r < count; r++) {
    const void *restrict c = reg(w, p->sums[r].c);
    void *restrict d = reg(w, p->sums[r].d);
    const i32 *elements = p->elements + r * size;
    for (i64 lane = 0; lane < size; lane += run) {
      const double *from = products + elements[lane];
#pragma GCC ivdep
#pragma GCC unroll 1
      for (i64 i = 0; i < run; i++) {
        if (format == INT32) {
          ((u32 *)d)[lane + i] = ((const u32 *)c)[lane + i] + (i32)from[i];
        } else if (format == FLOAT) {
          float sum = from[i] + ((const float *)c)[lane + i];
          ((float *)d)[lane + i] = sum == sum ? sum : NAN;
        } else {
          double sum = from[i] + ((const double *)c)[lane + i];
          ((double *)d)[lane + i] = sum == sum ? sum : NAN;
        }
      }
    }
  }
}

// An element of D depends on its row of A and its column of B.
static void product_taints(Wave *w, const Op *op, const Product *p) {
  u64 rows[MAX_LANES] = {0}, columns[MAX_LANES] = {0}, taints[MAX_LANES];
  const u64 *a = taints_of(w, op->a), *b = taints_of(w, op->b), *positions = taints_of(w, op->c);
  for (i64 block = 0; block < p->blocks; block++) {
    u64 *row = rows + block * p->m, *column = columns + block * p->n;
    for (i64 step = 0; step < p->k >> p->is_sparse; step++)
      for (i64 i = 0; i < p->m; i++) row[i] = max_taint(row[i], max_taint(*a++, *positions++));
    for (i64 step = 0; step < p->k; step++)
      for (i64 j = 0; j < p->n; j++) column[j] = max_taint(column[j], *b++);
  }
  for (i64 r = 0; r < p->count; r++) {
    const u64 *c = taints_of(w, p->sums[r].c);
    for (size_t lane = 0; lane < w->size; lane++) {
      u32 element = p->elements[r * w->size + lane], n = p->n, row = element / n, block = row / (u32)p->m;
      taints[lane] = if_any_byte(max_taint(c[lane], max_taint(rows[row], columns[block * n + element % n])));
    }
    set_taints(w, p->sums[r].d, taints, w->size);
  }
}

// a and b are the factors, and c the positions of a sparse A.
PRIMITIVE(multiply) {
  const Product *p = (const Product *)(w->details + op->x);
  _Alignas(64) double products[MAX_ELEMENTS];
  for (i64 block = 0, m = p->m, n = p->n, k = p->k; block < p->blocks; block++) {
    const double *a = (double *)reg(w, op->a) + block * k * m, *b = (double *)reg(w, op->b) + block * k * n;
    double *out = products + block * m * n;
    if (p->is_sparse) sparse(a, reg(w, op->c), b, out, m, n, k);
    else if (m % 8) small(a, b, out, m, n, k);
    else if (m == 16 && n == 16) dense(a, b, out, 16, 16, k);  // the commonest size gets constant strides
    else dense(a, b, out, m, n, k);
  }
#define ACCUMULATE(format) p->has_runs ? accumulate(w, p, products, format, RUN) : accumulate(w, p, products, format, 1)
  if (p->format == FLOAT) ACCUMULATE(FLOAT);
  else if (p->format == INT32) ACCUMULATE(INT32);
  else ACCUMULATE(DOUBLE);
  if (w->has_taint) product_taints(w, op, p);
  return op + 1;
}
