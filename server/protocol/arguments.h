// The one validator of commands' arguments.
#pragma once

#include "game/loft/change.h"
#include "game/player.h"
#include "protocol/json.h"

enum argument_type {
    ARGUMENT_ID,
    ARGUMENT_BIRDS, // a list of different ids
    ARGUMENT_WORD,
    ARGUMENT_NAME,
};

struct parameter {
    const char *name;
    enum argument_type type;
    const struct vocabulary *words;
    bool optional;
    bool may_be_empty; // of a list
};

struct argument {
    bool given;
    union {
        int64_t id;
        struct bird_ids birds;
        int word;
        char name[NAME_BYTES_MAX + 1];
    };
};

// `item` is NULL if the command did not give it.
bool argument_read(const struct parameter *parameter, const cJSON *item, struct argument *argument,
                   struct refusal *refusal);
