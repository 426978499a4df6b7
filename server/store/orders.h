// What each loft has done about the townsfolk's orders.
#pragma once

#include "game/orders/board.h"
#include "store/store.h"

enum { THANKS_BYTES = 160 };

struct filled_order {
    int64_t order, bird;
    enum order_tier tier;
    int buyer; // in townsfolk
    int64_t coins;
    char thanks[THANKS_BYTES];
};

// Sets each order's `filled_with` and `cock_bought`.
void orders_mark_board(struct store *store, int64_t player_id, struct order_board *board);
void orders_add_filled(struct store *store, int64_t player_id, const struct order *order,
                       int64_t bird, int64_t unix_time);
void orders_add_cock(struct store *store, int64_t player_id, const struct order *order,
                     int64_t bird, int64_t unix_time);

// The latest orders first. Returns how many.
size_t orders_list_filled(struct store *store, int64_t player_id, struct filled_order *list,
                          size_t capacity);
int64_t orders_count_filled(struct store *store, int64_t player_id);
// False unless the bird filled an order.
bool orders_find_filled_by(struct store *store, int64_t bird, struct filled_order *filled);
