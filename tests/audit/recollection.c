#include "audit/recollection.h"

#include "audit/continuity.h"
#include "base/array.h"
#include "bots/mirror.h"

#include <inttypes.h>
#include <string.h>

enum { DAY_MS = 120000, CATCH_UP_DAYS_MAX = 6, BIRDS_FED_PER_COIN = 5 };

// A restart rounds the realm's clock by a millisecond or so, which the time scale then multiplies.
static const double clock_slack_ms = 15000, clock_drift = 1.002;

// The events that the file keeps, or that move coins.
static const struct event_kind {
    const char *kind;
    int coins; // 1 if its `coins` come in, and -1 if they go out
} event_kinds[] = {
    {"hawk", 0},        {"stray_arrived", 0}, {"stray_left", 0}, {"stray_caught", 0},
    {"tamed", 0},       {"away", 0},          {"bought", -1},    {"sold", 1},
    {"pet_adopted", 0}, {"pet_bought", -1},   {"pet_earned", 1}, {"granted", 1},
};

void recollection_init(struct recollection *recollection, struct findings *findings,
                       const char *who)
{
    *recollection = (struct recollection){
        .findings = findings,
        .who = who,
        .departed = json_object(),
        .receipts = json_object(),
    };
}

void recollection_free(struct recollection *recollection)
{
    json_decref(recollection->departed);
    json_decref(recollection->receipts);
}

void recollection_receipt(char receipt[RECEIPT_BYTES], int64_t day, const char *kind,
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

// Returns the coins that the events bring in, less those that they cost.
static int64_t remember_events(struct recollection *recollection, const json_t *message)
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
        recollection_receipt(receipt, integer_at(event, "day"), kind->kind, bird);
        json_object_set(recollection->receipts, receipt, value_at(event, "day"));
        bool departs = text_is(event, "outcome", "killed") || text_is(event, "kind", "sold");
        if (departs && !json_object_get(recollection->departed, bird))
            json_object_set_new(recollection->departed, bird,
                                json_integer(recollection->departures++));
        coins += kind->coins * integer_at(event, "coins");
    }
    return coins;
}

// Of the departures, only the first `known` count: another tab may have heard of later ones first.
static void check_alive(struct recollection *recollection, const char *id, int64_t known)
{
    const json_t *place = json_object_get(recollection->departed, id);
    findings_check(recollection->findings, PROMISE_DEAD,
                   !place || json_integer_value(place) >= known,
                   "%s: bird %s died or went to the dealer, and is back", recollection->who, id);
}

static void check_counters(struct recollection *recollection, const json_t *state)
{
    for (size_t i = 0, count = moves_count(); i < count; i++) {
        const struct move *move = moves_at(i);
        if (!move->counter)
            continue;
        int64_t effects = integer_at(state, move->counter);
        findings_check(recollection->findings, PROMISE_ONCE, effects <= recollection->possible[i],
                       "%s: %s is %" PRId64 " after at most %" PRId64 " of %s", recollection->who,
                       move->counter, effects, recollection->possible[i], move->type);
    }
}

// A loft's calendar never outruns the clock, save for the part of a day that it carries. A loft
// that has just caught up is exactly up to date, so each such snapshot tightens the bound.
static void check_calendar(struct recollection *recollection, const struct arrival *arrival)
{
    const json_t *away = event_of(arrival->message, "away");
    double place_ms = (double)(integer_at(arrival->message, "state.loft.day") * DAY_MS +
                               integer_at(arrival->message, "clock.day_ms"));
    if (away)
        findings_check(
            recollection->findings, PROMISE_CATCH_UP, integer_at(away, "days") <= CATCH_UP_DAYS_MAX,
            "%s: caught up %" PRId64 " days", recollection->who, integer_at(away, "days"));

    double excess_ms = place_ms - (double)arrival->now_ms * clock_drift - recollection->lead_ms;
    bool kept =
        !recollection->has_anchor ||
        findings_check(recollection->findings, PROMISE_CATCH_UP, excess_ms <= clock_slack_ms,
                       "%s: has lived %.1f days more than the clock gave it", recollection->who,
                       excess_ms / DAY_MS);

    double lead_ms = place_ms + DAY_MS - (double)arrival->asked_ms * clock_drift;
    if (away && (!recollection->has_anchor || !kept || lead_ms < recollection->lead_ms)) {
        recollection->lead_ms = lead_ms;
        recollection->has_anchor = true;
    }
}

void recollection_check_snapshot(struct recollection *recollection, const struct arrival *arrival)
{
    json_t *state = value_at(arrival->message, "state");
    if (arrival->before)
        continuity_check(recollection->findings, recollection->who, arrival->before, state,
                         arrival->undisturbed);
    check_calendar(recollection, arrival);
    check_counters(recollection, state);

    json_t *birds = value_at(state, "birds");
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird)
        check_alive(recollection, id, arrival->departures);
    remember_events(recollection, arrival->message);
}

// The least that the night's feed can have cost.
static int64_t feed_cost(json_t *birds, const json_t *message)
{
    if (!event_of(message, "day"))
        return 0;
    int64_t fed = event_of(message, "hawk") ? -1 : 0;
    const char *id;
    const json_t *bird;
    json_object_foreach (birds, id, bird)
        fed += text_is(bird, "status", "home") || text_is(bird, "status", "outside");
    return (fed + BIRDS_FED_PER_COIN - 1) / BIRDS_FED_PER_COIN;
}

static void check_sales(struct recollection *recollection, const json_t *birds,
                        const json_t *events)
{
    size_t i;
    const json_t *event;
    json_array_foreach (events, i, event) {
        if (!text_is(event, "kind", "sold"))
            continue;
        int64_t price = integer_at(json_object_get(birds, text_at(event, "bird")), "dealer_price");
        findings_check(recollection->findings, PROMISE_COINS, integer_at(event, "coins") == price,
                       "%s: got %" PRId64 " coins for a bird worth %" PRId64, recollection->who,
                       integer_at(event, "coins"), price);
    }
}

void recollection_check_news(struct recollection *recollection, json_t *state, json_t *message,
                             int64_t departures)
{
    json_t *birds = value_at(state, "birds");
    json_t *changed = value_at(message, "patch.birds");
    const char *id;
    const json_t *bird;
    json_object_foreach (changed, id, bird) {
        if (!json_object_get(birds, id))
            check_alive(recollection, id, departures);
    }

    int64_t had = integer_at(state, "loft.coins");
    int64_t due = had + remember_events(recollection, message) - feed_cost(birds, message);
    const json_t *coins = value_at(message, "patch.loft.coins");
    int64_t has = coins ? json_integer_value(coins) : had;
    if (has == had && due == had)
        return;
    findings_check(recollection->findings, PROMISE_COINS, has == 0 || has <= due,
                   "%s: went from %" PRId64 " coins to %" PRId64 ", and its events give %" PRId64,
                   recollection->who, had, has, due);
    check_sales(recollection, birds, value_at(message, "events"));
}
