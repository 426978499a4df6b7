#include "fixtures/lofts.h"
#include "game/contests/contests.h"

enum { MINUTE_MS = 60 * 1000 };

static struct bird *add_racer(struct change *change)
{
    struct bird *bird = add_bird(change, "racing_homer");
    bird->hatched_on_day = change->loft.day - 30;
    return bird;
}

// Returns what the loft is better off by.
static int64_t compete(struct change *change, enum contest_kind contest, int place)
{
    int64_t before = change->loft.coins;
    contest_enter(change, contest, change->birds, 1);
    contest_come_home(change, contest, change->birds, place, 1200);
    return change->loft.coins - before;
}

Test(contests, races_start_every_10_minutes_shows_every_20_and_the_classic_once_a_day)
{
    const int64_t minutes[CONTEST_COUNT] = {10, 10, 10, 24L * 60, 20};
    for (enum contest_kind contest = 0; contest < CONTEST_COUNT; contest++) {
        int64_t first_ms = contest_next_start_ms(contest, 0);
        cr_expect(first_ms > 0 && first_ms <= minutes[contest] * MINUTE_MS);
        cr_expect_eq(contest_next_start_ms(contest, first_ms - 1), first_ms);
        cr_expect_eq(contest_next_start_ms(contest, first_ms) - first_ms,
                     minutes[contest] * MINUTE_MS);
    }
}

Test(contests, fees_and_prizes_are_the_rules_and_a_first_win_pays_once)
{
    const struct {
        int fee, prizes[4], first_win;
    } rules[CONTEST_COUNT] = {
        {5, {40, 20, 10}, 50},       {15, {100, 50, 25}, 150}, {40, {250, 120, 60}, 400},
        {50, {800, 400, 200}, 1000}, {10, {80, 40, 20}, 50},
    };
    for (enum contest_kind contest = 0; contest < CONTEST_COUNT; contest++) {
        struct change *change = new_loft();
        add_racer(change);
        cr_expect_eq(compete(change, contest, 1),
                     rules[contest].prizes[0] + rules[contest].first_win - rules[contest].fee);
        for (int place = 1; place <= 4; place++)
            cr_expect_eq(compete(change, contest, place),
                         rules[contest].prizes[place - 1] - rules[contest].fee);
    }
}

Test(contests, a_race_costs_25_condition_and_a_show_none)
{
    struct change *change = new_loft();
    const struct bird *bird = add_racer(change);
    compete(change, CONTEST_SHOW, 2);
    cr_expect(bird->condition == 100 && bird->rosettes == 1 && change->loft.rosettes[1] == 1);
    for (int race = 1; race <= 5; race++) {
        compete(change, CONTEST_CLUB, 12);
        cr_expect_eq(bird->condition, race < 4 ? 100 - 25 * race : 0);
    }
    cr_expect(bird->races == 5 && bird->race_wins == 0 && bird->best_velocity == 1200);
}

Test(contests, only_a_win_opens_the_next_division)
{
    struct change *change = new_loft();
    add_racer(change);
    for (enum contest_kind division = CONTEST_CLUB; division < CONTEST_CLASSIC; division++) {
        compete(change, division, 2);
        expect_refused(change, contest_admits(&change->loft, division + 1, &change->refusal),
                       "division_closed");
        compete(change, division, 1);
        cr_expect(contest_admits(&change->loft, division + 1, &change->refusal));
    }
    change->loft.coins = 4;
    expect_refused(change, contest_admits(&change->loft, CONTEST_CLUB, &change->refusal),
                   "not_enough_coins");
}

Test(contests, three_wins_move_a_bird_up_from_club_and_regional_only)
{
    struct change *change = new_loft();
    const struct bird *bird = add_racer(change), *novice = add_racer(change);
    for (enum contest_kind contest = 0; contest < CONTEST_COUNT; contest++) {
        for (int wins = 0; wins < 3; wins++) {
            cr_expect(contest_takes(&change->loft, contest, bird, &change->refusal));
            compete(change, contest, 1);
        }
        cr_expect_eq(contest_takes(&change->loft, contest, bird, &change->refusal),
                     contest > CONTEST_REGIONAL);
        cr_expect(contest_takes(&change->loft, contest, novice, &change->refusal));
    }
}

Test(contests, a_bird_must_be_30_days_old_and_not_have_flown_today)
{
    struct change *change = new_loft();
    struct bird *bird = add_racer(change);
    bird->hatched_on_day++;
    expect_refused(change, contest_takes(&change->loft, CONTEST_CLUB, bird, &change->refusal),
                   "too_young");
    bird->hatched_on_day--;
    bird->flew_today = true;
    expect_refused(change, contest_takes(&change->loft, CONTEST_SHOW, bird, &change->refusal),
                   "flew_today");
}
