#include "game/core/loft.h"

#include "base/memory.h"
#include "game/birds/names.h"
#include "game/core/gold.h"

#include <stdlib.h>
#include <string.h>

struct bird *loft_bird(const struct loft *loft, int64_t id)
{
    FOR_EACH_BIRD (bird, loft) {
        if (bird->id == id)
            return bird;
    }
    return NULL;
}

void loft_move_bird(struct loft *loft, struct bird *bird, enum bird_status status)
{
    bird->status = status;
    if (status == BIRD_LOST || !bird_is_kept(bird))
        bird->in_kit = false;
    if (loft->attempt.bird == bird->id)
        loft->attempt = (struct attempt){0};
}

void loft_lose_bird(struct loft *loft, struct bird *bird, enum bird_status fate)
{
    loft_move_bird(loft, bird, fate);
    bird->departed_on_day = loft->day;
}

int loft_mouths(const struct loft *loft)
{
    int count = 0;
    FOR_EACH_BIRD (bird, loft)
        count += bird_is_kept(bird) && bird->status != BIRD_LOST;
    return count;
}

static bool keeps_more_than(const struct loft *loft, int leaving, struct refusal *refusal)
{
    int count = loft_mouths(loft);
    FOR_EACH_BIRD (bird, loft)
        count -= bird->status == BIRD_LISTED;
    return count > leaving ||
           refuse(refusal, "last_bird",
                  "That would leave the loft empty. Keep at least one bird to draw strays.");
}

bool loft_keeps_a_bird(const struct loft *loft, struct refusal *refusal)
{
    return keeps_more_than(loft, 0, refusal);
}

bool loft_can_spare_a_bird(const struct loft *loft, struct refusal *refusal)
{
    return keeps_more_than(loft, 1, refusal);
}

// Names only what this keeper can do.
static const char *way_to_earn(const struct loft *loft)
{
    if (loft->has_trap)
        return "The dealer pays for the strays that you catch.";
    if (loft_pet(loft, SPECIES_MACAW))
        return "Your macaw's tricks earn coins.";
    if (loft_pet(loft, SPECIES_HEDGEHOG))
        return "Your hedgehog's finds sell for coins.";
    return "A macaw from the Aviary is free, and its tricks earn coins.";
}

bool loft_can_afford(const struct loft *loft, int64_t price, struct refusal *refusal)
{
    return loft->coins >= price ||
           refuse(refusal, "not_enough_coins", "That costs %s, and you have %s. %s",
                  gold_of(price).text, gold_of(loft->coins).text, way_to_earn(loft));
}

void loft_make_room_for_pets(struct loft *loft)
{
    size_t size = SPECIES_COUNT * sizeof *loft->pets;
    if (!loft->pets)
        loft->pets = memset(memory_resize(NULL, size), 0, size);
}

void loft_free(struct loft *loft)
{
    for (int species = 0; loft->pets && species < SPECIES_COUNT; species++)
        names_release(loft->pets[species].name);
    for (size_t i = 0; i < loft->bird_count; i++)
        names_release(loft->birds[i].name);
    names_release(loft->strain);
    free(loft->pets);
    free(loft->birds);
}
