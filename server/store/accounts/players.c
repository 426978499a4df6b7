#include "store/accounts/players.h"

#include "base/name_keys.h"
#include "store/accounts/recovery.h"
#include "store/contests/derbies.h"
#include "store/contests/heats.h"
#include "store/former_birds.h"
#include "store/moderation/bans.h"
#include "store/moderation/removed_names.h"
#include "store/sql.h"
#include "store/street/mixes.h"

#include <stdlib.h>

static const char *const staff_roles[] = {"none", "moderator", "admin"};
const struct vocabulary staff_role_words = VOCABULARY(staff_roles);

int64_t players_add_guest(struct store *store, int64_t unix_time)
{
    sql_write(store,
              "INSERT INTO players (name, created_at, seen_at, seen_served_s)"
              " SELECT '', ?1, ?1, served_s FROM realm",
              sql_integer(unix_time));
    int64_t id = sqlite3_last_insert_rowid(store->db);
    sql_write(store, "UPDATE players SET name = '" GUEST_NAME_PREFIX "' || id WHERE id = ?",
              sql_integer(id));
    return id;
}

int64_t players_run_with_name_keys(struct store *store, const char *statement, int64_t id,
                                   const char *name)
{
    char *loose_key = name_loose_key(name);
    struct name_skeletons skeletons = name_skeletons(name);
    int64_t result =
        sql_only_integer(store, sql_query(store, statement, sql_integer(id), sql_text(loose_key),
                                          sql_text(skeletons.in[SKELETON_AS_TYPED]),
                                          sql_text(skeletons.in[SKELETON_LOWER]),
                                          sql_text(skeletons.in[SKELETON_UPPER])));
    name_skeletons_free(&skeletons);
    free(loose_key);
    return result;
}

// Within a transaction that an earlier write has opened.
static void save_name_keys(struct store *store, int64_t id, const char *name)
{
    players_run_with_name_keys(
        store,
        "REPLACE INTO name_keys (player_id, loose_key, skeleton, skeleton_lower,"
        " skeleton_upper) VALUES (?1, ?2, ?3, ?4, ?5)",
        id, name);
}

void players_claim(struct store *store, int64_t id, const char *name, const char *password_hash)
{
    char *key = name_key(name);
    sql_write(store, "UPDATE players SET name = ?, name_key = ?, password_hash = ? WHERE id = ?",
              sql_text(name), sql_text(key), sql_text(password_hash), sql_integer(id));
    free(key);
    save_name_keys(store, id, name);
    login_links_delete(store, id);
}

void players_set_password(struct store *store, int64_t id, const char *password_hash)
{
    sql_write(store, "UPDATE players SET password_hash = ? WHERE id = ?", sql_text(password_hash),
              sql_integer(id));
}

void players_rename(struct store *store, int64_t id, const char *name)
{
    char *key = name_key(name);
    sql_write(store, "UPDATE players SET name = ?, name_key = ? WHERE id = ?", sql_text(name),
              sql_text(key), sql_integer(id));
    free(key);
    save_name_keys(store, id, name);
}

void players_update_name_keys(struct store *store)
{
    struct name_keys_version version = name_keys_version();
    if (sql_only_integer(store, sql_query(store, "SELECT name_keys_version = ? FROM realm",
                                          sql_text(version.text))))
        return;
    sql_write(store, "UPDATE realm SET name_keys_version = ?", sql_text(version.text));
    sqlite3_stmt *rows =
        sql_constant(store, "SELECT id, name FROM players WHERE password_hash IS NOT NULL");
    while (sql_next_row(store, rows))
        save_name_keys(store, sqlite3_column_int64(rows, 0), sql_column_text(rows, 1));
    removed_names_update_keys(store);
}

void players_set_role(struct store *store, int64_t id, enum staff_role role)
{
    sql_write(store, "UPDATE players SET role = ? WHERE id = ?", sql_text(staff_roles[role]),
              sql_integer(id));
    login_links_delete(store, id);
}

void players_set_seen(struct store *store, int64_t id, int64_t unix_time)
{
    sql_write(store,
              "UPDATE players SET seen_at = ?, seen_served_s = served_s FROM realm"
              " WHERE players.id = ?",
              sql_integer(unix_time), sql_integer(id));
}

void players_delete(struct store *store, int64_t id)
{
    former_birds_keep(store, id, 0);
    heats_withdraw_player(store, id);
    derbies_withdraw_player(store, id);
    bans_erase_hidden_names(store, id);
    mixes_erase_bird_names(store, id);
    sql_loft_write(store, id, "DELETE FROM players WHERE id = ?", sql_integer(id));
}

#define LOGIN_SEEN_AT "iif(logins.seen_at, logins.seen_at, logins.created_at)"
#define ACCOUNT_COLUMNS                                                                            \
    "players.id, name, coalesce(password_hash, ''), players.seen_at, coalesce(banned_for, ''), "   \
    "role, banned_until"

// Returns the number of rows.
static int read_account(struct store *store, sqlite3_stmt *row, struct account *account)
{
    int count = 0;
    while (sql_next_row(store, row)) {
        count++;
        account->player.id = sqlite3_column_int64(row, 0);
        sql_column_copy(row, 1, account->player.name, sizeof account->player.name);
        sql_column_copy(row, 2, account->password_hash, sizeof account->password_hash);
        account->player.guest = !account->password_hash[0];
        account->seen_at = sqlite3_column_int64(row, 3);
        sql_column_copy(row, 4, account->banned_for, sizeof account->banned_for);
        account->role = (enum staff_role)sql_column_word_or_first(row, 5, &staff_role_words);
        account->banned_until = sqlite3_column_int64(row, 6);
        account->login_id = sqlite3_column_int64(row, 7);
        account->login_seen_at = sqlite3_column_int64(row, 8);
    }
    return count;
}

bool players_find_by_id(struct store *store, int64_t id, struct account *account)
{
    sqlite3_stmt *row = sql_query(
        store, "SELECT " ACCOUNT_COLUMNS ", 0, 0 FROM players WHERE id = ?", sql_integer(id));
    return read_account(store, row, account);
}

bool players_find_by_name(struct store *store, const char *name_key, struct account *account)
{
    sqlite3_stmt *row =
        sql_query(store, "SELECT " ACCOUNT_COLUMNS ", 0, 0 FROM players WHERE name_key = ?",
                  sql_text(name_key));
    return read_account(store, row, account);
}

int players_find_by_loose_key(struct store *store, const char *loose_key, struct account *account)
{
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT " ACCOUNT_COLUMNS ", 0, 0 FROM name_keys"
                  " JOIN players ON players.id = player_id WHERE loose_key = ? LIMIT 2",
                  sql_text(loose_key));
    return read_account(store, rows, account);
}

bool players_have_look_alike(struct store *store, const char *name, int64_t except_id)
{
    return players_run_with_name_keys(
        store,
        "SELECT 1 FROM name_keys WHERE player_id <> ?1 AND (loose_key = ?2"
        " OR skeleton = ?3 OR skeleton_lower = ?4 OR skeleton_upper = ?5) LIMIT 1",
        except_id, name);
}

bool players_find_by_login(struct store *store, const struct token_hash *token,
                           struct account *account)
{
    sqlite3_stmt *row =
        sql_query(store,
                  "SELECT " ACCOUNT_COLUMNS ", logins.id, " LOGIN_SEEN_AT " FROM logins"
                  " JOIN players ON players.id = player_id WHERE token_hash = ?",
                  sql_blob(token, sizeof *token));
    return read_account(store, row, account);
}

struct belongings players_count_belongings(struct store *store, int64_t id)
{
    struct belongings has = {0};
    sqlite3_stmt *row = sql_loft_query(
        store, id,
        "SELECT (SELECT day FROM lofts WHERE player_id = ?1),"
        " (SELECT coins FROM lofts WHERE player_id = ?1), count(*), sum(price > 0),"
        " (SELECT count(*) FROM pets WHERE player_id = ?1),"
        " (SELECT count(*) FROM chat WHERE player_id = ?1)"
        " FROM birds WHERE player_id = ?1 AND departed_on_day = 0 AND status <> 'stray'",
        sql_integer(id));
    while (sql_next_row(store, row))
        has = (struct belongings){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                                  sqlite3_column_int64(row, 2), sqlite3_column_int64(row, 3),
                                  sqlite3_column_int64(row, 4), sqlite3_column_int64(row, 5)};
    return has;
}

int64_t players_created_at(struct store *store, int64_t id)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT created_at FROM players WHERE id = ?", sql_integer(id)));
}

int64_t players_count(struct store *store)
{
    return sql_only_integer(store, sql_constant(store, "SELECT count(*) FROM players"));
}

void players_count_time_served(struct store *store, int64_t seconds)
{
    sql_write(store, "UPDATE realm SET served_s = served_s + ?", sql_integer(seconds));
}

// The wall clock has to agree, since a visit is noted only when that has moved on.
size_t players_find_absent_guests(struct store *store, int64_t unix_time, int64_t absent_seconds,
                                  int64_t *ids, size_t capacity)
{
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT id FROM players WHERE password_hash IS NULL AND seen_at < ?1 - ?2"
        " AND seen_served_s < (SELECT served_s FROM realm) - ?2 LIMIT ?3",
        sql_integer(unix_time), sql_integer(absent_seconds), sql_integer((int64_t)capacity));
    return sql_ids(store, rows, ids);
}

size_t players_find_seen_since(struct store *store, int64_t unix_time, int64_t *ids,
                               size_t capacity)
{
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT id FROM players INDEXED BY keepers_by_last_visit"
                                   " WHERE password_hash IS NOT NULL AND banned_for IS NULL"
                                   " AND seen_at >= ? ORDER BY seen_at DESC LIMIT ?",
                                   sql_integer(unix_time), sql_integer((int64_t)capacity));
    return sql_ids(store, rows, ids);
}

int64_t players_add_login(struct store *store, int64_t id, const struct token_hash *token,
                          int64_t unix_time)
{
    sql_write(store, "INSERT INTO logins (player_id, token_hash, created_at) VALUES (?, ?, ?)",
              sql_integer(id), sql_blob(token, sizeof *token), sql_integer(unix_time));
    return sql_only_integer(
        store,
        sql_query(store,
                  "SELECT id FROM logins WHERE player_id = ? ORDER BY id DESC LIMIT 1 OFFSET ?",
                  sql_integer(id), sql_integer(LOGINS_KEPT)));
}

void players_set_login_browser(struct store *store, int64_t login_id, const char *browser)
{
    sql_write(store, "UPDATE logins SET browser = ? WHERE id = ?", sql_text(browser),
              sql_integer(login_id));
}

void players_set_login_seen(struct store *store, int64_t login_id, int64_t unix_time)
{
    sql_write(store, "UPDATE logins SET seen_at = ? WHERE id = ?", sql_integer(unix_time),
              sql_integer(login_id));
}

size_t players_list_logins(struct store *store, int64_t id, struct login logins[LOGINS_KEPT])
{
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT id, created_at, " LOGIN_SEEN_AT ", browser FROM logins"
                                   " WHERE player_id = ? ORDER BY 3 DESC, id DESC LIMIT ?",
                                   sql_integer(id), sql_integer(LOGINS_KEPT));
    size_t count = 0;
    while (sql_next_row(store, rows)) {
        struct login *login = &logins[count++];
        login->id = sqlite3_column_int64(rows, 0);
        login->created_at = sqlite3_column_int64(rows, 1);
        login->seen_at = sqlite3_column_int64(rows, 2);
        sql_column_copy(rows, 3, login->browser, sizeof login->browser);
    }
    return count;
}

void players_delete_login(struct store *store, int64_t login_id)
{
    sql_write(store, "DELETE FROM logins WHERE id = ?", sql_integer(login_id));
}

void players_delete_other_logins(struct store *store, int64_t id, int64_t kept_login_id)
{
    sql_write(store, "DELETE FROM logins WHERE player_id = ? AND id <> ?", sql_integer(id),
              sql_integer(kept_login_id));
}
