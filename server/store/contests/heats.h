// The heats of races and shows, from their first entry until some days after their result.
#pragma once

#include "game/contests/heat.h"
#include "store/store.h"

enum { ENTRIES_LISTED = 20 };

// One bird's part in a heat.
struct entry {
    int64_t heat;
    enum contest_kind contest;
    enum phase phase;
    int64_t starts_ms;
    int64_t bird;
    const char *name; // lasts only for the call that it is given to
    int place;        // like the score, not to be told until the heat is settled
    double score;
};

struct entry_query {
    int64_t player_id;
    int64_t bird;   // any keeper's, in place of the player's; or 0
    int64_t before; // a heat's id
    bool races, shows;
    bool only_unsettled; // the heats that the player's birds are in now
};

typedef void entry_reader(void *context, const struct entry *entry);

// What the rules take for granted of a row of `heats`, as SQL.
#define HEAT_IS_VALID                                                                              \
    "starts_ms BETWEEN 0 AND 1e15 AND NOT EXISTS (SELECT 1 FROM runners WHERE heat = heats.id"     \
    " AND NOT (slot BETWEEN 0 AND 11 AND place BETWEEN (phase IN ('running', 'settled')) AND 12"   \
    "  AND max(abs(merit), abs(score), abs(east_m), abs(north_m)) < 60000"                         \
    "  AND seconds BETWEEN (phase IN ('running', 'settled') AND contest <> 'show') AND 1e7))"

// False if there is no such heat, or it cannot be read.
bool heats_load(struct store *store, int64_t id, struct heat *heat);
// Of a race or show, the latest heat that has room, or else the latest, or 0.
int64_t heats_next_to_fill(struct store *store, enum contest_kind contest, int64_t starts_ms);
// 0 unless the heat is one of that contest's.
int64_t heats_start_ms(struct store *store, int64_t heat, enum contest_kind contest);
// Reads one page of entries, newest first. True if more pages follow.
bool heats_read_entries(struct store *store, struct entry_query query, entry_reader *reader,
                        void *context);

// Returns its id.
int64_t heats_add(struct store *store, enum contest_kind contest, int64_t starts_ms);
void heats_add_runner(struct store *store, int64_t heat, const struct runner *runner);
void heats_remove_runner(struct store *store, int64_t heat, int64_t bird);
// From each heat that has yet to start.
void heats_withdraw_player(struct store *store, int64_t player_id);
// Of a heat that has just started: its rivals, and all the scores.
void heats_save_start(struct store *store, const struct heat *heat);
// It also forgets a few heats that were settled long ago.
void heats_mark_settled(struct store *store, int64_t heat, int64_t now_ms);

// A heat's turn to start or to end. They come in the order of these two.
struct heat_turn {
    int64_t due_ms;
    int64_t id; // 0 if there is none
};

struct heat_turn heats_next_turn(struct store *store, struct heat_turn after);
