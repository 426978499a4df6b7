// Makes a realm for the load generator, through the realm's own code.
// Usage: load-realm PLAYERS[+ABSENT] DATABASE ROSTER STATES
// The roster has each player's cookie, and the states are their snapshots', one a line.

#include "api/logins.h"
#include "base/scratch.h"
#include "bench/load/client_pool.h"
#include "game/birds/new_bird.h"
#include "game/breeding/studbook.h"
#include "game/core/calendar.h"
#include "realm/offline_change.h"
#include "realm/players.h"
#include "support/virtual/host.h"
#include "views/state.h"

#include <err.h>
#include <inttypes.h>
#include <sodium/core.h>
#include <stdlib.h>

enum { ACCOUNTS_PER_COMMIT = 20000 };

// Old enough for the market, with room for strays and chicks, and coins to play with.
static const struct {
    int32_t day, perches;
    int64_t coins;
} rule = {.day = 31, .perches = 30, .coins = 5000};

static void commit(struct realm *realm)
{
    if (!realm_commit(realm))
        errx(EXIT_FAILURE, "%s", store_error(realm_store(realm)));
}

static int64_t add_account(struct realm *realm, char token[LOGIN_TOKEN_BYTES])
{
    int64_t id = realm_add_guest(realm);
    char name[32];
    snprintf(name, sizeof name, "keeper %" PRId64, id);
    players_claim(realm_store(realm), id, name, "no password matches this");
    logins_issue(realm, id, token);
    if (id % ACCOUNTS_PER_COMMIT == 0)
        commit(realm);
    return id;
}

// Each loft is at its own place in the day, as in a realm that people joined when they liked.
static void grow_loft(struct change *change)
{
    struct loft *loft = &change->loft;
    struct dice dice = dice_for(&loft->key, DICE_STARTER, 0, CLIENT_POOL_BIRDS, 0);
    loft->has_woken = true;
    loft->day = rule.day;
    loft->day_ms = dice_between(&dice, 0, DAY_LENGTH_MS - 1);
    loft->perches = rule.perches;
    change_pay(change, "grant", rule.coins);
    while (loft->bird_count < CLIENT_POOL_BIRDS) {
        struct new_bird facts = {
            .breed = (breed_index)dice_between(&dice, 0, BREED_COUNT - 1),
            .sex = loft->bird_count % 2 ? SEX_HEN : SEX_COCK,
            .origin = ORIGIN_SHOP,
            .age_days = dice_between(&dice, 120, 600),
            .bond = BOND_TO_FLY,
        };
        studbook_record(loft, new_bird_add(change, facts, &dice));
    }
}

static void add_player(struct realm *realm, FILE *roster, FILE *states)
{
    char token[LOGIN_TOKEN_BYTES];
    struct offline_change offline;
    if (!offline_change_begin(&offline, realm, add_account(realm, token)))
        errx(EXIT_FAILURE, "%s", store_error(realm_store(realm)));
    grow_loft(&offline.change);

    const struct loft *loft = &offline.change.loft;
    fprintf(roster, "loft_%s=%s\t%" PRId64 "\t%s\n", realm_tag(realm), token, loft->birds[0].id,
            loft->birds[CLIENT_POOL_BIRDS - 1].ring);
    struct json_text state = state_whole(&offline.player, loft);
    fprintf(states, "%.*s\n", (int)state.length, state.bytes);
    offline_change_finish(&offline);
    scratch_reset();
}

int main(int argc, char **argv)
{
    if (argc != 5 || sodium_init() < 0)
        errx(EXIT_FAILURE, "usage: load-realm PLAYERS[+ABSENT] DATABASE ROSTER STATES");
    char *rest;
    int64_t players = strtoll(argv[1], &rest, 10), absent = strtoll(rest, NULL, 10);
    FILE *roster = fopen(argv[3], "w"), *states = fopen(argv[4], "w");
    if (!roster || !states)
        err(EXIT_FAILURE, "cannot write %s", roster ? argv[4] : argv[3]);

    scratch_reset();
    struct virtual_host host = {.now.wall_ms = time(NULL) * 1000};
    struct refusal refusal;
    if (!virtual_open(&host, &(struct realm_settings){argv[2], .time_scale = 1}, &refusal))
        errx(EXIT_FAILURE, "%s", refusal.message);

    // The absent lie between the players, who therefore share no page of the file.
    int64_t absent_added = 0;
    for (int64_t i = 1; i <= players; i++) {
        add_player(host.realm, roster, states);
        for (char token[LOGIN_TOKEN_BYTES]; absent_added < absent * i / players; absent_added++)
            add_account(host.realm, token);
    }
    commit(host.realm);
    virtual_close(&host);
    return fclose(roster) == 0 && fclose(states) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
