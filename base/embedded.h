// Source files built into the binary; cmake/Embed.cmake says which.
#pragma once

// The content of the file at this path in the source tree, or NULL.
const char *embedded_file(const char *path);
