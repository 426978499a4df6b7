#include "store/statement.h"

#include "store/sql.h"

// Days rise with ids. Without such a row it is 0, the id of the row that older ones are folded
// into.
static int64_t last_id_up_to(struct store *store, int64_t player_id, int32_t day)
{
    return sql_only_integer(
        store,
        sql_loft_query(
            store, player_id,
            "SELECT id FROM ledger WHERE player_id = ? AND day <= ? ORDER BY id DESC LIMIT 1",
            sql_integer(player_id), sql_integer(day)));
}

struct statement statement_read(struct store *store, int64_t player_id, int64_t coins,
                                int32_t first_day, int32_t last_day, statement_reader *reader,
                                void *context)
{
    int64_t after_id = last_id_up_to(store, player_id, first_day - 1);
    int64_t last_id = last_id_up_to(store, player_id, last_day);
    int64_t since = sql_only_integer(
        store, sql_loft_query(store, player_id,
                              "SELECT sum(amount) FROM ledger WHERE player_id = ? AND id > ?",
                              sql_integer(player_id), sql_integer(last_id)));
    // A grant outlasts the other rows of its month.
    int64_t folded_to_day = sql_only_integer(
        store,
        sql_loft_query(store, player_id, "SELECT day FROM ledger WHERE player_id = ? AND id = 0",
                       sql_integer(player_id)));
    struct statement statement = {coins - since, coins - since,
                                  .has_earlier = after_id > 0 && first_day - 1 > folded_to_day};

    sqlite3_stmt *rows =
        sql_loft_query(store, player_id,
                       "SELECT day, reason, sum(amount) FROM ledger"
                       " WHERE player_id = ? AND id > ? AND id <= ?"
                       " GROUP BY day, reason ORDER BY min(id)",
                       sql_integer(player_id), sql_integer(after_id), sql_integer(last_id));
    while (sql_next_row(store, rows)) {
        struct statement_line line = {sqlite3_column_int(rows, 0), sql_column_text(rows, 1),
                                      sqlite3_column_int64(rows, 2)};
        statement.opening -= line.amount;
        reader(context, &line);
    }
    return statement;
}
