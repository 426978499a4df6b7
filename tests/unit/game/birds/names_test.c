#include "fixtures/lofts.h"
#include "game/birds/names.h"

#include <stdio.h>

Test(names, every_name_that_a_bird_comes_with_is_shared)
{
    struct dice dice = dice_for(&(struct dice_key){0}, DICE_SHOP, 0, 0, 0);
    for (int roll = 0; roll < 2000; roll++) {
        const char *name = names_roll_unused(&(struct loft){0}, &dice);
        char typed[32];
        snprintf(typed, sizeof typed, "%s", name);
        const char *held = names_hold(typed);
        cr_assert_eq(held, name, "%s is out of order", name);
        names_release(held);
    }
}

Test(names, any_other_name_is_copied)
{
    char typed[] = "Acorn the Second";
    const char *held = names_hold(typed);
    typed[0] = 'X';
    cr_expect_str_eq(held, "Acorn the Second");
    names_release(held);
}
