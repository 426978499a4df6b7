#include "pace/career.h"

#include "game/core/calendar.h"
#include "game/core/loft.h"
#include "pace/prospects.h"
#include "realm/awake_loft.h"

#include <math.h>

enum { GLANCE_MS = 5 * SECOND_MS, VISIT_MS = 20 * MINUTE_MS };

const char *const milestone_names[MILESTONE_COUNT] = {
    "first stray", "first catch", "first chicks", "first order",  "first Derby entry", "Club win",
    "16 perches",  "show win",    "Regional win", "National win", "50 perches",
};

const char *const figure_names[FIGURE_COUNT] = {
    "% picked by course", "longest wait, days", "empty days",
    "days without order", "% easy filled",      "% middling filled",
    "% hard filled",      "register firsts",    "best type",
};

const int kit_look_days[KIT_LOOKS] = {0, 2, 13, 55};

static const char *const milestone_goals[MILESTONE_COUNT] = {
    [FIRST_CATCH] = "first_catch",   [FIRST_CHICKS] = "first_chicks",
    [CLUB_WIN] = "club_win",         [SIXTEEN_PERCHES] = "more_perches",
    [SHOW_WIN] = "show_win",         [REGIONAL_WIN] = "regional_win",
    [NATIONAL_WIN] = "national_win", [FIRST_DERBY] = "derby_entry",
};

struct life {
    struct fancier fancier;
    struct career career;
    struct prospects prospects;
    int64_t began_ms;
    int64_t played_ms;
    int64_t visit_left_ms;
    int64_t achievements, achieved_ms;
};

static void reach(struct life *life, enum milestone milestone)
{
    int64_t ms = seeded_realm_now_ms(life->fancier.keeper.realm) - life->began_ms;
    double *minutes = &life->career.minutes[milestone];
    *minutes = fmin(*minutes, (double)ms / MINUTE_MS);
}

static void note_wait(struct life *life)
{
    const struct keeper *keeper = &life->fancier.keeper;
    int64_t ms = seeded_realm_now_ms(keeper->realm) - life->began_ms;
    double *longest = &life->career.figures[LONGEST_WAIT_DAYS];
    *longest = fmax(*longest, (double)(ms - life->achieved_ms) / REAL_DAY_MS);
    int64_t achievements = (int64_t)json_array_size(value_at(keeper->state, "loft.goals")) +
                           integer_at(keeper->state, "loft.perches") + life->prospects.filled;
    if (achievements > life->achievements)
        life->achieved_ms = ms;
    life->achievements = achievements;
}

// By the state, since the news of a win is not sent again to a keeper who was away.
static void note_milestones(struct life *life)
{
    const json_t *state = life->fancier.keeper.state;
    for (enum milestone each = 0; each < MILESTONE_COUNT; each++) {
        if (isinf(life->career.minutes[each]) && milestone_goals[each] &&
            listed_at(state, "loft.goals", milestone_goals[each]))
            reach(life, each);
    }
    if (value_at(state, "stray"))
        reach(life, FIRST_STRAY);
    if (integer_at(state, "loft.perches") == PERCHES_MAX)
        reach(life, FIFTY_PERCHES);
    if (life->prospects.filled > 0)
        reach(life, FIRST_ORDER);
    note_wait(life);
}

// To the next dusk, or the end of the visit.
static void play_a_day(struct life *life)
{
    struct fancier *fancier = &life->fancier;
    struct keeper *keeper = &fancier->keeper;
    int64_t morning_ms = seeded_realm_now_ms(keeper->realm),
            day = integer_at(keeper->state, "loft.day");
    int64_t leaving_ms = morning_ms + life->visit_left_ms;
    bool is_last = life->visit_left_ms <= DAY_LENGTH_MS;
    // With half a day to spare, for the morning's other work.
    fancier->next_look_ms =
        morning_ms + DAY_LENGTH_MS * 3 / 2 + (is_last ? fancier->habit->away_ms : 0);

    routine_morning(fancier);
    prospects_note(&life->prospects, fancier);
    note_milestones(life);
    while (integer_at(keeper->state, "loft.day") == day &&
           seeded_realm_now_ms(keeper->realm) < leaving_ms) {
        seeded_realm_pass(keeper->realm, GLANCE_MS);
        note_milestones(life);
    }
    life->played_ms += seeded_realm_now_ms(keeper->realm) - morning_ms;
    life->visit_left_ms = leaving_ms - seeded_realm_now_ms(keeper->realm);
}

static void look_at_kit(struct life *life)
{
    const struct keeper *keeper = &life->fancier.keeper;
    struct career *career = &life->career;
    int64_t days = (seeded_realm_now_ms(keeper->realm) - life->began_ms) / (24 * HOUR_MS);
    if (career->kits_seen < KIT_LOOKS && days >= kit_look_days[career->kits_seen])
        career->kits[career->kits_seen++] = street_balance_kit_of(
            &awake_loft_find(keeper->realm->host.realm, keeper->player.id)->loft);
}

static void arrive(struct life *life)
{
    int64_t visit_ms = life->fancier.habit->visit_ms;
    life->visit_left_ms = visit_ms ? visit_ms : INT64_MAX / 2;
    keeper_arrive(&life->fancier.keeper);
    look_at_kit(life);
    note_milestones(life);
}

static void play_until(struct life *life, int64_t played_ms)
{
    struct keeper *keeper = &life->fancier.keeper;
    while (life->played_ms < played_ms) {
        if (life->visit_left_ms <= 0) {
            keeper_leave(keeper);
            seeded_realm_pass(keeper->realm, life->fancier.habit->away_ms);
            arrive(life);
        }
        play_a_day(life);
    }
}

// A new object, with each of the sums divided.
static json_t *rates_of(json_t *sums, double divisor)
{
    json_t *rates = json_object(), *sum;
    const char *key;
    json_object_foreach (sums, key, sum)
        json_object_set_new(rates, key, json_real(json_number_value(sum) / divisor));
    return rates;
}

static json_t *play_and_count_coins(struct life *life, int64_t until_played_ms)
{
    struct seeded_realm *realm = life->fancier.keeper.realm;
    int64_t mark = seeded_realm_ledger_mark(realm), from_ms = life->played_ms;
    play_until(life, until_played_ms);

    double hours = (double)(life->played_ms - from_ms) / HOUR_MS;
    json_t *sums = seeded_realm_ledger_since(realm, mark), *rates = rates_of(sums, hours);
    json_decref(sums);
    return rates;
}

static double register_firsts(struct keeper *keeper)
{
    double firsts = 0;
    const char *breed;
    json_t *book = value_at(keeper_ask(keeper, "register.read", "{}"), "breeds"), *entry;
    json_object_foreach (book, breed, entry)
        firsts += (double)integer_at(entry, "own");
    return firsts;
}

static double best_type(const struct keeper *keeper)
{
    double best = 0;
    const char *id;
    json_t *bird;
    json_object_foreach (value_at(keeper->state, "birds"), id, bird)
        best = fmax(best, (double)integer_at(bird, "type"));
    return best;
}

static double days_outside(uint64_t set, int days)
{
    return __builtin_popcountll(~set & ((UINT64_C(1) << days) - 1));
}

static void sum_up(struct life *life, int days)
{
    struct keeper *keeper = &life->fancier.keeper;
    const struct prospects *prospects = &life->prospects;
    double *figures = life->career.figures, visits = (double)life->played_ms / VISIT_MS;
    life->career.rates[DECISIONS] = rates_of(keeper->decisions, visits);
    life->career.rates[CHORES] = rates_of(keeper->chores, visits);
    figures[UPSET_PERCENT] = 100.0 * life->fancier.upsets / life->fancier.races;
    figures[EMPTY_DAYS] = days_outside(prospects->days_covered | prospects->days_of_derby, days);
    figures[DAYS_WITHOUT_ORDER] = days_outside(prospects->days_covered, days);
    for (enum order_tier tier = 0; tier < TIER_COUNT; tier++)
        figures[EASY_PERCENT + tier] =
            prospects_percent_filled(prospects, tier, seeded_realm_now_ms(keeper->realm));
    figures[REGISTER_FIRSTS] = register_firsts(keeper);
    figures[BEST_TYPE] = best_type(keeper);
}

struct career career_play(const struct habit *habit, uint64_t seed, int hours)
{
    struct seeded_realm realm;
    seeded_realm_open(&realm, seed);
    struct life life = {.began_ms = seeded_realm_now_ms(&realm)};
    for (int each = 0; each < MILESTONE_COUNT; each++)
        life.career.minutes[each] = INFINITY;
    fancier_join(&life.fancier, habit, &realm);
    prospects_begin(&life.prospects, life.began_ms);
    arrive(&life);
    if (habit->keeps_pets)
        pets_adopt(&life.fancier.keeper);

    int64_t play_ms = (int64_t)hours * HOUR_MS;
    if (habit->visit_ms)
        play_ms = play_ms / (habit->visit_ms + habit->away_ms) * habit->visit_ms;
    life.career.rates[EARLY_COINS] = play_and_count_coins(&life, EARLY_HOURS * HOUR_MS);
    play_until(&life, play_ms - LATE_HOURS * HOUR_MS);
    life.career.rates[LATE_COINS] = play_and_count_coins(&life, play_ms);
    sum_up(&life, hours / 24);

    prospects_free(&life.prospects);
    fancier_free(&life.fancier);
    seeded_realm_close(&realm);
    return life.career;
}

void career_free(struct career *career)
{
    for (enum rates each = 0; each < RATES_COUNT; each++)
        json_decref(career->rates[each]);
}
