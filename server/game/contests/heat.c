#include "game/contests/heat.h"

#include "game/contests/discipline.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const phases[] = {"open", "running", "settled"};
const struct vocabulary phase_words = VOCABULARY(phases);

double heat_merit(const struct dice_key *realm_key, enum contest_kind contest, int64_t starts_ms,
                  const struct bird *bird)
{
    return discipline_of(contest)->merit(realm_key, contest, starts_ms, bird);
}

static int first_free_slot(const struct heat *heat)
{
    unsigned taken = 0;
    for (size_t i = 0; i < heat->count; i++)
        taken |= 1U << heat->runners[i].slot;
    return __builtin_ctz(~taken);
}

void heat_freeze(const struct dice_key *realm_key, const struct heat *heat, int64_t keeper_id,
                 const struct bird *bird, struct runner *runner)
{
    *runner = (struct runner){
        .slot = first_free_slot(heat),
        .keeper_id = keeper_id,
        .bird = *bird,
        .merit = heat_merit(realm_key, heat->contest, heat->starts_ms, bird),
        .loft = race_position_of_keeper(realm_key, keeper_id),
    };
    snprintf(runner->name, sizeof runner->name, "%s", bird->name);
}

// By the start's time and not the heat, so that entering again brings no other luck.
static void roll_entrant(const struct dice_key *realm_key, const struct heat *heat,
                         struct runner *runner)
{
    int32_t minute = (int32_t)(heat->starts_ms / 60000);
    struct dice dice = dice_for(realm_key, DICE_LUCK, runner->bird.id, minute, heat->contest);
    const struct discipline *discipline = discipline_of(heat->contest);
    discipline->set_score(realm_key, heat, runner, runner->merit + discipline->roll_luck(&dice));
}

// Of equal scores, the later one goes.
static void drop_worst(struct runner *rivals, size_t count)
{
    size_t worst = 0;
    for (size_t i = 1; i < count; i++) {
        if (rivals[i].score <= rivals[worst].score)
            worst = i;
    }
    memmove(&rivals[worst], &rivals[worst + 1], (count - worst - 1) * sizeof *rivals);
}

// Eleven rivals are rolled however many keepers have entered, and the best of them take the free
// slots. So a prize is never easier to win for the company of weak birds. They stay in the order in
// which they were rolled, so that a slot tells nothing of a score.
static void add_rivals(const struct dice_key *realm_key, struct heat *heat)
{
    struct runner rivals[HEAT_SIZE];
    size_t count = 0, free_slots = HEAT_SIZE - heat->count;
    // A heat that every keeper has left needs a twelfth.
    for (int number = heat->count ? 1 : 0; number < HEAT_SIZE; number++) {
        struct runner *rival = &rivals[count];
        double merit_and_luck = rivals_roll(realm_key, heat, number, rivals, count++);
        discipline_of(heat->contest)->set_score(realm_key, heat, rival, merit_and_luck);
    }
    while (count > free_slots)
        drop_worst(rivals, count--);
    for (size_t i = 0; i < count; i++) {
        rivals[i].slot = first_free_slot(heat);
        heat->runners[heat->count++] = rivals[i];
    }
}

static int by_slot(const void *a, const void *b)
{
    return ((const struct runner *)a)->slot - ((const struct runner *)b)->slot;
}

void heat_start(const struct dice_key *realm_key, struct heat *heat)
{
    heat->phase = PHASE_RUNNING;
    for (size_t i = 0; i < heat->count; i++)
        roll_entrant(realm_key, heat, &heat->runners[i]);
    add_rivals(realm_key, heat);
    qsort(heat->runners, heat->count, sizeof *heat->runners, by_slot);

    // A dead heat goes to the earlier slot.
    for (struct runner *runner = heat->runners; runner < heat->runners + HEAT_SIZE; runner++) {
        runner->place = 1;
        for (const struct runner *other = heat->runners; other < heat->runners + HEAT_SIZE; other++)
            runner->place +=
                other->score > runner->score || (other->score == runner->score && other < runner);
    }
}

double heat_progress(const struct dice_key *realm_key, const struct heat *heat,
                     const struct runner *runner, int64_t now_ms)
{
    if (heat->phase != PHASE_RUNNING)
        return heat->phase == PHASE_SETTLED;
    double elapsed = fmax((double)(now_ms - heat->starts_ms), 0) / contests[heat->contest].lasts_ms;
    return discipline_of(heat->contest)->progress(realm_key, heat, runner, elapsed);
}
