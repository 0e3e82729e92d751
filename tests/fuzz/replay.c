// Gives a fuzz target each file named, whole and cut short, without libFuzzer.
#include "base/files.h"
#include "base/memory.h"
#include "tests/fuzz/target.h"

#include <string.h>

enum { MAX_SEED_BYTES = 1 << 20, CUTS = 64 };

// In a block of just that size, so that the sanitizers see a read past its end.
static void replay(const char *bytes, size_t length) {
    uint8_t *copy = memory_alloc(length > 0 ? length : 1, 1);
    memcpy(copy, bytes, length);
    LLVMFuzzerTestOneInput(copy, length);
    free(copy);
}

int main(int argc, char **argv) {
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) {
        printf("%s\n", argv[i]);
        fflush(stdout);
        Buffer seed = {0};
        Error error;
        REQUIRE(file_read(argv[i], MAX_SEED_BYTES, &seed, &error));
        for (size_t length = 0; length < seed.length; length += 1 + seed.length / CUTS)
            replay(seed.bytes, length);
        replay(buffer_text(&seed), seed.length);
        buffer_free(&seed);
    }
    return 0;
}
