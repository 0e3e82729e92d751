#include "problems/sizes.h"

#include "base/buffer.h"
#include "base/units.h"

#include <string.h>

int sizes_index(const Sizes *sizes, const char *name) {
    for (size_t i = 0; name != NULL && i < sizes->count; i++)
        if (strcmp(sizes->name[i], name) == 0)
            return (int)i;
    return -1;
}

int64_t sizes_get(const Sizes *sizes, const char *name) {
    int index = sizes_index(sizes, name);
    return index >= 0 ? sizes->value[index] : 0;
}

bool sizes_within(const Sizes *small, const Sizes *large) {
    for (size_t i = 0; i < small->count; i++)
        if (small->value[i] > sizes_get(large, small->name[i]))
            return false;
    return true;
}

bool sizes_equal(const Sizes *left, const Sizes *right) {
    return left->count == right->count && sizes_within(left, right) && sizes_within(right, left);
}

char *sizes_describe(Arena *arena, const Sizes *sizes) {
    Buffer text = {0};
    for (size_t i = 0; i < sizes->count; i++)
        buffer_printf(&text, "%s%s = %s", i > 0 ? ", " : "", sizes->name[i],
                      units_grouped(sizes->value[i]).text);
    return buffer_finish(&text, arena);
}
