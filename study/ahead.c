// The pipe carries lines of the journal, and between them JSON arrays: a warning as [text], and
// progress as [text, fraction].
#include "study/ahead.h"

#include "base/files.h"
#include "base/forked.h"
#include "base/interrupt.h"
#include "base/scratch.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    const Study *study;
    void (*work)(const Study *study, void *context);
    void *context;
    int news;
} AheadWork;

static void tell(const AheadWork *work, json_t *words) {
    if (json_dumpfd(words, work->news, JSON_COMPACT) == 0)
        file_write_all(work->news, "\n", 1);
    json_decref(words);
}

static void tell_progress(void *work, double fraction, const char *activity) {
    tell(work, json_pack("[of]", schema_string(activity), fraction));
}

static void tell_warning(void *work, const char *message) {
    tell(work, json_pack("[o]", schema_string(message)));
}

static int work_alone(void *context) {
    const AheadWork *work = context;
    Study study = *work->study;
    study.observer = (Observer){.advance = tell_progress, .warn = tell_warning, .context = context};
    if (study.run->journal != 0)
        close(study.run->journal);
    study.run->journal = work->news;
    work->work(&study, work->context);
    scratch_remove();
    return 0;
}

Ahead ahead_start(const Study *study, void (*work)(const Study *study, void *context),
                  void *context) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return (Ahead){0};
    pid_t child =
        forked_start(work_alone, &(AheadWork){study, work, context, ends[1]}, &(Error){0});
    close(ends[1]);
    if (child > 0)
        return (Ahead){child, ends[0]};
    close(ends[0]);
    return (Ahead){0};
}

// A line that was cut off is none.
static bool take_line(const Study *study, const char *line, Error *error) {
    json_t *news = json_loads(line, 0, NULL);
    const char *text = json_string_value(json_array_get(news, 0));
    if (json_array_size(news) == 1)
        study_warn(study, "%s", text);
    else if (json_array_size(news) == 2)
        study_advance(study, json_number_value(json_array_get(news, 1)), "%s", text);
    bool is_well = !json_is_object(news) || run_add_entry(study->run, json_incref(news), error);
    json_decref(news);
    return is_well;
}

bool ahead_take(Ahead *ahead, const Study *study, Error *error) {
    FILE *news = ahead->child != 0 ? fdopen(fcntl(ahead->news, F_DUPFD_CLOEXEC, 0), "r") : NULL;
    char *line = NULL;
    size_t room = 0;
    bool is_well = true;
    while (news != NULL && is_well && interrupt_signal() == 0 && getline(&line, &room, news) > 0)
        is_well = take_line(study, line, error);
    free(line);
    if (news != NULL)
        fclose(news);
    ahead_drop(ahead);
    return is_well && interrupt_check(error);
}

void ahead_drop(Ahead *ahead) {
    if (ahead->child == 0)
        return;
    forked_drop(ahead->child);
    close(ahead->news);
    *ahead = (Ahead){0};
}
