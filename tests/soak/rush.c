// Again and again, one steady bot lists a bird, and eight others ask to buy it in the same instant.
// Exactly one must get it.

#include "base/memory.h"
#include "soak/crowd.h"

#include <string.h>
#include <utlist.h>

enum { BUYERS = 8, STEP_MS = 50, REST_STEPS = 10, PATIENCE_STEPS = 100, AGE_MOST_DAYS = 1500 };

struct auctioneer {
    struct crowd *crowd;
    uv_timer_t timer;
    json_t *rushed; // each bird so far, since an old order may yet be sent again
    const struct regular *seller;
    bool ordered; // the buyers have been sent
    int steps;    // since the last rush began or ended
};

static bool is_ready(const struct regular *regular)
{
    const struct tab *tab = regular->tab;
    return tab_is_live(tab) && !tab_is_eager(tab) && tab_unanswered(tab) == 0 &&
           plan_can_trade(tab->bot->results);
}

static void order(const struct regular *regular, const char *type, const char *bird)
{
    const char *text =
        tab_order(regular->tab, type, json_pack("{sssi}", "bird", bird, "price", RUSH_PRICE));
    line_send(*regular->line, text, strlen(text), false);
}

// One that will not retire meanwhile, or NULL.
static const char *bird_to_list(const struct auctioneer *auctioneer, const json_t *state)
{
    json_t *birds = value_at(state, "birds");
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird) {
        int64_t age = integer_at(state, "loft.day") - integer_at(bird, "hatched_on_day");
        if (text_is(bird, "status", "home") && !true_at(bird, "flew_today") &&
            !true_at(bird, "locked") && age < AGE_MOST_DAYS &&
            !json_object_get(auctioneer->rushed, id))
            return id;
    }
    return NULL;
}

// The fullest loft sells.
static void begin(struct auctioneer *auctioneer, struct rush *rush)
{
    const struct regular *regular;
    int64_t most = 0;
    LL_FOREACH (auctioneer->crowd->regulars, regular) {
        const json_t *state = regular->tab->state;
        int64_t birds = integer_at(state, "loft.perches_taken");
        const char *bird =
            birds > most && is_ready(regular) ? bird_to_list(auctioneer, state) : NULL;
        if (!bird)
            continue;
        most = birds;
        auctioneer->seller = regular;
        snprintf(rush->bird, sizeof rush->bird, "%s", bird);
    }
    auctioneer->steps = 0;
    if (!auctioneer->seller)
        return;
    json_object_set_new(auctioneer->rushed, rush->bird, json_true());
    order(auctioneer->seller, "market.list", rush->bird);
}

static bool can_buy(const json_t *state)
{
    return integer_at(state, "loft.coins") > 10 && !value_at(state, "attempt") &&
           integer_at(state, "loft.perches_taken") < integer_at(state, "loft.perches");
}

static void send_buyers(struct auctioneer *auctioneer, const struct rush *rush)
{
    const json_t *birds = value_at(auctioneer->seller->tab->state, "birds");
    if (integer_at(json_object_get(birds, rush->bird), "price") != RUSH_PRICE)
        return;
    const struct regular *regular, *buyers[BUYERS];
    size_t count = 0;
    LL_FOREACH (auctioneer->crowd->regulars, regular) {
        if (count < BUYERS && regular != auctioneer->seller && is_ready(regular) &&
            can_buy(regular->tab->state))
            buyers[count++] = regular;
    }
    auctioneer->ordered = count == BUYERS;
    for (size_t i = 0; auctioneer->ordered && i < BUYERS; i++)
        order(buyers[i], "market.buy", rush->bird);
}

// A kill may take the winner's reply, and then the others' are all that is known.
static void end(struct auctioneer *auctioneer, struct rush *rush)
{
    struct troupe *troupe = auctioneer->crowd->troupe;
    bool whole = rush->bought + rush->refused >= BUYERS;
    if (auctioneer->ordered)
        findings_check(&troupe->findings, PROMISE_OWNER,
                       whole ? rush->bought == 1 : rush->bought <= 1, "%d of %d buyers got bird %s",
                       rush->bought, BUYERS, rush->bird);
    troupe->outcomes.of[OUTCOME_RUSH] += whole;
    *rush = (struct rush){0};
    auctioneer->seller = NULL;
    auctioneer->ordered = false;
    auctioneer->steps = 0;
}

static void step(uv_timer_t *timer)
{
    struct auctioneer *auctioneer = timer->data;
    struct rush *rush = &auctioneer->crowd->troupe->rush;
    auctioneer->steps++;
    if (auctioneer->crowd->roll_call)
        uv_timer_stop(timer);
    else if (!auctioneer->seller && auctioneer->steps > REST_STEPS)
        begin(auctioneer, rush);
    else if (rush->bought + rush->refused >= BUYERS || auctioneer->steps > PATIENCE_STEPS)
        end(auctioneer, rush);
    else if (auctioneer->seller && !auctioneer->ordered)
        send_buyers(auctioneer, rush);
}

void crowd_add_auctioneer(struct crowd *crowd)
{
    struct auctioneer *auctioneer = memory_new(sizeof *auctioneer);
    auctioneer->crowd = crowd;
    auctioneer->rushed = json_object();
    uv_timer_init(crowd->loop, &auctioneer->timer);
    auctioneer->timer.data = auctioneer;
    uv_timer_start(&auctioneer->timer, step, STEP_MS, STEP_MS);
}
