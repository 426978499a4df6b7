// What other commands show of orders.
#pragma once

#include "commands/call.h"
#include "game/orders/board.h"

// With what the caller has done about each order.
void call_order_board(const struct call *call, struct order_board *board);
// Adds its buyer's thanks to a pedigree, if the bird left to fill an order.
void put_thanks_for(cJSON *pedigree, struct store *store, const struct bird *bird);
