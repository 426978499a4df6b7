#include "store/moderation/removed_names.h"

#include "store/accounts/players.h"
#include "store/sql.h"

#define LOOKS_ALIKE                                                                                \
    "(loose_key = ?2 OR skeleton = ?3 OR skeleton_lower = ?4 OR skeleton_upper = ?5)"

static void save_keys(struct store *store, int64_t id, const char *name)
{
    players_run_with_name_keys(
        store,
        "UPDATE removed_names SET loose_key = ?2, skeleton = ?3, skeleton_lower = ?4,"
        " skeleton_upper = ?5 WHERE id = ?1",
        id, name);
}

// Most realms have none, and there naming a bird costs no query.
static bool is_empty(struct store *store)
{
    if (!store->has_no_removed_names)
        store->has_no_removed_names = sql_only_integer(
            store, sql_constant(store, "SELECT NOT EXISTS (SELECT 1 FROM removed_names)"));
    return store->has_no_removed_names;
}

bool removed_names_forbid(struct store *store, const char *name, int64_t player_id)
{
    return !is_empty(store) &&
           players_run_with_name_keys(
               store,
               "SELECT 1 FROM removed_names WHERE coalesce(player_id, ?1) = ?1 AND " LOOKS_ALIKE
               " LIMIT 1",
               player_id, name);
}

void removed_names_add(struct store *store, const char *name, int64_t player_id)
{
    if (removed_names_forbid(store, name, player_id))
        return;
    store->has_no_removed_names = false;
    sql_write(store,
              "INSERT INTO removed_names (name, player_id, loose_key, skeleton, skeleton_lower,"
              " skeleton_upper) VALUES (?, ?, '', '', '', '')",
              sql_text(name), sql_id(player_id));
    save_keys(store, sqlite3_last_insert_rowid(store->db), name);
}

static int64_t find_look_alike(struct store *store, const char *name)
{
    return players_run_with_name_keys(
        store, "SELECT id FROM removed_names WHERE " LOOKS_ALIKE " LIMIT 1", 0, name);
}

bool removed_names_allow(struct store *store, const char *name)
{
    bool was_removed = false;
    for (int64_t id; !store->error[0] && (id = find_look_alike(store, name)); was_removed = true)
        sql_write(store, "DELETE FROM removed_names WHERE id = ?", sql_integer(id));
    return was_removed;
}

void removed_names_update_keys(struct store *store)
{
    sqlite3_stmt *rows = sql_constant(store, "SELECT id, name FROM removed_names");
    while (sql_next_row(store, rows))
        save_keys(store, sqlite3_column_int64(rows, 0), sql_column_text(rows, 1));
}
