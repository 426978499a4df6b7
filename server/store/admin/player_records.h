// What the console shows of one player, as rows that proto/admin.schema.json describes. Nothing
// loads the loft, which may be set aside. A list is the newest first, from below `before_id`.
#pragma once

#include "store/admin/named_rows.h"

// One row, or none.
void player_records_account(struct store *store, int64_t id, int64_t unix_time,
                            struct row_reader reader);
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
