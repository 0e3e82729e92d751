// The man page and the shell completions, written from the tables that ordo itself works from.
#pragma once

#include "base/buffer.h"

void write_manual(Buffer *out);
void write_bash_completion(Buffer *out);
void write_zsh_completion(Buffer *out);
