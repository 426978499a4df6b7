// The one validator of commands' arguments.
#pragma once

#include "game/core/change.h"
#include "game/core/player.h"
#include "protocol/json.h"
#include "protocol/names.h"

enum argument_type {
    ARGUMENT_ID,
    ARGUMENT_BIRDS, // a list of different ids
    ARGUMENT_WORD,
    ARGUMENT_TEXT,
    ARGUMENT_BOOLEAN,
    ARGUMENT_NUMBER,
    ARGUMENT_WHOLE,
};

enum { PARAMETERS_MAX = 14 };

struct parameter {
    const char *name;
    enum argument_type type;
    const struct vocabulary *words;
    const struct text_rule *text;
    double least, most; // of a number
    bool optional;
    bool may_be_empty;  // of a list
    bool is_price_seen; // the command is refused at any other price
};

#define ID(key) .name = (key), .type = ARGUMENT_ID
#define BIRDS(key) .name = (key), .type = ARGUMENT_BIRDS
#define WORD(key, vocabulary) .name = (key), .type = ARGUMENT_WORD, .words = &(vocabulary)
#define TEXT(key, rule) .name = (key), .type = ARGUMENT_TEXT, .text = &(rule)
#define NAME(key) TEXT(key, any_name)
#define BOOLEAN(key) .name = (key), .type = ARGUMENT_BOOLEAN
#define NUMBER(key, from, to) .name = (key), .type = ARGUMENT_NUMBER, .least = (from), .most = (to)
#define WHOLE(key, from, to) .name = (key), .type = ARGUMENT_WHOLE, .least = (from), .most = (to)

// One that is not given reads as 0.
struct argument {
    bool given;
    union {
        int64_t id;
        struct bird_ids birds;
        int word;
        bool boolean;
        double number;
        int whole;
        char text[NAME_BYTES_MAX + 1];
    };
};

static inline int argument_word_or(const struct argument *argument, int otherwise)
{
    return argument->given ? argument->word : otherwise;
}

// Gives one argument for each parameter, up to the first with no name. The object may also have the
// `others`, a list of up to two names that ends in NULL, and nothing else.
bool arguments_read(const cJSON *object, const char *const *others,
                    const struct parameter parameters[PARAMETERS_MAX],
                    struct argument arguments[PARAMETERS_MAX], struct refusal *refusal);
// The price that the arguments name as seen, or ANY_PRICE.
int64_t arguments_price_seen(const struct parameter parameters[PARAMETERS_MAX],
                             const struct argument arguments[PARAMETERS_MAX]);
// One of the parameter's words, in any letter case.
bool arguments_read_word(const struct parameter *parameter, const char *text, int *word,
                         struct refusal *refusal);
