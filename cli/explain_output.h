// The JSON and the exit status of `ordo explain`.
#pragma once

#include "cli/command.h"

json_t *explain_targets_json(const Run *run);
ExitStatus explain_exit_status(const Run *run);
