#include "game/contests/derby.h"

#include <math.h>
#include <stdio.h>

// A first season's chick finishes among the computer's birds, and it takes a few generations to
// beat them all.
static const struct {
    double rivals_mean, rivals_deviation, rivals_most;
} rule = {.rivals_mean = 70, .rivals_deviation = 7, .rivals_most = 92};

struct course derby_course(const struct dice_key *realm_key, int32_t season)
{
    return race_derby_course(realm_key, derby_starts_ms(season));
}

bool derby_is_open(int32_t season, int64_t now_ms, struct refusal *refusal)
{
    int32_t open = season_at(now_ms);
    if (season < open)
        return refuse(refusal, "started",
                      "The Derby of season %d has started. That of season %d is open.", season,
                      open);
    return season == open ||
           refuse(refusal, "no_such_start",
                  "The Derby of season %d is not open yet. This is season %d.", season, open);
}

bool derby_takes(const struct loft *loft, const struct bird *bird, struct refusal *refusal)
{
    if (!loft_bred(loft, bird))
        return refuse(refusal, "not_home_bred",
                      "%s did not hatch in your nest. The Derby is for birds of your own breeding.",
                      bird->name);
    if (bird->status == BIRD_LOST)
        return bird_is_about(bird, refusal);
    return contest_age_is_reached(loft, bird, "race", refusal) && bird_is_tame(bird, refusal);
}

static void fly(const struct course *course, struct runner *runner, struct dice *dice)
{
    int32_t seconds =
        race_flying_seconds(course, runner->loft, runner->merit + race_roll_luck(dice));
    runner->score = race_velocity(race_distance_m(course, runner->loft), seconds);
}

// The luck goes by the bird and the season, so that entering again brings no other.
void derby_enter(struct change *change, const struct dice_key *realm_key, int32_t season,
                 const struct bird *bird, struct runner *runner)
{
    struct course course = derby_course(realm_key, season);
    *runner = (struct runner){
        .keeper_id = change->loft.keeper_id,
        .bird = *bird,
        .merit = race_form(&course, bird),
        .loft = race_position_of_keeper(realm_key, change->loft.keeper_id),
    };
    snprintf(runner->name, sizeof runner->name, "%s", bird->name);
    struct dice dice = dice_for(realm_key, DICE_DERBY_LUCK, bird->id, season, 0);
    fly(&course, runner, &dice);

    change_emit(change, EVENT_DERBY_ENTERED, bird);
    goals_reach(change, GOAL_DERBY_ENTRY);
}

void derby_roll_rivals(const struct dice_key *realm_key, int32_t season,
                       struct runner rivals[RIVAL_LOFTS])
{
    struct course course = derby_course(realm_key, season);
    for (int loft = 0; loft < RIVAL_LOFTS; loft++) {
        struct dice dice = dice_for(realm_key, DICE_DERBY_RIVAL, 0, season, loft);
        rivals_roll_for_derby(realm_key, season, loft, &rivals[loft], &dice);
        rivals[loft].merit =
            fmin(dice_normal(&dice, rule.rivals_mean, rule.rivals_deviation), rule.rivals_most);
        fly(&course, &rivals[loft], &dice);
    }
}

void derby_come_home(struct change *change, const struct runner *runner, int bird_count)
{
    struct event *event = change_emit(change, EVENT_DERBY_PLACED, &runner->bird);
    event->name = runner->name;
    event->place = runner->place;
    event->amount = bird_count;
    if (runner->place == 1) {
        change->loft.derby_cups++;
        goals_reach(change, GOAL_DERBY_WIN);
    }
}
