// One player's connection: the commands that they send, and all that they have been told.
#pragma once

#include "pace/seeded_realm.h"
#include "support/bots/mirror.h"

struct keeper {
    struct seeded_realm *realm;
    struct player player;
    struct virtual_peer peer;
    json_t *state;
    json_t *reply; // the latest
    int64_t last_id;
    int64_t pause_ms; // that each action takes
    // Counts of the accepted commands, by type. Those that only turn a page are in neither.
    json_t *decisions, *chores;
};

// Signs up. The caller may then set the pause.
void keeper_join(struct keeper *keeper, struct seeded_realm *realm);
void keeper_free(struct keeper *keeper);
// Opens the Loft page.
void keeper_arrive(struct keeper *keeper);
void keeper_leave(struct keeper *keeper);

// The arguments of these three are those of json_pack. A malformed command ends the program.
// False if it is refused.
bool keeper_do(struct keeper *keeper, const char *type, const char *format, ...);
// The same, for a command that is a decision and not a chore.
bool keeper_decide(struct keeper *keeper, const char *type, const char *format, ...);
// Takes no time. The result, or NULL, lasts until the next command.
json_t *keeper_ask(struct keeper *keeper, const char *type, const char *format, ...);

// NULL if it is not theirs.
json_t *keeper_bird(const struct keeper *keeper, const char *id);
int64_t keeper_coins(const struct keeper *keeper);
int64_t keeper_free_perches(const struct keeper *keeper);
