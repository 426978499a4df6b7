// A heat: twelve birds of one race or show. Entries are frozen as they are made. At the start the
// best of the computer's birds fill the field and the whole result is rolled, to be let out as the
// heat runs.
#pragma once

#include "game/contests/race.h"
#include "game/core/player.h"

enum {
    HEAT_SIZE = 12,
    // It leaves the computer a place for each prize. A heat stored in format 1 may have more.
    HEAT_KEEPERS_MAX = HEAT_SIZE - PRIZE_COUNT,
};

enum phase { PHASE_OPEN, PHASE_RUNNING, PHASE_SETTLED };
extern const struct vocabulary phase_words;

struct runner {
    int slot;          // its place in the heat's order
    int64_t keeper_id; // 0 if its loft is the computer's
    bool keeper_has_left, keeper_is_banned;
    struct bird bird; // only its id, breed, sex, genes, quality, type and condition
    double merit;     // its form or marks, before luck
    struct position loft;

    // From the start on.
    double score;    // a velocity, or marks
    int32_t seconds; // of flying
    int place;

    char name[NAME_BYTES_MAX + 1], keeper[NAME_BYTES_MAX + 1];
};

struct heat {
    int64_t id;
    enum contest_kind contest;
    enum phase phase;
    int64_t starts_ms;
    size_t count;
    struct runner runners[HEAT_SIZE]; // by rising slot
};

static inline int64_t heat_ends_ms(const struct heat *heat)
{
    return heat->starts_ms + contests[heat->contest].lasts_ms;
}

double heat_merit(const struct dice_key *realm_key, enum contest_kind contest, int64_t starts_ms,
                  const struct bird *bird);
// A runner for the heat's first free slot, with no keeper's name.
void heat_freeze(const struct dice_key *realm_key, const struct heat *heat, int64_t keeper_id,
                 const struct bird *bird, struct runner *runner);
void heat_start(const struct dice_key *realm_key, struct heat *heat);

// How far along a runner is, as the heat is shown. At 1 its score is known to all.
double heat_progress(const struct dice_key *realm_key, const struct heat *heat,
                     const struct runner *runner, int64_t now_ms);

// rivals.c: the computer's lofts, which fill the field.

enum { RIVAL_LOFTS = 20 };

// Makes up the heat's rival of this number, from 0 to 11, as `rivals[count]`. It has no slot yet,
// and its name is not that of an earlier one. Returns its merit and luck together.
double rivals_roll(const struct dice_key *realm_key, const struct heat *heat, int number,
                   struct runner *rivals, size_t count);
// The bird that the computer's loft of this number has in a Derby, with no merit yet.
void rivals_roll_for_derby(const struct dice_key *realm_key, int32_t season, int loft,
                           struct runner *rival, struct dice *dice);
