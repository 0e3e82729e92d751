// post.md: a blog post on the user's own solutions, or on a problem's variants where there are
// none. Of several problems each gets its own, post-PROBLEM.md, and post.md lists them.
#pragma once

#include "plots/charts.h"

#define POST_FILE_NAME "post.md"

// Writes it into `folder`, with its own charts. Where they cannot be drawn it is still written.
bool post_write(Arena *arena, const Run *run, const PlotOptions *options, const char *folder,
                Gallery *gallery, Error *error);
