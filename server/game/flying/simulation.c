#include "game/flying/simulation.h"

#include "game/core/day.h"

static void count_event(struct tally *tally, const struct loft *loft, const struct event *event)
{
    if (event->kind == EVENT_TRAINING) {
        tally->training_gains++;
    } else if (event->kind == EVENT_HAWK) {
        tally->hawk_visits++;
        tally->picked[event->bird - 1]++;
        tally->killed[event->bird - 1] += loft_bird(loft, event->bird)->status == BIRD_DEAD;
    } else if (event->kind == EVENT_STRAY_ARRIVED) {
        tally->strays++;
        tally->young_strays += loft->stray.young;
        tally->strays_by_rarity[breeds[event->breed].rarity]++;
        tally->strays_by_class[breeds[event->breed].breed_class]++;
    }
}

void simulation_run(const struct loft *dawn, int32_t days, uint64_t seed, struct tally *tally)
{
    *tally = (struct tally){.days = days};
    struct loft start = *dawn;
    start.key = dice_key_from_seed(seed);

    struct change change;
    // Rolls are a function of the day's number, so each replay takes a number of its own.
    for (start.day = 1; start.day <= days; start.day++) {
        change_begin(&change, &start, (int64_t)start.bird_count);
        while (change.loft.day == start.day) {
            day_tick(&change, true);
            for (size_t i = 0; i < change.event_count; i++)
                count_event(tally, &change.loft, &change.events[i]);
            change.event_count = 0;
        }
        tally->training_rolls += change.training_rolls;
    }
}
