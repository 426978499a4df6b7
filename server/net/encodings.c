#include "net/encodings.h"

#include "base/memory.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define LEAST_WEIGHT 0.001 // that a header can give

static bool item_names(const char *item, const char *name)
{
    size_t length = strcspn(item, ",; \t");
    return length == strlen(name) && strncasecmp(item, name, length) == 0;
}

// Of an item such as "gzip" or "br ; Q=0.5".
static double item_weight(const char *item)
{
    const char *parameter = item + strcspn(item, ",;");
    if (*parameter != ';')
        return 1;
    parameter += strspn(parameter, "; \t");
    return strncasecmp(parameter, "q=", 2) == 0 ? strtod(parameter + 2, NULL) : 1;
}

double encoding_weight(const char *accept_encoding, const char *name)
{
    double unnamed = strcmp(name, "identity") == 0 ? LEAST_WEIGHT : 0;
    for (const char *item = accept_encoding; *item; item += strcspn(item, ",")) {
        item += strspn(item, ", \t");
        if (item_names(item, name))
            return item_weight(item);
        if (item_names(item, "*"))
            unnamed = item_weight(item);
    }
    return unnamed;
}

char *encoding_gzip(const char *bytes, size_t length, size_t *compressed_length)
{
    enum { GZIP_WRAPPER = 16 };
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)length};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + GZIP_WRAPPER, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, length);
    char *compressed = memory_new(stream.avail_out);
    stream.next_out = (Bytef *)compressed;
    int result = deflate(&stream, Z_FINISH);
    assert(result == Z_STREAM_END); // it has room, so only a lack of memory can stop it
    *compressed_length = stream.total_out;
    deflateEnd(&stream);
    return compressed;
}
