#include "fixtures/lofts.h"
#include "game/birds/care.h"
#include "game/core/differences.h"
#include "game/economy/shop.h"

static struct loft loft_of_three(void)
{
    struct change *change = new_loft();
    for (int i = 0; i < 3; i++)
        add_bird(change, "helmet");
    struct loft loft = {0};
    change_keep(change, &loft);
    return loft;
}

Test(change, keeping_it_drops_departed_birds_and_takes_over_borrowed_names)
{
    static struct change change;
    struct loft loft = loft_of_three();
    char typed[] = "Quill";
    change_begin(&change, &loft, 3);
    cr_assert(dealer_sell(&change, IDS(1)) && care_rename(&change, 3, typed));
    cr_expect_eq(loft.coins, 200, "the original is untouched until then");
    change_keep(&change, &loft);
    typed[0] = '?';

    cr_assert_eq(loft.bird_count, 2);
    cr_expect_str_eq(loft.birds[0].name, "Pebble");
    cr_expect_str_eq(loft.birds[1].name, "Quill");
    loft_free(&loft);
}

Test(change, comparing_finds_just_the_rows_and_fields_that_changed)
{
    static struct change change;
    struct differences differences;
    struct loft loft = loft_of_three();
    change_begin(&change, &loft, 3);
    loft_compare(&loft, &change.loft, &differences);
    cr_expect_eq(differences.count, 0);

    change.birds[1].bond = 7;
    loft_compare(&loft, &change.loft, &differences);
    cr_assert_eq(differences.count, 1);
    cr_expect_eq(differences.items[0].after, &change.birds[1]);
    cr_expect_eq(__builtin_popcountll(differences.items[0].fields), 1);
    cr_expect_str_eq(bird_record.fields[__builtin_ctzll(differences.items[0].fields)].name, "bond");
    loft_free(&loft);
}

Test(change, a_loft_has_room_for_pets_only_once_it_has_adopted_one)
{
    static struct change change;
    struct loft loft = loft_of_three();
    cr_expect_null(loft.pets);

    char typed[] = "Mango";
    change_begin(&change, &loft, 3);
    change.pets[SPECIES_MACAW] = (struct pet){.name = typed, .day = 4};
    cr_expect_null(loft_pet(&loft, SPECIES_MACAW), "the original is untouched until it is kept");
    change_keep(&change, &loft);
    typed[0] = '?';

    cr_expect_str_eq(loft_pet(&loft, SPECIES_MACAW)->name, "Mango");
    cr_expect_null(loft_pet(&loft, SPECIES_HEDGEHOG));
    change_begin(&change, &loft, 3);
    change.pets[SPECIES_MACAW].day++;
    cr_expect_eq(loft_pet(&loft, SPECIES_MACAW)->day, 4);
    loft_free(&loft);
}
