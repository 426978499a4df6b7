// The heats of races and shows, from their first entry until some days after their result.
#pragma once

#include "game/world/heat.h"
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

typedef void entry_reader(void *context, const struct entry *entry);

// False if there is no such heat.
bool heats_load(struct store *store, int64_t id, struct heat *heat);
// Of a race or show, the latest heat that has room, or else the latest, or 0.
int64_t heats_next_to_fill(struct store *store, enum contest_kind contest, int64_t starts_ms);
// The player's bird in a race or show, or 0.
int64_t heats_entered(struct store *store, int64_t player_id, enum contest_kind contest,
                      int64_t starts_ms);
// The latest entries of a bird, or with a bird of 0 those of a player.
void heats_read_entries(struct store *store, int64_t player_id, int64_t bird, entry_reader *reader,
                        void *context);

// Returns its id.
int64_t heats_add(struct store *store, enum contest_kind contest, int64_t starts_ms);
void heats_add_runner(struct store *store, int64_t heat, const struct runner *runner);
void heats_remove_runner(struct store *store, int64_t heat, int64_t bird);
// Of a heat that has just started: its rivals, and all the scores.
void heats_save_start(struct store *store, const struct heat *heat);
// It also forgets a few heats that were settled long ago.
void heats_mark_settled(struct store *store, int64_t heat, int64_t now_ms);

// The heat that is next due to start or to end, or 0.
int64_t heats_next_due(struct store *store, int64_t *due_ms);
