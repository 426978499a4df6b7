// Describes a struct's fields once. Comparing, the database's rows and the players' JSON are all
// driven from the description, so a field cannot be shown without being saved.
#pragma once

#include "game/core/vocabulary.h"

#include <stdbool.h>
#include <stdint.h>

enum field_type {
    FIELD_ID,      // int64_t; a string in JSON
    FIELD_INTEGER, // uint8_t, uint16_t, int32_t or int64_t
    FIELD_REAL,    // double
    FIELD_BOOLEAN, // bool
    FIELD_WORD,    // an enum, with a vocabulary
    FIELD_WORDS,   // word_set, with a vocabulary; a list in JSON
    FIELD_NAME,    // const char *
    FIELD_CHARS,   // char[], terminated
    FIELD_BYTES,   // anything of a fixed size
};

struct field {
    const char *name; // of the column, and of the JSON member
    enum field_type type;
    size_t offset;
    size_t size;
    bool visible;     // to the loft's keeper
    bool public;      // to anyone else, too
    bool unless_zero; // it is left out of JSON while it is 0; a name may then be NULL
    const struct vocabulary *words;
    double least, most; // of a number; with a `most` of 0, field_most chooses by the field's size
};

#define FIELD_INTEGER_MAX 9007199254740991 // which JSON carries exactly
#define FIELD_COUNT_MAX 1000000000
#define SIGNED_DAY .least = -FIELD_COUNT_MAX
#define SIGNED_MS .least = -FIELD_INTEGER_MAX
#define BETWEEN(from, to) .least = (from), .most = (to)

#define FIELD(owner, member, field_name, field_type)                                               \
    .name = (field_name), .type = (field_type), .offset = offsetof(owner, member),                 \
    .size = sizeof((owner *)0)->member

struct record {
    const char *table;
    const struct field *fields;
    size_t field_count;
    size_t size; // of the struct, as far as the fields cover it
    const char
        *zero_column; // one that is 0 in each row that is loaded, and a part of the key; or NULL
    bool many;        // a loft has many, told apart by the first field; otherwise at most one
    bool saved_whole; // its fields change in too many combinations to keep a statement for each
};

enum { RECORD_FIELDS_MAX = 63 };

// Bit i stands for the record's field i.
typedef uint64_t field_set;

// One row that a change adds (no before), removes (no after) or alters.
struct difference {
    const struct record *record;
    const void *before;
    const void *after;
    field_set fields;
};

field_set record_all_fields(const struct record *record);
field_set record_changed_fields(const struct record *record, const void *before, const void *after);

static inline bool field_set_has(field_set fields, size_t index)
{
    return (fields >> index) & 1;
}

// Of a set that is not empty.
static inline size_t field_set_first(field_set fields)
{
    return (size_t)__builtin_ctzll(fields);
}

// The highest number that is loaded into it. That leaves the rules room to count on.
double field_most(const struct field *field);
// For ids, integers, booleans, words and sets of words.
int64_t field_number(const struct field *field, const void *row);
void field_set_number(const struct field *field, void *row, int64_t value);
double field_real(const struct field *field, const void *row);
// For words, names and chars.
const char *field_text(const struct field *field, const void *row);
