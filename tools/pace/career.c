#include "pace/career.h"

#include "game/core/calendar.h"
#include "game/core/loft.h"
#include "pace/fancier.h"

#include <math.h>

enum { GLANCE_MS = 5 * SECOND_MS, VISIT_MS = 20 * MINUTE_MS };

const char *const milestone_names[MILESTONE_COUNT] = {
    "first stray", "first catch",  "first chicks", "Club win",   "16 perches",
    "show win",    "Regional win", "National win", "50 perches",
};

const char *const figure_names[FIGURE_COUNT] = {
    "decisions a visit", "chores a visit", "% picked by course", "longest wait, days",
};

static const char *const milestone_goals[MILESTONE_COUNT] = {
    [FIRST_CATCH] = "first_catch",   [FIRST_CHICKS] = "first_chicks",
    [CLUB_WIN] = "club_win",         [SIXTEEN_PERCHES] = "more_perches",
    [SHOW_WIN] = "show_win",         [REGIONAL_WIN] = "regional_win",
    [NATIONAL_WIN] = "national_win",
};

struct life {
    struct fancier fancier;
    struct career career;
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
    *longest = fmax(*longest, (double)(ms - life->achieved_ms) / (24 * HOUR_MS));
    int64_t achievements = (int64_t)json_array_size(value_at(keeper->state, "loft.goals")) + integer_at(keeper->state, "loft.perches");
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
    note_milestones(life);
    while (integer_at(keeper->state, "loft.day") == day &&
           seeded_realm_now_ms(keeper->realm) < leaving_ms) {
        seeded_realm_pass(keeper->realm, GLANCE_MS);
        note_milestones(life);
    }
    life->played_ms += seeded_realm_now_ms(keeper->realm) - morning_ms;
    life->visit_left_ms = leaving_ms - seeded_realm_now_ms(keeper->realm);
}

static void arrive(struct life *life)
{
    int64_t visit_ms = life->fancier.habit->visit_ms;
    life->visit_left_ms = visit_ms ? visit_ms : INT64_MAX / 2;
    keeper_arrive(&life->fancier.keeper);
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

static json_t *play_and_count_coins(struct life *life, int64_t until_played_ms)
{
    struct seeded_realm *realm = life->fancier.keeper.realm;
    int64_t mark = seeded_realm_ledger_mark(realm), from_ms = life->played_ms;
    play_until(life, until_played_ms);

    double hours = (double)(life->played_ms - from_ms) / HOUR_MS;
    json_t *sums = seeded_realm_ledger_since(realm, mark), *rates = json_object(), *sum;
    const char *reason;
    json_object_foreach (sums, reason, sum)
        json_object_set_new(rates, reason, json_real(json_number_value(sum) / hours));
    json_decref(sums);
    return rates;
}

struct career career_play(const struct habit *habit, uint64_t seed, int hours)
{
    struct seeded_realm realm;
    seeded_realm_open(&realm, seed);
    struct life life = {
        .fancier = {.habit = habit, .timetable = json_object(), .show_merits = json_object()},
        .began_ms = seeded_realm_now_ms(&realm),
    };
    for (int each = 0; each < MILESTONE_COUNT; each++)
        life.career.minutes[each] = INFINITY;
    struct keeper *keeper = &life.fancier.keeper;
    keeper_join(keeper, &realm);
    keeper->pause_ms = habit->pause_ms;
    arrive(&life);
    if (habit->keeps_pets)
        pets_adopt(keeper);

    int64_t play_ms = (int64_t)hours * HOUR_MS;
    if (habit->visit_ms)
        play_ms = play_ms / (habit->visit_ms + habit->away_ms) * habit->visit_ms;
    life.career.coins_an_hour[EARLY] = play_and_count_coins(&life, EARLY_HOURS * HOUR_MS);
    play_until(&life, play_ms - LATE_HOURS * HOUR_MS);
    life.career.coins_an_hour[LATE] = play_and_count_coins(&life, play_ms);
    double visits = (double)life.played_ms / VISIT_MS;
    life.career.figures[DECISIONS] = (double)keeper->decisions / visits;
    life.career.figures[CHORES] = (double)(keeper->commands - keeper->decisions) / visits;
    life.career.figures[UPSET_PERCENT] = 100.0 * life.fancier.upsets / life.fancier.races;

    keeper_free(keeper);
    json_decref(life.fancier.timetable);
    json_decref(life.fancier.show_merits);
    seeded_realm_close(&realm);
    return life.career;
}

void career_free(struct career *career)
{
    for (int period = 0; period < PERIOD_COUNT; period++)
        json_decref(career->coins_an_hour[period]);
}
