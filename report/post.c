#include "report/post.h"

#include "base/files.h"
#include "base/regex.h"
#include "findings/selection.h"
#include "findings/story_wins.h"
#include "findings/story_words.h"
#include "report/diff.h"
#include "report/render.h"
#include "report/sections.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Document document;
    Story story;
    const Gallery *gallery;
} Post;

static void add_heading(Post *post, const char *text, const TargetRecord *target) {
    document_add(&post->document, BLOCK_SECTION,
                 SAY(post->story.writer, text, "name", target != NULL ? target->label : ""));
}

static void add_paragraph(Post *post, const char *text) {
    if (text != NULL)
        document_add(&post->document, BLOCK_PARAGRAPH, text);
}

static void add_gap(Post *post, const char *text) {
    document_add(&post->document, BLOCK_GAP, WORDS(post->story.writer, text));
}

static void add_chart(Post *post, ChartKind kind) {
    for (size_t i = 0; i < post->gallery->count; i++) {
        const Chart *chart = &post->gallery->charts[i];
        if (chart->kind == kind && strcmp(chart->problem, post->story.problem->name) == 0)
            document_add(&post->document, BLOCK_FIGURE, NULL)->chart = chart;
    }
}

static size_t line_count(const char *text) {
    size_t count = 0;
    for (; *text != '\0'; text++)
        count += *text == '\n';
    return count;
}

// Ending in one newline. The text has said what the comment that opens a variant does, so that
// stays only where lines are named by their numbers.
static const char *code_of(const Document *document, const TargetRecord *target) {
    const char *code = document_clean(document, target->source, true);
    while (target->kind != TARGET_FILE &&
           run_profile(document->writer.run, target->target) == NULL &&
           strncmp(code, "//", 2) == 0 && strchr(code, '\n') != NULL)
        code = strchr(code, '\n') + 1;
    size_t length = strlen(code);
    while (length > 0 && strchr(" \t\n", code[length - 1]) != NULL)
        length--;
    return arena_printf(document->writer.arena, "%.*s\n", (int)length, code);
}

// `before` is the solution of which it is a change, or NULL.
static void add_code(Post *post, const TargetRecord *target, const TargetRecord *before) {
    Document *document = &post->document;
    const char *code = code_of(document, target);
    const char *diff =
        before != NULL ? diff_of(document->writer.arena, code_of(document, before), code) : NULL;
    if (diff == NULL || line_count(diff) >= line_count(code))
        document_add(document, BLOCK_CODE, code)->language = target->language;
    else if (*diff != '\0') // two functions of one file share their source
        document_add(document, BLOCK_CODE, diff)->language = "diff";
}

static const char *idea_of(const Writer *writer, const TargetRecord *target) {
    if (target->idea.en == NULL)
        return NULL;
    return SAY(writer, "The idea: {idea}.", "idea",
               regex_replace(writer->arena, "[.\\s]+$", "", IN_LANG(writer, target->idea)));
}

static bool has_hot_lines(const Story *story, const TargetRecord *target) {
    const ProfileRecord *profile = run_profile(story->writer->run, target->target);
    return profile != NULL && profile->line_count > 0;
}

static const char *rise_of(const Story *story, const TargetRecord *target) {
    return target == story->explained && story_finds_slow(story, target) ? story_rise(story, target)
                                                                         : NULL;
}

static void add_hot_part(Post *post, const TargetRecord *target) {
    const Story *story = &post->story;
    const ProfileRecord *profile = run_profile(story->writer->run, target->target);
    bool is_slow = story_finds_slow(story, target);
    if (target == story->explained && (is_slow || has_hot_lines(story, target))) {
        add_heading(post, is_slow ? MESSAGE("Why it is slow") : MESSAGE("Where the time goes"),
                    NULL);
        add_paragraph(post, has_hot_lines(story, target) ? NULL : rise_of(story, target));
        add_chart(post, CHART_SOURCE);
    }
    if (target == story->explained || story->is_comparison)
        add_hot_lines(&post->document, profile);
    if (target == story->explained && is_slow && target->idea.en == NULL)
        add_gap(post, MESSAGE("TODO: which work is repeated, and why"));
}

static void add_solution(Post *post, size_t step) {
    const Story *story = &post->story;
    const TargetRecord *target = story->steps.items[step];
    bool is_change = step == 1 && story->steps.count == 2 && !story->is_comparison &&
                     target->kind == TARGET_FILE;
    add_heading(post,
                is_change                                         ? MESSAGE("What changed: {name}")
                : story->steps.count == 1 || story->is_comparison ? MESSAGE("Solution: {name}")
                : step == 0 ? MESSAGE("The first solution: {name}")
                            : MESSAGE("The next solution: {name}"),
                target);
    if (target->idea.en == NULL)
        add_gap(post, is_change ? MESSAGE("TODO: what you changed, and why it works")
                                : MESSAGE("TODO: the idea of this solution"));
    add_code(post, target, is_change ? story->steps.items[0] : NULL);
    const char *said = phrase_join(story->writer, idea_of(story->writer, target), " ",
                                   story_assessment(story, target));
    add_paragraph(post, phrase_join(story->writer, said, " ",
                                    has_hot_lines(story, target) ? rise_of(story, target) : NULL));
    add_hot_part(post, target);
}

// What only ordo has a use for, or could not read, is nothing to a reader.
static void add_statement(Post *post) {
    const Writer *writer = post->story.writer;
    ProblemRecord shown = *post->story.problem;
    add_heading(post, MESSAGE("The problem"), NULL);
    if (*IN_LANG(writer, shown.summary) == '\0')
        add_gap(post,
                shown.url == NULL
                    ? MESSAGE("TODO: the problem's title and link, and a sentence or two on it")
                    : MESSAGE("TODO: the problem, in a sentence or two of your own"));
    shown.layout = NULL;
    shown.rules = NULL;
    shown.rule_count = shown.assumed_count = shown.unread_count = 0;
    for (size_t i = 0; i < post->story.problem->rule_count; i++)
        if (strstr(post->story.problem->rules[i], " is not a size") == NULL)
            *ARENA_PUSH(writer->arena, shown.rules, shown.rule_count) =
                post->story.problem->rules[i];
    add_problem(&post->document, &shown);
    const char *letters = NULL;
    for (const SizeRecord *size = shown.sizes; size < shown.sizes + shown.size_count; size++)
        if (size_label_adds(size))
            letters =
                phrase_join(writer, letters, "; ",
                            phrase_join(writer, size->name, " = ", IN_LANG(writer, size->label)));
    if (letters != NULL)
        document_add_item(&post->document,
                          (Item){.tag = WORDS(writer, "letters"), .text = letters});
}

static void add_result(Post *post) {
    const Story *story = &post->story;
    add_heading(post, MESSAGE("The result"), NULL);
    document_add_table(&post->document, story_table(story));
    document_drop_if_empty(&post->document, BLOCK_SECTION);
    if (!story->is_comparison || story->slowest == NULL)
        return;
    add_heading(post, MESSAGE("Where each one wins"), NULL);
    add_chart(post, CHART_MEMORY);
    for (size_t i = story->steps.count; i-- > 0;) {
        const char *wins = story_wins(story, story->steps.items[i]);
        document_add_item(
            &post->document,
            (Item){.tag = story->steps.items[i]->label,
                   .text = wins != NULL
                               ? wins
                               : WORDS(story->writer, "It has no clear lead in time or memory.")});
    }
}

static bool save(const Document *document, const char *path, Error *error) {
    Buffer text = {0};
    render_markdown(document, &text);
    bool is_saved = file_write(path, text.bytes, text.length, error);
    buffer_free(&text);
    return is_saved;
}

// `title` may be NULL.
static bool write_story(const Story *story, const Gallery *gallery, const char *title,
                        const char *path, Error *error) {
    Post post = {
        {*story->writer, .title = title != NULL ? title : story_title(story)}, *story, gallery};
    // A word that happens to name a pattern is a word here, and is not to be set as code.
    Run names = *story->writer->run;
    names.problem_count = 0;
    post.document.writer.run = &names;
    add_paragraph(&post,
                  phrase_join(story->writer, story_opening(story), " ", story_checks(story)));
    add_chart(&post, CHART_TIME);
    add_chart(&post, CHART_RANKING);
    add_statement(&post);
    for (size_t i = 0; i < story->steps.count; i++)
        add_solution(&post, i);
    add_result(&post);
    document_add(&post.document, BLOCK_NOTE, story_footnote(story));
    return save(&post.document, path, error);
}

static const char *file_name_of(Arena *arena, const ProblemRecord *problem,
                                const Gallery *gallery) {
    enum { MOST_BYTES = 120 };
    char *stem =
        arena_string(arena, strlen(problem->name) <= MOST_BYTES ? problem->name : "problem");
    for (char *at = stem; *at != '\0'; at++)
        *at = (*at & 0x80) != 0 || isalnum((unsigned char)*at) || *at == '_' ? *at : '-';
    const char *name = arena_printf(arena, "post-%s.md", stem);
    for (size_t i = 0; i < gallery->post_count; i++)
        if (strcmp(gallery->posts[i], name) == 0)
            return arena_printf(arena, "post-%s.%zu.md", stem, gallery->post_count + 1);
    return name;
}

static bool write_posts(const Writer *writer, const char *title, const char *folder,
                        Gallery *gallery, Error *error) {
    Arena *arena = writer->arena;
    const Run *run = writer->run;
    Document list = {*writer, .title = title != NULL ? title : report_title(writer)};
    bool is_alone = run->problem_count == 1;
    for (size_t i = 0; i < run->problem_count; i++) {
        Story story = story_of(writer, &run->problems[i]);
        const char *name = is_alone ? POST_FILE_NAME : file_name_of(arena, story.problem, gallery);
        if (!write_story(&story, gallery, is_alone ? title : NULL, path_in(arena, folder, name),
                         error))
            return false;
        *ARENA_PUSH(arena, gallery->posts, gallery->post_count) = name;
        document_add(&list, BLOCK_LINK, story_title(&story))->path = name;
    }
    return is_alone || save(&list, path_in(arena, folder, POST_FILE_NAME), error);
}

bool post_write(Arena *arena, const Run *run, const PlotOptions *options, const char *folder,
                Gallery *gallery, Error *error) {
    Run own = run_select_files(arena, run);
    PlotOptions look = *options;
    look.title = NULL; // --title names the post, and its charts keep their findings
    bool drawn = charts_draw_for_post(arena, &own, &look, folder, gallery, error);
    Error later;
    return write_posts(&(Writer){arena, &own, options->lang}, options->title, folder, gallery,
                       drawn ? error : &later) &&
           drawn;
}
