// The part of driver.h that runs outside the clock: arguments into the types that the function
// declares, and what it returned into an answer.
#pragma once

static size_t ordo_item_size(OrdoType type) {
    return type.is_char || type.base == ORDO_BOOL ? 1 : type.base == ORDO_INT ? 4 : 8;
}

static char *ordo_own_string(OrdoArg *arg, const char *text) {
    size_t bytes = __builtin_strlen(text) + 1;
    return (char *)__builtin_memcpy(ordo_allocate(arg, bytes), text, bytes);
}

static void *ordo_convert_items(OrdoArg *arg, OrdoType type, const void *items, size_t count) {
    void *made = ordo_allocate(arg, count * ordo_item_size(type) + (size_t)type.is_char);
    for (size_t i = 0; i < count; i++) {
        if (type.is_char)
            ((char *)made)[i] = *ordo_string_at(items, i);
        else if (type.base == ORDO_STRING)
            ((char **)made)[i] = ordo_own_string(arg, ordo_string_at(items, i));
        else if (type.base == ORDO_DOUBLE)
            ((double *)made)[i] = ordo_real_at(arg->base, items, i);
        else if (type.base == ORDO_LONG)
            ((int64_t *)made)[i] = ordo_integer_at(arg->base, items, i);
        else if (type.base == ORDO_INT)
            ((int32_t *)made)[i] = (int32_t)ordo_integer_at(arg->base, items, i);
        else
            ((uint8_t *)made)[i] = ordo_integer_at(arg->base, items, i) != 0;
    }
    return made;
}

static void ordo_convert(OrdoArg *arg, OrdoType type) {
    if (arg->rank == 1) {
        arg->items = ordo_convert_items(arg, type, arg->items, arg->length);
    } else if (arg->rank == 2) {
        void **rows = (void **)ordo_allocate(arg, arg->rows * sizeof(void *));
        for (size_t row = 0; row < arg->rows; row++)
            rows[row] = ordo_convert_items(arg, type, arg->row[row], (size_t)arg->row_lengths[row]);
        arg->row = rows;
    } else if (type.is_char) {
        arg->scalar = *arg->text;
    } else if (type.base == ORDO_STRING) {
        arg->text = ordo_own_string(arg, arg->text);
    } else if (arg->base == ORDO_DOUBLE && type.base != ORDO_DOUBLE) {
        arg->scalar = (int64_t)arg->real;
    } else if (arg->base != ORDO_DOUBLE && type.base == ORDO_DOUBLE) {
        arg->real = (double)arg->scalar;
    }
}

static void ordo_convert_if_needed(OrdoArg *arg, OrdoType type) {
    if (ORDO_OWN_BLOCKS || type.is_char || type.base != arg->base)
        ordo_convert(arg, type);
}

static void *ordo_prepare(OrdoArg *args) {
    for (int i = 0; i < ORDO_COUNT; i++)
        if (ORDO_LINKS[i] == '-')
            ordo_convert_if_needed(&args[i], ordo_types[i]);
    return ordo_link(args);
}

static void ordo_release(void *prepared) {
    for (int i = 0; i < ORDO_COUNT; i++)
        ordo_free_blocks(((OrdoArg *)prepared)[i].owned);
}

static void ordo_put_items(OrdoType type, const void *items, size_t count, const OrdoSink *sink) {
    if (items == NULL && count > 0)
        sink->refuse("NULL");
    for (size_t i = 0; items != NULL && i < count; i++) {
        if (type.is_char)
            sink->string((const char *)items + i, 1);
        else if (type.base == ORDO_DOUBLE)
            sink->real(ordo_real_at(type.base, items, i));
        else if (type.base != ORDO_STRING)
            sink->integer(ordo_integer_at(type.base, items, i));
        else if (ordo_string_at(items, i) == NULL)
            sink->refuse("NULL");
        else
            sink->string(ordo_string_at(items, i), __builtin_strlen(ordo_string_at(items, i)));
    }
}

// The type's rank is then that of the array around the nodes.
static void ordo_put_nodes(OrdoType type, const OrdoArg *value, const OrdoSink *sink) {
    if (type.rank > 0)
        ordo_json_word("[");
    for (size_t i = 0; i < (type.rank > 0 ? value->length : 1); i++)
        ordo_json_node(((void **)value->items)[i]);
    if (type.rank > 0)
        ordo_json_close();
    if (sink != &ordo_json_sink)
        ordo_send_answer(sink);
}

static void ordo_put(OrdoType type, const OrdoArg *value, const OrdoSink *sink) {
    if (type.is_node) {
        ordo_put_nodes(type, value, sink);
        return;
    }
    sink->begin(type.base, type.rank);
    if (type.rank < 2)
        ordo_put_items(type, value->items, value->length, sink);
    else if (value->row == NULL && value->rows > 0)
        sink->refuse("NULL");
    for (size_t row = 0; type.rank == 2 && value->row != NULL && row < value->rows; row++) {
        size_t length =
            value->row_lengths != NULL ? (size_t)value->row_lengths[row] : value->length;
        ordo_put_items(type, value->row[row], length, sink);
        sink->end_row();
    }
}

static void ordo_put_returned(OrdoType type, int is_sized, OrdoArg *answer, int64_t returned,
                              const OrdoSink *sink) {
    answer->scalar = returned;
    if (is_sized)
        answer->rows = answer->rank > 0 ? (size_t)answer->rank : 0;
    answer->items = type.rank == 0 ? (void *)&answer->scalar : (void *)answer->text;
    answer->row = (void **)(void *)answer->text;
    answer->length = type.rank == 0 ? 1 : type.rank == 1 ? answer->rows : answer->length;
    ordo_put(type, answer, sink);
}

static void ordo_put_answer(void *prepared, int64_t returned, const OrdoSink *sink) {
    OrdoArg *args = (OrdoArg *)prepared, *answer = &args[ORDO_COUNT];
    OrdoType type = ordo_types[ORDO_COUNT];
    ordo_walk.given = ordo_given(args);
    if (ORDO_ANSWERS == ORDO_FIRST_ARGUMENT) {
        ordo_put(ordo_types[0], &args[0], sink);
        return;
    }
    ordo_put_returned(type, ORDO_ANSWERS == ORDO_SIZED_ARRAY, answer, returned, sink);
    int is_converted = 0; // then it may be our own block
    for (int i = 0; i < ORDO_COUNT; i++)
        is_converted |= args[i].owned != NULL;
    if (!is_converted && (type.rank > 0 || (type.base == ORDO_STRING && !type.is_char)))
        sink->dispose(answer->text);
}
