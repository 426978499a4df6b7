// One bot at its sockets: it gets a loft, and then each of its tabs comes, plays and goes by a
// timer of its own. Its last tab only fetches snapshots to compare with.

#include "base/memory.h"
#include "soak/driver.h"

#include <string.h>
#include <utlist.h>

enum {
    SNAPSHOT_TAB = TABS_PER_BOT - 1,
    NAP_MS = 250, // the longest that a tab goes without looking at the phase of the run
    FINAL_COMPARISON_PAUSE_MS = 20,
    PAUSE_MAX_MS = 2000,
    EAGER_PAUSE_MS = 40,
    FLOOD_MESSAGES = 300,
    OVERSIZE_BYTES = 20000,
    // Trade and talk need a name, but hashing a password is costly. So claims are spread out.
    SIGNS_UP_ONE_IN = 32,
    CLAIMS_ONE_IN = 3,
    BOTS_A_CLAIMING_DAY = 40,
};

static const struct span snapshot_tab_away_ms = {120000, 20 * 120000};
static const double outrage_chance = 0.02; // of a nonsense message

struct tab_driver {
    struct player *player;
    struct tab *tab;
    struct websocket *websocket;
    uv_timer_t timer;
    uint64_t comes_ms, acts_ms, leaves_ms; // by the loop's clock
    uint64_t asked_ns;                     // of the message that is being timed, or 0
    bool deaf;
};

struct player {
    struct driver *driver;
    const struct habit *habit;
    struct bot *bot;
    size_t number;
    char cookie[COOKIE_BYTES];
    enum route asking; // or ROUTE_COUNT
    int names_tried;
    bool will_claim;
    bool called, done;
    int64_t compared_before_call;
    struct tab_driver tab_drivers[TABS_PER_BOT];
    struct steady_tab steady;
};

static int64_t game_ms(const struct driver *driver)
{
    return (int64_t)(uv_hrtime() / 1000) * driver->time_scale / 1000;
}

static uint64_t real_ms(struct driver *driver, struct span span)
{
    return (uint64_t)(rng_within(&driver->rng, span) / driver->time_scale);
}

static void on_answer(void *owner, const struct answer *answer)
{
    struct player *player = owner;
    struct driver *driver = player->driver;
    enum route route = player->asking;
    player->asking = ROUTE_COUNT;
    if (!driver_count_answer(driver, route, answer->status))
        return;
    bool claimed_unheard = route == ROUTE_CLAIM && answer->status == 409 && player->names_tried > 1;
    findings_check(&driver->group->findings, PROMISE_ACCOUNTS,
                   answer->status == 200 || claimed_unheard, "%s: %s got %d", player->bot->name,
                   route_paths[route], answer->status);
    if (route == ROUTE_CLAIM) {
        player->will_claim = false;
    } else if (answer->status == 200) {
        snprintf(player->cookie, sizeof player->cookie, "%s", answer->cookie);
        driver->enrolled++;
    }
}

// A name that went unanswered may have been taken, so each try has a new one.
static void ask(struct player *player, enum route route)
{
    if (player->asking != ROUTE_COUNT)
        return;
    char body[128] = "{}";
    if (route != ROUTE_GUEST)
        snprintf(body, sizeof body, "{\"name\":\"%s-%d\",\"password\":\"a bot's password\"}",
                 player->bot->name, ++player->names_tried);
    struct request request = {route_paths[route], body, player->cookie};
    if (sockets_request(player->driver->sockets, request, on_answer, player))
        player->asking = route;
}

static void on_message(void *owner, const char *text, size_t length)
{
    struct tab_driver *tab_driver = owner;
    struct driver *driver = tab_driver->player->driver;
    int64_t acknowledged_id = tab_driver->tab->outbox.acknowledged_id;
    tab_receive(tab_driver->tab, text, length, game_ms(driver));
    if (tab_driver->tab->outbox.acknowledged_id > acknowledged_id)
        spot_check_tab(&driver->spot_check, tab_driver->tab);
    if (tab_driver->asked_ns && tab_unanswered(tab_driver->tab) == 0) {
        if (driver->latencies)
            series_add(driver->latencies, (double)(uv_hrtime() - tab_driver->asked_ns) / 1e6);
        tab_driver->asked_ns = 0;
    }
}

static void disconnect(struct tab_driver *tab_driver, uint64_t away_ms)
{
    tab_driver->websocket = NULL;
    tab_driver->asked_ns = 0;
    tab_driver->deaf = false;
    tab_driver->comes_ms = uv_now(tab_driver->player->driver->loop) + away_ms;
    tab_disconnected(tab_driver->tab);
}

static void on_end(void *owner, int status)
{
    struct tab_driver *tab_driver = owner;
    struct driver *driver = tab_driver->player->driver;
    if (status == 401)
        findings_check(&driver->group->findings, PROMISE_KEPT, false, "%s: its login is gone",
                       tab_driver->tab->client);
    driver->throttled += status == 429;
    driver->steady_cut_off += tab_driver->player->habit == habits && tab_is_live(tab_driver->tab);
    disconnect(tab_driver, driver_backoff_ms(driver));
}

static void come(struct tab_driver *tab_driver)
{
    static const struct websocket_handlers handlers = {on_message, on_end};
    struct player *player = tab_driver->player;
    struct driver *driver = player->driver;
    if (driver->sockets->port) {
        tab_connecting(tab_driver->tab, game_ms(driver));
        char address[24];
        snprintf(address, sizeof address, "127.1.%d.%d", (uint8_t)(player->number / 250),
                 (int)(player->number % 250) + 1);
        struct sockets *sockets = sockets_from(driver->sockets, driver->is_local ? address : NULL);
        tab_driver->websocket = sockets_connect(sockets, tab_driver->tab->client, player->cookie,
                                                &handlers, tab_driver);
    }
    tab_driver->leaves_ms = uv_now(driver->loop) + real_ms(driver, player->habit->stay_ms);
    if (!tab_driver->websocket)
        disconnect(tab_driver, driver_backoff_ms(driver));
}

static void leave(struct tab_driver *tab_driver, struct span away_ms)
{
    struct driver *driver = tab_driver->player->driver;
    if (!tab_driver->websocket)
        return;
    websocket_close(tab_driver->websocket, tab_driver->deaf || rng_chance(&driver->rng, 0.5));
    disconnect(tab_driver, real_ms(driver, away_ms));
}

static void say(struct tab_driver *tab_driver, const char *text)
{
    websocket_send(tab_driver->websocket, text, strlen(text), false);
}

// What costs a socket its life.
static void break_protocol(struct tab_driver *tab_driver)
{
    static const char oversize[OVERSIZE_BYTES];
    switch (rng_below(&tab_driver->player->driver->rng, 4)) {
    case 0:
        websocket_send(tab_driver->websocket, "{}", 2, true);
        break;
    case 1:
        say(tab_driver, "\"\xc3\x28\"");
        break;
    case 2:
        websocket_send(tab_driver->websocket, oversize, sizeof oversize, false);
        break;
    default:
        for (int i = 0; i < FLOOD_MESSAGES; i++)
            say(tab_driver, tab_nonsense(tab_driver->tab));
    }
}

static void act(struct tab_driver *tab_driver)
{
    const struct habit *habit = tab_driver->player->habit;
    struct rng *rng = &tab_driver->player->driver->rng;
    if (habit->deaf && !tab_driver->deaf) {
        tab_driver->deaf = true;
        websocket_stop_reading(tab_driver->websocket);
    }
    if (habit == habits)
        tab_driver->asked_ns = uv_hrtime();

    if (habit->deaf && rng_chance(rng, 0.9))
        say(tab_driver,
            tab_command(tab_driver->tab, RNG_WORD(rng, "lab.day", "lab.swing", "journal.read")));
    else if (!rng_chance(rng, habit->nonsense))
        say(tab_driver, tab_next(tab_driver->tab));
    else if (rng_chance(rng, outrage_chance))
        break_protocol(tab_driver);
    else
        say(tab_driver, tab_nonsense(tab_driver->tab));
}

static uint64_t least(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

// These three return when next to look, by the loop's clock.
static uint64_t keep_habit(struct tab_driver *tab_driver, uint64_t now_ms)
{
    struct player *player = tab_driver->player;
    struct driver *driver = player->driver;
    const struct habit *habit = player->habit;
    bool resting = driver->hostile_rest && habit_is_hostile(habit);
    if (resting || now_ms >= tab_driver->leaves_ms)
        leave(tab_driver, habit->away_ms);
    if (resting)
        return UINT64_MAX;
    if (!tab_driver->websocket && now_ms >= tab_driver->comes_ms)
        come(tab_driver);
    if (!tab_driver->websocket)
        return tab_driver->comes_ms;

    if (now_ms >= tab_driver->acts_ms) {
        if (tab_is_live(tab_driver->tab) && tab_unanswered(tab_driver->tab) < habit->ahead)
            act(tab_driver);
        uint64_t longest_ms = tab_is_eager(tab_driver->tab) ? EAGER_PAUSE_MS : PAUSE_MAX_MS;
        tab_driver->acts_ms = now_ms + least(real_ms(driver, habit->pause_ms), longest_ms);
    }
    int64_t claiming_day = 2 + (int64_t)player->number / BOTS_A_CLAIMING_DAY;
    if (player->will_claim && integer_at(tab_driver->tab->state, "loft.day") >= claiming_day)
        ask(player, ROUTE_CLAIM);
    return least(tab_driver->acts_ms, tab_driver->leaves_ms);
}

static uint64_t fetch_snapshots(struct tab_driver *tab_driver, uint64_t now_ms)
{
    const struct tab_driver *first = tab_driver->player->tab_drivers;
    if (tab_is_live(tab_driver->tab))
        leave(tab_driver, snapshot_tab_away_ms);
    else if (!tab_driver->websocket && now_ms >= tab_driver->comes_ms && tab_is_live(first->tab) &&
             !first->deaf)
        come(tab_driver);
    return tab_driver->websocket ? now_ms + EAGER_PAUSE_MS : UINT64_MAX;
}

// The first tab does this for all of them.
static uint64_t compare_and_leave(struct player *player, uint64_t now_ms)
{
    static const struct span at_once = {0};
    struct tab_driver *first = player->tab_drivers,
                      *snapshot_tab = &player->tab_drivers[SNAPSHOT_TAB];
    const struct comparison *comparison = &first->tab->comparison;
    if (!player->called) {
        player->called = true;
        player->compared_before_call = comparison->concluded;
        for (struct tab_driver *tab_driver = habit_is_hostile(player->habit) ? first : first + 1;
             tab_driver <= snapshot_tab; tab_driver++)
            leave(tab_driver, at_once);
    }

    bool idle = tab_is_live(first->tab) && tab_unanswered(first->tab) == 0;
    if (!first->websocket) {
        come(first);
    } else if (idle && comparison->concluded > player->compared_before_call) {
        leave(first, at_once);
        leave(snapshot_tab, at_once);
        player->done = true;
        player->driver->done++;
    } else if (idle && comparison->snapshot) {
        say(first, tab_command(first->tab, "shop.browse"));
    } else if (idle && !comparison->newcomer) {
        leave(snapshot_tab, at_once);
        come(snapshot_tab);
    }
    return now_ms + FINAL_COMPARISON_PAUSE_MS;
}

static void on_timer(uv_timer_t *timer)
{
    struct tab_driver *tab_driver = timer->data;
    struct player *player = tab_driver->player;
    struct driver *driver = player->driver;
    bool is_first = tab_driver == player->tab_drivers;
    if (driver->final_comparison && (!is_first || player->done))
        return;

    uint64_t now_ms = uv_now(driver->loop), next_ms = UINT64_MAX;
    if (!player->cookie[0]) {
        if (is_first)
            ask(player, player->number % SIGNS_UP_ONE_IN == 0 ? ROUTE_SIGNUP : ROUTE_GUEST);
    } else if (driver->final_comparison) {
        next_ms = compare_and_leave(player, now_ms);
    } else if (tab_driver == &player->tab_drivers[SNAPSHOT_TAB]) {
        next_ms = fetch_snapshots(tab_driver, now_ms);
    } else {
        next_ms = keep_habit(tab_driver, now_ms);
    }
    uv_timer_start(timer, on_timer, next_ms > now_ms ? least(next_ms - now_ms, NAP_MS) : 1, 0);
}

void driver_add_player(struct driver *driver, size_t number, const struct habit *habit)
{
    char name[BOT_NAME_BYTES];
    snprintf(name, sizeof name, "%s-%zu", driver->tag, number);
    struct player *player = memory_new(sizeof *player);
    *player = (struct player){
        .driver = driver,
        .habit = habit,
        .bot = bot_new(driver->group, name, rng_next(&driver->rng)),
        .number = number,
        .asking = ROUTE_COUNT,
        .will_claim = number % CLAIMS_ONE_IN == 1 && number % SIGNS_UP_ONE_IN != 0,
    };
    player->steady =
        (struct steady_tab){player->bot->tabs, .websocket = &player->tab_drivers[0].websocket};
    if (habit == habits)
        LL_PREPEND(driver->steady_tabs, &player->steady);
    for (int i = 0; i < TABS_PER_BOT; i++) {
        struct tab_driver *tab_driver = &player->tab_drivers[i];
        *tab_driver = (struct tab_driver){.player = player, .tab = &player->bot->tabs[i]};
        if (i >= habit->tabs && i != SNAPSHOT_TAB)
            continue;
        uv_timer_init(driver->loop, &tab_driver->timer);
        tab_driver->timer.data = tab_driver;
        uv_timer_start(&tab_driver->timer, on_timer, driver_backoff_ms(driver), 0);
    }
}
