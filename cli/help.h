// What --help and --version print.
#pragma once

#include "cli/command.h"

void help_print_overview(void);
void help_print_command(const Command *command);
void help_print_version(bool as_json);
