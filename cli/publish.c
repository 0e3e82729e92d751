#include "cli/publish.h"

#include "base/memory.h"
#include "base/shell_quote.h"
#include "cli/output.h"
#include "report/post.h"
#include "report/report.h"

void publish_warnings(const Gallery *gallery) {
    for (size_t i = 0; i < gallery->warning_count; i++)
        output_warning("%s", gallery->warnings[i]);
}

static const char *retry_command(Arena *arena, const Run *run, const PlotOptions *options) {
    Buffer command = {0};
    buffer_printf(&command, "ordo plot %s", shell_quote(arena, run->folder));
    buffer_add(&command, options->lang == LANG_KO ? " --lang ko" : "");
    buffer_add(&command, options->theme == THEME_DARK ? " --theme dark" : "");
    return buffer_finish(&command, arena);
}

bool publish_reports(Arena *arena, const Run *run, const PlotOptions *options, const char *folder,
                     Gallery *gallery, Error *error) {

    bool drawn = charts_draw(arena, run, options, folder, gallery, error);
    publish_warnings(gallery);
    Error later;
    bool written = report_write(run, gallery, options, folder, drawn ? error : &later);
    if (drawn && written)
        return true;
    error_set(error, error->kind, "%s\nThe measurements are kept. To draw them later: %s",
              error->message, retry_command(arena, run, options));
    return false;
}

bool publish_run(Arena *arena, const Run *run, const PlotOptions *options, const char *folder,
                 Gallery *gallery, Error *error) {
    bool published = publish_reports(arena, run, options, folder, gallery, error);
    Gallery own = {0};
    Error later;
    gallery->has_post = true;
    published =
        post_write(arena, run, options, folder, &own, published ? error : &later) && published;
    gallery->posts = own.posts;
    gallery->post_count = own.post_count;
    return published;
}

void publish_print_posts(const Gallery *gallery, const char *folder) {
    for (size_t i = 0; i < gallery->post_count; i++)
        output_printf("%s: %s/%s\n", translated_to(gallery->lang, "Post"), folder,
                      gallery->posts[i]);
}

void publish_add_posts(const Gallery *gallery, const char *folder, json_t *object) {
    Arena arena = {0};
    json_t *posts = json_array();
    for (size_t i = 0; i < gallery->post_count; i++)
        json_array_append_new(
            posts, schema_string(arena_printf(&arena, "%s/%s", folder, gallery->posts[i])));
    json_object_set_new(object, "post",
                        schema_string(arena_printf(&arena, "%s/" POST_FILE_NAME, folder)));
    json_object_set_new(object, "posts", posts);
    arena_free(&arena);
}

json_t *publish_chart_paths(const Gallery *gallery, const char *folder) {
    static const struct {
        Format format;
        const char *extension;
    } formats[] = {{FORMAT_PNG, "png"}, {FORMAT_SVG, "svg"}, {FORMAT_PDF, "pdf"}};
    Arena arena = {0};
    json_t *paths = json_array();
    for (const Chart *chart = gallery->charts;
         chart != NULL && chart < gallery->charts + gallery->count; chart++)
        for (size_t i = 0; i < COUNT_OF(formats); i++)
            if (chart->formats & formats[i].format)
                json_array_append_new(
                    paths, schema_string(arena_printf(&arena, "%s/%s.%s", folder, chart->stem,
                                                      formats[i].extension)));
    arena_free(&arena);
    return paths;
}

void publish_print_paths(const Gallery *gallery, const char *folder) {
    if (gallery->count > 0)
        output_printf("%s: %s/charts (%zu)\n", translated_to(gallery->lang, "Charts"), folder,
                      gallery->count);
    publish_print_posts(gallery, folder);
    output_printf("%s: %s/report.html\n", translated_to(gallery->lang, "Report"), folder);
}

void publish_add_json(const Gallery *gallery, const char *folder, json_t *object) {
    Arena arena = {0};
    json_object_set_new(object, "out", schema_string(folder));
    json_object_set_new(object, "charts", publish_chart_paths(gallery, folder));
    if (gallery->has_post)
        publish_add_posts(gallery, folder, object);
    json_object_set_new(object, "report",
                        schema_string(arena_printf(&arena, "%s/report.html", folder)));
    arena_free(&arena);
}
