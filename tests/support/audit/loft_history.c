#include "support/audit/loft_history.h"

#include "base/array.h"
#include "support/audit/stakes.h"
#include "support/bots/mirror.h"

#include <inttypes.h>
#include <string.h>

enum { DAY_MS = 120000, CATCH_UP_DAYS_MAX = 6, BIRDS_FED_PER_COIN = 5 };

// A restart rounds the realm's clock by a millisecond or so, which the time scale then multiplies.
static const double clock_slack_ms = 15000, clock_drift = 1.002;

enum { STORED = 1, BRINGS_BIRD = 2, TAKES_BIRD = 4, FOR_GOOD = 8 };

// The events that the file keeps, or that move coins or birds.
static const struct event_kind {
    const char *kind;
    int coins; // 1 if its `coins` come in, and -1 if they go out
    int marks;
} event_kinds[] = {
    {"hawk", 0, STORED},                       // marks_of knows one that kills
    {"stray_arrived", 0, STORED | TAKES_BIRD}, // a familiar one is out of `birds` while it waits
    {"stray_left", 0, STORED | BRINGS_BIRD},
    {"stray_caught", 0, STORED | BRINGS_BIRD},
    {"tamed", 0, STORED},
    {"away", 0, STORED},
    {"bought", -1, STORED | BRINGS_BIRD},
    {"sold", 1, STORED | TAKES_BIRD | FOR_GOOD},
    {"order_filled", 1, STORED | TAKES_BIRD | FOR_GOOD},
    {"cock_bought", -1, STORED | BRINGS_BIRD},
    {"pet_adopted", 0, STORED},
    {"pet_bought", -1, STORED},
    {"pet_earned", 1, STORED},
    {"keepsake", 0, STORED},
    {"granted", 1, STORED},
    {"coins_taken", -1, STORED},
    {"letter", 0, STORED},
    {"paired", -1, STORED},
    {"hatched", 0, STORED | BRINGS_BIRD},
    {"fledged", 0, STORED},
    {"proven", 0, STORED},
    {"toss_return", 0, STORED},
    {"lost", 0, STORED},
    {"walked_in", 0, STORED},
    {"gone", 0, STORED | TAKES_BIRD | FOR_GOOD},
    {"retired", 0, STORED | TAKES_BIRD | FOR_GOOD},
    {"new_breed", 1, STORED},
    {"new_colour", 0, STORED},
    {"registered", 0, STORED},
    {"goal", 1, STORED},
    {"entered", -1, 0},
    {"placed", 1, STORED},
    {"derby_entered", 0, 0},
    {"derby_placed", 0, STORED},
    {"mix_flown", 0, STORED},
    {"market_sold", 1, STORED | TAKES_BIRD},
    {"market_bought", -1, STORED | BRINGS_BIRD},
    {"stud_hired", 1, STORED},
    {"note_left", 0, STORED},
    {"ringed_sent", 1, STORED},
    {"ringed_kept", 0, STORED | BRINGS_BIRD},
    {"ringed_missed", 0, STORED},
    {"drawn_came", 0, STORED},
    {"drawn_caught", 0, STORED},
    {"drawn_sent", 0, STORED},
    {"drawn_paired", 0, STORED},
    {"kit_bird_caught", 0, STORED},
    {"kit_bird_sent", 0, STORED},
    {"kit_bird_paired", 0, STORED},
    {"returned", 0, STORED},
    {"adopted", 0, STORED | TAKES_BIRD},
};

void loft_history_init(struct loft_history *history, struct findings *findings, const char *who)
{
    *history = (struct loft_history){
        .findings = findings,
        .who = who,
        .departed = json_object(),
        .receipts = json_object(),
    };
}

void loft_history_free(struct loft_history *history)
{
    json_decref(history->departed);
    json_decref(history->receipts);
}

void loft_history_receipt(char receipt[RECEIPT_BYTES], int64_t day, const char *kind,
                          const char *bird)
{
    snprintf(receipt, RECEIPT_BYTES, "%s on day %" PRId64 "%s%s", kind, day, *bird ? ", bird " : "",
             bird);
}

static const struct event_kind *kind_of(const json_t *event)
{
    const char *kind = text_at(event, "kind");
    for (size_t i = 0; i < ARRAY_LENGTH(event_kinds); i++) {
        if (strcmp(kind, event_kinds[i].kind) == 0)
            return &event_kinds[i];
    }
    return NULL;
}

static int marks_of(const json_t *event)
{
    const struct event_kind *kind = kind_of(event);
    return (kind ? kind->marks : 0) |
           (text_is(event, "outcome", "killed") ? TAKES_BIRD | FOR_GOOD : 0);
}

// Returns the coins that the events bring in, less those that they cost.
static int64_t remember_events(struct loft_history *history, const json_t *message)
{
    const json_t *events = value_at(message, "events");
    int64_t coins = 0;
    size_t i;
    const json_t *event;
    json_array_foreach (events, i, event) {
        const struct event_kind *kind = kind_of(event);
        if (!kind)
            continue;
        char receipt[RECEIPT_BYTES];
        const char *bird = text_at(event, "bird");
        loft_history_receipt(receipt, integer_at(event, "day"), kind->kind, bird);
        if (kind->marks & STORED)
            json_object_set(history->receipts, receipt, value_at(event, "day"));
        if ((marks_of(event) & FOR_GOOD) && !json_object_get(history->departed, bird))
            json_object_set_new(history->departed, bird, json_integer(history->departures++));
        coins += kind->coins * integer_at(event, "coins");
    }
    return coins;
}

// Of the departures, only the first `known` count: another tab may have heard of later ones first.
static void check_alive(struct loft_history *history, const char *id, int64_t known)
{
    const json_t *place = json_object_get(history->departed, id);
    findings_check(history->findings, PROMISE_DEAD, !place || json_integer_value(place) >= known,
                   "%s: bird %s left for good, and is back", history->who, id);
}

static void check_counters(struct loft_history *history, const json_t *state)
{
    for (size_t i = 0, count = moves_count(); i < count; i++) {
        const struct move *move = moves_at(i);
        if (!move->counter)
            continue;
        int64_t effects = integer_at(state, move->counter);
        findings_check(history->findings, PROMISE_ONCE, effects <= history->possible[i],
                       "%s: %s is %" PRId64 " after at most %" PRId64 " of %s", history->who,
                       move->counter, effects, history->possible[i], move->type);
    }
}

// A loft's calendar never outruns the clock, save for the part of a day that it carries. A loft
// that has just caught up is exactly up to date, so each such snapshot tightens the bound.
static void check_calendar(struct loft_history *history, const struct arrival *arrival)
{
    const json_t *away = event_of(arrival->message, "away");
    double place_ms = (double)(integer_at(arrival->message, "state.loft.day") * DAY_MS +
                               integer_at(arrival->message, "clock.day_ms"));
    if (away)
        findings_check(history->findings, PROMISE_CATCH_UP,
                       integer_at(away, "days") <= CATCH_UP_DAYS_MAX,
                       "%s: caught up %" PRId64 " days", history->who, integer_at(away, "days"));

    double excess_ms = place_ms - (double)arrival->now_ms * clock_drift - history->lead_ms;
    bool kept = !history->has_anchor ||
                findings_check(history->findings, PROMISE_CATCH_UP, excess_ms <= clock_slack_ms,
                               "%s: has lived %.1f days more than the clock gave it", history->who,
                               excess_ms / DAY_MS);

    double lead_ms = place_ms + DAY_MS - (double)arrival->asked_ms * clock_drift;
    if (away && (!history->has_anchor || !kept || lead_ms < history->lead_ms)) {
        history->lead_ms = lead_ms;
        history->has_anchor = true;
    }
}

void loft_history_check_snapshot(struct loft_history *history, const struct arrival *arrival)
{
    json_t *state = value_at(arrival->message, "state");
    if (arrival->before)
        continuity_check(history->findings, history->who, arrival->catalog, arrival->before, state,
                         arrival->undisturbed);
    check_calendar(history, arrival);
    check_counters(history, state);

    json_t *birds = value_at(state, "birds");
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird)
        check_alive(history, id, arrival->departures);
    remember_events(history, arrival->message);
}

static bool is_fed(const json_t *bird, const json_t *patch)
{
    const char *status = json_string_value(value_after(bird, patch, "status"));
    return status && strcmp(status, "lost") != 0;
}

// Of the night that the message tells of, for the birds that are there after it.
static int64_t feed_cost(json_t *birds, const json_t *message)
{
    if (!event_of(message, "day"))
        return 0;
    json_t *changed = value_at(message, "patch.birds");
    int64_t fed = 0;
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird)
        fed += is_fed(bird, json_object_get(changed, id));
    json_object_foreach (changed, id, bird)
        fed += !json_object_get(birds, id) && is_fed(NULL, bird);
    return (fed + BIRDS_FED_PER_COIN - 1) / BIRDS_FED_PER_COIN;
}

// The most that withdrawn entries can have brought back. They have no event.
static int64_t refunds(const json_t *state, const json_t *message)
{
    json_t *changed = value_at(message, "patch.birds");
    int64_t coins = 0;
    const char *id;
    const json_t *patch;
    json_object_foreach (changed, id, patch) {
        if (json_is_null(value_at(patch, "heat")) && !event_of(message, "placed"))
            coins += stakes_at_most(state, json_object_get(value_at(state, "birds"), id))->fee;
    }
    return coins;
}

static void check_payment(struct loft_history *history, enum promise promise, const json_t *event,
                          int64_t due)
{
    findings_check(history->findings, promise, integer_at(event, "coins") == due,
                   "%s: %s paid %" PRId64 " coins for bird %s, where %" PRId64 " were due",
                   history->who, text_at(event, "kind"), integer_at(event, "coins"),
                   text_at(event, "bird"), due);
}

// `bird` is as it was before the event, and `patch` is what becomes of it.
static void check_event(struct loft_history *history, const json_t *event, const json_t *bird,
                        const json_t *patch)
{
    const char *id = text_at(event, "bird");
    int64_t price = integer_at(bird, "price");
    if (text_is(event, "kind", "sold"))
        check_payment(history, PROMISE_COINS, event, integer_at(bird, "dealer_price"));
    if (text_is(event, "kind", "order_filled"))
        findings_check(history->findings, PROMISE_COINS, text_is(bird, "origin", "bred"),
                       "%s: bird %s filled an order, and is from no nest", history->who, id);
    if (text_is(event, "kind", "market_sold") || text_is(event, "kind", "stud_hired"))
        check_payment(history, PROMISE_DEALS, event, price - stakes_market_fee(price));
    if (text_is(event, "kind", "market_sold") || text_is(event, "kind", "adopted"))
        findings_check(history->findings, PROMISE_OWNER, bird && json_is_null(patch),
                       "%s: bird %s went to another keeper, and did not leave", history->who, id);
    if (text_is(event, "kind", "placed")) {
        check_payment(history, PROMISE_HEATS, event,
                      stakes_prize(text_at(event, "contest"), integer_at(event, "place")));
        findings_check(history->findings, PROMISE_HEATS,
                       value_at(bird, "heat") && !value_after(bird, patch, "heat"),
                       "%s: bird %s was placed without coming home from a heat", history->who, id);
    }
}

static void check_explained(struct loft_history *history, const json_t *events, const char *id,
                            int mark)
{
    bool explained = false;
    size_t i;
    const json_t *event;
    json_array_foreach (events, i, event)
        explained |= text_is(event, "bird", id) && (marks_of(event) & mark);
    findings_check(history->findings, PROMISE_OWNER, explained,
                   "%s: bird %s %s, and no event says why", history->who, id,
                   mark == BRINGS_BIRD ? "came" : "went");
}

static void check_birds(struct loft_history *history, const json_t *birds, const json_t *message,
                        int64_t departures)
{
    const json_t *events = value_at(message, "events");
    json_t *changed = value_at(message, "patch.birds");
    const char *id;
    const json_t *patch;
    json_object_foreach (changed, id, patch) {
        if (json_is_null(patch)) {
            check_explained(history, events, id, TAKES_BIRD);
        } else if (!json_object_get(birds, id)) {
            check_alive(history, id, departures);
            check_explained(history, events, id, BRINGS_BIRD);
        }
    }
    size_t i;
    const json_t *event;
    json_array_foreach (events, i, event) {
        id = text_at(event, "bird");
        check_event(history, event, json_object_get(birds, id), json_object_get(changed, id));
    }
}

// Each kind of find that goes up on the roof is told of, once.
static void check_keepsakes(struct loft_history *history, const json_t *state,
                            const json_t *message)
{
    const char *had = "hedgehog.foraging.keepsakes", *has = "patch.hedgehog.foraging.keepsakes";
    const json_t *events = value_at(message, "events"), *event;
    size_t i, told = 0;
    json_array_foreach (events, i, event) {
        if (!text_is(event, "kind", "keepsake"))
            continue;
        const char *find = text_at(event, "find");
        findings_check(history->findings, PROMISE_KEPT,
                       listed_at(message, has, find) && !listed_at(state, had, find),
                       "%s: was told of the keepsake %s, which is not new", history->who, find);
        told++;
    }
    const json_t *keepsakes = value_at(message, has);
    if (keepsakes)
        findings_check(history->findings, PROMISE_KEPT,
                       json_array_size(keepsakes) == json_array_size(value_at(state, had)) + told,
                       "%s: its keepsakes changed, and no event says why", history->who);
}

static void check_routine(struct loft_history *history, const json_t *state, const json_t *message)
{
    bool was_on = text_is(state, "loft.routine", "on");
    if (event_of(message, "routine"))
        findings_check(history->findings, PROMISE_KEPT, was_on,
                       "%s: the routine sent a flock out while it was not on", history->who);
    if (was_on && text_is(event_of(message, "hawk"), "outcome", "killed"))
        findings_check(history->findings, PROMISE_KEPT,
                       text_is(message, "patch.loft.routine", "paused"),
                       "%s: the hawk killed, and the routine did not pause", history->who);
}

void loft_history_check_news(struct loft_history *history, json_t *state, json_t *message,
                             int64_t departures)
{
    json_t *birds = value_at(state, "birds");
    check_birds(history, birds, message, departures);
    check_keepsakes(history, state, message);
    check_routine(history, state, message);

    int64_t had = integer_at(state, "loft.coins");
    int64_t due = had + remember_events(history, message) + refunds(state, message) -
                  feed_cost(birds, message);
    const json_t *coins = value_at(message, "patch.loft.coins");
    int64_t has = coins ? json_integer_value(coins) : had;
    if (has != had || due != had)
        findings_check(history->findings, PROMISE_COINS, has == 0 || has <= due,
                       "%s: went from %" PRId64 " coins to %" PRId64
                       ", and its events give %" PRId64,
                       history->who, had, has, due);
}
