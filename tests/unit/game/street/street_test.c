#include "game/street/street.h"

#include "fixtures/lofts.h"

static const int64_t HOUR_MS = 3600000;

Test(street, rounds_are_due_at_6_and_18_hours_and_a_week_has_14)
{
    cr_expect_eq(round_at(6 * HOUR_MS - 1), 0);
    cr_expect_eq(round_at(6 * HOUR_MS), 1);
    cr_expect_eq(round_due_ms(2), 18 * HOUR_MS);
    cr_expect_eq(round_season(14), 1);
    cr_expect_eq(round_season(15), 2);
}

Test(street, each_neighbour_is_met_twice_a_week)
{
    int met[STREET_ROOFS][STREET_ROOFS] = {0};
    for (int round = 15; round <= 28; round++) {
        for (int roof = 0; roof < STREET_ROOFS; roof++) {
            cr_assert_eq(round_opponent(round, round_opponent(round, roof)), roof);
            met[roof][round_opponent(round, roof)]++;
        }
    }
    for (int roof = 0; roof < STREET_ROOFS; roof++) {
        for (int other = 0; other < STREET_ROOFS; other++)
            cr_expect_eq(met[roof][other], roof == other ? 0 : 2);
    }
}

Test(street, the_best_of_a_week_share_the_pennant_for_the_next)
{
    struct street street = {.season = 1};
    street_count_mix(&street, 2, 0);
    street_count_mix(&street, 5, 1);
    street_begin_week(&street, 1);
    cr_expect(street_place(&street, 5) == 1 && street_place(&street, 0) == 3);

    street_begin_week(&street, 2);
    for (int roof = 0; roof < STREET_ROOFS; roof++) {
        cr_expect_eq(street.roofs[roof].has_pennant, roof == 2 || roof == 5);
        cr_expect_eq(street.roofs[roof].points + street.roofs[roof].flown, 0);
    }
    street_begin_week(&street, 3);
    cr_expect_not(street.roofs[2].has_pennant, "nobody scored");
}

Test(street, the_first_300_streets_have_different_names)
{
    static char names[300][STREET_NAME_BYTES];
    struct dice_key key = dice_key_from_seed(1);
    for (size_t i = 0; i < ARRAY_LENGTH(names); i++) {
        street_name(&key, (int64_t)i + 1, names[i]);
        for (size_t earlier = 0; earlier < i; earlier++)
            cr_assert(strcmp(names[i], names[earlier]) != 0, "%s", names[i]);
    }
}
