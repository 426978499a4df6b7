#include "pace/venue.h"

#include "commands/dispatch.h"
#include "protocol/json.h"
#include "realm/awake_loft.h"
#include "store/players.h"
#include "store/sql.h"
#include "views/catalog.h"

#include <err.h>
#include <inttypes.h>
#include <sodium/core.h>
#include <sodium/randombytes.h>
#include <stdlib.h>
#include <unistd.h>

static struct chance entropy;

static uint32_t random_word(void)
{
    return (uint32_t)chance_next(&entropy);
}

static void random_bytes(void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)random_word();
}

static void seed_the_lofts_keys(uint64_t seed)
{
    static randombytes_implementation source = {.random = random_word, .buf = random_bytes};
    randombytes_set_implementation(&source);
    if (sodium_init() < 0)
        errx(EXIT_FAILURE, "cannot start libsodium");
    entropy.state = seed;
}

void venue_open(struct venue *venue, uint64_t seed)
{
    *venue = (struct venue){.chance = {seed}, .path = P_tmpdir "/loftkeeper-pace-XXXXXX"};
    seed_the_lofts_keys(chance_next(&venue->chance));
    json_reset();
    venue->catalog = json_loads(json_print(catalog_json(commands, command_count)).bytes, 0, NULL);

    close(mkstemp(venue->path));
    struct realm_settings settings = {venue->path, .time_scale = 1, .market_from_day = 1};
    struct refusal refusal;
    if (!virtual_open(&venue->host, &settings, &refusal))
        errx(EXIT_FAILURE, "%s", refusal.message);
    venue->host.realm->row.dice_key = dice_key_from_seed(chance_next(&venue->chance));
    venue_settle(venue);
    // Nothing here outlasts the process.
    sql_execute(realm_store(venue->host.realm), "PRAGMA locking_mode = EXCLUSIVE;"
                                                "PRAGMA synchronous = OFF;"
                                                "PRAGMA journal_mode = MEMORY;");
    venue_pass(venue, chance_within(&venue->chance, (struct span){0, 24 * HOUR_MS}));
}

void venue_close(struct venue *venue)
{
    virtual_close(&venue->host);
    json_decref(venue->catalog);
    unlink(venue->path);
}

void venue_settle(struct venue *venue)
{
    if (!virtual_commit(&venue->host))
        errx(EXIT_FAILURE, "cannot commit: %s", store_error(realm_store(venue->host.realm)));
    json_reset();
}

void venue_pass(struct venue *venue, int64_t ms)
{
    virtual_pass(&venue->host, ms);
    venue_settle(venue);
}

int64_t venue_now_ms(const struct venue *venue)
{
    return venue->host.now.steady_us / 1000;
}

struct player venue_sign_up(struct venue *venue)
{
    struct player player = {.id = realm_add_guest(venue->host.realm)};
    snprintf(player.name, sizeof player.name, "keeper%" PRId64, player.id);
    players_claim(realm_store(venue->host.realm), player.id, player.name, "no login");
    venue_settle(venue);
    return player;
}

int64_t venue_ledger_mark(const struct venue *venue)
{
    return realm_store(venue->host.realm)->last_entry_id;
}

json_t *venue_ledger_since(struct venue *venue, int64_t mark)
{
    static const char query[] =
        "SELECT json_group_object(reason, coins) FROM"
        " (SELECT reason, sum(amount) AS coins FROM ledger WHERE id > ? GROUP BY 1)";
    struct store *store = realm_store(venue->host.realm);
    char *text = sql_only_text(store, sql_query(store, query, sql_integer(mark)));
    json_t *sums = json_loads(text, 0, NULL);
    free(text);
    return sums;
}
