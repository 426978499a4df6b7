#include "pace/hammer.h"

#include "base/array.h"
#include "game/core/calendar.h"
#include "pace/blows.h"
#include "pace/pets.h"
#include "pace/worth.h"

#include <inttypes.h>

enum {
    BLOWS_A_BURST = 60,
    RECONNECT_EVERY = 50,
    FUNDS = 200,
    BEST_TRICK_PAY = 6, // a trick takes time, so a burst has at most one for each keeper
};

struct gang {
    struct venue venue;
    struct keeper keepers[2];
    size_t count;
    bool funded;
};

struct tally {
    int64_t sent, accepted[BLOW_COUNT];
};

static int64_t worth_together(const struct gang *gang)
{
    int64_t sum = 0;
    for (size_t i = 0; i < gang->count; i++)
        sum += worth_of(&gang->keepers[i]);
    return sum;
}

static int64_t trick_earnings(const struct keeper *keeper)
{
    const json_t *event = event_of(keeper->reply, "pet_earned");
    return text_is(event, "source", "tricks") ? integer_at(event, "coins") : 0;
}

// A pet is brought up to date only when it is looked at.
static void get_ready(struct gang *gang, struct keeper *keeper)
{
    keeper_do(keeper, "screen.show", "{ss}", "screen", "garden");
    keeper_do(keeper, "screen.show", "{ss}", "screen", "loft");
    if (gang->funded && keeper_coins(keeper) < FUNDS) {
        realm_grant(gang->venue.host.realm, keeper->player.id, FUNDS);
        venue_settle(&gang->venue);
    }
}

static bool burst(struct gang *gang, struct tally *tally)
{
    struct chance *chance = &gang->venue.chance;
    int64_t trick_coins_left[ARRAY_LENGTH(gang->keepers)] = {BEST_TRICK_PAY, BEST_TRICK_PAY};
    int64_t worth = worth_together(gang);
    for (int i = 0; i < BLOWS_A_BURST; i++) {
        size_t who = chance_below(chance, gang->count);
        struct keeper *keeper = &gang->keepers[who];
        if (chance_below(chance, RECONNECT_EVERY) == 0) {
            keeper_leave(keeper);
            keeper_arrive(keeper);
        }
        const struct blow *blow = blows_pick(chance);
        struct hands hands = {keeper, &gang->keepers[gang->count - 1 - who]};
        tally->sent++;
        tally->accepted[blow - blows] += blow_strike(blow, &hands);

        int64_t gain = worth_together(gang) - worth;
        trick_coins_left[who] -= trick_earnings(keeper);
        if (gain > trick_earnings(keeper) || trick_coins_left[who] < 0) {
            printf("FAILED: %s made %" PRId64 " G with the clock stopped, on day %" PRId64 ".\n",
                   blow->type, gain, integer_at(keeper->state, "loft.day"));
            return false;
        }
        worth += gain;
    }
    return true;
}

// Poor keepers begin by spending all on a pet, which leads them to the neighbour's spare Trap.
static void enlist(struct gang *gang, struct keeper *keeper)
{
    keeper_join(keeper, &gang->venue);
    keeper_arrive(keeper);
    pets_adopt(keeper);
    if (!gang->funded)
        keeper_do(keeper, "pet.buy", "{ss,ss}", "species", "macaw", "item", "bath");
}

static bool hunt(int seed, int days, struct tally *tally)
{
    struct gang gang = {.count = seed % 4 < 2 ? 2 : 1, .funded = seed % 2};
    venue_open(&gang.venue, (uint64_t)seed);
    for (size_t i = 0; i < gang.count; i++)
        enlist(&gang, &gang.keepers[i]);

    bool sound = true;
    for (int day = 0; sound && day < days; day++) {
        for (size_t i = 0; i < gang.count; i++)
            get_ready(&gang, &gang.keepers[i]);
        sound = burst(&gang, tally);
        venue_pass(&gang.venue, DAY_LENGTH_MS);
    }
    for (size_t i = 0; i < gang.count; i++)
        keeper_free(&gang.keepers[i]);
    venue_close(&gang.venue);
    return sound;
}

bool hammer_hunt(int seeds, int days, bool needs_rare_blows)
{
    struct tally tally = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        if (!hunt(seed, days, &tally)) {
            printf("That was seed %d.\n", seed);
            return false;
        }
    }
    int64_t accepted = 0;
    bool is_whole = true;
    for (size_t i = 0; i < BLOW_COUNT; i++) {
        accepted += tally.accepted[i];
        if (tally.accepted[i] == 0 && (needs_rare_blows || !blows[i].rare)) {
            printf("FAILED: the hunt never came to this: %s %s. Play more seeds.\n", blows[i].type,
                   blows[i].item ? blows[i].item : "");
            is_whole = false;
        }
    }
    printf("No loop in %" PRId64 " commands with the clock stopped, of which %" PRId64
           " took effect.\n",
           tally.sent, accepted);
    return is_whole;
}
