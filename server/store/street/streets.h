// Streets, their roofs, and the keepers who have left one.
#pragma once

#include "game/street/street.h"
#include "store/store.h"

// Each of these gives a street's id, or 0.
int64_t streets_find_of(struct store *store, int64_t player_id);
// The oldest with a roof of the computer's, and with no block between the player and a keeper.
int64_t streets_find_room(struct store *store, int64_t player_id);

struct street_turn {
    int64_t id; // 0 if there are no streets
    int32_t round;
};

// The street that has waited longest for a round.
struct street_turn streets_next(struct store *store);
// Moves it on without flying anything.
void streets_skip_to(struct store *store, int64_t id, int32_t round);

// False if there is no such street, or it cannot be read. Its table is as of that season. Names
// last until scratch_reset, and keepers who are players have no paint.
bool streets_load(struct store *store, const struct dice_key *realm_key, int64_t id, int32_t season,
                  struct street *street);
// With the next id. It has yet to be saved, and has only the computer's roofs.
void streets_add(struct store *store, struct street *street);
void streets_save(struct store *store, const struct street *street);
// The computer takes the roof, with nothing. The street is deleted if that was its last keeper.
void streets_remove_keeper(struct store *store, int64_t id, int64_t player_id);
// Returns how many.
size_t streets_read_keepers(struct store *store, int64_t id, int64_t player_ids[STREET_ROOFS]);
// Those who have not come in so many seconds for which the realm was served.
size_t streets_read_absent(struct store *store, int64_t id, int64_t unix_time,
                           int64_t absent_seconds, int64_t player_ids[STREET_ROOFS]);
// True if the player blocks one of its keepers, or is blocked by one.
bool streets_have_block(struct store *store, int64_t id, int64_t player_id);
void streets_seal_calls(struct store *store, int64_t player_id, struct calls calls);

void streets_note_leaver(struct store *store, int64_t player_id, int32_t season);
// 0 if the player has never left a street.
int32_t streets_season_left(struct store *store, int64_t player_id);
