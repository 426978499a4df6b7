#include "game/contests/discipline.h"

#include "game/contests/show.h"

#include <math.h>

// A race's hours are shown in its minute and a half, with a moment to spare at the end.
static const double last_bird_home_at = 0.95;

static double form_on_the_course(const struct dice_key *realm_key, enum contest_kind contest,
                                 int64_t starts_ms, const struct bird *bird)
{
    struct course course = race_course(realm_key, contest, starts_ms);
    return race_form(&course, bird);
}

static void clock_in(const struct dice_key *realm_key, const struct heat *heat,
                     struct runner *runner, double form)
{
    struct course course = race_course(realm_key, heat->contest, heat->starts_ms);
    runner->seconds = race_flying_seconds(&course, runner->loft, form);
    runner->score = race_velocity(race_distance_m(&course, runner->loft), runner->seconds);
}

static void dress_as_its_breed(const struct dice_key *realm_key, const struct heat *heat,
                               double form, struct bird *rival, struct dice *dice)
{
    (void)realm_key;
    (void)heat;
    (void)form;
    rival->genes = genes_draw(&bird_breed(rival)->genes, rival->sex, dice);
}

static double way_flown(const struct dice_key *realm_key, const struct heat *heat,
                        const struct runner *runner, double elapsed)
{
    double longest_seconds = 0;
    for (size_t i = 0; i < heat->count; i++)
        longest_seconds = fmax(longest_seconds, heat->runners[i].seconds);
    double seconds_flown = elapsed / last_bird_home_at * longest_seconds;
    return race_progress(seconds_flown / runner->seconds,
                         dice_for(realm_key, DICE_WANDER, heat->id, 0, runner->slot));
}

static const struct discipline racing = {
    .merit = form_on_the_course,
    .roll_luck = race_roll_luck,
    .set_score = clock_in,
    .dress_rival = dress_as_its_breed,
    .progress = way_flown,
};

static double marks_by_the_standard(const struct dice_key *realm_key, enum contest_kind contest,
                                    int64_t starts_ms, const struct bird *bird)
{
    (void)contest;
    struct marks marks = show_marks(show_standard_at(realm_key, starts_ms), bird);
    return show_merit(&marks);
}

static void mark_to_a_tenth(const struct dice_key *realm_key, const struct heat *heat,
                            struct runner *runner, double marks)
{
    (void)realm_key;
    (void)heat;
    runner->score = round(marks * 10) / 10;
}

static void dress_to_its_marks(const struct dice_key *realm_key, const struct heat *heat,
                               double marks, struct bird *rival, struct dice *dice)
{
    rival->genes = genes_wild(rival->sex);
    show_dress_rival(show_standard_at(realm_key, heat->starts_ms), marks, rival, dice);
}

// The judge goes from the last pen to the first, so that the keepers' birds come last.
static double judge_has_been(const struct dice_key *realm_key, const struct heat *heat,
                             const struct runner *runner, double elapsed)
{
    (void)realm_key;
    (void)heat;
    return elapsed * (HEAT_SIZE + 1) >= HEAT_SIZE - runner->slot;
}

static const struct discipline showing = {
    .merit = marks_by_the_standard,
    .roll_luck = show_roll_luck,
    .set_score = mark_to_a_tenth,
    .dress_rival = dress_to_its_marks,
    .progress = judge_has_been,
};

const struct discipline *discipline_of(enum contest_kind contest)
{
    return contests[contest].board == BOARD_SHOWING ? &showing : &racing;
}
