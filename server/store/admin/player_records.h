// What the console shows of one player, as rows that proto/admin.schema.json describes. Nothing
// loads the loft, which may be set aside. A list is the newest first, from below `before_id`.
#pragma once

#include "game/core/loft.h"
#include "store/admin/named_rows.h"

// One row, or none. `awake` is the loft if its player is online, and else NULL. It stands in for
// the tables, since writing back a page of busy lofts would hold up the realm.
void player_records_account(struct store *store, int64_t id, const struct loft *awake,
                            int64_t unix_time, struct row_reader reader);
// Those that are in the loft now.
void player_records_birds(struct store *store, int64_t id, struct row_reader reader);
void player_records_pets(struct store *store, int64_t id, struct row_reader reader);

void player_records_ledger(struct store *store, int64_t id, int64_t before_id,
                           struct row_reader reader);
void player_records_deals(struct store *store, int64_t id, int64_t before_id,
                          struct row_reader reader);
void player_records_lines(struct store *store, int64_t id, int64_t before_id,
                          struct row_reader reader);
// Those that are about the player.
void player_records_reports(struct store *store, int64_t id, int64_t before_id,
                            struct row_reader reader);
