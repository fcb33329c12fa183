// Finds any of many literals in one pass, by hashing the four bytes at every `stride`-th position.
//
// A literal of at least stride + 3 bytes covers one such position wherever it starts, so it is
// entered under `stride` of its 4-grams, one for each alignment. A hit is then compared in full.
#ifndef TT_PATTERN_LITERAL_SET_H
#define TT_PATTERN_LITERAL_SET_H

#include "pattern/required_literals.h"

enum {
    GRAM_LENGTH = 4,
    AFTER_BITS_SHIFT = 16,
};

#define GRAM_CASE_FOLD UINT32_C(0x20202020)
#define GRAM_MULTIPLIER UINT32_C(0x9e3779b1)

// Small, as a search mostly waits for entries to come from memory.
typedef struct {
    uint64_t probe; // Up to eight folded bytes, far from the gram, which settle most false hits.
    uint32_t literal;
    uint8_t length;
    uint8_t offset;
    uint8_t probe_offset;
} GramEntry;

_Static_assert(MAX_LITERAL_LENGTH <= UINT8_MAX, "an entry holds a literal's length in a byte");

typedef struct {
    const Literal *literals;
    size_t count;
    size_t stride;
    unsigned filter_bits;
    // For each slot, one bit for each low half of a byte that may stand before a gram in it, and
    // above those, one for each that may stand after.
    uint32_t *filter;
    uint32_t *buckets; // Where each slot's entries start.
    uint8_t *offsets;  // The gram chosen for each literal and alignment.
    GramEntry *entries;
} LiteralSet;

typedef struct {
    size_t literal;
    size_t start;
    uint32_t cursor; // Where the search at this position goes on. Start with 0.
} LiteralHit;

// Borrows `literals`.
LiteralSet literal_set_make(Arena *arena, const Literal *literals, size_t count, size_t stride,
                            unsigned filter_bits);

// Enters each literal again, under the grams whose slots have the lowest `frequencies`.
// That changes how often the filter is hit in vain, never what is found.
void literal_set_prefer_rare(LiteralSet *set, const uint16_t *frequencies);

// Starts to load what a search at `gram` will need.
void literal_set_prefetch(const LiteralSet *set, const char *gram);

// The next literal in `text` that is entered under the gram at `position`.
bool literal_set_next_hit(const LiteralSet *set, Str text, size_t position, LiteralHit *hit);

static inline uint32_t gram_at(const char *bytes) {
    uint32_t gram = 0;
    memcpy(&gram, bytes, sizeof(gram));
    return gram | GRAM_CASE_FOLD;
}

static inline uint32_t gram_slot(uint32_t gram, unsigned bits) {
    return (gram * GRAM_MULTIPLIER) >> (32 - bits);
}

// Whether an entered gram may be at `gram`. It reads a byte on either side.
static inline uint32_t passes_filter(const uint32_t *filter, unsigned bits, const char *gram) {
    const uint32_t allowed = filter[gram_slot(gram_at(gram), bits)];
    return allowed >> (gram[-1] & 15) & allowed >> (AFTER_BITS_SHIFT + (gram[GRAM_LENGTH] & 15)) &
           1;
}

#endif
