// The words that stand for an enum's values in JSON and in the database.
#pragma once

#include "base/array.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct vocabulary {
    const char *const *first;
    size_t stride;
    int count;
};

// From an array of words, or from one member of each row of a table.
#define VOCABULARY(words)                                                                          \
    {                                                                                              \
        &(words)[0], sizeof(words)[0], (int)ARRAY_LENGTH(words)                                    \
    }
#define VOCABULARY_OF(table, member)                                                               \
    {                                                                                              \
        &(table)[0].member, sizeof(table)[0], (int)ARRAY_LENGTH(table)                             \
    }

enum { VOCABULARY_UNKNOWN = -1 };

const char *vocabulary_word(const struct vocabulary *vocabulary, int value);
int vocabulary_find(const struct vocabulary *vocabulary, const char *word);

// Some of a vocabulary's values: bit i stands for value i.
typedef uint64_t word_set;

static inline word_set word_set_of(int value)
{
    return (word_set)1 << value;
}

static inline bool word_set_has(word_set set, int value)
{
    return (set >> value) & 1;
}

static inline int word_set_count(word_set set)
{
    return __builtin_popcountll(set);
}
