#include "base/unicode.h"

#include "base/array.h"
#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { EXPANSION_MAX = 18 }; // the most characters that one decomposes into, as U+FDFA does

struct confusable {
    int32_t code;
    int32_t offset; // of its prototype, in prototype_texts
};

#include "confusables.inc"

const char unicode_prototypes_version[] = CONFUSABLES_VERSION;

int32_t unicode_next(const char **text)
{
    int32_t code;
    utf8proc_ssize_t bytes = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &code);
    *text += bytes > 0 ? bytes : 1;
    return bytes > 0 ? code : UNICODE_REPLACEMENT;
}

bool unicode_is_valid(const char *text)
{
    return utf8_is_valid(text, strlen(text));
}

bool unicode_is_space(int32_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS;
}

bool unicode_is_mark(int32_t code)
{
    utf8proc_category_t category = utf8proc_category(code);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

static int combining_class(int32_t code)
{
    return utf8proc_get_property(code)->combining_class;
}

// By combining class, keeping the order within each: a counting sort.
static void sort_marks(int32_t *marks, size_t count)
{
    size_t starts[UINT8_MAX + 2] = {0};
    for (size_t i = 0; i < count; i++)
        starts[combining_class(marks[i]) + 1]++;
    for (size_t i = 1; i < ARRAY_LENGTH(starts); i++)
        starts[i] += starts[i - 1];

    int32_t *sorted = memory_new(count * sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        sorted[starts[combining_class(marks[i])]++] = marks[i];
    memcpy(marks, sorted, count * sizeof *marks);
    free(sorted);
}

static void order_canonically(int32_t *codes, size_t count)
{
    for (size_t start = 0; start < count; start++) {
        size_t end = start;
        bool in_order = true;
        for (; end < count && combining_class(codes[end]) != 0; end++)
            in_order = in_order && (end == start ||
                                    combining_class(codes[end - 1]) <= combining_class(codes[end]));
        if (!in_order)
            sort_marks(codes + start, end - start);
        start = end;
    }
}

static bool is_ascii(const char *text)
{
    while (*text && isascii(*text))
        text++;
    return *text == '\0';
}

char *unicode_normalise(const char *text, int options, unicode_mapping *mapping)
{
    if (options == UNICODE_NFC && !mapping && is_ascii(text))
        return memory_copy_text(text);

    int32_t *codes = memory_resize(NULL, (strlen(text) * EXPANSION_MAX + 1) * sizeof *codes);
    utf8proc_ssize_t count = 0;
    while (*text) {
        int32_t code = unicode_next(&text);
        count += utf8proc_decompose_char(mapping ? mapping(code) : code, codes + count,
                                         EXPANSION_MAX, (utf8proc_option_t)options, NULL);
    }
    order_canonically(codes, (size_t)count);
    utf8proc_reencode(codes, count, (utf8proc_option_t)options);
    return (char *)codes;
}

static int compare_confusable(const void *code, const void *confusable)
{
    return *(const int32_t *)code - ((const struct confusable *)confusable)->code;
}

char *unicode_prototypes(const char *text)
{
    char *prototypes = memory_resize(NULL, strlen(text) * PROTOTYPE_BYTES_MAX + 1);
    char *end = prototypes;
    while (*text) {
        int32_t code = unicode_next(&text);
        const struct confusable *found = bsearch(&code, confusables, ARRAY_LENGTH(confusables),
                                                 sizeof *confusables, compare_confusable);
        if (found)
            end = stpcpy(end, prototype_texts + found->offset);
        else
            end += utf8proc_encode_char(code, (utf8proc_uint8_t *)end);
    }
    *end = '\0';
    return prototypes;
}

bool utf8_is_valid(const char *bytes, size_t length)
{
    const uint8_t *at = (const uint8_t *)bytes, *end = at + length;
    while (at < end) {
        utf8proc_int32_t code = *at;
        at += code < 0x80 ? 1 : utf8proc_iterate(at, end - at, &code);
        if (code <= 0)
            return false;
    }
    return true;
}
