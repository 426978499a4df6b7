#include "store/orders.h"

#include "store/sql.h"

#define SELECT_FILLED "SELECT order_id, bird, tier, buyer, coins, thanks FROM filled_orders"

void orders_mark_board(struct store *store, int64_t player_id, struct order_board *board)
{
    struct order *end = board->orders + board->count;
    int64_t oldest = INT64_MAX;
    for (const struct order *order = board->orders; order < end; order++)
        oldest = order->id < oldest ? order->id : oldest;

    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT order_id, bird, 1 FROM filled_orders WHERE player_id = ?1 AND order_id >= ?2"
        " UNION ALL"
        " SELECT order_id, bird, 0 FROM order_cocks WHERE player_id = ?1 AND order_id >= ?2",
        sql_integer(player_id), sql_integer(oldest));
    while (sql_next_row(store, rows)) {
        for (struct order *order = board->orders; order < end; order++) {
            int64_t *bird = sqlite3_column_int(rows, 2) ? &order->filled_with : &order->cock_bought;
            if (order->id == sqlite3_column_int64(rows, 0))
                *bird = sqlite3_column_int64(rows, 1);
        }
    }
}

void orders_add_filled(struct store *store, int64_t player_id, const struct order *order,
                       int64_t bird, int64_t unix_time)
{
    sql_write(store,
              "INSERT INTO filled_orders (player_id, order_id, happened_at, tier, buyer, bird,"
              " coins, thanks) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
              sql_integer(player_id), sql_integer(order->id), sql_integer(unix_time),
              sql_text(vocabulary_word(&tier_words, order->tier)), sql_text(order->buyer->id),
              sql_integer(bird), sql_integer(order->pays), sql_text(order->letters->thanks));
}

void orders_add_cock(struct store *store, int64_t player_id, const struct order *order,
                     int64_t bird, int64_t unix_time)
{
    sql_write(store,
              "INSERT INTO order_cocks (player_id, order_id, happened_at, tier, bird, coins)"
              " VALUES (?, ?, ?, ?, ?, ?)",
              sql_integer(player_id), sql_integer(order->id), sql_integer(unix_time),
              sql_text(vocabulary_word(&tier_words, order->tier)), sql_integer(bird),
              sql_integer(order->cock_price));
}

static size_t read_filled(struct store *store, sqlite3_stmt *rows, struct filled_order *list)
{
    size_t count = 0;
    while (sql_next_row(store, rows)) {
        struct filled_order *filled = &list[count++];
        *filled = (struct filled_order){
            .order = sqlite3_column_int64(rows, 0),
            .bird = sqlite3_column_int64(rows, 1),
            .tier = (enum order_tier)sql_column_word_or_first(rows, 2, &tier_words),
            .buyer = sql_column_word_or_first(rows, 3, &townsfolk_words),
            .coins = sqlite3_column_int64(rows, 4),
        };
        sql_column_copy(rows, 5, filled->thanks, sizeof filled->thanks);
    }
    return count;
}

size_t orders_list_filled(struct store *store, int64_t player_id, struct filled_order *list,
                          size_t capacity)
{
    return read_filled(
        store,
        sql_query(store, SELECT_FILLED " WHERE player_id = ? ORDER BY order_id DESC LIMIT ?",
                  sql_integer(player_id), sql_integer((int64_t)capacity)),
        list);
}

int64_t orders_count_filled(struct store *store, int64_t player_id)
{
    return sql_only_integer(
        store, sql_query(store, "SELECT count(*) FROM filled_orders WHERE player_id = ?",
                         sql_integer(player_id)));
}

bool orders_find_filled_by(struct store *store, int64_t bird, struct filled_order *filled)
{
    return read_filled(store,
                       sql_query(store, SELECT_FILLED " WHERE bird = ? LIMIT 1", sql_integer(bird)),
                       filled) > 0;
}
