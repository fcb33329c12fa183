// Plain text for other formats to wrap, with nothing that a terminal or a CI runner would act on.
#ifndef TT_RENDER_PLAIN_H
#define TT_RENDER_PLAIN_H

#include "diagnose/report.h"

// At most `bytes` of `text`, the last three of them "..." if that is not all.
Str clipped(Arena *arena, Str text, size_t bytes);
// `text`, clipped, as one line of valid UTF-8.
Str plain_line(Arena *arena, Str text, size_t bytes);
// What the text format says of one diagnosis, with its lines unwrapped.
Str plain_diagnosis(Arena *arena, const Report *report, const Diagnosis *diagnosis);
// "earlier run"
Str plain_role(Role role);

#endif
