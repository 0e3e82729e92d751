// The numbers and strings that a file spells out.
#pragma once

#include "bench/languages/source.h"
#include "gen/feedback/dictionary.h"

void literals_add(const Source *source, Dictionary *dictionary);
