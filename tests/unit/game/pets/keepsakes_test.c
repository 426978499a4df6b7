#include "fixtures/pets.h"
#include "game/pets/keepsakes.h"
#include "game/pets/play.h"

enum { LEAF, ACORN };

Test(keepsakes, only_a_new_kind_of_find_goes_up_and_only_once_it_is_home)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_HEDGEHOG);
    cr_assert(play_explore(change, pet, 240));
    pet->foraging.collection = pet->foraging.keepsakes = word_set_of(LEAF);
    pet->foraging.haul = word_set_of(LEAF) | word_set_of(ACORN);
    change->event_count = 0;

    // 240 m take 12 minutes, at 21 m a minute.
    cr_expect(!keepsake_is_due(pet, 11) && keepsake_is_due(pet, 12));
    live(pet, 11);
    keepsakes_put_up(change);
    cr_expect_eq(change->event_count, 0);

    live(pet, 1);
    keepsakes_put_up(change);
    keepsakes_put_up(change);
    cr_assert_eq(change->event_count, 1);
    cr_expect_str_eq(change->events[0].detail, "acorn");
    cr_expect_eq(keepsakes_of(&change->loft), word_set_of(LEAF) | word_set_of(ACORN));
}
