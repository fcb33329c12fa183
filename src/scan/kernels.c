#include "scan/kernels.h"

#include "pattern/literal_set.h"

// Byte-wide counters let the compiler vectorise the inner loop on any target.
static size_t count_line_feeds_portable(Str text) {
    enum {
        RUN = 240
    };
    size_t total = 0;
    for (; text.length >= RUN; text = str_skip(text, RUN)) {
        uint8_t count = 0;
        for (size_t i = 0; i < RUN; i++) {
            count = (uint8_t)(count + (text.data[i] == '\n'));
        }
        total += count;
    }
    return total + str_count_char(text, '\n');
}

static size_t probe_blocks_portable(const char *bytes, size_t count, const uint32_t *filter,
                                    uint64_t *masks) {
    const size_t line_feeds = count_line_feeds_portable((Str){bytes, count * PROBE_BLOCK});
    for (size_t block = 0; block < count; block++, bytes += PROBE_BLOCK) {
        uint64_t mask = 0;
#pragma GCC unroll 16
        for (size_t gram = 0; gram < PROBE_BLOCK / GRAM_LENGTH; gram++) {
            mask |= (uint64_t)passes_filter(filter, PROBE_FILTER_BITS, bytes + gram * GRAM_LENGTH)
                    << gram;
        }
        masks[block] = mask;
    }
    return line_feeds;
}

Kernels kernels_portable(void) {
    return (Kernels){count_line_feeds_portable, probe_blocks_portable};
}

#ifdef __x86_64__
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

enum {
    VECTOR_GRAMS = sizeof(__m256i) / GRAM_LENGTH
};

AVX2 static __m256i load(const char *bytes) {
    __m256i vector;
    memcpy(&vector, bytes, sizeof(vector));
    return vector;
}

// Each byte of `counts` counts the line feeds at its place, up to 255.
AVX2 static __m256i add_line_feeds(__m256i counts, const char *bytes) {
    return _mm256_sub_epi8(counts, _mm256_cmpeq_epi8(load(bytes), _mm256_set1_epi8('\n')));
}

AVX2 static size_t sum_of(__m256i counts) {
    const __m256i sums = _mm256_sad_epu8(counts, _mm256_setzero_si256());
    uint64_t lanes[4];
    memcpy(lanes, &sums, sizeof(lanes));
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

AVX2 static size_t count_line_feeds_avx2(Str text) {
    enum {
        RUN = 64 * sizeof(__m256i)
    };
    size_t total = 0;
    for (; text.length >= RUN; text = str_skip(text, RUN)) {
        __m256i counts = _mm256_setzero_si256();
#pragma GCC unroll 8
        for (size_t at = 0; at < RUN; at += sizeof(__m256i)) {
            counts = add_line_feeds(counts, text.data + at);
        }
        total += sum_of(counts);
    }
    return total + count_line_feeds_portable(text);
}

// gram_slot for eight grams at once.
AVX2 static __m256i slots_at(const char *bytes) {
    const __m256i grams = _mm256_or_si256(load(bytes), _mm256_set1_epi32((int)GRAM_CASE_FOLD));
    return _mm256_srli_epi32(_mm256_mullo_epi32(grams, _mm256_set1_epi32((int)GRAM_MULTIPLIER)),
                             32 - PROBE_FILTER_BITS);
}

AVX2 static __m256i spread(const uint32_t *filter, uint32_t slot) {
    return _mm256_set1_epi32((int)filter[slot]);
}

// Both halves of the result hold the four entries.
AVX2 static __m256i look_up_four(const uint32_t *filter, const uint32_t *slots) {
    return _mm256_blend_epi32(
        _mm256_blend_epi32(spread(filter, slots[0]), spread(filter, slots[1]), 0x22),
        _mm256_blend_epi32(spread(filter, slots[2]), spread(filter, slots[3]), 0x88), 0xCC);
}

// passes_filter for eight grams at once. Loads and blends measure a fifth faster than a gather.
AVX2 static uint8_t probe_vector(const char *bytes, const uint32_t *filter, const uint32_t *slots) {
    const __m256i low_half = _mm256_set1_epi32(15);
    const __m256i allowed =
        _mm256_blend_epi32(look_up_four(filter, slots), look_up_four(filter, slots + 4), 0xF0);
    // Each shift brings the neighbour's bit to the sign.
    const __m256i before = _mm256_sllv_epi32(_mm256_slli_epi32(allowed, AFTER_BITS_SHIFT),
                                             _mm256_andnot_si256(load(bytes - 1), low_half));
    const __m256i after =
        _mm256_sllv_epi32(allowed, _mm256_andnot_si256(load(bytes + GRAM_LENGTH), low_half));
    return (uint8_t)_mm256_movemask_ps(_mm256_castsi256_ps(_mm256_and_si256(before, after)));
}

AVX2 static size_t probe_blocks_avx2(const char *bytes, size_t count, const uint32_t *filter,
                                     uint64_t *masks) {
    uint32_t slots[MAX_PROBE_BLOCKS * PROBE_BLOCK / GRAM_LENGTH];
    __m256i line_feeds = _mm256_setzero_si256();
#pragma GCC unroll 4
    for (size_t at = 0; at < count * PROBE_BLOCK; at += sizeof(__m256i)) {
        const __m256i vector = slots_at(bytes + at);
        line_feeds = add_line_feeds(line_feeds, bytes + at);
        memcpy(&slots[at / GRAM_LENGTH], &vector, sizeof(vector));
    }
    // x86 stores a word's lowest byte first, so the masks can be written a byte at a time.
    uint8_t *mask_bytes = (uint8_t *)masks;
#pragma GCC unroll 8
    for (size_t vector = 0; vector < count * PROBE_BLOCK / sizeof(__m256i); vector++) {
        mask_bytes[vector] =
            probe_vector(bytes + vector * sizeof(__m256i), filter, &slots[vector * VECTOR_GRAMS]);
    }
    return sum_of(line_feeds);
}

Kernels kernels_best(void) {
    if (__builtin_cpu_supports("avx2")) {
        return (Kernels){count_line_feeds_avx2, probe_blocks_avx2};
    }
    return kernels_portable();
}
#else
Kernels kernels_best(void) {
    return kernels_portable();
}
#endif
