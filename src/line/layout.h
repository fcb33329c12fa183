// Damage to a log's line breaks that only shows across many lines.
#ifndef TT_LINE_LAYOUT_H
#define TT_LINE_LAYOUT_H

#include "base/str.h"

typedef struct {
    size_t wrap_width; // The width at which a terminal broke its lines, or 0.
    bool is_double_spaced;
    bool ends_lines_with_returns; // And not with line feeds.
} Layout;

Layout layout_detect(Str head);

// Whether `row` is as wide as the terminal was, and so may go on in the next row.
bool layout_is_full_row(const Layout *layout, Str row);

// Whether `row` goes on from `line`, whose last row was full, rather than starting a new line.
bool layout_continues(Str line, Str row);

#endif
