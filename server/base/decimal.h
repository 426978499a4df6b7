// Numbers as decimal text. A snapshot holds hundreds, and printf would be most of its cost.
#pragma once

#include <stdint.h>

enum { DECIMAL_BYTES = sizeof "-0.9223372036854775808" };

struct decimal {
    char text[DECIMAL_BYTES];
};

struct decimal decimal_of(int64_t value);

// Each of these needs DECIMAL_BYTES of room, and returns the end of its unterminated text.
char *decimal_write(char *out, int64_t value);
// With exactly so many decimals.
char *decimal_write_rounded(char *out, double value, int decimals);
