#include "plots/charts.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "plots/layout.h"
#include "plots/render.h"
#include "plots/tools.h"
#include "plots/typeset.h"

#include <string.h>
#include <utf8proc.h>

#define CHART_FOLDER "charts"
#define POST_CHART_FOLDER "post-charts"

typedef struct {
    uint32_t character;
    bool present;
} Glyph;

typedef struct {
    Arena *arena;
    const char *korean; // a family, or NULL
    Glyph *asked;
    size_t asked_count;
} Fonts;

// Latin, Greek, Cyrillic, punctuation and mathematics come with the font that gnuplot installs.
static bool is_common(uint32_t character) {
    return character < 0x530 || (character >= 0x2000 && character < 0x2300);
}

static bool can_draw(Fonts *fonts, uint32_t character) {
    if (is_common(character))
        return true;
    if (typeset_is_hangul(character))
        return fonts->korean != NULL;
    for (size_t i = 0; i < fonts->asked_count; i++)
        if (fonts->asked[i].character == character)
            return fonts->asked[i].present;
    Glyph glyph = {character, tools_have_glyph(fonts->arena, character)};
    *ARENA_PUSH(fonts->arena, fonts->asked, fonts->asked_count) = glyph;
    return glyph.present;
}

// An emoji, say. Leaving one out loses no word.
static bool is_ornament(uint32_t character) {
    char kind = utf8proc_category_string((utf8proc_int32_t)character)[0];
    return kind != 'L' && kind != 'N';
}

static const char *without_lacking_ornaments(Fonts *fonts, const char *script) {
    Buffer kept = {0};
    for (const char *end = script + strlen(script); script < end;) {
        const char *start = script;
        uint32_t character = utf8_next(&script, end);
        if (!is_ornament(character) || can_draw(fonts, character))
            buffer_append(&kept, start, (size_t)(script - start));
    }
    return buffer_finish(&kept, fonts->arena);
}

// Why a PNG or a PDF of the figure would show boxes for letters; NULL where it would not.
static const char *missing_font(Fonts *fonts, const Figure *figure) {
    for (size_t i = 0; i < figure->lettering_count; i++) {
        const char *text = figure->letterings[i].text;
        const char *end = text + strlen(text);
        while (text < end) {
            uint32_t character = utf8_next(&text, end);
            if (is_ornament(character) || can_draw(fonts, character))
                continue;
            if (typeset_is_hangul(character))
                return "no Korean font is installed, so charts with Hangul cannot be drawn as PNG "
                       "or PDF; an SVG uses its reader's fonts. " KOREAN_FONT_ADVICE;
            return arena_printf(fonts->arena,
                                "no installed font has the character U+%04X, so charts with it "
                                "cannot be drawn as PNG or PDF; an SVG uses its reader's fonts. On "
                                "Debian or Ubuntu, the fonts-noto packages have nearly all",
                                character);
        }
    }
    return NULL;
}

static void warn_once(Arena *arena, Gallery *gallery, const char *warning) {
    for (size_t i = 0; i < gallery->warning_count; i++)
        if (strcmp(gallery->warnings[i], warning) == 0)
            return;
    *ARENA_PUSH(arena, gallery->warnings, gallery->warning_count) = warning;
}

static Drawing narrow_form(const Figures *narrow, const Figure *figure, bool has_typeface) {
    for (size_t i = 0; narrow != NULL && i < narrow->count; i++)
        if (strcmp(narrow->items[i]->name, figure->name) == 0)
            return (Drawing){figure->name, render_script(narrow->items[i], has_typeface),
                             .formats = FORMAT_SVG};
    return (Drawing){0};
}

static bool draw_each(const Figures *figures, const Figures *narrow, const char *folder,
                      const char *inner, Gallery *gallery, Error *error) {
    Arena *arena = figures->writer->arena;
    Fonts fonts = {.arena = arena, .korean = tools_korean_font(arena)};
    bool has_typeface = fonts.korean != NULL && strcmp(fonts.korean, CHART_TYPEFACE) == 0;
    Drawing *drawings = arena_alloc(arena, figures->count, sizeof *drawings);
    Drawing *narrow_drawings = arena_alloc(arena, figures->count, sizeof *narrow_drawings);
    const char *undrawn = NULL;
    for (size_t i = 0; i < figures->count; i++) {
        const Figure *figure = figures->items[i];
        const char *lack = missing_font(&fonts, figure);
        unsigned formats = figures->options->formats & (lack != NULL ? FORMAT_SVG : ~0U);
        if (formats == 0) {
            undrawn = lack;
            continue;
        }
        if (formats != figures->options->formats)
            warn_once(arena, gallery, lack);
        drawings[i] = (Drawing){arena_printf(arena, "%s/%s", inner, figure->name),
                                render_script(figure, has_typeface), .formats = formats};
        drawings[i].glyph_script = without_lacking_ornaments(&fonts, drawings[i].script);
        narrow_drawings[i] = narrow_form(narrow, figure, has_typeface);
    }
    Error ignored;
    bool are_drawn = render_all(drawings, figures->count, error);
    if (are_drawn)
        render_all(narrow_drawings, figures->count, &ignored);
    bool are_saved = true;
    for (size_t i = 0; i < figures->count; i++) {
        const Figure *figure = figures->items[i];
        if (are_saved && drawing_is_whole(&drawings[i]) &&
            (are_saved = drawing_save(arena, &drawings[i], folder, error)))
            *ARENA_PUSH(arena, gallery->charts, gallery->count) = (Chart){
                figure->problem->name, drawings[i].stem,    figure->title,
                figure->alt_text,      drawings[i].formats, drawing_svg(arena, &narrow_drawings[i]),
                figure->kind};
        drawing_free(&drawings[i]);
        drawing_free(&narrow_drawings[i]);
    }
    return are_drawn && are_saved && (undrawn == NULL || FAIL(error, ERROR_MACHINE, "%s", undrawn));
}

// `narrow` may be NULL.
static bool draw_figures(const Figures *figures, const Figures *narrow, const char *folder,
                         const char *inner, Gallery *gallery, Error *error) {
    *gallery = (Gallery){.lang = figures->options->lang};
    static bool has_gnuplot; // asking takes half as long as a chart
    if (figures->count == 0)
        return true;
    const char *version = NULL;
    has_gnuplot = has_gnuplot || tools_gnuplot_version(figures->writer->arena, &version, error);
    return has_gnuplot && draw_each(figures, narrow, folder, inner, gallery, error);
}

bool charts_draw(Arena *arena, const Run *run, const PlotOptions *options, const char *folder,
                 Gallery *gallery, Error *error) {
    PlotOptions for_phone = *options;
    for_phone.is_narrow = true;
    for_phone.aspect = 0;
    Figures figures = figures_of_run(arena, run, options);
    Figures narrow = figures_of_run(arena, run, &for_phone);
    bool drawn = draw_figures(&figures, &narrow, folder, CHART_FOLDER, gallery, error);
    figures_free(&figures);
    figures_free(&narrow);
    return drawn;
}

bool charts_draw_for_post(Arena *arena, const Run *run, const PlotOptions *options,
                          const char *folder, Gallery *gallery, Error *error) {
    PlotOptions for_post = *options;
    for_post.is_for_post = true;
    Figures figures = figures_of_run(arena, run, &for_post);
    bool drawn = draw_figures(&figures, NULL, folder, POST_CHART_FOLDER, gallery, error);
    figures_free(&figures);
    return drawn;
}

bool charts_draw_comparison(Arena *arena, const RunComparison *comparison,
                            const PlotOptions *options, const char *folder, Gallery *gallery,
                            Error *error) {
    Figures figures = figures_of_comparison(arena, comparison, options);
    bool drawn = draw_figures(&figures, NULL, folder, CHART_FOLDER, gallery, error);
    figures_free(&figures);
    return drawn;
}
