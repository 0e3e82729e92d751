#include "gen/fingerprint.h"

#include "problems/problem.h"
#include "problems/value_bytes.h"

#include <inttypes.h>
#include <stdio.h>
#include <xxhash.h>

Fingerprint fingerprint_bytes(const void *bytes, size_t length) {
    Fingerprint fingerprint;
    snprintf(fingerprint.hex, sizeof fingerprint.hex, "%016" PRIx64,
             (uint64_t)XXH3_64bits(bytes, length));
    return fingerprint;
}

static void add_value(const Value *value, Buffer *bytes) {
    value_encode(value, bytes);
    if (value->depth_count > 0)
        buffer_append(bytes, value->depths, value->depth_count * sizeof *value->depths);
}

Fingerprint fingerprint_cases(const Case *inputs, size_t count) {
    Buffer bytes = {0};
    for (const Case *input = inputs; input < inputs + count; input++) {
        for (size_t i = 0; i < input->problem->arg_count; i++)
            add_value(&input->args[i], &bytes);
        if (input->blocks.count > 0)
            value_encode(&input->blocks, &bytes);
    }
    Fingerprint fingerprint = fingerprint_bytes(buffer_text(&bytes), bytes.length);
    buffer_free(&bytes);
    return fingerprint;
}
