#include "store/market.h"

#include "game/core/records.h"
#include "game/market/market.h"
#include "store/sql.h"

void market_read_offers(struct store *store, offer_reader *reader, void *context)
{
    sqlite3_stmt *rows = sql_loft_constant(
        store, SQL_EVERY_LOFT,
        "SELECT speed, stamina, navigation, power, intelligence, speed_potential,"
        " stamina_potential, navigation_potential, power_potential, intelligence_potential,"
        " id, price, status, breed, is_cross, sex, genes_from_sire, genes_from_dam"
        " FROM birds INDEXED BY birds_on_offer WHERE price > 0"
        " AND player_id NOT IN (SELECT player_id FROM quarantine"
        "   UNION ALL SELECT id FROM players WHERE banned_for IS NOT NULL) ORDER BY id");
    while (sql_next_row(store, rows)) {
        struct bird bird = {
            .id = sqlite3_column_int64(rows, 10),
            .price = sqlite3_column_int(rows, 11),
            .status = (enum bird_status)sql_column_word_or_first(rows, 12, &status_words),
            .breed = sql_column_word_or_first(rows, 13, &breed_words),
            .is_cross = sqlite3_column_int(rows, 14),
            .sex = (enum sex)sql_column_word_or_first(rows, 15, &sex_words),
        };
        for (int stat = 0; stat < STAT_COUNT; stat++) {
            bird.stats[stat] = (uint8_t)sqlite3_column_int(rows, stat);
            bird.potentials[stat] = (uint8_t)sqlite3_column_int(rows, STAT_COUNT + stat);
        }
        sql_column_copy(rows, 16, bird.genes.from_sire, sizeof bird.genes.from_sire);
        sql_column_copy(rows, 17, bird.genes.from_dam, sizeof bird.genes.from_dam);
        reader(context, &bird);
    }
}

void market_record_deal(struct store *store, const struct bird *bird, int64_t seller, int64_t buyer,
                        int64_t unix_time)
{
    sql_write(store,
              "INSERT INTO deals (happened_at, kind, bird, breed, seller_id, buyer_id, price, fee)"
              " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
              sql_integer(unix_time), sql_text(bird->status == BIRD_AT_STUD ? "stud" : "sale"),
              sql_integer(bird->id), sql_text(bird->is_cross ? "cross" : bird_breed(bird)->id),
              sql_integer(seller), sql_integer(buyer), sql_integer(bird->price),
              sql_integer(market_fee(bird->price)));
}

void market_trim_deals(struct store *store, int64_t player_id, int64_t kept_from, int most)
{
    sql_loft_write(
        store, SQL_MAY_TRAIL,
        "DELETE FROM deals WHERE id IN (SELECT id FROM deals"
        " WHERE (seller_id = ?1 AND happened_at < ?2 OR buyer_id = ?1 AND happened_at < ?2)"
        " AND NOT EXISTS (SELECT 1 FROM players WHERE id IN (seller_id, buyer_id)"
        "   AND NOT EXISTS (SELECT 1 FROM ledger WHERE player_id = players.id AND id = 0))"
        " LIMIT ?3)",
        sql_integer(player_id), sql_integer(kept_from), sql_integer(most));
}
