#include "store/accounts/relations.h"

#include "store/sql.h"

static const char *const relations[] = {"none", "follow", "block"};
const struct vocabulary relation_words = VOCABULARY(relations);

enum relation relations_find(struct store *store, int64_t player_id, int64_t other_id)
{
    int relation = RELATION_NONE;
    sqlite3_stmt *row =
        sql_query(store, "SELECT relation FROM ties WHERE player_id = ? AND other_id = ?",
                  sql_integer(player_id), sql_integer(other_id));
    while (sql_next_row(store, row))
        relation = sql_column_word(store, row, 0, &relation_words);
    return (enum relation)relation;
}

int64_t relations_count(struct store *store, int64_t player_id)
{
    return sql_only_integer(store, sql_query(store, "SELECT count(*) FROM ties WHERE player_id = ?",
                                             sql_integer(player_id)));
}

void relations_set(struct store *store, int64_t player_id, int64_t other_id, enum relation relation)
{
    if (relation == RELATION_NONE)
        sql_write(store, "DELETE FROM ties WHERE player_id = ? AND other_id = ?",
                  sql_integer(player_id), sql_integer(other_id));
    else
        sql_write(store, "REPLACE INTO ties (player_id, other_id, relation) VALUES (?, ?, ?)",
                  sql_integer(player_id), sql_integer(other_id), sql_text(relations[relation]));
}

void relations_read(struct store *store, int64_t player_id, relation_reader *reader, void *context)
{
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT id, name, relation FROM ties"
                                   " JOIN players ON id = other_id WHERE player_id = ?"
                                   " AND banned_for IS NULL",
                                   sql_integer(player_id));
    while (sql_next_row(store, rows))
        reader(context, sqlite3_column_int64(rows, 0), sql_column_text(rows, 1),
               (enum relation)sql_column_word(store, rows, 2, &relation_words));
}

void relations_read_blockers(struct store *store, int64_t player_id, blocker_reader *reader,
                             void *context)
{
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT player_id FROM ties WHERE other_id = ? AND relation = 'block'"
                  " ORDER BY player_id",
                  sql_integer(player_id));
    while (sql_next_row(store, rows))
        reader(context, sqlite3_column_int64(rows, 0));
}
