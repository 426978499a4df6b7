#include "store/file/past_breeders.h"

#include "store/colour_register.h"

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

static void fill_in_breeders(struct store *store)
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

// It reads no more of a bird than the register needs, so a loft with a bad value stops nothing.
static void credit(struct store *store, struct colour_register *book, sqlite3_stmt *row)
{
    struct bird bird = {.breed = vocabulary_find(&breed_words, sql_column_text(row, 2))};
    if (bird.breed == VOCABULARY_UNKNOWN)
        return;
    sql_column_copy(row, 3, bird.genes.from_sire, sizeof bird.genes.from_sire);
    sql_column_copy(row, 4, bird.genes.from_dam, sizeof bird.genes.from_dam);
    word_set firsts = colour_register_unclaimed_of(book, &bird);
    book->claimed[bird.breed] |= firsts;

    struct register_entry entry = {.breed = bird.breed,
                                   .bird = sqlite3_column_int64(row, 0),
                                   .breeder_id = sqlite3_column_int64(row, 1)};
    for (entry.colour = 0; firsts >> entry.colour; entry.colour++) {
        if (word_set_has(firsts, entry.colour))
            register_add(store, &entry);
    }
}

// In the order of laying, since the journals may have forgotten that of hatching. Sorting the rows
// is quicker than fetching each through the index of ids.
static void fill_in_register(struct store *store)
{
    struct colour_register book;
    colour_register_init(&book);
    sqlite3_stmt *rows =
        sql_loft_constant(store, SQL_MAY_TRAIL,
                          "SELECT id, breeder, breed, genes_from_sire, genes_from_dam FROM birds"
                          " WHERE origin = 'bred' AND sire > 0 AND NOT is_cross AND status <> 'egg'"
                          " ORDER BY +id");
    while (sql_next_row(store, rows))
        credit(store, &book, rows);
    sql_execute(store, "UPDATE colour_register SET hatched_at = (SELECT happened_at FROM events"
                       " WHERE events.player_id = colour_register.player_id"
                       " AND bird_id = bird AND kind = 'hatched')");
}

void past_breeders_fill_in(struct store *store)
{
    fill_in_breeders(store);
    fill_in_register(store);
}
