// Every value is followed by a comma, which the close of its container writes over.

#include "protocol/json_writer.h"

#include "base/decimal.h"

#include <string.h>

enum {
    FIRST_BYTES = 1024,
    GROWTH = 4,
    PUNCTUATION_BYTES = sizeof "\"\":\"\",", // the most that a member needs
};

static void grow(struct json_writer *out, size_t more)
{
    size_t length = (size_t)(out->end - out->start), size = GROWTH * length + more;
    out->start = memcpy(scratch_allocate(size), out->start, length);
    out->end = out->start + length;
    out->limit = out->start + size;
}

// Returns where the value goes.
static inline char *begin_member(struct json_writer *out, const char *key, size_t value_bytes)
{
    size_t key_bytes = key ? strlen(key) : 0, bytes = key_bytes + value_bytes + PUNCTUATION_BYTES;
    if (bytes > (size_t)(out->limit - out->end))
        grow(out, bytes);
    char *end = out->end;
    if (key) {
        *end++ = '"';
        end = mempcpy(end, key, key_bytes);
        *end++ = '"';
        *end++ = ':';
    }
    return end;
}

static void end_with(struct json_writer *out, char *end, char last)
{
    *end = last;
    out->end = end + 1;
}

static struct json_writer begin(char bracket)
{
    char *start = scratch_allocate(FIRST_BYTES);
    *start = bracket;
    return (struct json_writer){start, start + 1, start + FIRST_BYTES};
}

static void close_with(struct json_writer *out, char bracket)
{
    char *end = begin_member(out, NULL, 0);
    if (end[-1] == ',')
        end--;
    *end++ = bracket;
    end_with(out, end, ',');
}

struct json_writer json_begin_object(void)
{
    return begin('{');
}

struct json_writer json_begin_array(void)
{
    return begin('[');
}

struct json_text json_finish(struct json_writer *out)
{
    close_with(out, *out->start == '{' ? '}' : ']');
    *--out->end = '\0';
    return (struct json_text){out->start, (size_t)(out->end - out->start)};
}

cJSON *json_finish_as_item(struct json_writer *out)
{
    return json_raw(json_finish(out).bytes);
}

bool json_is_empty(struct json_text container)
{
    return container.length <= strlen("{}");
}

size_t json_open_object(struct json_writer *out, const char *key)
{
    size_t start = (size_t)(out->end - out->start);
    end_with(out, begin_member(out, key, 0), '{');
    return start;
}

void json_close_object(struct json_writer *out)
{
    close_with(out, '}');
}

void json_close_unless_empty(struct json_writer *out, size_t start)
{
    if (out->end[-1] == '{')
        out->end = out->start + start;
    else
        json_close_object(out);
}

void json_open_array(struct json_writer *out, const char *key)
{
    end_with(out, begin_member(out, key, 0), '[');
}

void json_close_array(struct json_writer *out)
{
    close_with(out, ']');
}

static bool needs_escapes(const char *text)
{
    while ((unsigned char)*text >= ' ' && *text != '"' && *text != '\\')
        text++;
    return *text != '\0';
}

void json_write_text(struct json_writer *out, const char *key, const char *text)
{
    if (text && needs_escapes(text))
        json_write_raw(out, key, json_print(cJSON_CreateStringReference(text)));
    else
        json_write_word(out, key, text);
}

void json_write_word(struct json_writer *out, const char *key, const char *word)
{
    if (!word)
        return;
    size_t length = strlen(word);
    char *end = begin_member(out, key, length);
    *end++ = '"';
    end = mempcpy(end, word, length);
    *end++ = '"';
    end_with(out, end, ',');
}

void json_write_integer(struct json_writer *out, const char *key, int64_t value)
{
    end_with(out, decimal_write(begin_member(out, key, DECIMAL_BYTES), value), ',');
}

void json_write_rounded(struct json_writer *out, const char *key, double value, int decimals)
{
    char *place = begin_member(out, key, DECIMAL_BYTES);
    end_with(out, decimal_write_rounded(place, value, decimals), ',');
}

void json_write_id(struct json_writer *out, const char *key, int64_t id)
{
    json_write_word(out, key, decimal_of(id).text);
}

void json_write_boolean(struct json_writer *out, const char *key, bool value)
{
    const char *word = value ? "true" : "false";
    json_write_raw(out, key, (struct json_text){word, strlen(word)});
}

void json_write_if_true(struct json_writer *out, const char *key, bool value)
{
    if (value)
        json_write_boolean(out, key, true);
}

void json_write_null(struct json_writer *out, const char *key)
{
    json_write_raw(out, key, (struct json_text){"null", strlen("null")});
}

void json_write_raw(struct json_writer *out, const char *key, struct json_text value)
{
    char *place = begin_member(out, key, value.length);
    end_with(out, mempcpy(place, value.bytes, value.length), ',');
}
