#include "pace/search/loop_search.h"

#include "base/array.h"
#include "game/core/calendar.h"
#include "pace/fancier.h"
#include "realm/players.h"

#include <inttypes.h>
#include <string.h>

enum {
    COMMANDS_A_BURST = 60,
    RECONNECT_EVERY = 50,
    ABSENT_EVERY_DAYS = 25, // for a real day, which brings new orders
    FUNDS = 200,
    BEST_TRICK_PAY = 6, // a trick takes time, so a burst has at most one for each keeper
};

struct party {
    struct seeded_realm realm;
    struct keeper keepers[2];
    struct claims claims[2];
    json_t *nests_of; // by each chick's id, the keeper in whose loft it was first seen
    size_t count;
    bool funded;
};

struct tally {
    int64_t sent, accepted[COIN_COMMAND_COUNT];
};

static int64_t worth_together(const struct party *party)
{
    int64_t sum = 0;
    for (size_t i = 0; i < party->count; i++)
        sum += worth_of(&party->keepers[i]) + claims_worth(&party->claims[i]);
    return sum;
}

static int64_t trick_earnings(const struct keeper *keeper)
{
    const json_t *event = event_of(keeper->reply, "pet_earned");
    return text_is(event, "source", "tricks") ? integer_at(event, "coins") : 0;
}

// A pet is brought up to date only when it is looked at.
static void get_ready(struct party *party, struct keeper *keeper)
{
    keeper_do(keeper, "screen.show", "{ss}", "screen", "garden");
    keeper_do(keeper, "screen.show", "{ss}", "screen", "loft");
    if (party->funded && keeper_coins(keeper) < FUNDS) {
        realm_grant(party->realm.host.realm, keeper->player.id, FUNDS);
        seeded_realm_settle(&party->realm);
    }
}

static void note_chicks(struct party *party, const struct keeper *keeper)
{
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(keeper->state, "birds"), id, bird) {
        if (text_is(bird, "status", "squab"))
            json_object_set_new(party->nests_of, id, json_integer(keeper->player.id));
    }
}

// Otherwise one keeper's nests could fill the orders of any number of accounts.
static bool filled_from_own_nest(const struct party *party, const struct keeper *keeper)
{
    const json_t *event = event_of(keeper->reply, "order_filled");
    if (!event || integer_at(party->nests_of, text_at(event, "bird")) == keeper->player.id)
        return true;
    printf("FAILED: an order took a bird from outside the loft's own nests.\n");
    return false;
}

static bool burst(struct party *party, struct tally *tally)
{
    struct rng *rng = &party->realm.rng;
    int64_t trick_coins_left[ARRAY_LENGTH(party->keepers)] = {BEST_TRICK_PAY, BEST_TRICK_PAY};
    int64_t worth = worth_together(party);
    for (int i = 0; i < COMMANDS_A_BURST; i++) {
        size_t who = rng_below(rng, party->count);
        struct keeper *keeper = &party->keepers[who];
        if (rng_below(rng, RECONNECT_EVERY) == 0) {
            keeper_leave(keeper);
            keeper_arrive(keeper);
        }
        const struct coin_command *command = coin_commands_pick(rng);
        struct actors actors = {keeper, &party->keepers[party->count - 1 - who],
                                &party->claims[who]};
        tally->sent++;
        tally->accepted[command - coin_commands] += coin_command_send(command, &actors);
        if (!filled_from_own_nest(party, keeper))
            return false;

        int64_t gain = worth_together(party) - worth;
        trick_coins_left[who] -= trick_earnings(keeper);
        if (gain > trick_earnings(keeper) || trick_coins_left[who] < 0) {
            printf("FAILED: %s made %" PRId64 " G with the clock stopped, on day %" PRId64 ".\n",
                   command->type, gain, integer_at(keeper->state, "loft.day"));
            return false;
        }
        worth += gain;
    }
    return true;
}

// Poor keepers begin by spending all on a pet, which leads them to the neighbour's spare Trap.
static void add_keeper(struct party *party, struct keeper *keeper)
{
    keeper_join(keeper, &party->realm);
    keeper_arrive(keeper);
    pets_adopt(keeper);
    if (!party->funded)
        keeper_do(keeper, "pet.buy", "{ss,ss}", "species", "macaw", "item", "bath");
}

static void stay_away(struct party *party)
{
    for (size_t i = 0; i < party->count; i++)
        keeper_leave(&party->keepers[i]);
    seeded_realm_pass(&party->realm, REAL_DAY_MS);
    for (size_t i = 0; i < party->count; i++)
        keeper_arrive(&party->keepers[i]);
}

static bool search_seed(int seed, int days, struct tally *tally)
{
    struct party party = {
        .count = seed % 4 < 2 ? 2 : 1, .funded = seed % 2, .nests_of = json_object()};
    seeded_realm_open(&party.realm, (uint64_t)seed);
    for (size_t i = 0; i < party.count; i++) {
        add_keeper(&party, &party.keepers[i]);
        party.claims[i].filled = json_object();
    }

    bool sound = true;
    for (int day = 1; sound && day <= days; day++) {
        if (day % ABSENT_EVERY_DAYS == 0)
            stay_away(&party);
        for (size_t i = 0; i < party.count; i++) {
            get_ready(&party, &party.keepers[i]);
            note_chicks(&party, &party.keepers[i]);
            claims_renew(&party.claims[i], &party.keepers[i]);
        }
        sound = burst(&party, tally);
        seeded_realm_pass(&party.realm, DAY_LENGTH_MS);
    }
    for (size_t i = 0; i < party.count; i++) {
        keeper_free(&party.keepers[i]);
        claims_free(&party.claims[i]);
    }
    json_decref(party.nests_of);
    seeded_realm_close(&party.realm);
    return sound;
}

static int64_t accepted_of(const struct tally *tally, const char *type)
{
    int64_t sum = 0;
    for (size_t i = 0; i < COIN_COMMAND_COUNT; i++)
        sum += strcmp(coin_commands[i].type, type) == 0 ? tally->accepted[i] : 0;
    return sum;
}

bool loop_search_run(int seeds, int days, bool needs_rare_commands)
{
    struct tally tally = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        if (!search_seed(seed, days, &tally)) {
            printf("That was seed %d.\n", seed);
            return false;
        }
    }
    int64_t accepted = 0;
    bool is_whole = true;
    for (size_t i = 0; i < COIN_COMMAND_COUNT; i++) {
        accepted += tally.accepted[i];
        if (tally.accepted[i] == 0 && (needs_rare_commands || !coin_commands[i].rare)) {
            printf("FAILED: the search never came to this: %s %s. Play more seeds.\n",
                   coin_commands[i].type, coin_commands[i].item ? coin_commands[i].item : "");
            is_whole = false;
        }
    }
    printf("The search filled %" PRId64 " orders, bought %" PRId64
           " of the dealer's cocks, and sold %" PRId64 " of the hedgehog's baskets.\n",
           accepted_of(&tally, "order.fill"), accepted_of(&tally, "order.buy_cock"),
           accepted_of(&tally, "hedgehog.sell_finds"));
    printf("No loop in %" PRId64 " commands with the clock stopped, of which %" PRId64
           " took effect.\n",
           tally.sent, accepted);
    return is_whole;
}
