#include "report/post.h"
#include "base/files.h"
#include "base/message.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/publish.h"
#include "cli/stored_run.h"

static bool write_post(Arena *arena, const Run *run, const Options *options, Error *error) {
    const char *folder = options->out != NULL ? options->out : run->folder;
    Run view;
    Gallery gallery = {0};
    bool written = stored_run_select(arena, run, options, &view, error) &&
                   folder_create(folder, error) &&
                   post_write(arena, &view, &options->plot, folder, &gallery, error);
    publish_warnings(&gallery);
    if (written && options->json) {
        json_t *result = json_pack("{so so}", "out", schema_string(folder), "charts",
                                   publish_chart_paths(&gallery, folder));
        publish_add_posts(&gallery, folder, result);
        output_json(result);
    } else if (written) {
        publish_print_posts(&gallery, folder);
    }
    return written;
}

static ExitStatus post(Arena *arena, const Options *options, Error *error) {
    Run run;
    bool written = stored_run_load(options->operands[0], &run, error) &&
                   write_post(arena, &run, options, error);
    run_free(&run);
    return written ? EXIT_FINE : EXIT_ERROR;
}

const Command post_command = {
    .name = "post",
    .operands = "RUN",
    .min_operands = 1,
    .max_operands = 1,
    .summary = MESSAGE("write a recorded run's blog post again"),
    .details = MESSAGE(
        "Measures nothing. Writes post.md and its charts into the run's folder, or into --out. It replaces an earlier post.md, so edit a copy. The post is about your own files; what only you can say is marked TODO, in comments that readers do not see."),
    .examples =
        (const char *const[]){
            "ordo post my-run --lang ko",
            "ordo post my-run --label slow.py=before --label fast.py=after --scale linear", NULL},
    .flags = FLAG_OUT | FLAGS_PLOT | FLAGS_VIEW,
    .run = post,
};
