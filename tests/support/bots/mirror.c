#include "support/bots/mirror.h"

#include <string.h>

// NOLINTNEXTLINE(misc-no-recursion): as deep as the state, which is a few levels
void mirror_patch(json_t *state, json_t *patch)
{
    const char *key;
    json_t *value;
    json_object_foreach (patch, key, value) {
        if (json_is_null(value)) {
            json_object_del(state, key);
        } else if (json_is_object(value)) {
            if (!json_is_object(json_object_get(state, key)))
                json_object_set_new_nocheck(state, key, json_object());
            mirror_patch(json_object_get(state, key), value);
        } else {
            json_object_set_nocheck(state, key, value);
        }
    }
}

static const char *key_that_differs(json_t *object, const json_t *reference)
{
    const char *key;
    json_t *value;
    json_object_foreach (object, key, value) {
        if (!json_equal(value, json_object_get(reference, key)))
            return key;
    }
    return NULL;
}

static void print_value(FILE *out, const json_t *value)
{
    if (value)
        json_dumpf(value, out, JSON_COMPACT | JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    else
        fputs("nothing", out);
}

bool mirror_difference(json_t *one, json_t *other, char difference[MIRROR_DIFFERENCE_BYTES])
{
    if (json_equal(one, other))
        return false;
    memset(difference, 0, MIRROR_DIFFERENCE_BYTES);
    FILE *out = fmemopen(difference, MIRROR_DIFFERENCE_BYTES - 1, "w");
    for (const char *dot = ""; json_is_object(one) && json_is_object(other); dot = ".") {
        const char *key = key_that_differs(one, other);
        key = key ? key : key_that_differs(other, one);
        fprintf(out, "%s%s", dot, key);
        one = json_object_get(one, key);
        other = json_object_get(other, key);
    }
    fputs(": ", out);
    print_value(out, one);
    fputs(" against ", out);
    print_value(out, other);
    fclose(out);
    return true;
}

json_t *value_at(const json_t *root, const char *path)
{
    for (const char *dot = strchr(path, '.'); dot; dot = strchr(path, '.')) {
        root = json_object_getn(root, path, (size_t)(dot - path));
        path = dot + 1;
    }
    return json_object_get(root, path);
}

int64_t integer_at(const json_t *root, const char *path)
{
    return json_integer_value(value_at(root, path));
}

bool true_at(const json_t *root, const char *path)
{
    const json_t *value = value_at(root, path);
    return json_is_true(value);
}

const char *text_at(const json_t *root, const char *path)
{
    const char *text = json_string_value(value_at(root, path));
    return text ? text : "";
}

bool text_is(const json_t *root, const char *path, const char *text)
{
    return strcmp(text_at(root, path), text) == 0;
}

bool listed_at(const json_t *root, const char *path, const char *text)
{
    const json_t *list = value_at(root, path);
    size_t i;
    const json_t *item;
    json_array_foreach (list, i, item) {
        if (json_is_string(item) && strcmp(json_string_value(item), text) == 0)
            return true;
    }
    return false;
}

json_t *value_after(const json_t *root, const json_t *patch, const char *key)
{
    json_t *patched = json_object_get(patch, key);
    if (json_is_null(patch) || json_is_null(patched))
        return NULL;
    return patched ? patched : json_object_get(root, key);
}

json_t *event_of(const json_t *message, const char *kind)
{
    const json_t *events = json_object_get(message, "events");
    size_t i;
    json_t *event;
    json_array_foreach (events, i, event) {
        if (text_is(event, "kind", kind))
            return event;
    }
    return NULL;
}
