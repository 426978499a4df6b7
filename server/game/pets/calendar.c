#include "game/pets/calendar.h"

#include "game/pets/body/needs.h"
#include "game/pets/keepsakes.h"
#include "game/pets/life.h"

// A real day's worth, which takes about 3 ms to live.
enum { WAITING_STEPS_MAX = 60 * PET_DAY_MINUTES };
// Only an edit by hand leaves a pet so far behind, and living it all would hold up the realm.
enum { BEHIND_MS_MAX = 3 * WAITING_STEPS_MAX * PET_STEP_MS };

struct pet *pets_meet(struct change *change, enum species_kind species, int64_t now_ms)
{
    struct pet *pet = &change->loft.pets[species];
    if (!pet->name) {
        refusal_set(&change->refusal, "no_pet", "You have no %s yet. Adopt one first.",
                    all_species[species].id);
        return NULL;
    }
    life_advance(pet, now_ms);
    return pet;
}

void pets_catch_up(struct loft *loft, int64_t now_ms, int64_t away_ms, int64_t counted_ms)
{
    for (struct pet *pet = loft->pets; pet < loft->pets + SPECIES_COUNT; pet++) {
        if (!pet->name)
            continue;
        // After a stall a pet can be ahead of its loft, and has then been away for less long.
        int64_t unlived_ms = now_ms - pet->accounted_ms;
        int64_t absent_ms = unlived_ms < away_ms ? unlived_ms : away_ms;
        if (absent_ms > counted_ms)
            pet->accounted_ms += absent_ms - counted_ms;
        if (now_ms - pet->accounted_ms > BEHIND_MS_MAX)
            pet->accounted_ms = now_ms - BEHIND_MS_MAX;
        life_advance(pet, now_ms);
    }
}

// A pet that is well lives its waiting minutes on a copy, which is dropped if there is nothing to
// tell, so that nothing is saved or sent. It is kept once a pet day, to keep the next look short.
static void look_in(struct pet *pet, int64_t now_ms)
{
    int64_t waiting_steps = (now_ms - pet->accounted_ms) / PET_STEP_MS;
    bool has_keepsake = keepsake_is_due(pet, waiting_steps);
    if (!has_keepsake && pet_distress(pet) && waiting_steps <= WAITING_STEPS_MAX)
        return;
    struct pet later = *pet;
    life_advance(&later, now_ms);
    if (has_keepsake || pet_distress(&later) || waiting_steps > PET_DAY_MINUTES)
        *pet = later;
}

void pets_look_in(struct loft *loft)
{
    for (struct pet *pet = loft->pets; pet < loft->pets + SPECIES_COUNT; pet++) {
        if (pet->name)
            look_in(pet, loft->accounted_ms);
    }
}
