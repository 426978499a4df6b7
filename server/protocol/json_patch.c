#include "protocol/json_patch.h"

#include <assert.h>
#include <string.h>

enum { MEMBERS_MAX = 40, KEY_BYTES = 32 };

struct member {
    struct json_text key, value;
};

struct members {
    size_t count;
    struct member list[MEMBERS_MAX];
};

// From its opening quote to its closing one.
static const char *end_of_string(const char *at)
{
    for (at++; *at != '"'; at++)
        at += *at == '\\';
    return at;
}

// To the comma or brace that follows it.
static const char *end_of_value(const char *at)
{
    for (int depth = 0; depth > 0 || (*at != ',' && *at != '}'); at++) {
        if (*at == '"')
            at = end_of_string(at);
        else if (*at == '{' || *at == '[')
            depth++;
        else if (*at == '}' || *at == ']')
            depth--;
    }
    return at;
}

static struct json_text between(const char *start, const char *end)
{
    return (struct json_text){start, (size_t)(end - start)};
}

static void split(struct json_text object, struct members *members)
{
    members->count = 0;
    const char *last = object.bytes + object.length - 1;
    for (const char *at = object.bytes + 1; at < last; at++) {
        assert(members->count < MEMBERS_MAX);
        struct member *member = &members->list[members->count++];
        const char *key_end = end_of_string(at), *value = key_end + strlen("\":");
        member->key = between(at + 1, key_end);
        at = end_of_value(value);
        member->value = between(value, at);
    }
}

static bool is_same(struct json_text one, struct json_text other)
{
    return one.length == other.length && memcmp(one.bytes, other.bytes, one.length) == 0;
}

// Removes the member with that key, and returns its value, or no text.
static struct json_text take(struct members *members, struct json_text key)
{
    for (struct member *each = members->list; each < members->list + members->count; each++) {
        if (is_same(each->key, key)) {
            each->key.length = 0;
            return each->value;
        }
    }
    return (struct json_text){0};
}

static const char *terminated(struct json_text key, char text[KEY_BYTES])
{
    assert(key.length < KEY_BYTES);
    *(char *)mempcpy(text, key.bytes, key.length) = '\0';
    return text;
}

// NOLINTNEXTLINE(misc-no-recursion): only as deep as our own views
void json_write_patch(struct json_writer *out, const char *key, struct json_text before,
                      struct json_text after)
{
    if (before.bytes && is_same(before, after))
        return;
    if (!before.bytes || after.bytes[0] != '{') {
        json_write_raw(out, key, after);
        return;
    }

    struct members was, is;
    split(before, &was);
    split(after, &is);
    char name[KEY_BYTES];
    size_t start = json_open_object(out, key);
    for (const struct member *each = is.list; each < is.list + is.count; each++)
        json_write_patch(out, terminated(each->key, name), take(&was, each->key), each->value);
    for (const struct member *each = was.list; each < was.list + was.count; each++) {
        if (each->key.length > 0)
            json_write_null(out, terminated(each->key, name));
    }
    json_close_unless_empty(out, start);
}
