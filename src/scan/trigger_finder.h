// Judges the pages of a log by the triggers in them.
#ifndef TT_SCAN_TRIGGER_FINDER_H
#define TT_SCAN_TRIGGER_FINDER_H

#include "scan/sieve.h"

typedef struct TriggerFinder TriggerFinder;

typedef struct {
    Wake wake;
    Span lines; // For notices: from the line feed before the first to the one after the last.
    size_t line_feeds;
} PageVerdict;

TriggerFinder *trigger_finder_new(Arena *arena, const Triggers *triggers, Kernels kernels,
                                  Searcher *searcher);

// Gives a verdict for each page. A trigger counts for the page that it starts in.
void trigger_finder_check(TriggerFinder *finder, Pages pages, PageVerdict *verdicts);

#endif
