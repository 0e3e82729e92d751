#include "record/schema.h"

#include "base/text.h"
#include "base/utf8.h"
#include "problems/sizes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static size_t item_size(const Field *field) {
    static const size_t sizes[] = {
        [FIELD_BOOL] = sizeof(bool),     [FIELD_INT] = sizeof(int64_t),
        [FIELD_SEED] = sizeof(uint64_t), [FIELD_REAL] = sizeof(double),
        [FIELD_STRING] = sizeof(char *), [FIELD_TEXT] = sizeof(Text),
        [FIELD_SIZES] = sizeof(Sizes),   [FIELD_RANGE] = 2 * sizeof(double),
        [FIELD_ENUM] = sizeof(unsigned), [FIELD_JSON] = sizeof(char *),
    };
    if (field->type == FIELD_CODED)
        return field->codec->size;
    return field->type == FIELD_OBJECT ? field->schema->size : sizes[field->type];
}

json_t *schema_string(const char *text) {
    if (text == NULL)
        return json_null();
    Arena arena = {0};
    json_t *string = json_string(utf8_repair(&arena, text, strlen(text)));
    arena_free(&arena);
    return string;
}

json_t *schema_json(const char *text) {
    json_t *json = text != NULL ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
    return json != NULL ? json : json_null();
}

// A stored null says that there is no value, so a value that is null is stored in a box.
static const char BOXED_NULL[] = "{\"\": null}";

static json_t *write_json(const char *text, bool is_stored) {
    return schema_json(is_stored && text != NULL && strcmp(text, "null") == 0 ? BOXED_NULL : text);
}

json_t *schema_real(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *schema_range(double low, double high) {
    return isfinite(low) && isfinite(high) ? json_pack("[ff]", low, high) : json_null();
}

json_t *schema_sizes(const Sizes *sizes) {
    json_t *object = json_object();
    for (size_t i = 0; i < sizes->count; i++)
        json_object_set_new(object, sizes->name[i], json_integer(sizes->value[i]));
    return object;
}

static json_t *write_text(const Text *text) {
    if (text->en == NULL)
        return json_null();
    return json_pack("{soso}", "en", schema_string(text->en), "ko", schema_string(text->ko));
}

static bool is_unset(const Schema *schema, const char *record) {
    static const char ZEROS[sizeof(Sizes)];
    return memcmp(record + schema->fields->offset, ZEROS, item_size(schema->fields)) == 0;
}

static json_t *write_record(const Schema *schema, const void *record, Arena *words);

// With an arena for them, coded fields are written as words.
static json_t *write_item(const Field *field, const void *item, Arena *words) {
    switch (field->type) {
    case FIELD_BOOL:
        return json_boolean(*(const bool *)item);
    case FIELD_INT:
    case FIELD_SEED:
        return json_integer(*(const int64_t *)item);
    case FIELD_REAL:
        return schema_real(*(const double *)item);
    case FIELD_STRING:
        return schema_string(*(const char *const *)item);
    case FIELD_JSON:
        return write_json(*(const char *const *)item, words == NULL);
    case FIELD_TEXT:
        return write_text(item);
    case FIELD_SIZES:
        return schema_sizes(item);
    case FIELD_RANGE:
        return schema_range(((const double *)item)[0], ((const double *)item)[1]);
    case FIELD_ENUM:
        return json_string(field->names[*(const unsigned *)item]);
    case FIELD_CODED:
        return words != NULL ? schema_string(field->codec->words(words, item))
                             : field->codec->write(item);
    case FIELD_OBJECT:
        return field->optional && !field->is_list && is_unset(field->schema, item)
                   ? json_null()
                   : write_record(field->schema, item, words);
    }
    return json_null();
}

static json_t *write_list(const Field *field, const char *record, Arena *words) {
    const char *items;
    size_t count;
    memcpy(&items, record + field->offset, sizeof items);
    memcpy(&count, record + field->count_offset, sizeof count);
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, write_item(field, items + i * item_size(field), words));
    return array;
}

static json_t *write_record(const Schema *schema, const void *record, Arena *words) {
    json_t *object = json_object();
    for (size_t i = 0; i < schema->field_count; i++) {
        const Field *field = &schema->fields[i];
        json_object_set_new(object, field->key,
                            field->is_list
                                ? write_list(field, record, words)
                                : write_item(field, (const char *)record + field->offset, words));
    }
    return object;
}

json_t *schema_write(const Schema *schema, const void *record) {
    return write_record(schema, record, NULL);
}

json_t *schema_show(const Schema *schema, const void *record) {
    Arena words = {0};
    json_t *object = write_record(schema, record, &words);
    arena_free(&words);
    return object;
}

static const char *read_string(const json_t *value, Arena *arena) {
    return json_is_string(value) ? arena_string(arena, json_string_value(value)) : NULL;
}

static const char *read_json(const json_t *value, Arena *arena) {
    if (json_is_null(json_object_get(value, "")))
        return "null";
    char *dumped =
        json_is_null(value) ? NULL : json_dumps(value, JSON_ENCODE_ANY | SCHEMA_DUMP_FLAGS);
    const char *text = dumped != NULL ? arena_string(arena, dumped) : NULL;
    free(dumped);
    return text;
}

static double read_real(const json_t *value) {
    return json_is_number(value) ? json_number_value(value) : (double)NAN;
}

static bool read_sizes(json_t *value, Arena *arena, Sizes *sizes) {
    if (!json_is_object(value) || json_object_size(value) > MAX_SIZES)
        return false;
    const char *name;
    json_t *size;
    json_object_foreach(value, name, size) {
        if (!json_is_integer(size) || json_integer_value(size) < 0)
            return false;
        sizes->name[sizes->count] = arena_string(arena, name);
        sizes->value[sizes->count++] = json_integer_value(size);
    }
    return true;
}

static bool read_enum(const json_t *value, const char *const *names, unsigned *item) {
    for (unsigned i = 0; json_is_string(value) && names[i] != NULL; i++) {
        if (strcmp(names[i], json_string_value(value)) == 0) {
            *item = i;
            return true;
        }
    }
    return false;
}

// Returns whether the value has the field's type. One that has not leaves the item unset.
static bool read_plain(const Field *field, json_t *value, Arena *arena, void *item) {
    double *reals = item;
    switch (field->type) {
    case FIELD_BOOL:
        *(bool *)item = json_is_true(value);
        return json_is_boolean(value);
    case FIELD_INT:
    case FIELD_SEED:
        *(int64_t *)item = json_integer_value(value);
        return json_is_integer(value) && (field->type == FIELD_INT || *(int64_t *)item >= 0);
    case FIELD_REAL:
        reals[0] = read_real(value);
        return json_is_number(value);
    case FIELD_STRING:
        *(const char **)item = read_string(value, arena);
        return json_is_string(value);
    case FIELD_JSON:
        *(const char **)item = read_json(value, arena);
        return *(const char **)item != NULL;
    case FIELD_TEXT:
        *(Text *)item = (Text){read_string(json_object_get(value, "en"), arena),
                               read_string(json_object_get(value, "ko"), arena)};
        return ((Text *)item)->en != NULL;
    case FIELD_SIZES:
        return read_sizes(value, arena, item);
    case FIELD_RANGE:
        reals[0] = read_real(json_array_get(value, 0));
        reals[1] = read_real(json_array_get(value, 1));
        return json_array_size(value) == 2 && reals[0] <= reals[1];
    case FIELD_ENUM:
        return read_enum(value, field->names, item);
    case FIELD_CODED:
        return field->codec->read(value, arena, item);
    case FIELD_OBJECT:
        break;
    }
    return false;
}

static bool is_absent(const json_t *value) {
    return value == NULL || json_is_null(value);
}

static bool refuse(const Field *field, const json_t *value, Error *error) {
    return FAIL(error, ERROR_INPUT, "\"%s\" %s", field->key,
                is_absent(value) ? "is missing" : "has a value that it cannot have");
}

static bool read_item(const Field *field, json_t *value, bool optional, Arena *arena, void *item,
                      Error *error) {
    if (field->type == FIELD_OBJECT && json_is_object(value))
        return schema_read(field->schema, value, arena, item, error);
    return read_plain(field, value, arena, item) || (optional && is_absent(value)) ||
           refuse(field, value, error);
}

static bool read_list(const Field *field, const json_t *array, Arena *arena, char *record,
                      Error *error) {
    if (!json_is_array(array))
        return (field->optional && is_absent(array)) || refuse(field, array, error);
    size_t count = json_array_size(array);
    char *items = arena_alloc(arena, count, item_size(field));
    memcpy(record + field->offset, &items, sizeof items);
    memcpy(record + field->count_offset, &count, sizeof count);
    bool allows_null = field->optional && field->type == FIELD_REAL;
    for (size_t i = 0; i < count; i++)
        if (!read_item(field, json_array_get(array, i), allows_null, arena,
                       items + i * item_size(field), error))
            return false;
    return true;
}

bool schema_read(const Schema *schema, const json_t *object, Arena *arena, void *record,
                 Error *error) {
    memset(record, 0, schema->size);
    for (size_t i = 0; i < schema->field_count; i++) {
        const Field *field = &schema->fields[i];
        json_t *value = json_object_get(object, field->key);
        bool done = field->is_list ? read_list(field, value, arena, record, error)
                                   : read_item(field, value, field->optional, arena,
                                               (char *)record + field->offset, error);
        if (!done)
            return false;
    }
    return true;
}
