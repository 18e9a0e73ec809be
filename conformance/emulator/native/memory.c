// Loads and stores for all lanes, checked for bounds, unwritten bytes and races. memory.py declares the same structs.
//
// Races are between waves: AMD's lanes are in lockstep on hardware too, and NVIDIA's nearly always. Each byte of shared
// memory has a bit for each wave that read it since the last barrier, one for each that wrote it, and one that says
// whether a write changed it. Writing the value that is already there can change no result, and is no race.

#include "common.h"

enum { OFFSET_BITS = 44, DWORD = 4, MOST_LANES = 64 };
enum { FINE, OUT_OF_BOUNDS, RACE_WITH_WRITE, RACE_WITH_READ };
enum { LOAD, STORE, RECORD_READ, ANNOUNCE_STORE };

#define EACH_BYTE 0x0101010101010101u

typedef struct {
  uint8_t *data;
  uint8_t *unwritten;  // 1 for a byte that was never written or is tainted. NULL if there is none
  int64_t *origin;     // of each tainted byte. NULL if there is none
  // NULL unless waves share it. Each is some planes of `size` bytes, and bit n of a byte is in plane n / 8.
  uint8_t *readers, *writers;
  int64_t size, has_readers, has_writers, has_unrecorded_reads;
} Storage;

typedef struct {
  Storage *storage;
  int64_t size, group_stride, lane_stride;  // a stride is not 0 if each workgroup or each lane has its own copy
  int64_t wraps;                            // offsets have 32 bits
  int64_t has_window, base, limit;          // of an AMD buffer descriptor
  int64_t first_origin;                     // of a read by lane 0 at offset 0; see Origins in storage.py
} Region;

typedef struct {
  Region *regions;
  int64_t region_count, waves, wave_size, sees_races;  // `waves` is of one workgroup
  int64_t read_unwritten, read_shared;                 // set by a load
  int64_t fault, lane, region, offset, length, other_wave;
} State;

// One lane's place in a storage.
typedef struct {
  int64_t lane, wave, region, offset, at;  // `wave` is within the workgroup, and `at` within the storage
} Place;

INLINE uint64_t get(const void *from, size_t size) {
  uint64_t word = 0;
  return memcpy(&word, from, size), word;
}

INLINE void set_bits(uint8_t *at, uint64_t bits, size_t size) {
  bits |= get(at, size);
  memcpy(at, &bits, size);
}

// 0xFF for each byte that is not 0.
INLINE uint64_t nonzero_bytes(uint64_t x) {
  uint64_t low = 0x7F * EACH_BYTE;
  return ((((x & low) + low) | x) >> 7 & EACH_BYTE) * 0xFF;
}

// A bit of the wave, or of "changed", in each byte of a word. It is 0 if that bit is in another plane.
INLINE uint64_t bit_in(int64_t plane, int64_t bit) { return bit >> 3 == plane ? EACH_BYTE << (bit & 7) : 0; }

// Keeps the first race. The access goes on, since an out-of-bounds lane is the fault to report if there is one.
__attribute__((cold, noinline)) static void report_race(State *state, int fault, int64_t lane, int64_t region,
                                                        int64_t offset, int64_t plane, uint64_t waves) {
  if (state->fault) return;
  int bit = __builtin_ctzll(waves);
  state->fault = fault, state->lane = lane, state->region = region;
  state->offset = offset + bit / 8, state->other_wave = plane * 8 + bit % 8;
}

// The functions that end in `word` take up to 8 bytes.

INLINE void load_word(State *state, const Storage *s, int64_t waves, Place p, uint8_t *data, int64_t *origin,
                      size_t size) {
  memcpy(data, s->data + p.at, size);
  if (s->has_writers) {
    uint64_t changed = get(s->writers + (waves >> 3) * s->size + p.at, size) >> (waves & 7) & EACH_BYTE;
    uint64_t own = get(s->writers + (p.wave >> 3) * s->size + p.at, size) >> (p.wave & 7) & EACH_BYTE;
    if (UNLIKELY(changed & ~own)) {
      int64_t byte = __builtin_ctzll(changed & ~own) / 8, plane = 0;
      while (!s->writers[plane * s->size + p.at + byte]) plane++;
      report_race(state, RACE_WITH_WRITE, p.lane, p.region, p.offset + byte, plane,
                  s->writers[plane * s->size + p.at + byte]);
    }
  }
  if (s->unwritten && UNLIKELY(get(s->unwritten + p.at, size))) {
    state->read_unwritten = 1;
    for (size_t n = 0; origin && n < size; n++) {
      int64_t inherited = s->origin ? s->origin[p.at + n] : 0;
      int64_t own = state->regions[p.region].first_origin - (p.lane << 32 | (uint32_t)(p.offset + n));
      origin[n] = !s->unwritten[p.at + n] ? 0 : inherited ? inherited : own;
    }
  }
}

INLINE void store_word(State *state, const Storage *s, int64_t waves, Place p, const uint8_t *data,
                       const int64_t *origin, size_t size) {
  uint64_t tainted = 0;
  for (size_t n = 0; origin && n < size; n++) tainted |= (uint64_t)(origin[n] != 0) << 8 * n;
  if (s->writers) {
    uint64_t changes = nonzero_bytes(get(s->data + p.at, size) ^ get(data, size));
    if (s->unwritten) {  // an unwritten byte changes unless the new one is tainted too
      uint64_t unwritten = get(s->unwritten + p.at, size);
      changes = (changes & ~(unwritten * 0xFF)) | (unwritten & ~tainted) * 0xFF;
    }
    for (int64_t plane = 0; plane <= waves >> 3; plane++) {
      uint64_t own = bit_in(plane, p.wave), changed = bit_in(plane, waves), others = changes & ~(own | changed);
      uint8_t *writers = s->writers + plane * s->size + p.at;
      uint64_t wrote = get(writers, size) & others;
      uint64_t read = s->has_readers ? get(s->readers + plane * s->size + p.at, size) & others : 0;
      if (UNLIKELY(wrote | read))
        report_race(state, wrote ? RACE_WITH_WRITE : RACE_WITH_READ, p.lane, p.region, p.offset, plane,
                    wrote ? wrote : read);
      set_bits(writers, own | (changes & changed), size);
    }
  }
  memcpy(s->data + p.at, data, size);
  if (s->unwritten) memcpy(s->unwritten + p.at, &tainted, size);
  if (origin) memcpy(s->origin + p.at, origin, size * sizeof *origin);
}

INLINE void announce_word(State *state, const Storage *s, int64_t waves, Place p, const uint8_t *data, size_t size) {
  uint64_t changes = nonzero_bytes(get(s->data + p.at, size) ^ get(data, size));
  for (int64_t plane = 0; s->readers && s->has_readers && plane <= waves >> 3; plane++) {
    uint64_t read = get(s->readers + plane * s->size + p.at, size) & changes & ~bit_in(plane, p.wave);
    if (UNLIKELY(read)) report_race(state, RACE_WITH_READ, p.lane, p.region, p.offset, plane, read);
  }
  if (s->unwritten) set_bits(s->unwritten + p.at, changes & EACH_BYTE, size);
  for (size_t n = 0; s->origin && n < size; n++)
    if (changes >> 8 * n & 1) s->origin[p.at + n] = 0;
}

INLINE void access_word(int kind, State *state, const Storage *s, int64_t waves, Place p, size_t skip, uint8_t *data,
                        int64_t *origin, size_t size) {
  p.offset += skip, p.at += skip, origin = origin ? origin + skip : NULL;
  if (kind == LOAD) load_word(state, s, waves, p, data + skip, origin, size);
  else if (kind == STORE) store_word(state, s, waves, p, data + skip, origin, size);
  else if (kind == ANNOUNCE_STORE) announce_word(state, s, waves, p, data + skip, size);
  else if (s->readers) set_bits(s->readers + (p.wave >> 3) * s->size + p.at, EACH_BYTE << (p.wave & 7), size);
}

INLINE void access_bytes(int kind, State *state, const Storage *s, int64_t waves, Place p, uint8_t *data,
                         int64_t *origin, size_t size) {
  size_t done = 0;
  for (; done + 8 <= size; done += 8) access_word(kind, state, s, waves, p, done, data, origin, 8);
  if (size & 4) access_word(kind, state, s, waves, p, done, data, origin, 4), done += 4;
  if (size & 2) access_word(kind, state, s, waves, p, done, data, origin, 2), done += 2;
  if (size & 1) access_word(kind, state, s, waves, p, done, data, origin, 1);
}

// The nearest region, so that a negative offset stays with its own. Region 0 is empty.
INLINE int64_t region_of(const State *state, uint64_t pointer) {
  uint64_t number = (pointer + ((uint64_t)1 << (OFFSET_BITS - 1))) >> OFFSET_BITS;
  return number < (uint64_t)state->region_count ? number : 0;
}

// Notes that the storage is accessed, and returns it without the race bits if races are not being looked for.
INLINE Storage opened(int kind, State *state, Storage *storage) {
  Storage s = *storage;
  if (!s.writers || !state->sees_races) return s.readers = s.writers = NULL, s.has_writers = 0, s;
  if (kind == LOAD) state->read_shared = storage->has_unrecorded_reads = 1;
  else if (kind == STORE) storage->has_writers = 1;
  else if (kind == RECORD_READ) storage->has_readers = 1;
  return s;
}

// Any one access, with all the rules on bounds. Returns whether it is out of bounds.
static int access_anywhere(int kind, State *state, int64_t lane, uint64_t pointer, uint8_t *data, int64_t *origin,
                           int64_t size) {
  int64_t number = region_of(state, pointer), wave = lane / state->wave_size;
  const Region *region = state->regions + number;
  Storage s = opened(kind, state, region->storage);
  for (int64_t done = 0, length; done < size; done += length) {
    int64_t offset = pointer - ((uint64_t)number << OFFSET_BITS) + done, left = size - done;
    // AMD's hardware checks each dword of a buffer access, and LLVM accesses the rest as a short and a byte.
    length = !region->has_window ? left : left >= DWORD ? DWORD : left >= 2 ? 2 : 1;
    if (region->has_window) {
      if ((uint32_t)offset + length > region->limit) {
        if (kind == LOAD) memset(data + done, 0, length);
        continue;
      }
      offset = (uint32_t)offset + region->base;
    } else if (region->wraps) {
      offset = (int32_t)offset;
    }
    if (offset < 0 || offset > region->size - length) {
      state->fault = OUT_OF_BOUNDS, state->lane = lane, state->region = number;
      state->offset = offset, state->length = length;
      return 1;
    }
    int64_t at = offset + wave / state->waves * region->group_stride + lane * region->lane_stride;
    Place p = {lane, wave % state->waves, number, offset, at};
    access_bytes(kind, state, &s, state->waves, p, data + done, origin ? origin + done : NULL, length);
  }
  return 0;
}

// An instruction's accesses: some columns for each lane, all of one size.
typedef struct {
  Rows pointers, mask, data, origins;
  const uint8_t *active;
  int64_t lanes, step;  // `step` is added to the pointer for each column
} Accesses;

// One wave's accesses of one column. Those that lie wholly in the region of the first take a short cut.
typedef struct {
  int64_t first, wave, group, column;  // `first` is a lane, and `wave` is within the workgroup
  int64_t region, offsets[MOST_LANES];  // each from the region's base, or IDLE or ELSEWHERE
} Wave;
enum { IDLE = -1, ELSEWHERE = -2 };

INLINE void find_offsets(Wave *w, int64_t count, const uint8_t *restrict is_on, const uint8_t *restrict pointers,
                         ptrdiff_t stride, uint64_t zero, uint64_t room) {
  for (int64_t n = 0; n < count; n++) {
    uint64_t offset = get(pointers + n * stride, 8) - zero;
    int64_t found = offset < room ? (int64_t)offset : ELSEWHERE;
    w->offsets[n] = is_on[n] ? found : IDLE;
  }
}

static void locate(const State *state, const Accesses *a, int64_t size, Wave *w) {
  int64_t count = state->wave_size, leader = 0;
  const uint8_t *is_on = a->active + w->first, *pointers = element(a->pointers, w->first, w->column);
  uint8_t masked[MOST_LANES];
  if (a->mask.data) {
    for (int64_t n = 0; n < count; n++) masked[n] = is_on[n] & *element(a->mask, w->first + n, w->column);
    is_on = masked;
  }
  while (leader < count && !is_on[leader]) leader++;
  w->region = leader < count ? region_of(state, get(pointers + leader * a->pointers.row, 8)) : 0;
  const Region *region = state->regions + w->region;
  int64_t bytes = region->size - region->base;
  if (region->has_window && region->limit < bytes) bytes = region->limit;
  // The pointer at the region's base, and how many from there on are in bounds.
  uint64_t zero = ((uint64_t)w->region << OFFSET_BITS) - w->column * a->step;
  uint64_t room = region->base >= 0 && bytes >= size ? bytes - size + 1 : 0;
  if (a->pointers.row == 8) find_offsets(w, count, is_on, pointers, 8, zero, room);
  else find_offsets(w, count, is_on, pointers, a->pointers.row, zero, room);
}

// Returns whether an access is out of bounds.
INLINE int access_lanes(int kind, State *state, const Accesses *a, const Wave *w, Storage s, int64_t waves,
                        int has_origins, size_t size) {
  const Region *region = state->regions + w->region;
  int64_t first = w->first, wave = w->wave, lane_stride = region->lane_stride, row = a->data.row;
  int64_t start = region->base + w->group * region->group_stride + first * lane_stride;
  uint8_t *data = kind == RECORD_READ ? NULL : element(a->data, first, 0) + w->column * size;
  for (int64_t n = 0, count = state->wave_size; n < count; n++, data += row, start += lane_stride) {
    int64_t offset = w->offsets[n];
    int64_t *origin = has_origins ? (int64_t *)element(a->origins, first + n, 0) + w->column * size : NULL;
    if (!UNLIKELY(offset < 0)) {
      Place p = {first + n, wave, w->region, region->base + offset, start + offset};
      access_bytes(kind, state, &s, waves, p, data, origin, size);
    } else if (offset == IDLE) {
      if (kind == LOAD) memset(data, 0, size);
    } else {
      uint64_t pointer = get(element(a->pointers, first + n, w->column), 8) + w->column * a->step;
      if (access_anywhere(kind, state, first + n, pointer, data, origin, size)) return 1;
    }
  }
  return 0;
}

// The branches call the same function. Each is compiled apart, without the tests that its condition settles.
INLINE int access_wave(int kind, State *state, const Accesses *a, const Wave *w, int64_t size) {
  Storage s = opened(kind, state, state->regions[w->region].storage);
  int64_t waves = state->waves;
#define ACCESS(bytes) return access_lanes(kind, state, a, w, s, waves, 0, bytes)
  if (a->origins.data) {
    return access_lanes(kind, state, a, w, s, waves, 1, size);
  } else if (kind == LOAD && !s.has_writers) {
    FOR_SIZE(size, ACCESS)
  } else if (kind == STORE && waves >> 3 == 0 && w->wave >> 3 == 0) {
    FOR_SIZE(size, ACCESS)
  } else if (kind != ANNOUNCE_STORE) {
    FOR_SIZE(size, ACCESS)
  }
  ACCESS(size);
}

// `mask` and `origins` may be empty. With one column of pointers, further columns follow it in memory.
INLINE void run(int kind, State *state, const Array *pointers, const Array *active, const Array *mask,
                ptrdiff_t columns, ptrdiff_t size, Rows data, Rows origins) {
  Accesses a = {rows_of(pointers), rows_of(mask), data, origins, active->data, active->shape[0],
                pointers->shape[1] == 1 ? size : 0};
  state->fault = state->read_unwritten = state->read_shared = 0;
  Wave w = {0};
  for (; w.first < a.lanes; w.first += state->wave_size) {
    for (w.column = 0; w.column < columns; w.column++) {
      locate(state, &a, size, &w);
      if (access_wave(kind, state, &a, &w, size)) return;
    }
    if (++w.wave == state->waves) w.wave = 0, w.group++;
  }
}

void load(State *state, const Array *pointers, const Array *active, const Array *mask, ptrdiff_t columns,
          ptrdiff_t size, Array *data, Array *origins) {
  run(LOAD, state, pointers, active, mask, columns, size, rows_of(data), rows_of(origins));
}

void store(State *state, const Array *pointers, const Array *active, const Array *mask, ptrdiff_t columns,
           ptrdiff_t size, const Array *data, const Array *origins) {
  run(STORE, state, pointers, active, mask, columns, size, rows_of(data), rows_of(origins));
}

// The start of an asynchronous store. It races with earlier reads, and leaves the bytes that will change unwritten.
void announce_store(State *state, const Array *pointers, const Array *active, const Array *mask, ptrdiff_t columns,
                    ptrdiff_t size, const Array *data) {
  run(ANNOUNCE_STORE, state, pointers, active, mask, columns, size, rows_of(data), (Rows){0});
}

// Sets the readers' bits for an earlier load.
void record_reads(State *state, const Array *pointers, const Array *active, const Array *mask, ptrdiff_t columns,
                  ptrdiff_t size) {
  run(RECORD_READ, state, pointers, active, mask, columns, size, (Rows){0}, (Rows){0});
}

// Sets the flag of each region that an active lane points into.
void find_regions(const State *state, const Array *pointers, const Array *active, Array *flags) {
  Rows rows = rows_of(pointers);
  for (ptrdiff_t lane = 0, lanes = active->shape[0], columns = pointers->shape[1]; lane < lanes; lane++)
    for (ptrdiff_t column = 0; active->data[lane] && column < columns; column++)
      flags->data[region_of(state, get(element(rows, lane, column), 8))] = 1;
}
