#include "plots/palette.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

static const Palette PALETTES[] = {
    [THEME_LIGHT] = {"#FFFFFF", "#1F2328", "#434B56", "#E4E7EB", "#B42318", "#0072B2"},
    [THEME_DARK] = {"#16191E", "#ECEFF3", "#BAC2CD", "#2E343C", "#FF8F80", "#6CB8F0"},
};

// Okabe and Ito's six hues for colour-blind readers, then six after Paul Tol's muted scheme.
static const struct {
    const char *on_light;
    const char *text_on_light;
    const char *on_dark;
} HUES[] = {
    {"#D55E00", "#B85100", "#F5803A"}, {"#0072B2", "#0072B2", "#4A96E0"},
    {"#E69F00", "#966700", "#F0C04A"}, {"#CC79A7", "#A84D80", "#E39AC4"},
    {"#56B4E9", "#217BAE", "#97D8FA"}, {"#009E73", "#007F5C", "#2DBE94"},
    {"#332288", "#332288", "#A99BF5"}, {"#222222", "#222222", "#FFFFFF"},
    {"#882255", "#882255", "#E8678F"}, {"#999933", "#73731F", "#C9CC6B"},
    {"#117733", "#117733", "#8FDB8A"}, {"#8C613C", "#8C613C", "#C9A284"},
};

const Palette *palette_of(Theme theme) {
    return &PALETTES[theme];
}

Look palette_look(Theme theme, const TargetRecord *target) {
    if (target->kind == TARGET_FLOOR)
        return (Look){"#8B949E", PALETTES[theme].muted, MARKER_CIRCLE};
    // Twelve hues and five markers: sixty targets before a pair repeats.
    size_t hue = (size_t)target->style % COUNT_OF(HUES);
    Marker marker = (Marker)((size_t)target->style % MARKER_CROSS);
    if (theme == THEME_DARK)
        return (Look){HUES[hue].on_dark, HUES[hue].on_dark, marker};
    return (Look){HUES[hue].on_light, HUES[hue].text_on_light, marker};
}

char *palette_tint(Arena *arena, Theme theme, const char *colour, double share) {
    unsigned long over = strtoul(colour + 1, NULL, 16);
    unsigned long under = strtoul(PALETTES[theme].paper + 1, NULL, 16);
    unsigned long mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double channel =
            share * (double)(over >> shift & 0xFF) + (1 - share) * (double)(under >> shift & 0xFF);
        mixed |= (unsigned long)lround(channel) << shift;
    }
    return arena_printf(arena, "#%06lX", mixed);
}
