#pragma once

#include "bench/languages/build.h"

#define JAVA_ENTRY "OrdoEntry"

// The body of the class that calls the user's function or class directly (driver/Entry.java).
void java_add_entry(Build *build, Buffer *out);
