#include "game/core/gold.h"

#include <inttypes.h>
#include <stdio.h>

// printf groups digits only by the locale, and the rules have none.
struct grouped grouped_digits(int64_t number)
{
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, number);

    struct grouped grouped = {0};
    char *next = grouped.text;
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            *next++ = ',';
        *next++ = digits[i];
    }
    return grouped;
}

struct gold gold_of(int64_t coins)
{
    struct gold gold;
    snprintf(gold.text, sizeof gold.text, "%s G", grouped_digits(coins).text);
    return gold;
}
