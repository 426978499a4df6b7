// Times the rules' part of a full catch-up: six days of a loft, and 720 steps of each pet.

#include "game/core/day.h"
#include "game/core/founding.h"
#include "game/flying/flock.h"
#include "game/pets/keeping.h"

#include <stdio.h>
#include <time.h>

enum { RUNS = 5000, AWAY_MS = 720 * 1000 };

static double cpu_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

// Each run leaves at another minute of the pets' day.
static void time_catch_up(const char *label, const struct change *start)
{
    static struct change change;
    double began = cpu_us();
    for (int run = 0; run < RUNS; run++) {
        change_begin(&change, &start->loft, start->last_bird_id);
        change.loft.day += run;
        for (int species = 0; species < SPECIES_COUNT; species++)
            change.loft.pets[species].minute = run * 7 % PET_DAY_MINUTES;
        catch_up(&change, AWAY_MS);
    }
    printf("%-40s %6.1f µs\n", label, (cpu_us() - began) / RUNS);
}

int main(void)
{
    static struct change start;
    founding_begin(&start, (struct dice_key){0}, 0);
    start.loft.has_trap = start.loft.has_woken = true;
    flock_release(&start, &(struct bird_ids){4, {1, 2, 3, 4}});
    time_catch_up("Full catch-up, no pets", &start);

    keeping_adopt(&start, SPECIES_MACAW, COAT_SCARLET, "Mango", 0);
    keeping_adopt(&start, SPECIES_HEDGEHOG, COAT_BROWN, "Bramble", 0);
    for (struct pet *pet = start.loft.pets; pet < start.loft.pets + SPECIES_COUNT; pet++) {
        FOR_EACH_FOOD (food, pet_species(pet))
            keeping_feed(&start, pet, food);
    }
    time_catch_up("Full catch-up, with both pets", &start);
    return 0;
}
