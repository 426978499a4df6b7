// The commands that move coins or birds, with arguments picked at random.
#pragma once

#include "pace/keeper.h"

struct hands {
    struct keeper *keeper;
    const struct keeper *other; // the accomplice, or the keeper again
};

struct blow {
    const char *type;
    json_t *(*aim)(const struct hands *hands); // the arguments, as a new object
    int weight;
    const char *item; // of the shop
    bool rare;        // it may take many days to come about
};

enum { BLOW_COUNT = 27 };
extern const struct blow blows[BLOW_COUNT];

// By weight.
const struct blow *blows_pick(struct chance *chance);
// False if it is refused.
bool blow_strike(const struct blow *blow, const struct hands *hands);
