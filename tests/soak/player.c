// One bot at its sockets: it gets a loft, and then each of its tabs comes, plays and goes by a
// timer of its own. Its last tab is the witness, which only fetches snapshots to compare with.

#include "base/memory.h"
#include "soak/crowd.h"

#include <string.h>
#include <utlist.h>

enum {
    WITNESS = TABS_PER_BOT - 1,
    NAP_MS = 250, // the longest that a tab goes without looking at the conductor
    ROLL_CALL_PAUSE_MS = 20,
    PAUSE_MAX_MS = 2000,
    EAGER_PAUSE_MS = 40,
    FLOOD_MESSAGES = 300,
    OVERSIZE_BYTES = 20000,
    // Trade and talk need a name, but hashing a password is costly. So claims are spread out.
    SIGNS_UP_ONE_IN = 32,
    CLAIMS_ONE_IN = 3,
    BOTS_A_CLAIMING_DAY = 40,
};

static const struct span witness_away_ms = {120000, 20 * 120000};
static const double outrage_chance = 0.02; // of a nonsense message

struct seat {
    struct player *player;
    struct tab *tab;
    struct line *line;
    uv_timer_t timer;
    uint64_t comes_ms, acts_ms, leaves_ms; // by the loop's clock
    uint64_t asked_ns;                     // of the message that is being timed, or 0
    bool deaf;
};

struct player {
    struct crowd *crowd;
    const struct habit *habit;
    struct bot *bot;
    size_t number;
    char cookie[COOKIE_BYTES];
    enum route asking; // or ROUTE_COUNT
    int names_tried;
    bool will_claim;
    bool called, done;
    int64_t compared_before_call;
    struct seat seats[TABS_PER_BOT];
    struct regular regular;
};

static int64_t game_ms(const struct crowd *crowd)
{
    return (int64_t)(uv_hrtime() / 1000) * crowd->time_scale / 1000;
}

static uint64_t real_ms(struct crowd *crowd, struct span span)
{
    return (uint64_t)(chance_within(&crowd->chance, span) / crowd->time_scale);
}

static void on_answer(void *owner, const struct answer *answer)
{
    struct player *player = owner;
    struct crowd *crowd = player->crowd;
    enum route route = player->asking;
    player->asking = ROUTE_COUNT;
    if (!crowd_hear(crowd, route, answer->status))
        return;
    bool claimed_unheard = route == ROUTE_CLAIM && answer->status == 409 && player->names_tried > 1;
    findings_check(&crowd->troupe->findings, PROMISE_ACCOUNTS,
                   answer->status == 200 || claimed_unheard, "%s: %s got %d", player->bot->name,
                   route_paths[route], answer->status);
    if (route == ROUTE_CLAIM) {
        player->will_claim = false;
    } else if (answer->status == 200) {
        snprintf(player->cookie, sizeof player->cookie, "%s", answer->cookie);
        crowd->enrolled++;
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
    if (wire_request(player->crowd->wire, request, on_answer, player))
        player->asking = route;
}

static void on_message(void *owner, const char *text, size_t length)
{
    struct seat *seat = owner;
    struct crowd *crowd = seat->player->crowd;
    int64_t acknowledged_id = seat->tab->outbox.acknowledged_id;
    tab_receive(seat->tab, text, length, game_ms(crowd));
    if (seat->tab->outbox.acknowledged_id > acknowledged_id)
        spot_check_tab(&crowd->spot_check, seat->tab);
    if (seat->asked_ns && tab_unanswered(seat->tab) == 0) {
        if (crowd->latencies)
            series_add(crowd->latencies, (double)(uv_hrtime() - seat->asked_ns) / 1e6);
        seat->asked_ns = 0;
    }
}

static void vacate(struct seat *seat, uint64_t away_ms)
{
    seat->line = NULL;
    seat->asked_ns = 0;
    seat->deaf = false;
    seat->comes_ms = uv_now(seat->player->crowd->loop) + away_ms;
    tab_disconnected(seat->tab);
}

static void on_end(void *owner, int status)
{
    struct seat *seat = owner;
    struct crowd *crowd = seat->player->crowd;
    if (status == 401)
        findings_check(&crowd->troupe->findings, PROMISE_KEPT, false, "%s: its login is gone",
                       seat->tab->client);
    crowd->throttled += status == 429;
    crowd->steady_cut_off += seat->player->habit == habits && tab_is_live(seat->tab);
    vacate(seat, crowd_backoff_ms(crowd));
}

static void come(struct seat *seat)
{
    static const struct line_handlers handlers = {on_message, on_end};
    struct player *player = seat->player;
    struct crowd *crowd = player->crowd;
    if (crowd->wire->port) {
        tab_connecting(seat->tab, game_ms(crowd));
        char address[24];
        snprintf(address, sizeof address, "127.1.%d.%d", (uint8_t)(player->number / 250),
                 (int)(player->number % 250) + 1);
        struct wire *wire = wire_from(crowd->wire, crowd->is_local ? address : NULL);
        seat->line = wire_connect(wire, seat->tab->client, player->cookie, &handlers, seat);
    }
    seat->leaves_ms = uv_now(crowd->loop) + real_ms(crowd, player->habit->stay_ms);
    if (!seat->line)
        vacate(seat, crowd_backoff_ms(crowd));
}

static void leave(struct seat *seat, struct span away_ms)
{
    struct crowd *crowd = seat->player->crowd;
    if (!seat->line)
        return;
    line_close(seat->line, seat->deaf || chance_of(&crowd->chance, 0.5));
    vacate(seat, real_ms(crowd, away_ms));
}

static void say(struct seat *seat, const char *text)
{
    line_send(seat->line, text, strlen(text), false);
}

// What costs a socket its life.
static void commit_outrage(struct seat *seat)
{
    static const char oversize[OVERSIZE_BYTES];
    switch (chance_below(&seat->player->crowd->chance, 4)) {
    case 0:
        line_send(seat->line, "{}", 2, true);
        break;
    case 1:
        say(seat, "\"\xc3\x28\"");
        break;
    case 2:
        line_send(seat->line, oversize, sizeof oversize, false);
        break;
    default:
        for (int i = 0; i < FLOOD_MESSAGES; i++)
            say(seat, tab_nonsense(seat->tab));
    }
}

static void act(struct seat *seat)
{
    const struct habit *habit = seat->player->habit;
    struct chance *chance = &seat->player->crowd->chance;
    if (habit->deaf && !seat->deaf) {
        seat->deaf = true;
        line_stop_reading(seat->line);
    }
    if (habit == habits)
        seat->asked_ns = uv_hrtime();

    if (habit->deaf && chance_of(chance, 0.9))
        say(seat,
            tab_command(seat->tab, CHANCE_WORD(chance, "lab.day", "lab.swing", "journal.read")));
    else if (!chance_of(chance, habit->nonsense))
        say(seat, tab_next(seat->tab));
    else if (chance_of(chance, outrage_chance))
        commit_outrage(seat);
    else
        say(seat, tab_nonsense(seat->tab));
}

static uint64_t least(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

// These three return when next to look, by the loop's clock.
static uint64_t keep_habit(struct seat *seat, uint64_t now_ms)
{
    struct player *player = seat->player;
    struct crowd *crowd = player->crowd;
    const struct habit *habit = player->habit;
    bool resting = crowd->hostile_rest && habit_is_hostile(habit);
    if (resting || now_ms >= seat->leaves_ms)
        leave(seat, habit->away_ms);
    if (resting)
        return UINT64_MAX;
    if (!seat->line && now_ms >= seat->comes_ms)
        come(seat);
    if (!seat->line)
        return seat->comes_ms;

    if (now_ms >= seat->acts_ms) {
        if (tab_is_live(seat->tab) && tab_unanswered(seat->tab) < habit->ahead)
            act(seat);
        uint64_t longest_ms = tab_is_eager(seat->tab) ? EAGER_PAUSE_MS : PAUSE_MAX_MS;
        seat->acts_ms = now_ms + least(real_ms(crowd, habit->pause_ms), longest_ms);
    }
    int64_t claiming_day = 2 + (int64_t)player->number / BOTS_A_CLAIMING_DAY;
    if (player->will_claim && integer_at(seat->tab->state, "loft.day") >= claiming_day)
        ask(player, ROUTE_CLAIM);
    return least(seat->acts_ms, seat->leaves_ms);
}

static uint64_t bear_witness(struct seat *seat, uint64_t now_ms)
{
    const struct seat *first = seat->player->seats;
    if (tab_is_live(seat->tab))
        leave(seat, witness_away_ms);
    else if (!seat->line && now_ms >= seat->comes_ms && tab_is_live(first->tab) && !first->deaf)
        come(seat);
    return seat->line ? now_ms + EAGER_PAUSE_MS : UINT64_MAX;
}

// The first tab does this for all of them.
static uint64_t answer_roll_call(struct player *player, uint64_t now_ms)
{
    static const struct span at_once = {0};
    struct seat *first = player->seats, *witness = &player->seats[WITNESS];
    const struct comparison *comparison = &first->tab->comparison;
    if (!player->called) {
        player->called = true;
        player->compared_before_call = comparison->concluded;
        for (struct seat *seat = habit_is_hostile(player->habit) ? first : first + 1;
             seat <= witness; seat++)
            leave(seat, at_once);
    }

    bool idle = tab_is_live(first->tab) && tab_unanswered(first->tab) == 0;
    if (!first->line) {
        come(first);
    } else if (idle && comparison->concluded > player->compared_before_call) {
        leave(first, at_once);
        leave(witness, at_once);
        player->done = true;
        player->crowd->done++;
    } else if (idle && comparison->snapshot) {
        say(first, tab_command(first->tab, "shop.browse"));
    } else if (idle && !comparison->newcomer) {
        leave(witness, at_once);
        come(witness);
    }
    return now_ms + ROLL_CALL_PAUSE_MS;
}

static void on_timer(uv_timer_t *timer)
{
    struct seat *seat = timer->data;
    struct player *player = seat->player;
    struct crowd *crowd = player->crowd;
    bool is_first = seat == player->seats;
    if (crowd->roll_call && (!is_first || player->done))
        return;

    uint64_t now_ms = uv_now(crowd->loop), next_ms = UINT64_MAX;
    if (!player->cookie[0]) {
        if (is_first)
            ask(player, player->number % SIGNS_UP_ONE_IN == 0 ? ROUTE_SIGNUP : ROUTE_GUEST);
    } else if (crowd->roll_call) {
        next_ms = answer_roll_call(player, now_ms);
    } else if (seat == &player->seats[WITNESS]) {
        next_ms = bear_witness(seat, now_ms);
    } else {
        next_ms = keep_habit(seat, now_ms);
    }
    uv_timer_start(timer, on_timer, next_ms > now_ms ? least(next_ms - now_ms, NAP_MS) : 1, 0);
}

void crowd_add_player(struct crowd *crowd, size_t number, const struct habit *habit)
{
    char name[BOT_NAME_BYTES];
    snprintf(name, sizeof name, "%s-%zu", crowd->tag, number);
    struct player *player = memory_new(sizeof *player);
    *player = (struct player){
        .crowd = crowd,
        .habit = habit,
        .bot = bot_new(crowd->troupe, name, chance_next(&crowd->chance)),
        .number = number,
        .asking = ROUTE_COUNT,
        .will_claim = number % CLAIMS_ONE_IN == 1 && number % SIGNS_UP_ONE_IN != 0,
    };
    player->regular = (struct regular){player->bot->tabs, .line = &player->seats[0].line};
    if (habit == habits)
        LL_PREPEND(crowd->regulars, &player->regular);
    for (int i = 0; i < TABS_PER_BOT; i++) {
        struct seat *seat = &player->seats[i];
        *seat = (struct seat){.player = player, .tab = &player->bot->tabs[i]};
        if (i >= habit->tabs && i != WITNESS)
            continue;
        uv_timer_init(crowd->loop, &seat->timer);
        seat->timer.data = seat;
        uv_timer_start(&seat->timer, on_timer, crowd_backoff_ms(crowd), 0);
    }
}
