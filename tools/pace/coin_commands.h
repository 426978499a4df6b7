// The commands that move coins or birds, with arguments picked at random.
#pragma once

#include "pace/keeper.h"

struct actors {
    struct keeper *keeper;
    const struct keeper *other; // the accomplice, or the keeper again
};

struct coin_command {
    const char *type;
    json_t *(*arguments)(const struct actors *actors); // the arguments, as a new object
    int weight;
    const char *item; // of the shop
    bool rare;        // it may take many days to come about
};

enum { COIN_COMMAND_COUNT = 27 };
extern const struct coin_command coin_commands[COIN_COMMAND_COUNT];

// By weight.
const struct coin_command *coin_commands_pick(struct rng *rng);
// False if it is refused.
bool coin_command_send(const struct coin_command *command, const struct actors *actors);
