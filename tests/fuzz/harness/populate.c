#include "fuzz/harness/fixture.h"

#include "api/passwords.h"
#include "base/scratch.h"
#include "commands/dispatch.h"
#include "fuzz/harness/expect.h"
#include "realm/players.h"
#include "store/moderation/bans.h"
#include "support/virtual/host.h"

#include <sodium.h>
#include <sqlite3.h>
#include <string.h>

enum { COINS = 20000, AWAY_MS = 125 * 1000 };

static const char *const names[] = {[ODETTE] = "Odette", [PIET] = "Piet", [ROOK] = "Rook"};

// With ' for ".
static const char *const odettes_commands[] = {
    "'type':'shop.buy','item':'trap'",
    "'type':'shop.buy','item':'perches'",
    "'type':'shop.buy','item':'bird','breed':'racing_homer','sex':'cock'",
    "'type':'shop.buy','item':'bird','breed':'racing_homer','sex':'hen'",
    "'type':'shop.buy','item':'bird','breed':'flying_tippler'",
    "'type':'pet.adopt','species':'macaw','coat':'scarlet','name':'Rio'",
    "'type':'pet.adopt','species':'hedgehog','coat':'brown','name':'Bo'",
    NULL,
};

static const char *const piets_commands[] = {
    "'type':'stud.offer','bird':'7','price':1",
    "'type':'contest.enter','contest':'club','bird':'8'",
    "'type':'market.list','bird':'9','price':1",
    "'type':'chat.say','text':'Coo'",
    NULL,
};

// What would take long to come about by play.
static const char staging[] =
    "UPDATE birds SET status = 'stray', origin = 'stray', bond = 0"
    "  WHERE id = (SELECT max(id) FROM birds);"
    "INSERT INTO strays (player_id, bird, leaves_on_day, frightened)"
    "  SELECT player_id, id, day + 3, 0 FROM birds JOIN lofts USING (player_id)"
    "  WHERE status = 'stray';"
    "UPDATE lofts SET day = 40 WHERE player_id IN (2, 4);"
    "UPDATE birds SET status = 'lost', lost_on_day = 1 WHERE id IN (11, 20);"
    "UPDATE birds SET status = 'stray' WHERE id IN (12, 18);"
    "INSERT INTO strays (player_id, bird, leaves_on_day, frightened, ringed_bird, ringed_keeper,"
    "  caught) VALUES (2, 12, 43, 0, 20, 4, 0), (3, 18, 4, 0, 11, 2, 1);"
    "UPDATE pets SET wave_skill = 90, turn_skill = 60 WHERE species = 'macaw';";

static void run_sql(const char *path, const char *script)
{
    sqlite3 *db;
    sqlite3_open(path, &db);
    EXPECT(sqlite3_exec(db, script, NULL, NULL, NULL) == SQLITE_OK, "cannot populate the realm: %s",
           sqlite3_errmsg(db));
    sqlite3_close(db);
}

static void open_realm(struct virtual_host *host, const char *path)
{
    struct refusal refusal;
    EXPECT(virtual_open(host, &(struct realm_settings){path, .time_scale = 1}, &refusal), "%s",
           refusal.message);
}

static void commit(struct virtual_host *host)
{
    EXPECT(virtual_commit(host), "%s", store_error(realm_store(host->realm)));
}

static void add_player(struct realm *realm, const char *name)
{
    struct store *store = realm_store(realm);
    int64_t id = realm_add_guest(realm);
    if (name) {
        char hash[PASSWORD_HASH_BYTES];
        passwords_hash("correct horse", hash);
        players_claim(store, id, name, hash);
        realm_grant(realm, id, COINS);
    }

    const char *cookie = name ? name : "Guest";
    struct token_hash token;
    crypto_generichash(token.bytes, sizeof token.bytes, (const unsigned char *)cookie,
                       strlen(cookie), NULL, 0);
    players_add_login(store, id, &token, realm_unix_time(realm));
}

static void expect_no_refusal(void *context, const char *text, size_t length)
{
    (void)context, (void)length;
    EXPECT(!strstr(text, "\"ok\":false"), "cannot populate the loft: %s", text);
}

static void play(struct virtual_host *host, int id, const char *const *commands)
{
    struct virtual_peer peer = {.receive = expect_no_refusal};
    virtual_connect(host, &peer, &(struct player){.id = id}, id, "fixture");
    for (size_t i = 0; commands[i]; i++) {
        char text[256];
        snprintf(text, sizeof text, "{'id':%zu,%s}", i + 1, commands[i]);
        for (char *quote = text; (quote = strchr(quote, '\''));)
            *quote = '"';
        dispatch_message(peer.session, text, strlen(text));
    }
    commit(host);
    virtual_disconnect(&peer);
}

void fixture_populate(const char *path)
{
    struct virtual_host host = {.now = FIXTURE_START};
    host.now.wall_ms -= AWAY_MS;
    scratch_reset();

    // A new file takes its tag, its key and its time from SQLite, and so from the real machine.
    open_realm(&host, path);
    virtual_close(&host);
    char *reset = sqlite3_mprintf("UPDATE realm SET tag = 'fuzz', dice_key = zeroblob(16),"
                                  " clock_ms = 0, wall_ms = %lld",
                                  (long long)host.now.wall_ms);
    run_sql(path, reset);
    sqlite3_free(reset);

    open_realm(&host, path);
    for (int id = ODETTE; id <= ROOK; id++)
        add_player(host.realm, names[id]);
    bans_set(realm_store(host.realm), ROOK, "Cheating", 0);
    play(&host, ODETTE, odettes_commands);
    play(&host, PIET, piets_commands);
    commit(&host);
    virtual_close(&host);
    run_sql(path, staging);
}
