#include "fixtures/pets.h"
#include "game/pets/calendar.h"

static const int64_t day_ms = 120000;

Test(pets_calendar, a_pet_that_is_ahead_of_its_loft_is_not_put_into_the_future)
{
    struct change *change = new_loft();
    struct pet *pet = add_pet(change, SPECIES_MACAW);
    pet->accounted_ms = 10 * day_ms;
    int minute = pet->minute;
    pets_catch_up(&change->loft, 10 * day_ms, 9 * day_ms, 6 * day_ms);
    cr_expect_eq(pet->accounted_ms, 10 * day_ms);
    cr_expect_eq(pet->minute, minute);
}
