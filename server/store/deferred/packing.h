// SQL values as compact bytes, which are the same on every machine. For the files of store/ alone.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct sql_value;

struct buffer {
    unsigned char *bytes;
    size_t length, capacity;
};

void buffer_append(struct buffer *buffer, const void *bytes, size_t size);
// Empties it, and gives back its memory if it has grown large.
void buffer_clear(struct buffer *buffer);

void pack_number(struct buffer *buffer, uint64_t number);
void pack_values(struct buffer *buffer, const struct sql_value *values, size_t count);

// Reading past the end sets `failed`, and gives zeros from then on.
struct cursor {
    const unsigned char *next, *end;
    bool failed;
};

struct cursor cursor_over(const void *bytes, size_t size);
uint64_t unpack_number(struct cursor *cursor);
// The next `size` bytes.
struct cursor unpack_bytes(struct cursor *cursor, uint64_t size);
// Binds one value to each parameter. The bytes must outlast the statement's run.
void unpack_values(struct cursor *cursor, sqlite3_stmt *statement);
