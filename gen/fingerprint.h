// XXH3-64 over a fixed byte order: equal fingerprints mean equal inputs, on any machine.
#pragma once

#include "problems/case.h"

typedef struct {
    char hex[17];
} Fingerprint;

Fingerprint fingerprint_cases(const Case *inputs, size_t count);
Fingerprint fingerprint_bytes(const void *bytes, size_t length);
