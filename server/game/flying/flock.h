// Sending birds out and calling them home. The day's flock is every bird that was outside at any
// moment of the day: calling one home early dodges neither the hawk nor the stray roll.
#pragma once

#include "game/core/change.h"

struct flock {
    size_t count;
    struct bird *birds[PERCHES_MAX];
};

void flock_of_the_day(const struct loft *loft, struct flock *flock);
// The birds at home that flew on that earlier day, and have not flown since.
void flock_last_flown_on(const struct loft *loft, int32_t day, struct flock *flock);
void flock_drop_the_departed(struct flock *flock);

// All of the birds go, or none.
bool flock_release(struct change *change, const struct bird_ids *birds);
// Those of the usual flock that are at home. Returns how many went.
int flock_release_usual(struct loft *loft);
void flock_recall(struct loft *loft);
// Takes a bird out of the usual flock, which is the one that "same flock again" sends.
bool flock_keep_home(struct change *change, int64_t bird_id);
// Puts a bird that has just grown tame in the usual flock, if there is one yet.
void flock_welcome(struct loft *loft, struct bird *tamed);
// Calls every bird home, and starts the next day's flock empty.
void flock_end_day(struct loft *loft);

// training.c: what birds gain by flying free.

// Of each roll, with the birds that are now outside.
double training_chance(const struct loft *loft);
void training_tick(struct change *change, int tick);
