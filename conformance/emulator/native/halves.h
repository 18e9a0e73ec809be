// Conversions between float and the formats of 16 bits. Each gives the same bits with and without x86's F16C.

INLINE float float_of(u32 bits) {
  float x;
  return memcpy(&x, &bits, sizeof x), x;
}

INLINE u32 bits_of(float x) {
  u32 bits;
  return memcpy(&bits, &x, sizeof x), bits;
}

// Like x86's conversion, it makes a NaN quiet.
INLINE float float_of_half(u16 half) {
#ifdef __AVX2__
  return _cvtsh_ss(half);
#else
  u32 sign = (u32)(half & 0x8000) << 16, rest = half & 0x7FFF;
  if (rest < 0x400) return float_of(sign | bits_of(rest * 0x1p-24f));
  if (rest < 0x7C00) return float_of(sign | ((rest << 13) + ((127 - 15) << 23)));
  return float_of(sign | 0x7F800000 | rest << 13 | (rest > 0x7C00) << 22);
#endif
}

// Takes the half at bit `shift`, which is 0 or 16, of each of 8 dwords.
INLINE void widen_8_halves(const u32 *from, int shift, float *to) {
#ifdef __AVX2__
  __m256i pick = _mm256_set1_epi64x(0x0D0C090805040100 + (shift ? 0x0202020202020202 : 0));
  __m256i halves = _mm256_permute4x64_epi64(_mm256_shuffle_epi8(_mm256_loadu_si256((const void *)from), pick), 8);
  _mm256_storeu_ps(to, _mm256_cvtph_ps(_mm256_castsi256_si128(halves)));
#else
  for (int n = 0; n < 8; n++) to[n] = float_of_half(from[n] >> shift);
#endif
}

// Rounds to nearest even. Like x86's conversion, it makes a NaN quiet and keeps the upper bits of the NaN's payload.
INLINE u16 half_of_float(float x) {
  u32 sign = bits_of(x) >> 16 & 0x8000, rest = bits_of(x) & 0x7FFFFFFF;
  if (rest > 0x7F800000) return sign | 0x7E00 | (rest >> 13 & 0x3FF);
  if (rest >= bits_of(65520.0f)) return sign | 0x7C00;
  // Floats next to 0.5 are as far apart as subnormal halves, so this sum does the rounding.
  if (rest < bits_of(0x1p-14f)) return sign | (bits_of(float_of(rest) + 0.5f) - bits_of(0.5f));
  return sign | (rest - ((127 - 15) << 23) + 0xFFF + (rest >> 13 & 1)) >> 13;
}

INLINE void narrow_8_floats(const float *from, u32 *to) {
#ifdef __AVX2__
  __m128i halves = _mm256_cvtps_ph(_mm256_loadu_ps(from), _MM_FROUND_TO_NEAREST_INT);
  _mm256_storeu_si256((void *)to, _mm256_cvtepu16_epi32(halves));
#else
  for (int n = 0; n < 8; n++) to[n] = half_of_float(from[n]);
#endif
}

INLINE u32 bfloat_of_float(float x) {
  u32 bits = bits_of(x);
  return x != x ? (bits >> 16 & 0x8000) | 0x7FC0 : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
}
