// The search for a loop that makes coins. With the clock stopped, no command and no reconnection
// may raise what the keepers are worth together. Time passes between bursts, to bring new
// situations.
#pragma once

#include "pace/keeper.h"

// Each seed is a realm of one keeper or two, who are poor or are kept in funds. It says what it
// found, and fails too if some kind of command never took effect.
bool loop_search_run(int seeds, int days, bool needs_rare_commands);

// All the coins that a keeper could have without waiting: those in hand, and those owed.

// The purse; the dealer's price of each bird; fees that a withdrawal would refund; the hedgehog's
// basket; the most that the waiting stray could bring; every goal not yet paid; and the
// neighbour's spare bird, for a loft that the market could empty. The macaw's tricks are left out.
int64_t worth_of(const struct keeper *keeper);

// The orders that a keeper could still be paid for. The search keeps its own account of them, so a
// realm that forgot a filled order would be found out.

struct claims {
    json_t *board;  // as it stood before the burst
    json_t *filled; // by the order's id
};

// Call it whenever time has passed.
void claims_renew(struct claims *claims, struct keeper *keeper);
void claims_free(struct claims *claims);
int64_t claims_worth(const struct claims *claims);

// The commands that move coins or birds, with arguments picked at random.

struct actors {
    struct keeper *keeper;
    const struct keeper *other; // the accomplice, or the keeper again
    struct claims *claims;      // the keeper's
};

struct coin_command {
    const char *type;
    json_t *(*arguments)(const struct actors *actors); // as a new object
    int weight;
    const char *item; // of the shop
    bool rare;        // it may take many days to come about
};

enum { COIN_COMMAND_COUNT = 33 };
extern const struct coin_command coin_commands[COIN_COMMAND_COUNT];

// By weight.
const struct coin_command *coin_commands_pick(struct rng *rng);
// False if it is refused.
bool coin_command_send(const struct coin_command *command, const struct actors *actors);
