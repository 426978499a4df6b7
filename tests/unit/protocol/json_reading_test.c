#include "protocol/json_reading.h"

#include <criterion/criterion.h>

Test(json_reading, only_a_short_line_of_utf8_is_quoted_back)
{
    cr_expect_str_eq(json_quotable("Zoë"), "Zoë");
    cr_expect_str_eq(json_quotable("Zo\xeb"), "...");
    cr_expect_str_eq(json_quotable("a\nb"), "...");
}
