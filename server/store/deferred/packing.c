#include "store/deferred/packing.h"

#include "base/memory.h"
#include "store/sql.h"

#include <stdlib.h>
#include <string.h>

enum { BYTES_KEPT = 64 * 1024 };

// A number is seven bits to a byte, the lowest first. A value is its SQLite type, and then a
// number: the integer, the bits of the real, or the count of the bytes that follow.
enum { DIGIT_BITS = 7, MORE_FOLLOWS = 1 << DIGIT_BITS, NUMBER_BYTES_MAX = 10 };

static unsigned char *reserve(struct buffer *buffer, size_t size)
{
    if (buffer->length + size > buffer->capacity) {
        buffer->capacity = (buffer->length + size) * 3 / 2;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity);
    }
    return buffer->bytes + buffer->length;
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t size)
{
    if (size == 0)
        return;
    memcpy(reserve(buffer, size), bytes, size);
    buffer->length += size;
}

void buffer_clear(struct buffer *buffer)
{
    if (buffer->capacity > BYTES_KEPT) {
        free(buffer->bytes);
        *buffer = (struct buffer){0};
    }
    buffer->length = 0;
}

void pack_number(struct buffer *buffer, uint64_t number)
{
    unsigned char *end = reserve(buffer, NUMBER_BYTES_MAX);
    for (; number >= MORE_FOLLOWS; number >>= DIGIT_BITS)
        *end++ = (unsigned char)(number | MORE_FOLLOWS);
    *end++ = (unsigned char)number;
    buffer->length = (size_t)(end - buffer->bytes);
}

union real_bits {
    double real;
    uint64_t bits;
};

void pack_values(struct buffer *buffer, const struct sql_value *values, size_t count)
{
    for (const struct sql_value *value = values; value < values + count; value++) {
        pack_number(buffer, (uint64_t)value->type);
        if (value->type == SQLITE_INTEGER) {
            pack_number(buffer, (uint64_t)value->integer);
        } else if (value->type == SQLITE_FLOAT) {
            pack_number(buffer, (union real_bits){.real = value->real}.bits);
        } else if (value->type != SQLITE_NULL) {
            size_t size = value->type == SQLITE_TEXT ? strlen(value->bytes) : value->size;
            pack_number(buffer, size);
            buffer_append(buffer, value->bytes, size);
        }
    }
}

struct cursor cursor_over(const void *bytes, size_t size)
{
    const unsigned char *start = size ? bytes : ""; // since SQLite binds a null pointer as NULL
    return (struct cursor){start, start + size, .failed = false};
}

static void fail(struct cursor *cursor)
{
    cursor->failed = true;
    cursor->next = cursor->end;
}

uint64_t unpack_number(struct cursor *cursor)
{
    uint64_t number = 0;
    for (int i = 0; i < NUMBER_BYTES_MAX && cursor->next < cursor->end; i++) {
        unsigned char byte = *cursor->next++;
        number |= (uint64_t)(byte % MORE_FOLLOWS) << (i * DIGIT_BITS);
        if (byte < MORE_FOLLOWS)
            return number;
    }
    fail(cursor);
    return 0;
}

struct cursor unpack_bytes(struct cursor *cursor, uint64_t size)
{
    if (size > (uint64_t)(cursor->end - cursor->next)) {
        fail(cursor);
        return *cursor;
    }
    cursor->next += size;
    return cursor_over(cursor->next - size, size);
}

static void unpack_value(struct cursor *cursor, sqlite3_stmt *statement, int parameter)
{
    uint64_t type = unpack_number(cursor);
    uint64_t number = type == SQLITE_NULL ? 0 : unpack_number(cursor);
    if (type == SQLITE_INTEGER) {
        sqlite3_bind_int64(statement, parameter, (int64_t)number);
    } else if (type == SQLITE_FLOAT) {
        sqlite3_bind_double(statement, parameter, (union real_bits){.bits = number}.real);
    } else if (type == SQLITE_NULL) {
        sqlite3_bind_null(statement, parameter);
    } else {
        struct cursor bytes = unpack_bytes(cursor, number);
        int size = (int)(bytes.end - bytes.next);
        if (type == SQLITE_TEXT)
            sqlite3_bind_text(statement, parameter, (const char *)bytes.next, size, SQLITE_STATIC);
        else if (type == SQLITE_BLOB)
            sqlite3_bind_blob(statement, parameter, bytes.next, size, SQLITE_STATIC);
        else
            fail(cursor);
    }
}

void unpack_values(struct cursor *cursor, sqlite3_stmt *statement)
{
    int count = sqlite3_bind_parameter_count(statement);
    for (int parameter = 1; parameter <= count; parameter++)
        unpack_value(cursor, statement, parameter);
}
