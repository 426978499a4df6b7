#include "store/chat.h"

#include "store/sql.h"

enum { NOTES_KEPT_OF_A_VISITOR = 200 };

static const int lines_kept[CHANNEL_COUNT] = {
    [CHANNEL_TOWN] = 1000,
    [CHANNEL_STREET] = 100,
    [CHANNEL_LOFT] = 20,
};

static const char *const channels[] = {"town", "street", "loft", "federation"};
const struct vocabulary chat_channel_words = VOCABULARY(channels);

// As ?1 and ?2.
#define VALUES_OF(room)                                                                            \
    sql_id((room).channel == CHANNEL_STREET ? (room).id : 0),                                      \
        sql_id((room).channel == CHANNEL_LOFT ? (room).id : 0)
#define IS_IN_ROOM "street IS ?1 AND host_id IS ?2"

#define BLOCKS(blocker, other)                                                                     \
    "EXISTS (SELECT 1 FROM ties WHERE ties.player_id = " blocker " AND other_id = " other          \
    " AND relation = 'block')"
#define READER_BLOCKS_SPEAKER BLOCKS("?3", "chat.player_id")
#define SPEAKER_BLOCKS_READER BLOCKS("chat.player_id", "?3")
#define HOST_BLOCKS_SPEAKER BLOCKS("host_id", "chat.player_id")
#define SPEAKER_IS_BANNED SQL_IS_BANNED("chat.player_id")

// From the reader ?3. A visitor who is blocked still sees their own note, and so is not told.
#define IS_HIDDEN                                                                                  \
    "(" READER_BLOCKS_SPEAKER " OR (street NOT NULL AND " SPEAKER_BLOCKS_READER ")"                \
    " OR (host_id NOT NULL AND chat.player_id <> ?3 AND " HOST_BLOCKS_SPEAKER "))"

int64_t chat_add_line(struct store *store, const struct chat_line *line)
{
    sql_write(store,
              "INSERT INTO chat (street, host_id, happened_at, kind, player_id, text)"
              " VALUES (?, ?, ?, ?, ?, ?)",
              VALUES_OF(line->room), sql_integer(line->happened_at),
              sql_text(line->is_news ? "news" : "said"), sql_integer(line->keeper_id),
              sql_text(line->text));
    int64_t id = sqlite3_last_insert_rowid(store->db);
    sql_write(store,
              "DELETE FROM chat WHERE id IN"
              " (SELECT id FROM chat WHERE " IS_IN_ROOM " ORDER BY id DESC LIMIT -1 OFFSET ?3)",
              VALUES_OF(line->room), sql_integer(lines_kept[line->room.channel]));
    if (line->room.channel == CHANNEL_LOFT)
        sql_write(store,
                  "DELETE FROM chat WHERE id IN (SELECT id FROM chat"
                  " WHERE player_id = ? AND +host_id NOT NULL ORDER BY id DESC LIMIT -1 OFFSET ?)",
                  sql_integer(line->keeper_id), sql_integer(NOTES_KEPT_OF_A_VISITOR));
    return id;
}

void chat_read_lines(struct store *store, struct chat_room room, int64_t player_id,
                     line_reader *reader, void *context)
{
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT line.id, kind = 'news', player_id, name, text, happened_at"
                  " FROM (SELECT * FROM chat WHERE " IS_IN_ROOM " AND NOT " IS_HIDDEN
                  "   AND NOT " SPEAKER_IS_BANNED " ORDER BY id DESC LIMIT ?4) AS line"
                  " JOIN players ON players.id = player_id ORDER BY line.id",
                  VALUES_OF(room), sql_integer(player_id), sql_integer(CHAT_LINES_SHOWN));
    while (sql_next_row(store, rows)) {
        struct chat_line line = {
            .id = sqlite3_column_int64(rows, 0),
            .room = room,
            .is_news = sqlite3_column_int(rows, 1),
            .keeper_id = sqlite3_column_int64(rows, 2),
            .keeper = sql_column_text(rows, 3),
            .text = sql_column_text(rows, 4),
            .happened_at = sqlite3_column_int64(rows, 5),
        };
        reader(context, &line);
    }
}

bool chat_is_hidden(struct store *store, int64_t line, int64_t player_id)
{
    return sql_only_integer(store, sql_query(store, "SELECT " IS_HIDDEN " FROM chat WHERE id = ?1",
                                             sql_integer(line), SQL_NULL, sql_integer(player_id)));
}

int64_t chat_last_spoke_at(struct store *store, int64_t player_id)
{
    return sql_only_integer(
        store, sql_query(store,
                         "SELECT happened_at FROM chat WHERE player_id = ? AND kind = 'said'"
                         " ORDER BY id DESC LIMIT 1",
                         sql_integer(player_id)));
}

struct chat_source chat_find_source(struct store *store, int64_t line)
{
    struct chat_source source = {0};
    sqlite3_stmt *row = sql_query(store,
                                  "SELECT player_id, street, host_id FROM chat"
                                  " JOIN players ON players.id = player_id WHERE chat.id = ?",
                                  sql_integer(line));
    while (sql_next_row(store, row)) {
        source.keeper_id = sqlite3_column_int64(row, 0);
        int64_t street_id = sqlite3_column_int64(row, 1), host_id = sqlite3_column_int64(row, 2);
        if (street_id)
            source.room = (struct chat_room){CHANNEL_STREET, street_id};
        else if (host_id)
            source.room = (struct chat_room){CHANNEL_LOFT, host_id};
    }
    return source;
}

int64_t chat_find_note(struct store *store, int64_t keeper_id, int64_t visitor_id)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT id FROM chat WHERE host_id = ? AND +player_id = ?",
                         sql_integer(keeper_id), sql_integer(visitor_id)));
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
