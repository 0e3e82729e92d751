#include "findings/growth_notes.h"

#include "base/units.h"

static void add(const Writer *writer, Lines *notes, const char *note) {
    *ARENA_PUSH(writer->arena, notes->items, notes->count) = note;
}

Lines growth_notes(const Writer *writer, const VerdictRecord *verdict) {
    Lines notes = {0};
    if (verdict->undriven_line > 0)
        add(writer, &notes,
            SAY(writer,
                "The counts did not show how far the loop or call on line {line} can go, so no upper bound is named.",
                "line", units_grouped(verdict->undriven_line).text));
    if (verdict->exponential_runs != NULL)
        add(writer, &notes,
            SAY(writer, "The code at line {line} runs O({runs}) times.", "line",
                units_grouped(verdict->exponential_line).text, "runs", verdict->exponential_runs));
    if (verdict->growth_if_more != NULL)
        add(writer, &notes,
            SAY(writer,
                "That is since an item has only {values} possible values; it would be O({growth}) if there were more.",
                "values", units_grouped(verdict->few_values).text, "growth",
                complexity_text(writer->arena, verdict->growth_if_more)));
    if (verdict->value_line > 0)
        add(writer, &notes,
            SAY(writer,
                "That takes the items' range for a constant: line {line} runs far longer on greater items.",
                "line", units_grouped(verdict->value_line).text));
    if (verdict->value_cap > 0 && verdict->curve_count > 0)
        add(writer, &notes,
            SAY(writer,
                "This is the growth while {axis} is well below {values}. An item has only {values} possible values, which caps the work beyond that.",
                "axis", verdict->curves[0].axis, "values", units_grouped(verdict->value_cap).text));
    if (verdict->growth_past_cap != NULL)
        add(writer, &notes,
            SAY(writer, "Past that cap it is O({growth}).", "growth",
                complexity_text(writer->arena, verdict->growth_past_cap)));
    if (verdict->constants != NULL)
        add(writer, &notes,
            SAY(writer,
                "The range of {sizes} is too short to show a growth, so it counts as a constant.",
                "sizes", verdict->constants));
    return notes;
}
