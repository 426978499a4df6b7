#include "support/audit/tallies.h"

#include <criterion/criterion.h>

Test(tallies, five_and_a_half_sigma_pass_and_a_hawk_twice_as_keen_does_not)
{
    struct tally tally = {0};
    tally_record(&tally, 9000, 1.0 / 60, 0); // 150, with a sigma of 12.1
    cr_expect(tally_allows(&tally, 150 + 67));
    cr_expect(tally_allows(&tally, 150 - 64));
    cr_expect_not(tally_allows(&tally, 240));
    cr_expect_not(tally_allows(&tally, 75));
}

Test(tallies, a_rare_event_may_come_early_but_not_often)
{
    struct tally tally = {0};
    tally_record(&tally, 10, 0.002, 0);
    cr_expect(tally_allows(&tally, 0));
    cr_expect(tally_allows(&tally, 2));
    cr_expect_not(tally_allows(&tally, 5));
}
