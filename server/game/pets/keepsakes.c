#include "game/pets/keepsakes.h"

#include "game/pets/foraging.h"

word_set keepsakes_of(const struct loft *loft)
{
    const struct pet *hedgehog = loft_pet(loft, SPECIES_HEDGEHOG);
    return hedgehog ? hedgehog->foraging.keepsakes : 0;
}

bool keepsake_is_due(const struct pet *pet, int64_t minutes)
{
    const struct foraging *foraging = &pet->foraging;
    bool comes_home = pet->task.doing == DOING_EXPLORING && pet->task.minutes_left <= minutes;
    word_set found = foraging->collection | (comes_home ? foraging->haul : 0);
    return (found & ~foraging->keepsakes) != 0;
}

void keepsakes_put_up(struct change *change)
{
    struct pet *hedgehog = &change->loft.pets[SPECIES_HEDGEHOG];
    if (!hedgehog->name)
        return;
    struct foraging *foraging = &hedgehog->foraging;
    for (int find = 0; find < FIND_COUNT; find++) {
        if (word_set_has(foraging->collection & ~foraging->keepsakes, find)) {
            struct event *event = change_emit(change, EVENT_KEEPSAKE, NULL);
            event->name = hedgehog->name;
            event->detail = finds[find].id;
        }
    }
    foraging->keepsakes |= foraging->collection;
}
