// Moves elements within and between lanes. Each array has a row for each lane, and `out` is contiguous.

#include "common.h"

enum { LANES_IN_CACHE = 64 };

INLINE void copy_strided(uint8_t *to, ptrdiff_t to_step, const uint8_t *from, ptrdiff_t from_step, ptrdiff_t count,
                         size_t size) {
#pragma GCC unroll 4
  for (ptrdiff_t n = 0; n < count; n++) memcpy(to + n * to_step, from + n * from_step, size);
}

// Each run is four numbers: a source, its first column, the first column in `out`, and a count of columns.
void rearrange(const Array *const *sources, const Array *runs, ptrdiff_t size, Array *out) {
  ptrdiff_t lanes = out->shape[0], width = out->shape[1] * size, count = runs->shape[0];
  for (ptrdiff_t lane = 0; lane < lanes; lane += LANES_IN_CACHE) {
    ptrdiff_t together = lanes - lane < LANES_IN_CACHE ? lanes - lane : LANES_IN_CACHE;
    for (const int32_t *run = (const int32_t *)runs->data, *end = run + 4 * count; run < end; run += 4) {
      Rows from = rows_of(sources[run[0]]);
      ptrdiff_t at_once = from.column == size ? run[3] : 1;
      for (ptrdiff_t n = 0; n < run[3]; n += at_once) {
        uint8_t *to = out->data + lane * width + (run[2] + n) * size;
#define COPY(bytes) copy_strided(to, width, element(from, lane, run[1] + n), from.row, together, bytes)
        FOR_SIZE(at_once * size, COPY)
      }
    }
  }
}

INLINE void choose_sized(Rows condition, Rows yes, Rows no, uint8_t *out, ptrdiff_t lanes, ptrdiff_t columns,
                         size_t size) {
  for (ptrdiff_t column = 0; column < columns; column++) {
    for (ptrdiff_t lane = 0; lane < lanes; lane++) {
      const uint8_t *choices[] = {element(no, lane, column), element(yes, lane, column)};
      memcpy(out + (lane * columns + column) * size, choices[*element(condition, lane, column) != 0], size);
    }
  }
}

void choose(const Array *conditions, const Array *yeses, const Array *noes, ptrdiff_t size, Array *out) {
  Rows condition = rows_of(conditions), yes = rows_of(yeses), no = rows_of(noes);
  ptrdiff_t lanes = out->shape[0], columns = out->shape[1];
  if (!condition.column && yes.column == size && no.column == size) size *= columns, columns = 1;  // whole rows
  for (ptrdiff_t lane = 0; lane < lanes; lane += LANES_IN_CACHE) {
    ptrdiff_t together = lanes - lane < LANES_IN_CACHE ? lanes - lane : LANES_IN_CACHE;
#define CHOOSE(bytes) choose_sized(condition, yes, no, out->data + lane * columns * size, together, columns, bytes)
    FOR_SIZE(size, CHOOSE)
    condition.data += together * condition.row, yes.data += together * yes.row, no.data += together * no.row;
  }
}

INLINE void shuffle_sized(Rows x, Rows sources, const uint8_t *active, Rows kept, Rows missing, ptrdiff_t wave_size,
                          ptrdiff_t lanes, uint8_t *out, size_t size) {
  for (ptrdiff_t first = 0, wave = 0; first < lanes; first += wave_size, wave++) {
    const int32_t *source = (const int32_t *)element(sources, wave, 0);
    for (ptrdiff_t lane = first; lane < first + wave_size; lane++, source++) {
      const uint8_t *from = *source < 0                                      ? element(kept, lane, 0)
                            : *source < wave_size && active[first + *source] ? element(x, first + *source, 0)
                                                                             : element(missing, lane, 0);
      memcpy(out + lane * size, from, size);
    }
  }
}

// `sources` has a row of positions for each wave, or one for all. `size` is that of a row, which is contiguous.
void shuffle(const Array *x, const Array *sources, const Array *active, const Array *kept, const Array *missing,
             ptrdiff_t size, Array *out) {
#define SHUFFLE(bytes)                                                                                          \
  shuffle_sized(rows_of(x), rows_of(sources), active->data, rows_of(kept), rows_of(missing), sources->shape[1], \
                out->shape[0], out->data, bytes)
  FOR_SIZE(size, SHUFFLE)
}
