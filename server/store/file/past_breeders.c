#include "store/file/past_breeders.h"

// A bird's breeder is the first keeper known to have had it. The journals tell of its hatching and
// of each move, but they are trimmed sooner than the deals. A bird with no past is its keeper's
// own. A deal forgets a deleted seller, who is then 0.
static const char first_keepers[] =
    "CREATE TEMP TABLE first_keepers (bird INTEGER PRIMARY KEY, keeper_id INTEGER NOT NULL);"
    "INSERT OR IGNORE INTO first_keepers SELECT bird, coalesce(keeper_id, 0) FROM ("
    "  SELECT bird_id AS bird, kind <> 'hatched' AS is_move, happened_at, 0 AS is_deal, id,"
    "    iif(kind IN ('market_bought', 'ringed_kept'), keeper_id, player_id) AS keeper_id"
    "  FROM events WHERE bird_id NOT NULL"
    "  AND kind IN ('hatched', 'market_sold', 'market_bought', 'adopted', 'ringed_kept')"
    "  UNION ALL SELECT bird, 1, happened_at, 1, id, seller_id FROM deals WHERE kind = 'sale'"
    ") ORDER BY bird, is_move, happened_at, is_deal, id";

void past_breeders_fill_in(struct store *store)
{
    sql_execute(store, first_keepers);
    sql_execute(store, "UPDATE birds SET breeder = coalesce("
                       "  (SELECT keeper_id FROM first_keepers WHERE bird = birds.id), player_id)"
                       " WHERE origin = 'bred';"
                       "DROP TABLE first_keepers");
    // A ringed stray is the likeness of another loft's bird.
    sql_execute(store, "UPDATE birds SET breeder = coalesce("
                       "  (SELECT breeder FROM birds AS lost WHERE lost.id = ringed_bird), 0)"
                       " FROM strays WHERE ringed_bird > 0 AND birds.id = strays.bird");
}
