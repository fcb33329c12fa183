// What editors, browsers and chat programs do to a YAML file.
#ifndef TT_RULES_YAML_SLIPS_H
#define TT_RULES_YAML_SLIPS_H

#include "base/arena.h"

// If no-break spaces stand where YAML needs plain ones, the text with plain ones throughout.
// Otherwise `content` itself.
Str with_plain_spaces(Arena *arena, Str content);

// What is wrong where libyaml stopped, if we can say it more plainly. Or NULL.
const char *slip_at(Str content, size_t line_index, size_t column);

#endif
