#include "fixtures/lofts.h"
#include "game/birds/perches.h"
#include "game/core/day.h"
#include "game/core/differences.h"
#include "game/strays/stray.h"
#include "game/strays/trap.h"

// A player sees the posture, never the mood.
typedef enum trap_move strategy(const struct attempt *attempt, struct dice *whim);

static enum trap_move good_play(const struct attempt *attempt, struct dice *whim)
{
    (void)whim;
    if (attempt->distance == 0)
        return attempt->posture == MOOD_FEEDING || attempt->turns_left == 1 ? TRAP_PULL : TRAP_WAIT;
    return attempt->posture == MOOD_CURIOUS && attempt->grain ? TRAP_SCATTER : TRAP_WAIT;
}

static enum trap_move random_play(const struct attempt *attempt, struct dice *whim)
{
    return (enum trap_move)dice_between(whim, attempt->grain ? TRAP_SCATTER : TRAP_WAIT, TRAP_PULL);
}

static void play_out(struct change *change, strategy *choose)
{
    struct dice whim = dice_for(&change->loft.key, DICE_STARTER, 0, change->loft.day, 0);
    while (change->loft.attempt.bird) {
        if (!trap_play(change, choose(&change->loft.attempt, &whim)))
            cr_assert_fail("%s", change->refusal.message);
    }
}

static void change_day(struct change *change)
{
    struct flock survivors;
    day_change(change, &survivors);
}

static double caught_in_two_days(const char *breed, double wariness, strategy *choose)
{
    enum { STRAYS = 10000 };
    struct change *start = new_loft();
    struct bird *bird = add_stray(start, breed, 3);
    bird->stats[STAT_INTELLIGENCE] = 60;
    expect_exact(stray_wariness(bird), wariness);

    int caught = 0;
    for (uint64_t seed = 0; seed < STRAYS; seed++) {
        struct change *change = replay(start, seed);
        while (trap_begin(change)) {
            play_out(change, choose);
            change_day(change);
        }
        caught += change->loft.strays_caught;
    }
    return (double)caught / STRAYS;
}

Test(trap, good_play_catches_85_percent_at_wariness_28_and_35_at_78)
{
    expect_near(caught_in_two_days("helmet", 28, good_play), 0.85, 0.02);
    expect_near(caught_in_two_days("nikolaev", 78, good_play), 0.35, 0.025);
}

Test(trap, random_play_catches_under_half_as_many)
{
    cr_expect_lt(caught_in_two_days("helmet", 28, random_play), 0.85 / 2);
    cr_expect_lt(caught_in_two_days("nikolaev", 78, random_play), 0.35 / 2);
}

// The advice as the manual gives it: good play, and a pull on the last turn from anywhere.
static enum trap_move advised_play(const struct attempt *attempt, struct dice *whim)
{
    return attempt->turns_left == 1 ? TRAP_PULL : good_play(attempt, whim);
}

static struct change *loft_that_knows_its_stray(const char *breed)
{
    struct change *change = new_loft();
    change->loft.breeds_caught = word_set_of(add_stray(change, breed, 3)->breed);
    return change;
}

static void expect_same_outcome(const struct change *one, const struct change *other)
{
    struct differences differences;
    loft_compare(&one->loft, &other->loft, &differences);
    cr_assert_eq(differences.count, 0);
    cr_assert_eq(one->event_count, other->event_count);
    for (size_t i = 0; i < one->event_count; i++)
        cr_assert(one->events[i].kind == other->events[i].kind &&
                  one->events[i].detail == other->events[i].detail);
}

Test(trap, one_press_equals_the_advised_moves_by_hand_from_the_start_or_midway)
{
    static struct change by_hand;
    struct change *start = loft_that_knows_its_stray("nun");
    int caught = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        change_begin(&by_hand, &replay(start, seed)->loft, start->last_bird_id);
        cr_assert(trap_begin(&by_hand));
        play_out(&by_hand, advised_play);
        caught += by_hand.loft.strays_caught;

        struct change *pressed = replay(start, seed);
        cr_assert(trap_autoplay(pressed));
        expect_same_outcome(&by_hand, pressed);

        pressed = replay(start, seed);
        cr_assert(trap_begin(pressed));
        cr_assert(trap_play(pressed, advised_play(&pressed->loft.attempt, NULL)));
        cr_assert(!pressed->loft.attempt.bird || trap_autoplay(pressed));
        expect_same_outcome(&by_hand, pressed);
    }
    cr_expect(caught > 100 && caught < 400);
}

Test(trap, one_press_is_only_for_a_breed_already_caught_and_gives_no_second_try)
{
    struct change *change = new_loft();
    expect_refused(change, trap_autoplay(change), "no_stray");
    change->loft.breeds_owned = word_set_of(add_stray(change, "nun", 3)->breed);
    expect_refused(change, trap_autoplay(change), "new_breed");

    change = loft_that_knows_its_stray("nun");
    cr_assert(trap_begin(change) && trap_play(change, TRAP_GIVE_UP));
    expect_refused(change, trap_autoplay(change), "frightened");
}

Test(trap, says_before_an_attempt_what_stands_in_its_way)
{
    struct change *change = new_loft();
    add_bird(change, "helmet");
    expect_refused(change, trap_play(change, TRAP_WAIT), "no_attempt");
    expect_refused(change, trap_begin(change), "no_stray");
    add_stray(change, "nun", 3);
    change->loft.perches = 1;
    expect_refused(change, trap_begin(change), "loft_full");
    change->loft.has_trap = false;
    expect_refused(change, trap_begin(change), "no_trap");
}

Test(trap, an_attempt_cannot_be_started_over_and_holds_the_last_perch)
{
    struct change *change = new_loft();
    add_bird(change, "helmet");
    add_stray(change, "nun", 3);
    change->loft.perches = 2;
    cr_assert(trap_begin(change));
    expect_refused(change, trap_begin(change), "attempt_under_way");
    expect_refused(change, trap_practise(change), "attempt_under_way");
    expect_refused(change, perches_are_free(&change->loft, 1, &change->refusal), "loft_full");
    change->loft.attempt.grain = 0;
    expect_refused(change, trap_play(change, TRAP_SCATTER), "no_grain");
}

Test(trap, a_fright_ends_the_attempts_for_that_day_only)
{
    struct change *change = new_loft();
    add_stray(change, "nun", 3);
    cr_assert(trap_begin(change) && trap_play(change, TRAP_PULL));
    cr_expect_str_eq(last_event(change, EVENT_TRAP)->detail, "missed");
    expect_refused(change, trap_begin(change), "frightened");
    change_day(change);
    cr_expect(trap_begin(change));
}

Test(trap, an_attempt_that_has_begun_may_finish_after_the_strays_time)
{
    struct change *start = new_loft();
    add_stray(start, "nun", 2);
    int caught = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        struct change *change = replay(start, seed);
        cr_assert(trap_begin(change));
        change_day(change);
        cr_assert_neq(change->loft.stray.bird, 0);
        play_out(change, good_play);
        cr_assert_eq(change->loft.stray.bird, 0);
        cr_assert_eq(change->birds[0].status, change->loft.strays_caught ? BIRD_HOME : BIRD_FLOWN);
        caught += change->loft.strays_caught;
    }
    cr_expect(caught > 0 && caught < 50);
}

Test(trap, an_abandoned_attempt_holds_the_stray_for_one_day_only)
{
    struct change *change = new_loft();
    add_stray(change, "nun", 2);
    cr_assert(trap_begin(change));
    change_day(change);
    change_day(change);
    cr_expect(change->loft.stray.bird == 0 && change->loft.attempt.bird == 0);
}

Test(trap, practice_uses_the_least_tame_bird_and_does_not_steer_a_real_attempt)
{
    struct change *start = new_loft();
    add_bird(start, "racing_homer");
    int64_t untamed = add_bird(start, "helmet")->id;
    start->birds[1].bond = 20;
    add_stray(start, "nun", 3);

    for (uint64_t seed = 0; seed < 100; seed++) {
        struct change *change = replay(start, seed);
        cr_assert(trap_begin(change));
        play_out(change, good_play);
        int caught = change->loft.strays_caught;
        int turns = count_events(change, EVENT_TRAP);

        change = replay(start, seed);
        cr_assert(trap_practise(change));
        cr_assert_eq(change->loft.attempt.bird, untamed);
        play_out(change, good_play);
        cr_assert(change->loft.strays_caught == 0 && !change->loft.stray.frightened);
        change->event_count = 0;
        cr_assert(trap_begin(change));
        play_out(change, good_play);
        cr_assert(change->loft.strays_caught == caught &&
                  count_events(change, EVENT_TRAP) == turns);
    }
}

Test(trap, practice_ends_when_its_bird_is_released)
{
    struct change *change = new_loft();
    add_bird(change, "helmet");
    cr_assert(trap_practise(change) && flock_release(change, IDS(1)));
    cr_expect_eq(change->loft.attempt.bird, 0);
    expect_refused(change, trap_practise(change), "none_at_home");
}
