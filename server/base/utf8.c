#include "base/utf8.h"

#include <utf8proc.h>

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
