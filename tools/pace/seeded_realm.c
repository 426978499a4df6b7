#include "pace/seeded_realm.h"

#include "base/log.h"
#include "base/scratch.h"
#include "commands/table.h"
#include "protocol/json.h"
#include "realm/players.h"
#include "realm/realm_private.h"
#include "store/accounts/players.h"
#include "store/sql.h"
#include "views/catalog.h"

#include <err.h>
#include <inttypes.h>
#include <sodium/core.h>
#include <sodium/randombytes.h>
#include <stdlib.h>
#include <unistd.h>

static struct rng entropy;

static uint32_t random_word(void)
{
    return (uint32_t)rng_next(&entropy);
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

void seeded_realm_open(struct seeded_realm *realm, uint64_t seed)
{
    *realm = (struct seeded_realm){.rng = {seed}, .path = P_tmpdir "/loftkeeper-pace-XXXXXX"};
    seed_the_lofts_keys(rng_next(&realm->rng));
    scratch_reset();
    realm->catalog = json_loads(json_print(catalog_json(commands, command_count)).bytes, 0, NULL);

    log_silence(); // or each realm would warn that the virtual clock is far behind the real one
    close(mkstemp(realm->path));
    struct realm_settings settings = {realm->path, .time_scale = 1, .market_from_day = 1};
    struct refusal refusal;
    if (!virtual_open(&realm->host, &settings, &refusal))
        errx(EXIT_FAILURE, "%s", refusal.message);
    realm->host.realm->row.dice_key = dice_key_from_seed(rng_next(&realm->rng));
    seeded_realm_settle(realm);
    // Nothing here outlasts the process.
    sql_execute(realm_store(realm->host.realm), "PRAGMA locking_mode = EXCLUSIVE;"
                                                "PRAGMA synchronous = OFF;"
                                                "PRAGMA journal_mode = MEMORY;");
    seeded_realm_pass(realm, rng_within(&realm->rng, (struct span){0, 24 * HOUR_MS}));
}

void seeded_realm_close(struct seeded_realm *realm)
{
    virtual_close(&realm->host);
    json_decref(realm->catalog);
    unlink(realm->path);
}

void seeded_realm_settle(struct seeded_realm *realm)
{
    if (!virtual_commit(&realm->host))
        errx(EXIT_FAILURE, "cannot commit: %s", store_error(realm_store(realm->host.realm)));
    scratch_reset();
}

void seeded_realm_pass(struct seeded_realm *realm, int64_t ms)
{
    virtual_pass(&realm->host, ms);
    seeded_realm_settle(realm);
}

int64_t seeded_realm_now_ms(const struct seeded_realm *realm)
{
    return realm->host.now.steady_us / 1000;
}

struct player seeded_realm_sign_up(struct seeded_realm *realm)
{
    struct player player = {.id = realm_add_guest(realm->host.realm)};
    snprintf(player.name, sizeof player.name, "keeper%" PRId64, player.id);
    players_claim(realm_store(realm->host.realm), player.id, player.name, "no login");
    seeded_realm_settle(realm);
    return player;
}

int64_t seeded_realm_ledger_mark(const struct seeded_realm *realm)
{
    return realm_store(realm->host.realm)->last_entry_id;
}

json_t *seeded_realm_ledger_since(struct seeded_realm *realm, int64_t mark)
{
    static const char query[] =
        "SELECT json_group_object(reason, coins) FROM"
        " (SELECT reason, sum(amount) AS coins FROM ledger WHERE id > ? GROUP BY 1)";
    struct store *store = realm_store(realm->host.realm);
    char *text = sql_only_text(store, sql_query(store, query, sql_integer(mark)));
    json_t *sums = json_loads(text, 0, NULL);
    free(text);
    return sums;
}
