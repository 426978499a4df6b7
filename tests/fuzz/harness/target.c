#include "fuzz/harness/target.h"

#include "base/memory.h"

#include <string.h>

struct span span_take(struct span *rest, const char *separator)
{
    struct span taken = *rest;
    const char *end =
        taken.length ? memmem(taken.bytes, taken.length, separator, strlen(separator)) : NULL;
    *rest = (struct span){0};
    if (end) {
        size_t length = (size_t)(end - taken.bytes);
        *rest = (struct span){end + strlen(separator), taken.length - length - strlen(separator)};
        taken.length = length;
    }
    return taken;
}

bool span_skip(struct span *span, const char *prefix)
{
    size_t length = strlen(prefix);
    if (span->length < length || memcmp(span->bytes, prefix, length) != 0)
        return false;
    *span = (struct span){span->bytes + length, span->length - length};
    return true;
}

char *span_text(struct span span)
{
    char *text = memory_new(span.length + 1);
    return span.length ? memcpy(text, span.bytes, span.length) : text;
}
