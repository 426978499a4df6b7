#include "game/pets/calendar.h"

#include "game/pets/life.h"

// A pet left alone for this long has nothing more to lose. Further whole days are skipped, which
// keeps its clock right and bounds the work of a keeper's return from the loft.
enum { NEGLECT_DAYS_MAX = 3 };

static void bring_to(struct pet *pet, int64_t now_ms)
{
    int64_t day_ms = (int64_t)PET_DAY_MINUTES * PET_STEP_MS;
    int64_t skipped_days = (now_ms - pet->accounted_ms) / day_ms - NEGLECT_DAYS_MAX;
    if (skipped_days > 0) {
        pet->accounted_ms += skipped_days * day_ms;
        pet->day += (int32_t)skipped_days;
    }
    life_advance(pet, now_ms);
}

struct pet *pets_meet(struct change *change, enum species_kind species, int64_t now_ms)
{
    struct pet *pet = &change->loft.pets[species];
    if (!pet->name) {
        refusal_set(&change->refusal, "no_pet", "You have no %s yet. Adopt one first.",
                    all_species[species].id);
        return NULL;
    }
    bring_to(pet, now_ms);
    return pet;
}

void pets_catch_up(struct loft *loft, int64_t now_ms, int64_t away_ms, int64_t counted_ms)
{
    for (struct pet *pet = loft->pets; pet < loft->pets + SPECIES_COUNT; pet++) {
        if (!pet->name)
            continue;
        if (away_ms > counted_ms)
            pet->accounted_ms += away_ms - counted_ms;
        bring_to(pet, now_ms);
    }
}
