// The seasons' leaderboards, and each division's record.
#pragma once

#include "game/contests/heat.h"
#include "store/store.h"

enum { STANDINGS_PAGE_ROWS = 20 };

struct leaderboard {
    enum board board;
    int32_t season;
};

struct standing {
    int64_t rank;       // equal points share one
    int64_t keeper_id;  // 0 for a former keeper
    const char *keeper; // lasts only for the call that it is given to
    int points, wins;
};

typedef void standing_reader(void *context, const struct standing *standing);

void standings_add(struct store *store, struct leaderboard leaderboard, int64_t player_id,
                   int points, bool won);

// Takes all of a player's places off the boards, until they are restored.
void standings_hide(struct store *store, int64_t player_id);
void standings_restore(struct store *store, int64_t player_id);

void standings_read_page(struct store *store, struct leaderboard leaderboard, int page,
                         standing_reader *reader, void *context);
// With a rank of 0 if the player has no points. It has no name.
struct standing standings_of(struct store *store, struct leaderboard leaderboard,
                             int64_t player_id);
int64_t standings_count(struct store *store, struct leaderboard leaderboard);

struct race_record {
    double velocity; // 0 if there is none
    char name[NAME_BYTES_MAX + 1], keeper[NAME_BYTES_MAX + 1];
};

// A banned keeper's is given without its names.
void standings_read_record(struct store *store, enum contest_kind division,
                           struct race_record *record);
// True if it was faster than the division's record, which it then is.
bool standings_offer_record(struct store *store, enum contest_kind division,
                            const struct runner *runner);
