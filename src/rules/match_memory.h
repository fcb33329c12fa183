// The rules that recent exceptions matched. Every rank of a job raises the same one, and a loop
// that catches an error raises it at every step.
#ifndef TT_RULES_MATCH_MEMORY_H
#define TT_RULES_MATCH_MEMORY_H

#include "rules/matcher.h"

enum {
    MEMORY_BITS = 6
};

typedef struct {
    Text key;
    Match match;
} Remembered;

// Make one with `MatchMemory memory = {.key = {.arena = arena}}`.
typedef struct {
    Text key; // Of the subject in hand: all that a rule can see of it.
    Remembered slots[1 << MEMORY_BITS];
} MatchMemory;

// Whether an equal subject's match is known. It must have an exception.
bool match_memory_recall(MatchMemory *memory, const Subject *subject, Match *match);

// Keeps the match for the subject that could not be recalled just now.
void match_memory_keep(MatchMemory *memory, Match match);

#endif
