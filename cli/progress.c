#include "cli/progress.h"

#include "base/clock.h"
#include "base/message.h"
#include "base/units.h"
#include "base/utf8.h"
#include "cli/output.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const double SECONDS_BETWEEN_REDRAWS = 0.1;
static const double SECONDS_BETWEEN_LINES = 5;

void progress_start(Progress *progress, double total_weight) {
    *progress = (Progress){
        .is_terminal = output_terminal_columns(STDERR_FILENO) > 0,
        .started = clock_seconds(),
        .total_weight = total_weight,
    };
}

void progress_end(Progress *progress) {
    if (progress->line_is_drawn)
        fputs("\r\x1B[K", stderr);
    progress->line_is_drawn = false;
}

// At first the weights are all that is known; the pace so far counts for more as the run goes on.
static double seconds_left(const Progress *progress, double done) {
    double trust = 0.1 * progress->total_weight;
    double pace = (clock_seconds() - progress->started + trust) / (done + trust);
    return fmax(1, pace * (progress->total_weight - done));
}

static void draw_line(Progress *progress, double fraction, const char *activity) {
    Arena arena = {0};
    double done =
        fmin(progress->total_weight,
             progress->finished_weight + fmax(0, fmin(1, fraction)) * progress->step_weight);
    char *line =
        arena_printf(&arena, translated("%3.0f%%  about %s left  %s  %s"),
                     floor(100 * done / progress->total_weight),
                     units_duration(seconds_left(progress, done)).text, progress->step, activity);
    line[strcspn(line, "\n")] = '\0';
    // A line that wraps could not be drawn over.
    for (size_t length = progress->is_terminal ? strlen(line) : 0;
         length > 0 && utf8_columns(line) >= output_terminal_columns(STDERR_FILENO);) {
        while (length > 1 && (line[length - 1] & 0xC0) == 0x80)
            length--;
        line[--length] = '\0';
    }
    progress_end(progress);
    output_status(progress->is_terminal ? "%s" : "%s\n", line);
    progress->line_is_drawn = progress->is_terminal;
    arena_free(&arena);
}

void progress_reach(Progress *progress, double finished_weight, const char *step,
                    const char *activity) {
    snprintf(progress->step, sizeof progress->step, "%s", step);
    progress->finished_weight = finished_weight;
    draw_line(progress, 0, activity);
}

static void begin(void *context, double weight, const char *subject, const char *activity) {
    Progress *progress = context;
    snprintf(progress->step, sizeof progress->step, "%s: %s", subject, activity);
    progress->finished_weight += progress->step_weight;
    progress->step_weight = weight;
    progress->last_shown = clock_seconds();
    if (progress->is_terminal)
        draw_line(progress, 0, "");
    else
        output_status("%s\n", progress->step);
}

static void advance(void *context, double fraction, const char *activity) {
    Progress *progress = context;
    double now = clock_seconds();
    if (progress->is_terminal) {
        // The last word before a long call must not be dropped, so only repeats are.
        bool is_repeat = strncmp(activity, progress->activity, sizeof progress->activity - 1) == 0;
        if (is_repeat && now - progress->last_shown < SECONDS_BETWEEN_REDRAWS)
            return;
        snprintf(progress->activity, sizeof progress->activity, "%s", activity);
        draw_line(progress, fraction, activity);
    } else if (now - progress->last_shown >= SECONDS_BETWEEN_LINES) {
        output_status("%s: %s\n", progress->step, activity);
    } else {
        return;
    }
    progress->last_shown = now;
}

static void warn(void *context, const char *message) {
    progress_end(context);
    output_warning("%s", message);
}

Observer progress_observer(Progress *progress) {
    return (Observer){begin, .advance = advance, .warn = warn, .context = progress};
}
