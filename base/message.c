#include "base/message.h"

#include "base/memory.h"

#include <inttypes.h>
#include <string.h>

// In Korean a blank is followed only by a particle that has one form, such as 의, 보다 or 에서:
// nobody can tell how a Latin name will be read.
static const Text CATALOGUE[] = {
#include "base/korean/cases.def"
#include "base/korean/charts.def"
#include "base/korean/commands.def"
#include "base/korean/failures.def"
#include "base/korean/findings.def"
#include "base/korean/folders.def"
#include "base/korean/growth.def"
#include "base/korean/help.def"
#include "base/korean/nodes.def"
#include "base/korean/patterns.def"
#include "base/korean/problems.def"
#include "base/korean/programs.def"
#include "base/korean/reports.def"
#include "base/korean/runs.def"
#include "base/korean/screen.def"
#include "base/korean/solutions.def"
#include "base/korean/verdicts.def"
};

static Lang language;

void message_set_language(Lang lang) {
    language = lang;
}

Lang message_language(void) {
    return language;
}

const char *translated_to(Lang lang, const char *english) {
    for (size_t i = 0; lang != LANG_EN && i < COUNT_OF(CATALOGUE); i++)
        if (strcmp(CATALOGUE[i].en, english) == 0)
            return text_in(&CATALOGUE[i], lang);
    return english;
}

const char *translated(const char *english) {
    return translated_to(language, english);
}

Text in_both_languages(const char *english) {
    return (Text){english, translated_to(LANG_KO, english)};
}
