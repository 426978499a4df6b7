// Each season's Derby and its runners, from the first entry on. They are kept for good.
#pragma once

#include "game/contests/derby.h"
#include "store/store.h"

struct derby {
    int32_t season; // 0 if there is none
    enum phase phase;
    int bird_count; // keepers' alone, until it starts
};

// There is none until a keeper has entered.
struct derby derbies_find(struct store *store, int32_t season);
// The earliest that is not settled.
struct derby derbies_next(struct store *store);
// The latest before that season to have a winner.
struct derby derbies_latest_won(struct store *store, int32_t before);

// False if the keeper has no runner in it.
bool derbies_read_runner_of(struct store *store, int32_t season, int64_t player_id,
                            struct runner *runner);
// Each of these three reads up to `most` runners, and returns how many.
// Of an open Derby, by falling form and without those of banned keepers.
size_t derbies_read_favourites(struct store *store, int32_t season, struct runner *runners,
                               int most);
// From that place on.
size_t derbies_read_places(struct store *store, int32_t season, int first, struct runner *runners,
                           int most);
// The fastest that have no place yet, each with the one that it is due.
size_t derbies_read_arrivals(struct store *store, int32_t season, struct runner *runners, int most);

// In place of any that its keeper has.
void derbies_enter(struct store *store, int32_t season, const struct runner *runner);
// From each Derby that has yet to start.
void derbies_withdraw_player(struct store *store, int64_t player_id);
// Drops the runners of banned keepers, and adds the computer's.
void derbies_start(struct store *store, int32_t season, const struct runner rivals[RIVAL_LOFTS]);
// Gives the next of the arrivals its place. `is_owed` if its loft could not be told.
void derbies_clock_in(struct store *store, int32_t season, int place, bool is_owed);
void derbies_mark_settled(struct store *store, int32_t season);
// A season whose result the keeper is owed, and is then owed no longer; or 0.
int32_t derbies_take_owed(struct store *store, int64_t player_id);
