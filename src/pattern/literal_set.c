#include "pattern/literal_set.h"

enum {
    BUCKET_BITS = 12,
    BUCKET_COUNT = 1 << BUCKET_BITS,
};

static uint32_t neighbour_bits(Str literal, size_t index) {
    return index < literal.length ? 1U << (literal.data[index] & 15) : UINT16_MAX;
}

// Without a sample of the log, spaces and the commonest letters stand for "frequent".
static size_t guessed_frequency(const char *gram) {
    static const uint8_t weights[128] = {
        [' '] = 4, ['e'] = 3, ['t'] = 3, ['o'] = 2, ['r'] = 2, ['i'] = 2, ['n'] = 2, ['a'] = 2,
        ['s'] = 2, ['c'] = 1, ['l'] = 1, ['d'] = 1, ['p'] = 1, ['0'] = 3, ['1'] = 2,
    };
    size_t frequency = 0;
    for (size_t i = 0; i < GRAM_LENGTH; i++) {
        frequency += weights[(unsigned char)gram[i] & 0x7F];
    }
    return frequency;
}

static size_t rarest_offset(const LiteralSet *set, Str text, size_t alignment,
                            const uint16_t *frequencies) {
    size_t best = alignment;
    size_t best_cost = SIZE_MAX;
    for (size_t at = alignment; at + GRAM_LENGTH <= text.length; at += set->stride) {
        size_t cost = guessed_frequency(text.data + at);
        if (frequencies) {
            const uint32_t slot = gram_slot(gram_at(text.data + at), set->filter_bits);
            cost += (size_t)frequencies[slot] * 64;
        }
        // At either end, a gram lacks a neighbour to be told apart by.
        cost = (cost + 1) * (at == 0 ? 4 : 1) * (at + GRAM_LENGTH == text.length ? 4 : 1);
        if (cost < best_cost) {
            best = at;
            best_cost = cost;
        }
    }
    return best;
}

// The eight bytes at `offset` in a literal, or all of a shorter one.
static uint64_t probe_of(const char *literal, size_t length, size_t offset) {
    const size_t second = min_size(offset + GRAM_LENGTH, length - GRAM_LENGTH);
    return (uint64_t)gram_at(literal + second) << 32 | gram_at(literal + offset);
}

static GramEntry entry_for(Str text, size_t literal, size_t offset) {
    const bool is_in_first_half = 2 * offset + GRAM_LENGTH < text.length;
    const size_t probe_offset =
        is_in_first_half ? text.length - min_size(text.length, sizeof(uint64_t)) : 0;
    return (GramEntry){probe_of(text.data, text.length, probe_offset), (uint32_t)literal,
                       (uint8_t)text.length, (uint8_t)offset, (uint8_t)probe_offset};
}

// A counting sort keeps each bucket's entries side by side, which is quicker to walk than a list.
static void enter_all(LiteralSet *set, const uint16_t *frequencies) {
    const size_t total = set->count * set->stride;
    for (size_t i = 0; i < total; i++) {
        const Str text = set->literals[i / set->stride].text;
        const size_t offset = rarest_offset(set, text, i % set->stride, frequencies);
        const uint32_t gram = gram_at(text.data + offset);
        set->offsets[i] = (uint8_t)offset;
        set->buckets[gram_slot(gram, BUCKET_BITS)]++;
        set->filter[gram_slot(gram, set->filter_bits)] |=
            neighbour_bits(text, offset - 1) | neighbour_bits(text, offset + GRAM_LENGTH)
                                                   << AFTER_BITS_SHIFT;
    }
    for (size_t slot = 1; slot <= BUCKET_COUNT; slot++) {
        set->buckets[slot] += set->buckets[slot - 1];
    }
    for (size_t i = 0; i < total; i++) {
        const size_t literal = i / set->stride;
        const Str text = set->literals[literal].text;
        const uint32_t slot = gram_slot(gram_at(text.data + set->offsets[i]), BUCKET_BITS);
        set->entries[--set->buckets[slot]] = entry_for(text, literal, set->offsets[i]);
    }
}

LiteralSet literal_set_make(Arena *arena, const Literal *literals, size_t count, size_t stride,
                            unsigned filter_bits) {
    LiteralSet set = {
        .literals = literals,
        .count = count,
        .stride = stride,
        .filter_bits = filter_bits,
        .filter = ARENA_NEW_ARRAY(arena, uint32_t, (size_t)1 << filter_bits),
        .buckets = ARENA_NEW_ARRAY(arena, uint32_t, BUCKET_COUNT + 1),
        .offsets = ARENA_NEW_ARRAY(arena, uint8_t, count * stride),
        .entries = ARENA_NEW_ARRAY(arena, GramEntry, count * stride),
    };
    enter_all(&set, NULL);
    return set;
}

void literal_set_prefer_rare(LiteralSet *set, const uint16_t *frequencies) {
    memset(set->filter, 0, sizeof(uint32_t) << set->filter_bits);
    memset(set->buckets, 0, sizeof(uint32_t) * (BUCKET_COUNT + 1));
    enter_all(set, frequencies);
}

void literal_set_prefetch(const LiteralSet *set, const char *gram) {
    __builtin_prefetch(&set->entries[set->buckets[gram_slot(gram_at(gram), BUCKET_BITS)]]);
}

bool literal_set_next_hit(const LiteralSet *set, Str text, size_t position, LiteralHit *hit) {
    const uint32_t *bucket = &set->buckets[gram_slot(gram_at(text.data + position), BUCKET_BITS)];
    for (uint32_t next = hit->cursor ? hit->cursor : bucket[0]; next < bucket[1]; next++) {
        const GramEntry *entry = &set->entries[next];
        const size_t start = position - entry->offset;
        if (entry->offset > position || start + entry->length > text.length ||
            probe_of(text.data + start, entry->length, entry->probe_offset) != entry->probe) {
            continue;
        }
        const Literal *literal = &set->literals[entry->literal];
        const Str there = {text.data + start, entry->length};
        if (literal->ignores_case ? str_equal_nocase(there, literal->text)
                                  : str_equal(there, literal->text)) {
            *hit = (LiteralHit){entry->literal, start, next + 1};
            return true;
        }
    }
    return false;
}
