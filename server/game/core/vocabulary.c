#include "game/core/vocabulary.h"

#include <assert.h>
#include <string.h>

const char *vocabulary_word(const struct vocabulary *vocabulary, int value)
{
    assert(value >= 0 && value < vocabulary->count);
    const char *row = (const char *)vocabulary->first + (size_t)value * vocabulary->stride;
    return *(const char *const *)row;
}

int vocabulary_find(const struct vocabulary *vocabulary, const char *word)
{
    for (int value = 0; value < vocabulary->count; value++) {
        const char *candidate = vocabulary_word(vocabulary, value);
        if (candidate[0] == word[0] && strcmp(candidate, word) == 0)
            return value;
    }
    return VOCABULARY_UNKNOWN;
}
