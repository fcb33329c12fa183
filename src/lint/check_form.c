#include "lint/checks.h"

#include "lint/noise.h"
#include "lint/pastes.h"
#include "lint/sections.h"
#include "lint/zones.h"

// Right below an HTML tag, Markdown takes a fence for text.
static bool follows_unseen_fence(const Draft *draft, const Block *block) {
    Fence fence;
    for (size_t i = block->first; i > 0 && draft->rows[i - 1].zone == ZONE_HTML; i--) {
        if (read_fence(draft->rows[i - 1].text, &fence)) {
            return true;
        }
    }
    return false;
}

// One log may be broken by a line that reads like prose, so a section's pastes count as one.
static void check_fences(const Draft *draft, LintFindings *findings) {
    for (size_t i = 0; i < draft->blocks.count && has_room_for(findings, LINT_UNFENCED_LOG);) {
        const Block *first = &draft->blocks.items[i++];
        if (!needs_fence(draft, first)) {
            continue;
        }
        size_t section_end = first->end;
        while (section_end < draft->row_count && heading_level(&draft->rows[section_end]) == 0) {
            section_end++;
        }
        size_t count = first->end - first->first;
        for (; i < draft->blocks.count && draft->blocks.items[i].first < section_end; i++) {
            const Block *block = &draft->blocks.items[i];
            count += needs_fence(draft, block) ? block->end - block->first : 0;
        }
        add_remark(findings,
                   follows_unseen_fence(draft, first) ? REMARK_FENCE_IN_HTML : REMARK_UNFENCED,
                   first->first,
                   count == 1 ? STR("this output is")
                              : str_printf(findings->arena, "%zu lines of output are", count));
    }
}

// One paste is often read as several blocks, and its remedy is the same. The worst speaks for all.
static void check_damage(const Draft *draft, LintFindings *findings) {
    static const Remark remarks[] = {
        [DAMAGE_INDENTATION] = REMARK_LOST_INDENTATION,
        [DAMAGE_QUOTES] = REMARK_LOST_QUOTES,
        [DAMAGE_FLATTENED] = REMARK_FLATTENED,
    };
    size_t place = 0;
    Damage worst = DAMAGE_NONE;
    for (size_t i = 0; i < draft->row_count; i++) {
        if (draft->rows[i].is_pasted && draft->rows[i].damage > worst) {
            worst = draft->rows[i].damage;
            place = i;
        }
    }
    if (worst != DAMAGE_NONE) {
        // A program printed it that way, so to copy it again would not help.
        const bool is_escaped =
            worst == DAMAGE_FLATTENED && str_has(draft->rows[place].text, STR(":\\n"));
        add_remark(findings, is_escaped ? REMARK_ESCAPED : remarks[worst], place, STR(""));
    }
}

static void check_controls(const Draft *draft, LintFindings *findings) {
    const size_t row = find_stray_controls(draft);
    if (row != NOT_FOUND) {
        add_remark(findings, REMARK_CONTROLS, row, STR(""));
    }
}

void check_form(const Reading *reading, LintFindings *findings) {
    const Draft *draft = reading->draft;
    check_damage(draft, findings);
    check_controls(draft, findings);
    check_fences(draft, findings);
    // Noise is what hides an error. In a report of anything else, the log may be the very subject.
    const Noise noise = ends_in_error(reading->intent) ? find_noise(draft) : (Noise){0};
    if (noise.count > MAX_NOISE_ROWS) {
        add_remark(findings, REMARK_NOISE, noise.first,
                   str_printf(findings->arena, "%zu", noise.count));
    }
}
