// The townsfolk and their orders as JSON.
#pragma once

#include "game/orders/orders.h"
#include "protocol/json_writer.h"

// The result of orders.read.
cJSON *order_board_json(const struct order_board *board, const struct loft *loft,
                        const struct breeder_finder *breeders);
// For the pairing preview: a chick's chance of meeting each order that is still to be filled.
void write_order_chances(struct json_writer *out, const struct order_board *board,
                         const struct loft *loft, const struct pairing *pairing);
// For the catalog.
cJSON *townsfolk_json(void);
