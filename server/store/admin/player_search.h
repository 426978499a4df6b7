// Finding accounts for the console, the newest first.
#pragma once

#include "game/core/vocabulary.h"
#include "store/admin/named_rows.h"

enum player_filter {
    FILTER_ALL,
    FILTER_NAMED,
    FILTER_GUEST,
    FILTER_ONLINE,
    FILTER_MUTED,
    FILTER_BANNED,
    FILTER_STAFF,
};
extern const struct vocabulary player_filter_words;

struct player_search {
    const char *name; // a part of it, or NULL
    enum player_filter filter;
    int64_t before_id;
    int64_t unix_time;
    // The tables cannot tell, since in a busy realm they trail the game.
    bool (*is_online)(const void *context, int64_t player_id);
    const void *context;
};

struct search_result {
    int64_t ids[CONSOLE_PAGE_ROWS];
    size_t count;
    int64_t next; // the `before_id` from which to go on, or 0 at the end
};

// No index finds the middle of a name, so it looks at a bounded number of accounts. It may thus
// find less than a page, or nothing, and still not be at the end.
struct search_result player_search_run(struct store *store, const struct player_search *search);
