#include "store/chat.h"

#include "store/sql.h"

enum { LINES_KEPT = 1000 };

int64_t chat_add_line(struct store *store, const struct chat_line *line)
{
    sql_write(store, "INSERT INTO chat (happened_at, kind, player_id, text) VALUES (?, ?, ?, ?)",
              sql_integer(line->happened_at), sql_text(line->is_news ? "news" : "said"),
              sql_integer(line->keeper_id), sql_text(line->text));
    int64_t id = sqlite3_last_insert_rowid(store->db);
    sql_write(store, "DELETE FROM chat WHERE id <= ?", sql_integer(id - LINES_KEPT));
    return id;
}

void chat_read_lines(struct store *store, int64_t player_id, line_reader *reader, void *context)
{
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT line.id, kind = 'news', player_id, name, text, happened_at"
                  " FROM (SELECT * FROM chat WHERE player_id NOT IN"
                  "     (SELECT other_id FROM ties WHERE player_id = ? AND relation = 'block')"
                  "   AND NOT " SQL_IS_BANNED(
                      "player_id") "   ORDER BY id DESC LIMIT ?) AS line"
                                   " JOIN players ON players.id = player_id ORDER BY line.id",
                  sql_integer(player_id), sql_integer(CHAT_LINES_SHOWN));
    while (sql_next_row(store, rows)) {
        struct chat_line line = {
            .id = sqlite3_column_int64(rows, 0),
            .is_news = sqlite3_column_int(rows, 1),
            .keeper_id = sqlite3_column_int64(rows, 2),
            .keeper = sql_column_text(rows, 3),
            .text = sql_column_text(rows, 4),
            .happened_at = sqlite3_column_int64(rows, 5),
        };
        reader(context, &line);
    }
}

int64_t chat_last_spoke_at(struct store *store, int64_t player_id)
{
    return sql_only_integer(
        store, sql_query(store,
                         "SELECT happened_at FROM chat WHERE player_id = ? AND kind = 'said'"
                         " ORDER BY id DESC LIMIT 1",
                         sql_integer(player_id)));
}

int64_t chat_find_speaker(struct store *store, int64_t line)
{
    return sql_only_integer(
        store,
        sql_query(
            store,
            "SELECT player_id FROM chat JOIN players ON players.id = player_id WHERE chat.id = ?",
            sql_integer(line)));
}

int64_t chat_count_lines(struct store *store, int64_t player_id)
{
    return sql_only_integer(store, sql_query(store, "SELECT count(*) FROM chat WHERE player_id = ?",
                                             sql_integer(player_id)));
}

void chat_delete_line(struct store *store, int64_t line)
{
    sql_write(store, "DELETE FROM chat WHERE id = ?", sql_integer(line));
}

void chat_delete_lines_of(struct store *store, int64_t player_id)
{
    sql_write(store, "DELETE FROM chat WHERE player_id = ?", sql_integer(player_id));
}

int64_t chat_muted_until(struct store *store, int64_t player_id)
{
    return sql_only_integer(store, sql_query(store, "SELECT muted_until FROM players WHERE id = ?",
                                             sql_integer(player_id)));
}

void chat_mute(struct store *store, int64_t player_id, int64_t until)
{
    sql_write(store, "UPDATE players SET muted_until = ? WHERE id = ?", sql_integer(until),
              sql_integer(player_id));
}
