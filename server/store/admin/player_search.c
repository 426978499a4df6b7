#include "store/admin/player_search.h"

#include "base/name_keys.h"
#include "game/core/player.h"
#include "store/sql.h"

#include <stdlib.h>
#include <string.h>

enum {
    LOOKED_AT_MAX = 12500,
    // "r" is in the skeleton of every name with an "m", so a short one would find too much.
    SKELETON_BYTES_MIN = 3,
};

static const char *const filters[] = {"all",   "named",  "guest", "online",
                                      "muted", "banned", "staff"};
const struct vocabulary player_filter_words = VOCABULARY(filters);

// Each query gives an id and whether it fits. Its WHERE holds only what an index serves, so that
// every row that it passes is counted. ?2 is the time.
#define NEWEST(fits, where)                                                                        \
    "SELECT id, " fits " FROM players WHERE " where " AND id < ?1 ORDER BY id DESC"

static const char *const candidates[] = {
    [FILTER_ALL] = NEWEST("1", "1"),
    [FILTER_NAMED] = NEWEST("password_hash NOT NULL", "1"),
    [FILTER_GUEST] = NEWEST("password_hash IS NULL", "1"),
    [FILTER_ONLINE] = NEWEST("1", "1"),
    [FILTER_MUTED] = NEWEST("muted_until > ?2", "muted_until > 0"),
    [FILTER_BANNED] = NEWEST("1", "banned_for NOT NULL"),
    [FILTER_STAFF] = NEWEST("1", "role <> 'none'"),
};

// A name as it is looked for: by its loose key, and by how it looks without accents.
struct wanted_name {
    char *loose_key;
    char *bare_skeleton;
};

// Leaves out the combining accents, U+0300 to U+036F, which a skeleton has apart from their
// letters.
static void copy_without_accents(char *to, const char *from, size_t size)
{
    const unsigned char *bytes = (const unsigned char *)from;
    size_t length = 0;
    for (size_t i = 0; bytes[i] && length < size - 1; i++) {
        bool is_accent = bytes[i] == 0xCC || (bytes[i] == 0xCD && bytes[i + 1] < 0xB0);
        if (is_accent && bytes[i + 1])
            i++;
        else
            to[length++] = from[i];
    }
    to[length] = '\0';
}

static struct wanted_name wanted_name_of(const char *name)
{
    struct name_skeletons skeletons = name_skeletons(name);
    char *skeleton = skeletons.in[SKELETON_LOWER];
    skeletons.in[SKELETON_LOWER] = NULL;
    name_skeletons_free(&skeletons);
    copy_without_accents(skeleton, skeleton, strlen(skeleton) + 1);
    return (struct wanted_name){name_loose_key(name), skeleton};
}

// The row's second and third columns are a loose key and a skeleton.
static bool has_name(sqlite3_stmt *row, const struct wanted_name *wanted)
{
    const char *loose_key = (const char *)sqlite3_column_text(row, 1);
    const char *skeleton = (const char *)sqlite3_column_text(row, 2);
    if (!loose_key || !skeleton)
        return false;
    char bare[NAME_BYTES_MAX + 1];
    copy_without_accents(bare, skeleton, sizeof bare);
    return strstr(loose_key, wanted->loose_key) ||
           (strlen(wanted->bare_skeleton) >= SKELETON_BYTES_MIN &&
            strstr(bare, wanted->bare_skeleton));
}

static bool player_has_name(struct store *store, int64_t id, const struct wanted_name *wanted)
{
    sqlite3_stmt *row = sql_query(
        store, "SELECT player_id, loose_key, skeleton_lower FROM name_keys WHERE player_id = ?",
        sql_integer(id));
    bool has = false;
    while (sql_next_row(store, row))
        has = has_name(row, wanted);
    return has;
}

struct search_result player_search_run(struct store *store, const struct player_search *search)
{
    enum { LOOKUP_COST = 8 }; // in rows that are only passed
    if (search->name && search->filter == FILTER_GUEST)
        return (struct search_result){0}; // a guest's name has no keys
    struct wanted_name wanted = wanted_name_of(search->name ? search->name : "");
    bool is_by_name_alone = search->name && search->filter <= FILTER_NAMED;
    sqlite3_stmt *rows =
        sql_query(store,
                  is_by_name_alone ? "SELECT player_id, loose_key, skeleton_lower FROM name_keys"
                                     " WHERE player_id < ?1 ORDER BY player_id DESC"
                                   : candidates[search->filter],
                  sql_integer(search->before_id), sql_integer(search->unix_time));

    struct search_result result = {0};
    int64_t last_id = 0;
    for (int looked_at = 0; !result.next && sql_next_row(store, rows); looked_at++) {
        int64_t id = sqlite3_column_int64(rows, 0);
        bool fits = is_by_name_alone ? has_name(rows, &wanted) : sqlite3_column_int(rows, 1);
        if (search->filter == FILTER_ONLINE)
            fits = search->is_online(search->context, id);
        if (fits && search->name && !is_by_name_alone) {
            fits = player_has_name(store, id, &wanted);
            looked_at += LOOKUP_COST;
        }
        if (looked_at >= LOOKED_AT_MAX || (fits && result.count == CONSOLE_PAGE_ROWS))
            result.next = last_id;
        else if (fits)
            result.ids[result.count++] = id;
        last_id = id;
    }
    sqlite3_reset(rows);
    free(wanted.loose_key);
    free(wanted.bare_skeleton);
    return result;
}
