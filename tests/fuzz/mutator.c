// Mutations that keep an input's shape. libFuzzer's own break the JSON or the framing nearly every
// time, and so test only the first line of defence.

#include "base/array.h"
#include "fuzz/harness/target.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

enum { VALUE_BYTES_MAX = 1400 }; // past the longest name

struct draft {
    char *bytes;
    size_t length, capacity;
    unsigned seed;
};

static size_t below(struct draft *draft, size_t limit)
{
    return limit ? (size_t)rand_r(&draft->seed) % limit : 0;
}

// `old` lies within the draft, and `new` does not. What would not fit is left undone.
static void replace(struct draft *draft, struct span old, struct span new)
{
    if (draft->length - old.length + new.length > draft->capacity)
        return;
    size_t start = (size_t)(old.bytes - draft->bytes);
    memmove(draft->bytes + start + new.length, old.bytes + old.length,
            draft->length - start - old.length);
    memcpy(draft->bytes + start, new.bytes, new.length);
    draft->length += new.length - old.length;
}

static void insert(struct draft *draft, const char *at, struct span new)
{
    replace(draft, (struct span){at, 0}, new);
}

static struct span any_part(struct draft *draft, struct span rest)
{
    struct span chosen = rest;
    for (size_t count = 1; rest.bytes; count++) {
        struct span part = span_take(&rest, target_separator);
        chosen = below(draft, count) == 0 ? part : chosen;
    }
    return chosen;
}

static struct span whole(const struct draft *draft)
{
    return (struct span){draft->bytes, draft->length};
}

// What follows a colon, an equals sign or the like, within any quotes.
static struct span any_value(struct draft *draft)
{
    const char *end = draft->bytes + draft->length;
    const char *start = draft->bytes + below(draft, draft->length);
    while (start < end && !strchr(":=[/+-\n", *start++))
        continue;
    while (start < end && (*start == ' ' || *start == '"'))
        start++;
    const char *stop = start;
    while (stop < end && !strchr("\",]};\r\n", *stop))
        stop++;
    return (struct span){start, (size_t)(stop - start)};
}

static void mutate_bytes(struct draft *draft)
{
    draft->length = LLVMFuzzerMutate((uint8_t *)draft->bytes, draft->length, draft->capacity);
}

static void mutate_value(struct draft *draft)
{
    struct span value = any_value(draft);
    char copy[VALUE_BYTES_MAX];
    size_t kept = below(draft, 4) && value.length < sizeof copy ? value.length : 0;
    memcpy(copy, value.bytes, kept);
    replace(draft, value,
            (struct span){copy, LLVMFuzzerMutate((uint8_t *)copy, kept, sizeof copy)});
}

static void put_number(struct draft *draft)
{
    static const size_t limits[] = {4, 40, 40, 400, 4000};
    char text[32];
    size_t number = below(draft, limits[below(draft, ARRAY_LENGTH(limits))]);
    int length = snprintf(text, sizeof text, "%g", (double)number / (below(draft, 4) ? 1 : 100));
    replace(draft, any_value(draft), (struct span){text, (size_t)length});
}

static void change_type(struct draft *draft)
{
    static const char *const values[] = {"null", "true", "7", "\"\"", "\"7\"", "[]", "[7]", "{}"};
    struct span value = any_value(draft);
    const char *end = value.bytes + value.length;
    if (value.bytes > draft->bytes && value.bytes[-1] == '"' && end < draft->bytes + draft->length)
        value = (struct span){value.bytes - 1, value.length + 2};
    const char *text = values[below(draft, ARRAY_LENGTH(values))];
    replace(draft, value, (struct span){text, strlen(text)});
}

// From the blocks where normalising, case and graphemes have their special cases.
static void insert_characters(struct draft *draft)
{
    static const utf8proc_int32_t blocks[] = {
        0x0000, 0x0080, 0x0100, 0x0300, 0x0380, 0x0600, 0x0900,  0x0F00,  0x1100,  0x1180,  0x1F80,
        0x2000, 0x2800, 0x3000, 0xAC00, 0xFB00, 0xFE00, 0x1D140, 0x1F180, 0x1F3C0, 0xE0000, 0xFF80};
    utf8proc_int32_t code =
        blocks[below(draft, ARRAY_LENGTH(blocks))] + (utf8proc_int32_t)below(draft, 0x80);
    utf8proc_uint8_t bytes[4];
    struct span character = {(char *)bytes, (size_t)utf8proc_encode_char(code, bytes)};

    struct span value = any_value(draft);
    const char *at = value.bytes + below(draft, 2) * value.length;
    for (size_t count = below(draft, 8) ? 1 : below(draft, 400); count > 0; count--)
        insert(draft, at, character);
}

static void drop_part(struct draft *draft)
{
    struct span part = any_part(draft, whole(draft));
    if (part.bytes > draft->bytes) {
        size_t gap = strlen(target_separator);
        replace(draft, (struct span){part.bytes - gap, part.length + gap}, (struct span){"", 0});
    }
}

size_t LLVMFuzzerCustomMutator(void *data, size_t size, size_t max_size, unsigned seed)
{
    static void (*const mutations[])(struct draft *) = {
        mutate_bytes, mutate_bytes, mutate_value, mutate_value,
        put_number,   change_type,  drop_part,    insert_characters};
    struct draft draft = {data, size, max_size, seed};
    mutations[below(&draft, ARRAY_LENGTH(mutations))](&draft);
    return draft.length;
}

// Puts one part of another input among this one's.
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t max_size, unsigned seed)
{
    struct draft draft = {(char *)out, size < max_size ? size : max_size, max_size, seed};
    memcpy(out, data, draft.length);
    const char *at = any_part(&draft, whole(&draft)).bytes;
    insert(&draft, at, (struct span){target_separator, strlen(target_separator)});
    insert(&draft, at, any_part(&draft, (struct span){(const char *)other, other_size}));
    return draft.length;
}
