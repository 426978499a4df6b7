// Again and again, one steady bot lists a bird, and eight others ask to buy it in the same instant.
// Exactly one must get it.

#include "base/memory.h"
#include "soak/driver.h"

#include <string.h>
#include <utlist.h>

enum { BUYERS = 8, STEP_MS = 50, REST_STEPS = 10, PATIENCE_STEPS = 100, AGE_MOST_DAYS = 1500 };

struct rush_starter {
    struct driver *driver;
    uv_timer_t timer;
    json_t *rushed; // each bird so far, since an old order may yet be sent again
    const struct steady_tab *seller;
    bool ordered; // the buyers have been sent
    int steps;    // since the last rush began or ended
};

static bool is_ready(const struct steady_tab *steady)
{
    const struct tab *tab = steady->tab;
    return tab_is_live(tab) && !tab_is_eager(tab) && tab_unanswered(tab) == 0 &&
           plan_can_trade(tab->bot->results);
}

static void order(const struct steady_tab *steady, const char *type, const char *bird)
{
    const char *text =
        tab_order(steady->tab, type, json_pack("{sssi}", "bird", bird, "price", RUSH_PRICE));
    websocket_send(*steady->websocket, text, strlen(text), false);
}

// One that will not retire meanwhile, or NULL.
static const char *bird_to_list(const struct rush_starter *starter, const json_t *state)
{
    json_t *birds = value_at(state, "birds");
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird) {
        int64_t age = integer_at(state, "loft.day") - integer_at(bird, "hatched_on_day");
        if (text_is(bird, "status", "home") && !true_at(bird, "flew_today") &&
            !true_at(bird, "locked") && age < AGE_MOST_DAYS &&
            !json_object_get(starter->rushed, id))
            return id;
    }
    return NULL;
}

// The fullest loft sells.
static void begin(struct rush_starter *starter, struct rush *rush)
{
    const struct steady_tab *steady;
    int64_t most = 0;
    LL_FOREACH (starter->driver->steady_tabs, steady) {
        const json_t *state = steady->tab->state;
        int64_t birds = integer_at(state, "loft.perches_taken");
        const char *bird = birds > most && is_ready(steady) ? bird_to_list(starter, state) : NULL;
        if (!bird)
            continue;
        most = birds;
        starter->seller = steady;
        snprintf(rush->bird, sizeof rush->bird, "%s", bird);
    }
    starter->steps = 0;
    if (!starter->seller)
        return;
    json_object_set_new(starter->rushed, rush->bird, json_true());
    order(starter->seller, "market.list", rush->bird);
}

static bool can_buy(const json_t *state)
{
    return integer_at(state, "loft.coins") > 10 && !value_at(state, "attempt") &&
           integer_at(state, "loft.perches_taken") < integer_at(state, "loft.perches");
}

static void send_buyers(struct rush_starter *starter, const struct rush *rush)
{
    const json_t *birds = value_at(starter->seller->tab->state, "birds");
    if (integer_at(json_object_get(birds, rush->bird), "price") != RUSH_PRICE)
        return;
    const struct steady_tab *steady, *buyers[BUYERS];
    size_t count = 0;
    LL_FOREACH (starter->driver->steady_tabs, steady) {
        if (count < BUYERS && steady != starter->seller && is_ready(steady) &&
            can_buy(steady->tab->state))
            buyers[count++] = steady;
    }
    starter->ordered = count == BUYERS;
    for (size_t i = 0; starter->ordered && i < BUYERS; i++)
        order(buyers[i], "market.buy", rush->bird);
}

// A kill may take the winner's reply, and then the others' are all that is known.
static void end(struct rush_starter *starter, struct rush *rush)
{
    struct bot_group *group = starter->driver->group;
    bool whole = rush->bought + rush->refused >= BUYERS;
    if (starter->ordered)
        findings_check(&group->findings, PROMISE_OWNER,
                       whole ? rush->bought == 1 : rush->bought <= 1, "%d of %d buyers got bird %s",
                       rush->bought, BUYERS, rush->bird);
    group->outcomes.of[OUTCOME_RUSH] += whole;
    *rush = (struct rush){0};
    starter->seller = NULL;
    starter->ordered = false;
    starter->steps = 0;
}

static void step(uv_timer_t *timer)
{
    struct rush_starter *starter = timer->data;
    struct rush *rush = &starter->driver->group->rush;
    starter->steps++;
    if (starter->driver->final_comparison)
        uv_timer_stop(timer);
    else if (!starter->seller && starter->steps > REST_STEPS)
        begin(starter, rush);
    else if (rush->bought + rush->refused >= BUYERS || starter->steps > PATIENCE_STEPS)
        end(starter, rush);
    else if (starter->seller && !starter->ordered)
        send_buyers(starter, rush);
}

void driver_add_rush_starter(struct driver *driver)
{
    struct rush_starter *starter = memory_new(sizeof *starter);
    starter->driver = driver;
    starter->rushed = json_object();
    uv_timer_init(driver->loop, &starter->timer);
    starter->timer.data = starter;
    uv_timer_start(&starter->timer, step, STEP_MS, STEP_MS);
}
