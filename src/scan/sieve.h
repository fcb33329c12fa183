// Finds where the triggers' literals stand in some pages of a log, and adapts to the log as it
// goes.
#ifndef TT_SCAN_SIEVE_H
#define TT_SCAN_SIEVE_H

#include "scan/kernels.h"
#include "scan/triggers.h"

enum {
    PAGE_BYTES = 2048,
    // How far outside its page a trigger's line is followed.
    PAGE_MARGIN = 1024,
    MAX_PAGES = 32,
};

// Consecutive pages, with a margin before the first and after the last.
typedef struct {
    const char *margin;
    size_t count;
} Pages;

typedef struct {
    uint32_t position; // Counted from the start of the margin.
    uint32_t cursor;   // Where the set's search at this position finds its first hit.
} Gram;

typedef struct {
    const LiteralSet *set;
    const Gram *grams; // Those at which the set has a hit, in order.
    size_t count;
    size_t line_feeds[MAX_PAGES];
} Sifted;

typedef struct Sieve Sieve;

Sieve *sieve_new(Arena *arena, const Literals *literals, Kernels kernels);

// Finds every literal that starts in the pages. The result lasts until the next call.
const Sifted *sieve_sift(Sieve *sieve, Pages pages);

#endif
