// The market: the birds on offer, and the deals that were made.
#pragma once

#include "game/core/change.h"
#include "store/store.h"

typedef void offer_reader(void *context, const struct bird *bird);

// Every bird on offer, by rising id, with only the fields that a listing is made from. It
// leaves out lofts that are set aside. A bad value is found when the bird itself is read.
void market_read_offers(struct store *store, offer_reader *reader, void *context);
// `bird` is as it was on offer.
void market_record_deal(struct store *store, const struct bird *bird, int64_t seller, int64_t buyer,
                        int64_t unix_time);
// Forgets the player's old deals, but for those that a ledger which is still whole is checked by.
void market_trim_deals(struct store *store, int64_t player_id, int64_t kept_from, int most);
