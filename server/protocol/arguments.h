// Validates a JSON object against a list of parameters, and reads it into a struct.
#pragma once

#include "game/core/change.h"
#include "game/core/player.h"
#include "protocol/json.h"
#include "protocol/names.h"

enum argument_type {
    ARGUMENT_ID,      // int64_t
    ARGUMENT_BIRDS,   // struct bird_ids, all different
    ARGUMENT_WORD,    // int, or an enum
    ARGUMENT_WORDS,   // an array of those, of a fixed length
    ARGUMENT_TEXT,    // const char *
    ARGUMENT_BOOLEAN, // bool
    ARGUMENT_NUMBER,  // double
    ARGUMENT_WHOLE,   // int
    ARGUMENT_INT64,   // int64_t, for a range that an int cannot hold
};

struct parameter {
    const char *name;
    size_t offset; // of its member in the struct
    bool optional;
    size_t has_offset; // of the bool that tells whether an optional one was given

    enum argument_type type;
    const struct vocabulary *words;
    const struct text_rule *text;
    double least, most; // of a number, or the least length of a list
    bool is_price_seen; // the command is refused at any other price
};

// A parameter is one of the first two, and then one of the rest.
#define REQUIRED(type, member) .name = #member, .offset = offsetof(type, member)
#define OPTIONAL(type, member)                                                                     \
    REQUIRED(type, member), .optional = true, .has_offset = offsetof(type, has_##member)

#define ID .type = ARGUMENT_ID
#define BIRDS(fewest) .type = ARGUMENT_BIRDS, .least = (fewest)
#define WORD(vocabulary) .type = ARGUMENT_WORD, .words = &(vocabulary)
#define WORDS(vocabulary, length) .type = ARGUMENT_WORDS, .words = &(vocabulary), .least = (length)
#define TEXT(rule) .type = ARGUMENT_TEXT, .text = &(rule)
#define BOOLEAN .type = ARGUMENT_BOOLEAN
#define NUMBER(from, to) .type = ARGUMENT_NUMBER, .least = (from), .most = (to)
#define WHOLE(from, to) .type = ARGUMENT_WHOLE, .least = (from), .most = (to)
#define INT64(from, to) .type = ARGUMENT_INT64, .least = (from), .most = (to)
#define PRICE_SEEN(from, to) WHOLE(from, to), .is_price_seen = true

struct parameters {
    const struct parameter *list;
    size_t count;
    size_t struct_size;
};

#define PARAMETERS(array, type)                                                                    \
    {                                                                                              \
        (array), ARRAY_LENGTH(array), sizeof(type)                                                 \
    }

struct call;

// A row of the command table.
struct command {
    const char *type;
    bool query; // its change is dropped, and nothing is written
    bool (*run)(struct call *call);
    struct parameters parameters;
};

// Returns the struct, which lasts until scratch_reset, or NULL and a refusal. The object may also
// have the `others`, a list of names that ends in NULL, and nothing else.
const void *arguments_read(const cJSON *object, const char *const *others,
                           const struct parameters *parameters, struct refusal *refusal);
bool argument_is_given(const struct parameter *parameter, const void *arguments);
// The price that the arguments name as seen, or ANY_PRICE.
int64_t arguments_price_seen(const struct parameters *parameters, const void *arguments);
// One of the parameter's words, in any letter case.
bool arguments_read_word(const struct parameter *parameter, const char *text, int *word,
                         struct refusal *refusal);
