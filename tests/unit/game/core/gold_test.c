#include "game/core/gold.h"

#include <criterion/criterion.h>

Test(gold, digits_are_grouped_in_threes)
{
    cr_expect_str_eq(gold_of(0).text, "0 G");
    cr_expect_str_eq(gold_of(999).text, "999 G");
    cr_expect_str_eq(gold_of(1000).text, "1,000 G");
    cr_expect_str_eq(gold_of(250000).text, "250,000 G");
    cr_expect_str_eq(gold_of(INT64_MAX).text, "9,223,372,036,854,775,807 G");
}
