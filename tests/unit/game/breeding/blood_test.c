#include "fixtures/families.h"
#include "game/breeding/blood.h"
#include "game/strays/lure.h"

static struct bird chick_of(const struct bird *sire, const struct bird *dam)
{
    struct bird chick = {0};
    blood_inherit(&chick, sire, dam);
    return chick;
}

Test(blood, two_birds_of_a_breed_have_chicks_wholly_of_it)
{
    struct change *change = new_loft();
    struct bird chick = chick_of(add_cock(change, "helmet"), add_hen(change, "helmet"));
    cr_expect_str_eq(bird_breed(&chick)->id, "helmet");
    cr_expect_not(chick.is_cross || blood_is_mixed(&chick));
}

Test(blood, a_cross_has_the_class_of_its_sire_and_no_role)
{
    struct change *change = new_loft();
    struct bird *cock = add_cock(change, "helmet"), *hen = add_hen(change, "flying_tippler");
    struct bird *chick = lay_clutch(change, cock, hen);
    cr_expect(chick->is_cross);
    cr_expect_eq(bird_breed(chick)->breed_class, CLASS_FANCY);
    expect_exact(lure_of(&(struct flock){.count = 1, .birds = {chick}}).chance, 0.10);
    cr_expect_gt(lure_of(&(struct flock){.count = 1, .birds = {cock}}).chance, 0.11);
}

Test(blood, three_quarters_make_the_breed_from_either_side_and_less_does_not)
{
    struct change *change = new_loft();
    const struct bird *rare = add_hen(change, "satinette"), *common = add_cock(change, "helmet");
    struct bird half = chick_of(common, rare);
    struct bird three_quarters = chick_of(&half, rare);
    cr_expect_not(three_quarters.is_cross);
    cr_expect_eq(three_quarters.breed, rare->breed);
    cr_expect_eq(chick_of(rare, &half).breed, rare->breed);

    cr_expect(chick_of(&half, &half).is_cross);
    cr_expect(chick_of(&three_quarters, &half).is_cross, "five eighths");
    cr_expect_not(chick_of(&three_quarters, &three_quarters).is_cross);
}

Test(blood, a_mongrel_of_eight_breeds_grades_up_in_two_generations_and_at_last_is_pure)
{
    struct bird birds[8] = {0};
    for (int i = 0; i < 8; i++)
        birds[i].breed = i;
    for (size_t count = 4; count > 0; count /= 2) {
        for (size_t i = 0; i < count; i++)
            birds[i] = chick_of(&birds[2 * i], &birds[2 * i + 1]);
    }

    const struct bird pure = {.breed = 20};
    struct bird line = birds[0];
    for (int generation = 1; generation <= 50; generation++) {
        line = chick_of(&line, &pure);
        cr_expect_eq(line.is_cross, generation == 1);
    }
    cr_expect(line.breed == pure.breed && !blood_is_mixed(&line));
}

Test(blood, is_stored_by_place_so_the_breeds_keep_theirs)
{
    cr_expect_eq(vocabulary_find(&breed_words, "almond_tumbler"), 40,
                 "Put a new breed last in the table, or stored birds' blood will name others.");
}
