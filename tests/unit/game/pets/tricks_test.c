#include "fixtures/pets.h"
#include "game/pets/tricks.h"

static double share_of_successes(double stamina)
{
    enum { SESSIONS = 10000 };
    struct change *start = new_loft();
    add_pet(start, SPECIES_MACAW)->needs[NEED_STAMINA] = stamina;
    int successes = 0, misjudged = 0;
    for (uint64_t seed = 0; seed < SESSIONS; seed++) {
        struct change *change = replay(start, seed);
        struct pet *pet = &change->loft.pets[SPECIES_MACAW];
        trick_train(change, pet, TRICK_WAVE);
        bool succeeded = pet->task.doing == DOING_PRACTISING;
        successes += succeeded;
        misjudged += fabs(pet->skills[TRICK_WAVE] - (succeeded ? 8 : 1.6)) > 1e-9;
    }
    cr_expect_eq(misjudged, 0, "a success closes 8%% of the gap, and a failure a fifth of that");
    return (double)successes / SESSIONS;
}

Test(tricks, the_chance_of_success_grows_with_stamina)
{
    expect_near(share_of_successes(100), 0.90, 0.015);
    expect_near(share_of_successes(20), 0.46, 0.025);
}

Test(tricks, a_session_takes_time_and_skill_slowly_fades)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_MACAW);
    cr_assert(trick_train(change, pet, TRICK_WAVE));
    expect_refused(change, trick_train(change, pet, TRICK_WAVE), "busy");
    pet->skills[TRICK_WAVE] = 80;
    live(pet, 1440);
    cr_expect(pet->skills[TRICK_WAVE] < 79.5 && pet->skills[TRICK_WAVE] > 78);
}

Test(tricks, each_unlocks_the_next_and_stays_unlocked)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_MACAW);
    expect_refused(change, trick_perform(change, pet, TRICK_WAVE), "unskilled");
    expect_refused(change, trick_train(change, pet, TRICK_TURN), "locked");
    pet->skills[TRICK_WAVE] = 35;
    cr_assert(trick_train(change, pet, TRICK_TURN));
    live(pet, 10);
    cr_expect(trick_is_unlocked(pet, TRICK_TURN) && !trick_is_unlocked(pet, TRICK_WINGS));
}

static int64_t earned_by_all_twice(struct change *change, struct pet *pet, double skill,
                                   double happiness)
{
    int64_t before = change->loft.coins;
    for (int turn = 0; turn < 2 * TRICK_COUNT; turn++) {
        enum trick trick = turn % TRICK_COUNT;
        pet->skills[trick] = skill;
        pet->needs[NEED_HAPPINESS] = happiness;
        pet->needs[NEED_STAMINA] = 100;
        cr_assert(trick_perform(change, pet, trick));
        live(pet, 5);
    }
    return change->loft.coins - before;
}

Test(tricks, earn_20_coins_a_day_at_best_scaled_by_skill_and_happiness)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_MACAW);
    cr_expect_eq(earned_by_all_twice(change, pet, 100, 100), 20);
    live(pet, 1440);
    cr_expect_eq(earned_by_all_twice(change, pet, 50, 100), 1 + 2 + 2 + 3 + 3);
    live(pet, 1440);
    cr_expect_eq(earned_by_all_twice(change, pet, 50, 40), 1 + 1 + 1 + 1 + 2);
}
