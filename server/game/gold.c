#include "game/gold.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// printf groups digits only by the locale, and the rules have none.
struct gold gold_of(int64_t coins)
{
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%" PRId64, coins);

    struct gold gold;
    char *next = gold.text;
    for (int i = 0; i < count; i++) {
        if (i > 0 && (count - i) % 3 == 0)
            *next++ = ',';
        *next++ = digits[i];
    }
    memcpy(next, " G", sizeof " G");
    return gold;
}
